#!/usr/bin/env bash
# Runs cargo for another target, installed or not.
#
#   cross.sh TARGET COMMAND [ARGUMENT...]    in this directory
#   cross.sh FOLDER COMMAND [ARGUMENT...]    in a board's folder, for the target that cargo takes there
#
# rustup installs a missing target. If it cannot, or RUSTUP_AUTO_INSTALL=0 forbids it,
# cargo builds the target's library from source: the toolchain's, or conda-forge's.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
target=$1 command=$2
shift 2
# The scripts and tests look for the results here.
export CARGO_TARGET_DIR=$PWD/target

if [[ -f $target/.cargo/config.toml ]]; then
  cd "$target"
  target=${CARGO_BUILD_TARGET:-$(sed -n 's/^target = "\(.*\)".*/\1/p' .cargo/config.toml)}
  # Under this name, flags are added to the folder's own, and do not replace them.
  [[ -z ${RUSTFLAGS:-} ]] || export CARGO_BUILD_RUSTFLAGS=$RUSTFLAGS
  unset RUSTFLAGS
fi

rustlib=$(rustc --print sysroot)/lib/rustlib
version=$(rustc --version | cut -d' ' -f2)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/life/rust-src-$version
cached_source=$cache/lib/rustlib/src/rust/library

# Whether the toolchain has this folder, if need be after rustup is given the other arguments.
has() {
  if [[ ! -d $rustlib/$1 && ${RUSTUP_AUTO_INSTALL:-1} != 0 ]] && command -v rustup >/dev/null; then
    rustup "${@:2}" >&2
  fi
  [[ -d $rustlib/$1 ]]
}

has_cached_source() {
  if [[ ! -d $cached_source/core ]] && command -v micromamba >/dev/null; then
    micromamba create -qy -p "$cache" -c conda-forge --no-deps "rust-src=$version" >&2
  fi
  [[ -d $cached_source/core ]]
}

remedy="target add $target"
# The AVR has no prebuilt library.
[[ $target != avr-none ]] || remedy="component add rust-src"

if [[ $target == avr-none ]] || ! has "$target" target add "$target"; then
  if ! has src/rust/library/core component add rust-src; then
    if ! has_cached_source; then
      echo "cross.sh: Rust has no library for $target; run: rustup $remedy" >&2
      exit 1
    fi
    # Cargo has no public way to name a source that is outside the toolchain.
    export __CARGO_TESTS_ONLY_SRC_ROOT=$cached_source
  fi
  # This allows the unstable switch below, and leaves the toolchain as it is.
  export RUSTC_BOOTSTRAP=1
  case $target in
    *-none* | wasm32-unknown-unknown) crate=core ;;
    *) crate=std ;;
  esac
  set -- "-Zbuild-std=$crate" "$@"
fi
exec cargo "$command" --locked --target "$target" "$@"
