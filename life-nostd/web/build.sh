#!/usr/bin/env bash
# Builds life.html, and prints its path. If a part is missing or has CRLF it fails, and leaves no page.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

page=target/life.html
rm -f "$page"
./cargo.sh build >&2

fail() {
  echo "error: $1" >&2
  exit 1
}

# Prints a part. A CR would hide the ends of the lines that are matched below.
part() {
  [[ -s $1 ]] || fail "$1 is missing or empty"
  if grep -q $'\r' "$1"; then fail "$1 has CRLF line ends; save it with LF"; fi
  cat "$1"
}

# The modules become one script, so each comes after those that it imports.
# Imports go, and so do lines of comment and indentation, which are a third of its size.
script() {
  for module in dom words message core area picture camera grid gestures cursor shelf game stamp \
    opening patterns files earlier cuts settings views/board views/why views/memory \
    views/transcript views/console main; do
    part "page/$module.js" | sed -e '/^import .*;$/d' -e '/^import {$/,/^} from /d' -e 's/^export //' \
      -e 's/^ *//' -e '\|^//|d' -e '\|^/\*\*$|,\|^\*/$|d' -e '\|^/\*\*[^*]*\*/$|d'
  done
}

html=$(part page/index.html)
mkdir -p target
filled=
while IFS= read -r line; do
  case $line in
    '/* style */') part page/style.css ;;
    '/* rungs */') part ../firmware/rungs.txt ;;
    '/* script */') script ;;
    '/* wasm */') gzip -9n <../firmware/target/wasm32-unknown-unknown/release/life_web.wasm | base64 ;;
    *)
      printf '%s\n' "$line"
      continue
      ;;
  esac
  filled+=$line
done <<<"$html" >"$page.part"

for name in style rungs script wasm; do
  [[ $filled == *"/* $name */"* ]] || fail "page/index.html has no line /* $name */"
done
mv "$page.part" "$page"
echo "$PWD/$page"
