#!/usr/bin/env bash
# Builds the game for the Arduino Uno. Prints the path of the .hex, and last that of the ELF.
#
#   build.sh [en|pt|display]
set -euo pipefail
firmware=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

case $* in
  "" | en) which=(--bin life-uno) name=life-uno ;;
  pt) which=(--features pt) name=life-uno-pt ;;
  display) which=(--example display) name=life-uno-display ;;
  *)
    echo "usage: build.sh uno [en|pt|display]" >&2
    exit 2
    ;;
esac
if ! command -v avr-gcc >/dev/null; then
  echo "build.sh: the Uno needs avr-gcc to link; on Debian, install gcc-avr and avr-libc" >&2
  exit 1
fi

built=$("$firmware/elf.sh" uno "${which[@]}")
# Cargo puts both languages in the same place.
elf=$firmware/target/$name.elf hex=$firmware/target/$name.hex
cp "$built" "$elf.$$"
avr-objcopy -O ihex -j .text -j .data "$elf.$$" "$hex.$$"
mv "$elf.$$" "$elf"
mv "$hex.$$" "$hex"
printf '%s\n' "$hex" "$elf"
