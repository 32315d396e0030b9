//! Fills a grid by sweeping each row from right to left, in time linear in its size.

use super::{Cell, CellEdge, Grid, Lattice, LatticePoint, Layout, Patch, SegmentTree, Winding};
use crate::polygon::{FillRule, Polygon, Shape};
use crate::{Result, memory};

/// The grid may have this many cells for each vertex, and as many crossings of an edge into a cell.
const BUDGET_PER_VERTEX: usize = 16;
/// Past this many in all, the budget per vertex shrinks, down to one.
const LARGE_BUDGET: usize = 1 << 22;
/// The root grid of a small polygon gets this much, so that few of its cells touch an edge.
const LEAST_BUDGET: usize = 1 << 10;
/// A cell with this many vertices gets a grid of its own.
const VERTICES_TO_SUBDIVIDE: usize = 12;
/// A finer grid with fewer cells would not repay its lookup.
const LEAST_FINER_CELLS: usize = 4;
const MAX_DEPTH: usize = 3;
/// Testing more of a shape's edges than this takes longer than searching its segment tree.
const MOST_EDGES_IN_A_PATCH: usize = 128;
/// The peak memory of a build, for each vertex and for each cell or crossing of the budget.
const PEAK_BYTES_PER_VERTEX: usize = 100;
const PEAK_BYTES_PER_CELL: usize = 40;

/// An edge by its first vertex, with the index of its shape among a [`Windings`].
#[derive(Clone, Copy)]
struct Edge {
    start: u32,
    shape: u32,
}

/// A shape, and the constant term of its winding number.
#[derive(Clone, Copy)]
struct Term {
    /// Among the polygon's.
    shape: u32,
    /// An index into [`Windings::covers`].
    member: u32,
    is_hole: bool,
    winding: i32,
}

/// The constant terms of some shapes' winding numbers, and the covers that they add up to.
struct Windings {
    rule: FillRule,
    terms: Vec<Term>,
    /// One for each member of the union.
    covers: Vec<i32>,
    /// How many members have a cover above zero.
    covering: usize,
}

impl Windings {
    fn add(&mut self, shape: u32, change: i32) {
        let term = &mut self.terms[shape as usize];
        let cover = &mut self.covers[term.member as usize];
        self.covering -= usize::from(*cover > 0);
        *cover -= self.rule.cover(term.is_hole, term.winding);
        term.winding += change;
        *cover += self.rule.cover(term.is_hole, term.winding);
        self.covering += usize::from(*cover > 0);
    }

    fn term(&self, edge: Edge) -> Term {
        self.terms[edge.shape as usize]
    }

    fn cover(&self, edge: Edge) -> i32 {
        self.covers[self.term(edge).member as usize]
    }

    fn by_member<'a>(&self, edges: &'a [Edge]) -> impl Iterator<Item = &'a [Edge]> {
        edges.chunk_by(|&a, &b| self.term(a).member == self.term(b).member)
    }

    /// Whether a member that has none of `edges` covers the cell that they touch.
    fn another_covers(&self, edges: &[Edge]) -> bool {
        self.covering > self.by_member(edges).filter(|run| self.cover(run[0]) > 0).count()
    }
}

struct Builder {
    grid: Grid,
    snapped: Vec<LatticePoint>,
    budget_per_vertex: usize,
    /// The shapes that need a segment tree, in the order of the grid's `trees`.
    crowded_shapes: Vec<u32>,
    /// For each shape, its place in that list.
    tree_of_shape: Vec<Option<u32>>,
}

