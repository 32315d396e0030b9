# The header is current, and the C example and tests pass against the native library.
if ! { command -v cmake && command -v valgrind && command -v python3; } >/dev/null; then
  apt-get update -qq && apt-get install -y -qq --no-install-recommends cmake make valgrind python3
fi
cargo fmt --manifest-path checks/c-header/Cargo.toml --check
cargo run --locked --manifest-path checks/c-header/Cargo.toml -- --check
cmake -S crates/inview-c/tests/c -B target/c-tests -Dinview_DIR="$PWD/target/inview/native"
cmake --build target/c-tests --parallel 2
ctest --test-dir target/c-tests --parallel 2 --output-on-failure
bindings/check_manual.py c
