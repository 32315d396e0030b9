# Lints the races against other libraries, which are run by hand.
cd checks/rivals
cargo fmt --check
cargo clippy --target-dir ../../target -- -D warnings