impl Grid {
    pub fn new(polygon: &Polygon) -> Result<Self> {
        let budget_per_vertex = (LARGE_BUDGET / polygon.vertices.len()).clamp(1, BUDGET_PER_VERTEX);
        let bytes_per_vertex = PEAK_BYTES_PER_VERTEX + PEAK_BYTES_PER_CELL * budget_per_vertex;
        memory::require(polygon.vertices.len(), bytes_per_vertex)?;
        let (vertices, rule) = (polygon.vertices.clone(), polygon.rule);
        let lattice = Lattice::around(&vertices);
        let mut builder = Builder {
            crowded_shapes: Vec::new(),
            tree_of_shape: vec![None; polygon.shapes.len()],
            snapped: vertices.iter().map(|&vertex| lattice.snap(vertex)).collect(),
            budget_per_vertex,
            grid: Self {
                vertices,
                rule,
                lattice,
                root: Layout::WHOLE,
                finer: Vec::new(),
                cells: vec![Cell::OUTSIDE],
                patches: Vec::new(),
                edges: Vec::new(),
                trees: Vec::new(),
            },
        };
        let mut edges = Vec::with_capacity(polygon.vertices.len());
        for (shape, outline) in (0..).zip(&polygon.shapes) {
            edges.extend(
                polygon.edge_starts(outline).map(|start| Edge { start: start as u32, shape }),
            );
        }
        let terms = (0..).zip(&polygon.shapes).map(|(shape, &Shape { member, is_hole, .. })| {
            Term { shape, member, is_hole, winding: 0 }
        });
        let covers = vec![0; polygon.shapes.last().map_or(0, |last| last.member as usize + 1)];
        let windings = Windings { rule, terms: terms.collect(), covers, covering: 0 };
        let budget = edges.len() * builder.budget_per_vertex + LEAST_BUDGET;
        let layout = builder.divide(Layout::WHOLE, &edges, budget);
        builder.grid.root = builder.fill(layout, &edges, windings, 0);
        for shape in builder.crowded_shapes {
            let starts = polygon.edge_starts(&polygon.shapes[shape as usize]);
            let edges: Vec<_> = starts.map(|start| start as u32).collect();
            builder.grid.trees.push(SegmentTree::new(&polygon.vertices, &edges)?);
        }
        Ok(builder.grid)
    }
}

impl Builder {
    fn ends(&self, edge: Edge) -> [LatticePoint; 2] {
        [self.snapped[edge.start as usize], self.snapped[edge.start as usize + 1]]
    }

    fn divide(&self, cell: Layout, edges: &[Edge], budget: usize) -> Layout {
        cell.divided(edges.iter().map(|&edge| self.ends(edge)), budget)
    }

    /// Adds the cells of `layout`, given the edges that touch it, in order of shape, and the
    /// constant terms that it would have as a single cell.
    fn fill(
        &mut self,
        mut layout: Layout,
        edges: &[Edge],
        mut windings: Windings,
        depth: usize,
    ) -> Layout {
        let columns = layout.count(0);
        layout.first_cell = self.grid.cells.len();
        self.grid.cells.resize(layout.first_cell + layout.cell_count(), Cell::OUTSIDE);
        let mut rows = vec![Vec::new(); layout.count(1)];
        for &edge in edges {
            layout.rows(self.ends(edge)).for_each(|row| rows[row].push(edge));
        }
        let mut touching = vec![Vec::new(); columns];
        // Changes to the terms, by the first column that they apply to on the way left.
        let mut changes = vec![Vec::new(); columns];
        for (row, row_edges) in rows.into_iter().enumerate().rev() {
            let mut after_row = Vec::new();
            for edge in row_edges {
                let ends = self.ends(edge);
                let span = layout.columns(ends, row);
                let [a, b] = ends.map(|end| i32::from(layout.place(1, end) > row as isize));
                if a != b && span.start > 0 {
                    changes[span.start - 1].push((edge.shape, b - a));
                    after_row.push((edge.shape, a - b));
                }
                // An end beside the whole grid is above every point of the rows that follow.
                let [a, b] = ends.map(|end| i32::from(is_beside(&layout, columns - 1, row, end)));
                if a != b {
                    after_row.push((edge.shape, a - b));
                }
                touching[span].iter_mut().for_each(|list| list.push(edge));
            }
            for column in (0..columns).rev() {
                while let Some((shape, change)) = changes[column].pop() {
                    windings.add(shape, change);
                }
                let cell = match touching[column].as_slice() {
                    edges if windings.another_covers(edges) => Cell::INSIDE,
                    [] => Cell::OUTSIDE,
                    edges => self.touched_cell(layout.cell(column, row), edges, &windings, depth),
                };
                self.grid.cells[layout.first_cell + row * columns + column] = cell;
                touching[column].clear();
            }
            after_row.into_iter().for_each(|(shape, change)| windings.add(shape, change));
        }
        layout
    }

