#!/usr/bin/env bash
# Builds a program for the micro:bit. Prints the path of the .hex, and last that of the ELF.
#
#   build.sh [v1|v2] [en|pt] [tiny|EXAMPLE]
set -euo pipefail
firmware=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

board=v1 language=en program=full
for word in "$@"; do
  case $word in
    v1 | v2) board=$word ;;
    en | pt) language=$word ;;
    *) program=$word ;;
  esac
done

[[ $board == v1 ]] || export CARGO_BUILD_TARGET=thumbv7em-none-eabihf
name=life-microbit-$board
if [[ $program == full ]]; then
  which=(--bin life-firmware)
elif [[ $program == tiny ]]; then
  which=(--bin life-tiny --config .cargo/tiny.toml) name+=-tiny
elif [[ -f $firmware/microbit/examples/$program.rs ]]; then
  which=(--example "$program") name+=-$program
else
  echo "usage: build.sh [v1|v2] [en|pt] [tiny|EXAMPLE], or build.sh uno|pico [en|pt]" >&2
  exit 2
fi
if [[ $language == pt ]]; then
  if [[ $program != full && $program != tiny ]]; then
    echo "build.sh: the examples have no choice of language" >&2
    exit 2
  fi
  which+=(--features pt) name+=-pt
fi

built=$("$firmware/elf.sh" microbit "${which[@]}")
# Cargo puts both languages in the same place.
elf=$firmware/target/$name.elf hex=$firmware/target/$name.hex
cp "$built" "$elf.$$"
mv "$elf.$$" "$elf"

# rustup's toolchains carry an objcopy, which needs their own LLVM library. A
# distribution's may have none.
libraries=$(rustc --print sysroot)/lib
export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
export DYLD_FALLBACK_LIBRARY_PATH=$libraries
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
