# The workspace: format, lints and the README's test command. This is the quick tier.
for component in fmt clippy; do
  cargo "$component" --version >/dev/null 2>&1 || rustup component add "${component/fmt/rustfmt}"
done
cargo fmt --all --check
cargo clippy --locked --all-targets -- -D warnings
cargo test --locked
