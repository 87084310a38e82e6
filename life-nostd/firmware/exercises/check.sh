#!/usr/bin/env bash
# Builds an exercise, and has QEMU check its game and measure its RAM.
#
#   check.sh pack_bits|in_place|one_kib    add _answer to a name to check its answer
set -euo pipefail
firmware=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

if [[ $# != 1 || ! -f $firmware/exercises/examples/${1%_answer}.rs ]]; then
  echo "usage: check.sh pack_bits|in_place|one_kib" >&2
  exit 2
fi
if ! command -v qemu-system-arm >/dev/null; then
  echo "check.sh: install qemu-system-arm first" >&2
  exit 1
fi
target=thumbv6m-none-eabi
"$firmware/cross.sh" "$target" build --release -p life-exercises --example "$1"
exec qemu-system-arm -M microbit -global nrf51-soc.sram-size=262144 -display none -serial none \
  -monitor none -semihosting -kernel "$firmware/target/$target/release/examples/$1"
