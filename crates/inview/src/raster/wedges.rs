//! Joins the polygons that each cover part of a cell, until they cover all of it.
//!
//! Within one cell, a convex polygon is nearly always one half-plane or the intersection of two. So
//! each cell keeps one partial cover of two half-planes, a wedge. When an edge of a new polygon faces
//! one of them with no gap between, the two cancel. This needs no adjacency, so it also seals
//! T-junctions and the seams between separate objects.
//!
//! Invariant: each point of a cell that is inside its wedge lies in a drawn polygon, whose depth code
//! there is at least the wedge's. Dropping a wedge only loses coverage, so no order is unsafe.

use fearless_simd::{f32x16, i16x16, i32x16, mask16x16, prelude::*, u16x16};

use super::buffer::{BLOCKS, Block};
use super::depth::UNCOVERED;
use super::signs::Signs;
use super::strips::{StripBuffer, strips_inside};

/// An edge function grows by this much across a cell, from one corner to the opposite one.
pub(super) const CELL_SPAN: i16 = 8192;
/// A cell is wholly inside an edge whose function exceeds this at its centre.
pub(super) const INSIDE_CELL: i16 = CELL_SPAN / 2;
/// The steps in a quarter turn, so that a direction wraps with its 16 bits.
const QUARTER_TURN: f32 = 16384.0;
/// The steps of an apex's position in a cell.
pub(super) const APEX_STEPS: f32 = 4096.0;
/// The x of a wedge with no known apex. An apex that is far from its block saturates to the same.
pub(super) const NO_APEX: i16 = i16::MAX;
/// The x that marks a wedge as the union of its half-planes, and not their intersection.
const UNION: i16 = i16::MIN;
/// Apexes farther than this from their block may have saturated, and match nothing.
const APEX_REACH: i16 = 30_000;

/// Two wedges with one apex lie side by side only if their facing edges are this close to parallel.
const MAX_APEX_SKEW: i16 = CELL_SPAN / 128;
/// A turn this close to half a turn may be a sliver's, which rounding has carried past the wrap.
const SLIVER_TURN: i16 = 512;
/// Half-planes this close in offset and direction are one, split by rounding.
const SAME_LINE: i16 = 4;
/// Two half-planes are kept together if their depth codes are this close, about 1%.
const SAME_DEPTH: i16 = 32;

/// A half-plane in each cell of a block.
#[derive(Clone, Copy)]
pub(super) struct HalfPlanes<S: Simd> {
    /// The edge function at the cell's centre. It is positive inside.
    pub offset: i16x16<S>,
    /// The edge's direction, as a pseudo-angle that grows counter-clockwise.
    pub direction: i16x16<S>,
}

impl<S: Simd> HalfPlanes<S> {
    #[inline(always)]
    fn select(mask: Signs<S>, yes: Self, no: Self) -> Self {
        Self {
            offset: mask.select(yes.offset, no.offset),
            direction: mask.select(yes.direction, no.direction),
        }
    }

    /// How far two edges are from running opposite ways. The sum of their edge functions differs
    /// from its value at the centre by no more than this, anywhere in the cell.
    #[inline(always)]
    fn skew(self, other: Self) -> i16x16<S> {
        let turn = (self.direction - other.direction) ^ i16::MIN;
        (turn.abs().bitcast::<u16x16<S>>() >> 1).bitcast()
    }

    /// Where the two cover the whole cell between them.
    #[inline(always)]
    fn meets(self, other: Self) -> Signs<S> {
        Signs::greater(self.offset.saturating_add(other.offset), self.skew(other))
    }
}

/// The direction of an edge whose function has the gradient `(a, b)`, where `|a| + |b|` is `span`. It
/// is the distance round that diamond, which needs no trigonometry.
#[inline(always)]
pub(super) fn direction<S: Simd, V: SimdFloat<S, Element = f32>>(a: V, b: V, span: f32) -> V {
    (a * (-QUARTER_TURN / span) + QUARTER_TURN).copysign(b).round_ties_even()
}

