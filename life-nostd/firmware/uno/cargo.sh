#!/usr/bin/env bash
# Runs cargo on the Uno's program, for its chip.
#
#   cargo.sh COMMAND [ARGUMENT...]
set -euo pipefail

exec "$(dirname "${BASH_SOURCE[0]}")/../cross.sh" uno "$1" --release "${@:2}"
