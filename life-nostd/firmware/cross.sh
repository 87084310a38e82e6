#!/usr/bin/env bash
# Runs cargo in this directory for another target, installed or not.
#
#   cross.sh TARGET COMMAND [ARGUMENT...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
target=$1 command=$2
shift 2

sysroot=$(rustc --print sysroot)
version=$(rustc --version | cut -d' ' -f2)
library=lib/rustlib/src/rust/library
cache=${XDG_CACHE_HOME:-$HOME/.cache}/life/rust-src-$version

# With no prebuilt `core` for the target, cargo can build one from source. That takes
# unstable switches, and leaves the toolchain as it is. Only the AVR's code is unstable too.
if [[ -d $sysroot/lib/rustlib/$target ]]; then
  source=
elif [[ -d $sysroot/$library/core ]]; then
  source=$sysroot/$library
elif [[ -d $cache/$library/core ]]; then
  source=$cache/$library
elif command -v micromamba >/dev/null &&
  micromamba create -qy -p "$cache" -c conda-forge --no-deps "rust-src=$version" >&2; then
  source=$cache/$library
elif [[ $target != avr-none ]] && rustup target add "$target" >&2; then
  source=
elif rustup component add rust-src >&2; then
  # There is no prebuilt `core` for the AVR.
  source=$sysroot/$library
else
  echo "cross.sh: $target needs rustup or micromamba, to fetch its library" >&2
  exit 1
fi

if [[ -n $source ]]; then
  export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source
  case $target in
    *-none* | wasm32-unknown-unknown) crate=core ;;
    *) crate=std ;;
  esac
  set -- "-Zbuild-std=$crate" "$@"
fi
# The scripts and tests look for the results in ./target.
CARGO_TARGET_DIR=$PWD/target exec cargo "$command" --locked --target "$target" "$@"
