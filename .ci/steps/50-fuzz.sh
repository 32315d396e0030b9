# Lints the fuzz targets, and runs each from a fixed seed and a new corpus.
checks/fuzz/build.sh dev
cargo fmt --manifest-path checks/fuzz/Cargo.toml --check
cargo clippy --manifest-path checks/fuzz/Cargo.toml --target-dir target -- -D warnings

corpus=$(mktemp -d)
trap 'rm -rf "$corpus"' EXIT
for target in gltf:2000 plane:2000 scene:300; do
  FUZZ_PROFILE=dev FUZZ_CORPUS=$corpus checks/fuzz/run.sh "${target%:*}" 0 -runs="${target#*:}" -seed=1 -verbosity=0
done
