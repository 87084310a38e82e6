#!/usr/bin/env bash
# Builds the micro:bit v1 firmware and boots it in QEMU, on this terminal.
set -euo pipefail

if ! command -v qemu-system-arm >/dev/null; then
  echo "qemu.sh: install qemu-system-arm first" >&2
  exit 1
fi
elf=$("$(dirname "${BASH_SOURCE[0]}")/build.sh" | tail -n 1)
echo "To leave QEMU, press Ctrl-A and then X."
exec qemu-system-arm -M microbit -display none -serial mon:stdio -kernel "$elf"
