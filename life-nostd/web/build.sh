#!/usr/bin/env bash
# Builds life.html, and prints its path.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

./cargo.sh build >&2

# The modules become one script, so each comes after those that it imports.
script() {
  for module in dom words core area grid cursor shelf game files \
    views/board views/why views/memory views/console main; do
    sed -e '/^import /d' -e 's/^export //' "page/$module.js"
  done
}

# The static RAM and the stack of each rung, from the table that the memory benchmark writes.
rungs() {
  tr -d , <../../docs/lesson.md | awk -F'|' '$2 ~ /^ [0-9]\. / && $3 + 0 { print $3 + $4 }'
}

mkdir -p target
while IFS= read -r line; do
  case $line in
    '/* style */') cat page/style.css ;;
    '/* rungs */') rungs ;;
    '/* wasm */') base64 <../firmware/target/wasm32-unknown-unknown/release/life_web.wasm ;;
    '/* script */') script ;;
    *) printf '%s\n' "$line" ;;
  esac
done <page/index.html >target/life.html
echo "$PWD/target/life.html"
