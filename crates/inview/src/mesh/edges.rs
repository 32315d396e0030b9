//! Finds the edges that run between the same two vertices in opposite directions.

/// The bit of a border's vertex index that starts a new loop.
pub(crate) const LOOP_START: u32 = 1 << 31;

const NONE: u32 = u32::MAX;
/// A search gives up after this many of a vertex's edges, which keeps a cone's tip from making it
/// quadratic. A twin that is missed only costs time in drawing.
const MAX_SEARCH: usize = 24;

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    tag: u32,
    /// The edge from the same vertex that was added before it.
    next: u32,
}

/// Directed edges that wait for their twins, in a list for each vertex that they start from.
pub(super) struct EdgeTable {
    heads: Vec<u32>,
    edges: Vec<Edge>,
    /// The first slot of `edges` that a matched edge has left, with the rest linked by `next`.
    free: u32,
}

impl EdgeTable {
    pub fn new(vertices: usize) -> Self {
        Self { heads: vec![NONE; vertices], edges: Vec::new(), free: NONE }
    }

    /// Takes out a waiting twin whose tag is `accepted` and returns that, or else adds the edge.
    #[inline]
    pub fn pair(
        &mut self,
        [from, to]: [u32; 2],
        tag: u32,
        accepted: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        let (mut previous, mut at) = (NONE, self.heads[to as usize]);
        for _ in 0..MAX_SEARCH {
            let Some(&twin) = self.edges.get(at as usize) else { break };
            if twin.to == from && accepted(twin.tag) {
                match self.edges.get_mut(previous as usize) {
                    Some(before) => before.next = twin.next,
                    None => self.heads[to as usize] = twin.next,
                }
                (self.edges[at as usize].next, self.free) = (self.free, at);
                return Some(twin.tag);
            }
            (previous, at) = (at, twin.next);
        }
        let edge = Edge { from, to, tag, next: self.heads[from as usize] };
        self.heads[from as usize] = match self.edges.get_mut(self.free as usize) {
            Some(slot) => std::mem::replace(&mut self.free, std::mem::replace(slot, edge).next),
            None => {
                self.edges.push(edge);
                self.edges.len() as u32 - 1
            }
        };
        None
    }

    /// Adds an edge, unless it cancels one.
    #[inline]
    pub fn add(&mut self, edge: [u32; 2]) {
        self.pair(edge, 0, |_| true);
    }

    pub fn clear(&mut self) {
        for edge in self.edges.drain(..) {
            self.heads[edge.from as usize] = NONE;
        }
        self.free = NONE;
    }

    /// Empties the table into `border`, as loops that end with the vertex that they start with. The
    /// edges must have come from whole polygons or loops.
    pub fn take_loops(&mut self, border: &mut Vec<u32>) {
        for slot in 0..self.edges.len() {
            let start = self.edges[slot].from;
            if self.heads[start as usize] == NONE {
                continue;
            }
            border.push(start | LOOP_START);
            let mut vertex = start;
            while let Some(edge) = self.edges.get(self.heads[vertex as usize] as usize) {
                self.heads[vertex as usize] = edge.next;
                vertex = edge.to;
                border.push(vertex);
            }
            debug_assert_eq!(vertex, start, "as many edges leave a vertex as arrive");
        }
        self.clear();
    }
}
