#!/usr/bin/env bash
# Fuzzes one target of src/fuzzing with libFuzzer, which needs a C++ compiler. Finds go to fuzz/artifacts.
# Usage: scripts/fuzz.sh TARGET SECONDS [FOLDER OF SAMPLES or -FLAG]...
set -euo pipefail
[ $# -ge 2 ] || { echo "usage: fuzz.sh TARGET SECONDS [SAMPLES]..." >&2 && exit 2; }
target=$1 seconds=$2
shift 2
fuzz=$(dirname "$0")/../fuzz

# Only our own crate is instrumented. With its dependencies too, a run is several times slower.
flags='["--cfg=fuzzing", "-Cpasses=sancov-module", "-Cllvm-args=-sanitizer-coverage-level=4",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters", "-Cllvm-args=-sanitizer-coverage-pc-table",
    "-Cllvm-args=-sanitizer-coverage-trace-compares"]'
cp "$fuzz/../Cargo.lock" "$fuzz"
RUSTC_BOOTSTRAP=1 cargo build --release --manifest-path "$fuzz/Cargo.toml" --target-dir "$fuzz/target" \
    -Zprofile-rustflags --config "profile.release.package.sudoku-press.rustflags=$flags"

mkdir -p "$fuzz/corpus/$target" "$fuzz/artifacts"
FUZZ_TARGET=$target exec "$fuzz/target/release/fuzz" -max_total_time="$seconds" -timeout=30 \
    -artifact_prefix="$fuzz/artifacts/$target-" "$fuzz/corpus/$target" "$@"
