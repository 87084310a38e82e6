#!/usr/bin/env bash
# Builds the firmware. Prints the path of the .hex, and last that of the ELF.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

board=${1:-v1}
case $board in
  v1) target=thumbv6m-none-eabi ;;
  v2) target=thumbv7em-none-eabihf ;;
  *)
    echo "usage: build.sh [v1|v2]" >&2
    exit 2
    ;;
esac

"$here/cross.sh" "$target" build --release --no-default-features --features "$board"
elf=$here/target/$target/release/life-firmware
hex=$here/target/life-microbit-$board.hex

# rustup's toolchains carry an objcopy; a distribution's may not.
PATH=$PATH:$(rustc --print target-libdir)/../bin
for objcopy in rust-objcopy llvm-objcopy arm-none-eabi-objcopy; do
  if "$objcopy" --version >/dev/null 2>&1; then
    "$objcopy" -O ihex "$elf" "$hex"
    printf '%s\n' "$hex" "$elf"
    exit
  fi
done
echo "build.sh: making the .hex needs llvm-objcopy or arm-none-eabi-objcopy" >&2
exit 1
