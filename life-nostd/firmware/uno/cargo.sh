#!/usr/bin/env bash
# Runs cargo on the Uno's program, for its chip.
#
#   cargo.sh COMMAND [ARGUMENT...]
set -euo pipefail
command=$1
shift

export RUSTFLAGS="-C target-cpu=atmega328p" RUSTDOCFLAGS="${RUSTDOCFLAGS:-} -C target-cpu=atmega328p"
exec "$(dirname "${BASH_SOURCE[0]}")/../cross.sh" avr-none "$command" --release --manifest-path uno/Cargo.toml "$@"