    fn touched_cell(
        &mut self,
        cell: Layout,
        edges: &[Edge],
        windings: &Windings,
        depth: usize,
    ) -> Cell {
        if edges.len() >= VERTICES_TO_SUBDIVIDE && depth < MAX_DEPTH {
            let starts_here =
                |edge: &&Edge| (0..2).all(|k| cell.place(k, self.ends(**edge)[0]) == 0);
            let vertices = edges.iter().filter(starts_here).count();
            // Only vertices add to a finer grid's budget, so long edges cannot multiply the memory.
            if vertices >= VERTICES_TO_SUBDIVIDE && vertices * 2 >= edges.len() {
                let layout = self.divide(cell, edges, vertices * self.budget_per_vertex / 2);
                if layout.cell_count() >= LEAST_FINER_CELLS {
                    return self.finer_grid(layout, edges, windings, depth + 1);
                }
            }
        }
        self.patches(cell, edges, windings)
    }

    fn finer_grid(&mut self, layout: Layout, edges: &[Edge], all: &Windings, depth: usize) -> Cell {
        let mut windings = Windings { terms: Vec::new(), covers: Vec::new(), ..*all };
        let mut renumbered = Vec::with_capacity(edges.len());
        for (member, edges) in (0..).zip(all.by_member(edges)) {
            windings.covers.push(all.cover(edges[0]));
            for run in by_shape(edges) {
                let shape = windings.terms.len() as u32;
                windings.terms.push(Term { member, ..all.term(run[0]) });
                renumbered.extend(run.iter().map(|&edge| Edge { shape, ..edge }));
            }
        }
        let layout = self.fill(layout, &renumbered, windings, depth);
        self.grid.finer.push(layout);
        Cell::pointing(Cell::FINER, self.grid.finer.len() - 1)
    }

    fn patches(&mut self, cell: Layout, edges: &[Edge], windings: &Windings) -> Cell {
        let first_of_cell = self.grid.patches.len();
        for edges in windings.by_member(edges) {
            let (first, mut other_cover) = (self.grid.patches.len(), windings.cover(edges[0]));
            for run in by_shape(edges) {
                let term = windings.term(run[0]);
                other_cover -= windings.rule.cover(term.is_hole, term.winding);
                let winding = self.winding(cell, run, term);
                self.grid.patches.push(Patch {
                    winding,
                    other_cover: 0,
                    is_hole: term.is_hole,
                    is_last_of_member: false,
                    is_last_of_cell: false,
                });
            }
            let patches = &mut self.grid.patches[first..];
            patches[0].other_cover = other_cover;
            patches[patches.len() - 1].is_last_of_member = true;
        }
        let patches = &mut self.grid.patches[first_of_cell..];
        patches[patches.len() - 1].is_last_of_cell = true;
        Cell::pointing(Cell::PATCHES, first_of_cell)
    }

    /// `edges` are those of the shape of `term` that touch `cell`.
    fn winding(&mut self, cell: Layout, edges: &[Edge], term: Term) -> Winding {
        if edges.len() > MOST_EDGES_IN_A_PATCH {
            let tree = self.tree_of_shape[term.shape as usize].get_or_insert_with(|| {
                self.crowded_shapes.push(term.shape);
                self.crowded_shapes.len() as u32 - 1
            });
            return Winding::Tree(*tree);
        }
        let start = self.grid.edges.len() as u32;
        for &edge in edges {
            let ends_beside = self.ends(edge).map(|end| is_beside(&cell, 0, 0, end));
            self.grid.edges.push(CellEdge::new(edge.start, ends_beside));
        }
        Winding::Edges(start..self.grid.edges.len() as u32, term.winding)
    }
}

fn by_shape(edges: &[Edge]) -> impl Iterator<Item = &[Edge]> {
    edges.chunk_by(|a, b| a.shape == b.shape)
}

/// Whether `point` is in `row` and to the right of `column`.
fn is_beside(layout: &Layout, column: usize, row: usize, point: LatticePoint) -> bool {
    layout.place(1, point) == row as isize && layout.place(0, point) > column as isize
}
