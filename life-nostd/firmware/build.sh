#!/usr/bin/env bash
# Builds a program for a board. Prints the path of the file to load, and last that of the ELF.
#
#   build.sh [v1|v2] [en|pt] [tiny|EXAMPLE]    the BBC micro:bit
#   build.sh uno [en|pt|display]               the Arduino Uno
#   build.sh pico [en|pt] [EXAMPLE]            the Raspberry Pi Pico
set -euo pipefail

board=microbit rest=()
for word in "$@"; do
  case $word in
    uno | pico) board=$word ;;
    *) rest+=("$word") ;;
  esac
done
exec "$(dirname "${BASH_SOURCE[0]}")/$board/build.sh" ${rest[@]+"${rest[@]}"}
