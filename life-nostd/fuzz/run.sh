#!/usr/bin/env bash
# Builds a fuzz target with coverage counters, and runs it. It needs a C++ compiler.
#
#   run.sh read|open|dialogue [LIBFUZZER OPTION...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
name=${1:?usage: run.sh read|open|dialogue [LIBFUZZER OPTION...]}
shift

# Naming the target keeps these flags away from build scripts.
target=$(rustc --print host-tuple)
export RUSTFLAGS="--cfg fuzzing -Cdebug-assertions -Cpasses=sancov-module"
for option in level=4 inline-8bit-counters pc-table trace-compares; do
  RUSTFLAGS+=" -Cllvm-args=-sanitizer-coverage-$option"
done
mkdir -p artifacts
exec cargo run --quiet --locked --release --target "$target" --bin "$name" -- \
  -dict=words.dict -artifact_prefix=artifacts/ -timeout=60 "$@"
