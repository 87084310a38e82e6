#!/usr/bin/env bash
# Builds the program for the Pico. Prints the path of the .uf2, and last that of the ELF.
#
#   build.sh [en|pt] [EXAMPLE]
set -euo pipefail
firmware=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

features='' program=(--bin life-pico) name=life-pico
for word in "$@"; do
  case $word in
    en) ;;
    pt) features=pt ;;
    *)
      if [[ ! -f $firmware/pico/examples/$word.rs && ! -f $firmware/pico/examples/$word/main.rs ]]; then
        echo "no example '$word' in $firmware/pico/examples; give en, pt or an example's name" >&2
        exit 2
      fi
      program=(--example "$word") name=life-pico-$word
      ;;
  esac
done

tools=${XDG_CACHE_HOME:-$HOME/.cache}/life/tools
PATH=$tools/bin:$PATH
if ! command -v elf2uf2-rs >/dev/null; then
  # Its default features talk to a board, and need libudev.
  cargo install elf2uf2-rs --version 2.2.0 --locked --debug --no-default-features --root "$tools"
fi

built=$("$firmware/elf.sh" pico --features "$features" "${program[@]}")
# Cargo puts both languages in the same place. An emulator may be reading the old files.
stem=$firmware/target/$name${features:+-$features}
cp "$built" "$stem-$$.elf"
elf2uf2-rs "$stem-$$.elf" "$stem-$$.uf2" >&2
mv "$stem-$$.elf" "$stem.elf"
mv "$stem-$$.uf2" "$stem.uf2"
printf '%s\n' "$stem.uf2" "$stem.elf"
