#!/usr/bin/env bash
# Builds the game for the Pico, and plays it in an emulator on this terminal.
#
#   play.sh [en|pt]
set -euo pipefail
firmware=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

if ! command -v npm >/dev/null; then
  echo "play.sh: the emulator needs Node.js; on Debian, install npm" >&2
  exit 1
fi
elf=$("$firmware/pico/build.sh" "$@" </dev/null | tail -n 1)
[[ -d $firmware/emulators/node_modules/rp2040js ]] ||
  (cd "$firmware/emulators" && npm ci --silent --omit=dev </dev/null >&2)

language=en
[[ $elf != *-pt.elf ]] || language=pt
flash=${LIFE_FLASH:-$firmware/target/pico.flash}
exec node "$firmware/emulators/pico-play.mjs" "${elf%.elf}.uf2" "$flash" "$language"
