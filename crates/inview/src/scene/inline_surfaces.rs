use crate::Surface;

/// Up to seven surfaces, two bits each below a leading one, so that most objects need no list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct InlineSurfaces(u16);

impl InlineSurfaces {
    pub fn one(surface: Surface) -> Self {
        Self(1 << 2 | surface as u16)
    }

    /// Gives none if there are too many.
    pub fn new(surfaces: &[Surface]) -> Option<Self> {
        let pack = |bits: u16, &surface: &Surface| bits << 2 | surface as u16;
        (surfaces.len() < 8).then(|| Self(surfaces.iter().rev().fold(1, pack)))
    }

    pub fn len(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    /// A part past the last has the first's.
    pub fn get(self, part: usize) -> Surface {
        let all = [Surface::OneSided, Surface::BackSided, Surface::TwoSided, Surface::SeeThrough];
        let shift = if part < self.len() { 2 * part } else { 0 };
        all[usize::from(self.0 >> shift) % 4]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_back_what_it_was_given() {
        let kinds = [Surface::SeeThrough, Surface::OneSided, Surface::TwoSided, Surface::BackSided];
        let list: Vec<_> = kinds.into_iter().cycle().take(8).collect();
        for len in 0..8 {
            let few = InlineSurfaces::new(&list[..len]).unwrap();
            assert_eq!((0..few.len()).map(|part| few.get(part)).collect::<Vec<_>>(), list[..len]);
        }
        assert_eq!(InlineSurfaces::new(&list), None);
        assert_eq!(kinds.map(|kind| InlineSurfaces::one(kind).get(9)), kinds);
    }
}
