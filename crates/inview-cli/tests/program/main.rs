//! Runs the program as a user does.

mod support;

mod cameras;
mod cull;
mod demo;
mod inside;
mod interior;
mod json_keys;
mod pick;
mod scene_files;
mod verify;
