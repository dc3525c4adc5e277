#!/usr/bin/env bash
# `./dev play`, `./dev licences` and `./dev test rust`.
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

LIBRARIES=core/app/licences/libraries.tsv
FRESH_LIBRARIES="$TARGET_DIR/libraries.tsv"

lint() {
  say "rustfmt, clippy and shellcheck"
  cargo fmt --all --check
  cargo fmt --manifest-path tools/bindgen/Cargo.toml --check
  cargo fmt --manifest-path tools/fuzz/Cargo.toml --check
  cargo clippy --locked --workspace --all-targets -- -D warnings
  # Nothing is linked, so libFuzzer need not be compiled.
  RUSTFLAGS="--cfg fuzzing" CUSTOM_LIBFUZZER_PATH=/libunused.a \
    cargo clippy --manifest-path tools/fuzz/Cargo.toml --target-dir "$TARGET_DIR/fuzz" -- -D warnings
  local script scripts=(dev .ci/run)
  while IFS= read -r script; do scripts+=("$script"); done < <(
    find . \( -name target -o -name build -o -name '.?*' \) -prune -o -name '*.sh' -print
  )
  linter shellcheck --external-sources "${scripts[@]}"
}

use_cargo_deny() {
  conda_install deny cargo-deny=0.19.0
  export PATH="$CACHE/deny/bin:$PATH"
}

list_libraries() {
  use_cargo_deny
  mkdir -p "$TARGET_DIR"
  python_tool python -X utf8 tools/licences/libraries.py >"$FRESH_LIBRARIES"
}

check_dependencies() {
  say "Licences, duplicate versions and the list of bundled libraries"
  use_cargo_deny
  # Advisories are left out: their database is not in a package registry.
  cargo-deny --locked --workspace check --deny warnings licenses bans sources
  list_libraries
  diff -u "$LIBRARIES" "$FRESH_LIBRARIES" || fail "$LIBRARIES is stale. Run: ./dev licences"
}

# Phones run the NEON kernels. An ARM machine has just tested them natively.
test_arm_kernels() {
  case "$(uname -sm)" in
    *" arm64" | *" aarch64") return ;;
    "Linux x86_64") ;;
    *) fail "the NEON kernels can be tested only on an ARM machine or on x86-64 Linux" ;;
  esac
  say "The NEON kernels, under qemu"
  local target=aarch64-unknown-linux-gnu
  use_arm_emulator
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
  local log="$TARGET_DIR/arm-kernels.log"
  cargo_for $target test --locked --package reversi-engine --lib --target $target kernel | tee "$log"
  grep -q '^test result: ok\. [1-9]' "$log" || fail "no kernel test ran under qemu"
}

use_rust
case "${1:-}" in
  play)
    shift
    exec cargo run --locked --release --manifest-path "$ROOT/Cargo.toml" --bin reversi -- play "$@"
    ;;
  licences)
    cd "$ROOT"
    list_libraries
    cp "$FRESH_LIBRARIES" "$LIBRARIES"
    ;;
  test)
    cd "$ROOT"
    lint
    check_dependencies
    say "The Rust tests"
    cargo test --locked --workspace
    say "The public API, against the release"
    tools/api/api.sh check
    test_arm_kernels
    ;;
  *) fail "usage: $0 play|licences|test" ;;
esac
