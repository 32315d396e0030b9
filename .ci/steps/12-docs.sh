# The API's documentation, and the manual's commands. `cargo test` has run the manual's Rust code.
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
cargo build --locked --bins --examples
checks/manual/commands.py target/debug
