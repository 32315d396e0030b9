# The header is current, and the C example and tests pass against the native library.
cargo fmt --manifest-path checks/c-header/Cargo.toml --check
cargo run --locked --manifest-path checks/c-header/Cargo.toml -- --check
cmake -S crates/inview-c/tests/c -B target/c-tests -Dinview_DIR="$PWD/target/inview/native"
cmake --build target/c-tests --parallel 2
ctest --test-dir target/c-tests --parallel 2 --output-on-failure
bindings/check_manual.py c
