#!/usr/bin/env bash
# Runs one fuzz target: run.sh TARGET [SECONDS [LIBFUZZER_FLAG...]]
# Inputs that fail are saved in target/found. The corpus grows in FUZZ_CORPUS, by default
# target/corpus. FUZZ_PROFILE goes to build.sh.
set -euo pipefail
cd "$(dirname "$0")"
name=${1:?name one of the programs in Cargo.toml}
profile=${FUZZ_PROFILE:-release}
./build.sh "$profile"

corpus=${FUZZ_CORPUS:-target/corpus}/$name
mkdir -p "$corpus" target/found
if [[ -d seeds/$name ]]; then cp "seeds/$name"/* "$corpus"; fi
exec "target/$(rustc --print host-tuple)/${profile/dev/debug}/$name" "$corpus" -max_total_time="${2:-600}" \
  -timeout=20 -max_len=4096 -artifact_prefix="target/found/$name-" -print_final_stats=1 "${@:3}"
