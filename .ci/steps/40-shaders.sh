# The interior-mapping shaders in all three languages, on Mesa's software Vulkan.
cargo clippy --locked --package inview-shader-checks --all-targets -- -D warnings
cargo test --locked --package inview-shader-checks -- --nocapture
