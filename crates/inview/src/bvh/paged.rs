use std::ops::{Index, IndexMut};

const PAGE: usize = 256;

/// A list that grows a page at a time, so that no push copies all of it or doubles its capacity.
#[derive(Clone, Debug)]
pub(crate) struct Paged<T> {
    /// All but the last are full.
    pages: Vec<Vec<T>>,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { pages: Vec::new() }
    }
}

impl<T> Paged<T> {
    pub fn len(&self) -> usize {
        self.pages.last().map_or(0, |last| (self.pages.len() - 1) * PAGE + last.len())
    }

    /// Returns the value's index.
    pub fn push(&mut self, value: T) -> usize {
        let index = self.len();
        if index.is_multiple_of(PAGE) {
            // Most lists are short, so the first page starts small.
            self.pages.push(Vec::with_capacity(if index == 0 { 1 } else { PAGE }));
        }
        self.pages[index / PAGE].push(value);
        index
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.pages.get(index / PAGE)?.get(index % PAGE)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.pages.get_mut(index / PAGE)?.get_mut(index % PAGE)
    }

    pub fn shrink_to_fit(&mut self) {
        self.pages.shrink_to_fit();
        self.pages.last_mut().into_iter().for_each(Vec::shrink_to_fit);
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.pages[index / PAGE][index % PAGE]
    }
}

impl<T> IndexMut<usize> for Paged<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.pages[index / PAGE][index % PAGE]
    }
}
