//! Every form of glTF that the importer reads, and every fault that it refuses.

mod compression;
mod exports;
mod faults;
mod file;
mod geometry;
mod limits;
mod materials;
mod nodes;
mod passed_over;
mod poses;
mod storage;