/// Rounds an edge function's values in a block to [`HalfPlanes::offset`]s. Large ones saturate.
#[inline(always)]
pub(super) fn to_offsets<S: Simd>(values: f32x16<S>) -> i16x16<S> {
    let (low, high) = values.to_int::<i32x16<S>>().split();
    low.saturating_narrow(high)
}

/// What one polygon covers of each cell of a block: the intersection of two half-planes.
#[derive(Clone, Copy)]
pub(super) struct Pieces<S: Simd> {
    /// In the polygon's counter-clockwise order.
    pub sides: [HalfPlanes<S>; 2],
    /// Where both sides are the same half-plane.
    pub is_half: Signs<S>,
    /// The corner between the sides, from the block's first cell.
    pub apex: [i16x16<S>; 2],
    pub depth: i16x16<S>,
    /// The cells that have a piece.
    pub cells: Signs<S>,
}

/// A block's wedges, field by field.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
struct Wedges {
    offsets: [Block; 2],
    directions: [Block; 2],
    apex: [Block; 2],
}

/// The partial cover of each cell.
#[derive(Clone, Debug, Default)]
pub(super) struct WedgeBuffer {
    /// A wedge counts only while this is greater than the cell's own depth code.
    depths: Vec<Block>,
    wedges: Vec<Wedges>,
    /// What is left of the wedges that were replaced.
    pub strips: StripBuffer,
}

