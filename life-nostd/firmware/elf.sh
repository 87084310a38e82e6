#!/usr/bin/env bash
# Builds one program in a board's folder, and prints the path of its ELF.
#
#   elf.sh FOLDER [ARGUMENT...]    the arguments are those of cargo build
set -euo pipefail

"$(dirname "${BASH_SOURCE[0]}")/cross.sh" "$1" build --release \
  --message-format=json-render-diagnostics "${@:2}" | sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
