#!/usr/bin/env bash
# Builds the game for the Arduino Uno, and plays it in an emulator on this terminal.
#
#   play.sh [en|pt|display]
set -euo pipefail
firmware=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

if ! command -v npm >/dev/null; then
  echo "play.sh: the emulator needs Node.js; on Debian, install npm" >&2
  exit 1
fi
elf=$("$firmware/uno/build.sh" "$@" | tail -n 1)
[[ -d $firmware/emulators/node_modules/avr8js ]] ||
  (cd "$firmware/emulators" && npm ci --silent --omit=dev </dev/null >&2)

language=en
[[ $elf != *-pt.elf ]] || language=pt
exec node "$firmware/emulators/uno-play.mjs" "${elf%.elf}.hex" "${LIFE_EEPROM:-$firmware/target/uno.eeprom}" "$language"
