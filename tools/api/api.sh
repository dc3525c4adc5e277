#!/usr/bin/env bash
# Holds the public API to that of the release. See docs/compatibility.md.
#
#   check    Fails on a break, and on a new public Rust type that cannot grow
#   record   Makes this checkout's API the released one
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../dev/common.sh"

BUILD="$TARGET_DIR/api"

# Rustdoc's JSON is unstable and changes with the compiler, so this always uses the cache's Rust.
describe_crates() (
  conda_install rust "rust=$RUST_INSTALLED"
  export PATH="$CACHE/rust/bin:$PATH"
  packages=()
  for folder in core/*/; do packages+=(--package "reversi-$(basename "$folder")"); done
  # A crate that has gone must not leave its description behind.
  rm -rf "$BUILD/doc"
  RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS="-Z unstable-options --output-format json" \
    cargo doc --locked --quiet --no-deps --lib --target-dir "$BUILD" "${packages[@]}"
)

[[ $# -eq 1 && $1 =~ ^(check|record)$ ]] || fail "usage: $0 check|record"
cd "$ROOT"
describe_crates
rm -rf "$BUILD/bindings"
generate_bindings kotlin "$BUILD/bindings"
generate_bindings swift "$BUILD/bindings"
python_tool python -B tools/api/compare.py "$1" "$BUILD"
