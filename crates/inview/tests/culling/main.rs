//! Tests of culling through the public API, with the reference renderer as the judge.
//!
//! `INVIEW_SEEDS=50` runs fifty times as many random cases, and `INVIEW_SEED=N` runs only case N.

#[path = "../common/simd.rs"]
mod simd;
mod support;

mod allocation;
mod cases;
mod choice;
mod errors;
mod far_away;
mod fine_meshes;
mod hiding;
mod ids;
mod live;
mod objects;
mod promise;
mod questions;
mod same_lists;
mod shadows;
mod stereo;
mod why_kept;
