//! A test for each page of the manual that has Rust code. `build.rs` writes them.
#![cfg(test)]
#![allow(unused_variables, reason = "an example often stops at its result")]

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