impl WedgeBuffer {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.depths.clear();
        self.depths.resize(BLOCKS, Block([UNCOVERED; 16]));
        self.wedges.resize(BLOCKS, Wedges::default());
    }

    /// The cells of a block whose wedge is nearer than `nearest`, and holds all of the cell that is
    /// in none of the `outside` half-planes.
    #[inline(always)]
    pub fn hides<S: Simd>(
        &self,
        simd: S,
        block: usize,
        nearest: i16x16<S>,
        outside: &[HalfPlanes<S>],
    ) -> mask16x16<S> {
        let wedges = &self.wedges[block];
        let [s, t] = [wedges.side(simd, 0), wedges.side(simd, 1)];
        let [mut in_s, mut in_t] = [Signs::from(mask16x16::splat(simd, false)); 2];
        for &plane in outside {
            (in_s, in_t) = (in_s | s.meets(plane), in_t | t.meets(plane));
        }
        let is_union = Signs::from(wedges.apex[0].load(simd).simd_eq(UNION));
        let is_nearer = Signs::greater(self.depths[block].load(simd), nearest);
        (is_nearer & ((in_s & in_t) | (is_union & (in_s | in_t)))).mask()
    }

    /// Adds `pieces` to a block whose depth codes are `closed`. Returns the code of each cell that
    /// this closes, and [`UNCOVERED`] for the rest. With `ALL_HALVES`, every piece is one half-plane.
    ///
    /// With the wedge (S, T) and the piece A ∧ B, where T meets A:
    ///
    /// ```text
    /// (S ∨ T) ∪ (A ∧ B) ⊇ S ∨ B
    /// (S ∧ T) ∪ A       ⊇ S ∨ A
    /// (S ∧ T) ∪ (A ∧ B) ⊇ S ∧ B, or S ∨ B if they share an apex and span over half a turn
    /// ```
    ///
    /// The same holds mirrored where S meets B. A union whose sides meet is the whole cell.
    #[inline(always)]
    pub fn merge<S: Simd, const ALL_HALVES: bool>(
        &mut self,
        simd: S,
        block: usize,
        closed: i16x16<S>,
        pieces: &Pieces<S>,
        apex_tolerance: i16,
    ) -> i16x16<S> {
        let (wedges, stored_depth) = (&mut self.wedges[block], &mut self.depths[block]);
        let [s, t] = [wedges.side(simd, 0), wedges.side(simd, 1)];
        let apex = [wedges.apex[0].load(simd), wedges.apex[1].load(simd)];
        let Pieces { sides: [a, b], cells, .. } = *pieces;
        let is_half = if ALL_HALVES { mask16x16::splat(simd, true).into() } else { pieces.is_half };
        let depth = stored_depth.load(simd);
        let (is_live, is_union) =
            (Signs::greater(depth, closed), Signs::from(apex[0].simd_eq(UNION)));

        let (after, before) = (t.meets(a) & is_live, s.meets(b) & is_live);
        let touches = after | before;
        let closes =
            cells & ((after & before & (is_union | is_half)) | (touches & is_union & is_half));
        // Two half-planes that don't meet are kept as a union, for a third polygon to close.
        let pairs = is_half
            & is_live
            & !touches
            & ((s.offset ^ t.offset) | (s.direction ^ t.direction)).simd_eq(0).into()
            & Signs::greater(depth.saturating_add(SAME_DEPTH), pieces.depth);
        let after = after | (pairs & Signs::negative(a.direction - s.direction));
        let joins = touches | pairs;
        let mut to_union = is_half | (is_union & joins);
        if !ALL_HALVES {
            let drift = apex[0].saturating_sub(pieces.apex[0]).saturating_abs();
            let drift = drift.max(apex[1].saturating_sub(pieces.apex[1]).saturating_abs());
            let reach = pieces.apex[0].abs().max(pieces.apex[1].abs());
            let shares_apex = touches
                & Signs::less(drift, apex_tolerance)
                & Signs::less(reach, APEX_REACH)
                & Signs::less(after.select(t.skew(a), s.skew(b)), MAX_APEX_SKEW);
            let turn = after.select(b.direction - s.direction, t.direction - a.direction);
            let step = after.select(b.offset - s.offset, t.offset - a.offset);
            let is_reflex = Signs::negative(turn) & Signs::greater(turn, i16::MIN + SLIVER_TURN);
            let is_straight = Signs::less(turn.saturating_abs().max(step.abs()), SAME_LINE);
            to_union = to_union | (shares_apex & is_reflex) | (touches & is_straight);
            let new_x = (joins & !shares_apex).select(i16x16::splat(simd, NO_APEX), pieces.apex[0]);
            let new_x = to_union.select(i16x16::splat(simd, UNION), new_x);
            wedges.apex[0].store(cells.select(new_x, apex[0]));
            wedges.apex[1].store(cells.select(pieces.apex[1], apex[1]));
        } else {
            wedges.apex[0].store(cells.select(i16x16::splat(simd, UNION), apex[0]));
        }

        let farther = depth.min(pieces.depth);
        let sides = [
            HalfPlanes::select(cells & !(joins & after), a, s),
            HalfPlanes::select(cells & !(joins & !after), b, t),
        ];
        wedges.set_side(0, sides[0]);
        wedges.set_side(1, sides[1]);
        let new_depth = joins.select(farther, pieces.depth);
        stored_depth.store(cells.select(new_depth, depth));
        let by_wedge = closes.select(farther, i16x16::splat(simd, UNCOVERED));
        if !self.strips.is_started() {
            return by_wedge;
        }
        let [first, second] = [strips_inside(simd, sides[0]), strips_inside(simd, sides[1])];
        let strips =
            to_union.select(first | second, first & second) & (cells & !closes).mask().to_vector();
        by_wedge.max(self.strips.add(simd, block, closed, strips, new_depth))
    }
}

impl Wedges {
    #[inline(always)]
    fn side<S: Simd>(&self, simd: S, side: usize) -> HalfPlanes<S> {
        HalfPlanes {
            offset: self.offsets[side].load(simd),
            direction: self.directions[side].load(simd),
        }
    }

    #[inline(always)]
    fn set_side<S: Simd>(&mut self, side: usize, planes: HalfPlanes<S>) {
        self.offsets[side].store(planes.offset);
        self.directions[side].store(planes.direction);
    }
}
