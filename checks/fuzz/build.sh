#!/usr/bin/env bash
# Builds the fuzz targets on stable Rust: build.sh PROFILE
# `release` is for long runs. `dev` is several times quicker to build.
set -euo pipefail
cd "$(dirname "$0")"

cp ../../Cargo.lock .
export RUSTC_WRAPPER=$PWD/rustc.sh
export RUSTFLAGS="--cfg fuzzing -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
  -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
  -Cllvm-args=-sanitizer-coverage-trace-compares"
if [[ $1 == dev ]]; then export CARGO_PROFILE_DEV_OPT_LEVEL=0; fi
# With a target named, the flags leave build scripts and macros alone.
exec cargo build --profile "$1" --features link --target "$(rustc --print host-tuple)" --target-dir target
