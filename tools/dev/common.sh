# shellcheck shell=bash
# What every build script shares. Source it. It must run on macOS's bash 3.2.

ROOT="$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)"
CACHE="${REVERSI_DEV_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/reversi-dev}"
# Scripts change folder and call each other, so both paths are made absolute once.
[[ $CACHE == /* ]] || CACHE="$PWD/$CACHE"
TARGET_DIR="${CARGO_TARGET_DIR:-$ROOT/target}"
[[ $TARGET_DIR == /* ]] || TARGET_DIR="$PWD/$TARGET_DIR"
export REVERSI_DEV_CACHE="$CACHE" CARGO_TARGET_DIR="$TARGET_DIR"

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# version_at_least 1.95.0 1.93
version_at_least() {
  [[ $(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1) == "$2" ]]
}

# shellcheck source=tools/dev/install.sh
source "$ROOT/tools/dev/install.sh"
# shellcheck source=tools/dev/cargo.sh
source "$ROOT/tools/dev/cargo.sh"
