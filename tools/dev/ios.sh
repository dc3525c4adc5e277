#!/usr/bin/env bash
# `./dev ios` and `./dev test ios`, and their steps one at a time for the GitHub workflow.
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

KIT="$ROOT/ios/ReversiKit"
GENERATED="$KIT/Generated"
BINDINGS="$GENERATED/ReversiBindings/ReversiBindings.swift"
BUILD="$TARGET_DIR/ios"

# shellcheck source=tools/ios/swift.sh
source "$ROOT/tools/ios/swift.sh"
# shellcheck source=tools/ios/xcode.sh
source "$ROOT/tools/ios/xcode.sh"
# shellcheck source=tools/ios/without-xcode.sh
source "$ROOT/tools/ios/without-xcode.sh"

# A file that has not changed is left alone, so that Swift does not compile it again.
update_file() {
  mkdir -p "$(dirname "$2")"
  cmp -s "$1" "$2" || cp "$1" "$2"
}

generate_swift() {
  say "Generating the Swift bindings"
  local fresh="$BUILD/bindings" ffi=ReversiBindingsFFI
  generate_bindings swift "$fresh"
  # UniFFI's own module map names modules that recent versions of Xcode do not find.
  printf 'module %s {\n  header "%s.h"\n  export *\n}\n' $ffi $ffi >"$fresh/module.modulemap"
  update_file "$fresh/module.modulemap" "$GENERATED/$ffi/module.modulemap"
  update_file "$fresh/$ffi.h" "$GENERATED/$ffi/$ffi.h"
  update_file "$fresh/ReversiBindings.swift" "$BINDINGS"
}

lint() {
  say "swift-format, ruff and actionlint"
  swift_tool swift-format lint --strict --recursive "$ROOT/ios/App" "$ROOT/ios/UITests" \
    "$KIT/Package.swift" "$KIT/Sources" "$KIT/Tests"
  python_tool ruff check --no-cache tools
  python_tool ruff format --no-cache --check tools
  linter actionlint .github/workflows/*.yml
  say "The project file, the plists and the asset catalogue"
  python_tool python tools/ios/check_project.py
}

test_package() {
  generate_swift
  say "The store, the bindings and the Rust library"
  local library
  library="$(host_library)"
  # The leak test counts the whole process, so tests run one at a time, and without the caches of
  # freed blocks that glibc would report as in use.
  swift_tool env "REVERSI_HOST_LIBRARY_DIR=$(dirname "$library")" \
    GLIBC_TUNABLES=glibc.malloc.tcache_count=0 \
    swift test --package-path "$KIT" --scratch-path "$BUILD/package" --no-parallel --disable-xctest
}

cd "$ROOT"
mkdir -p "$BUILD"
case "${1:-}" in
  run)
    generate_project
    run_in_simulator
    ;;
  test)
    find_swift
    lint
    test_package
    if [[ $(uname) == Darwin ]]; then
      generate_project
      test_in_simulator iPhone
    else
      check_views
      check_static_library
    fi
    ;;
  lint)
    find_swift
    lint
    ;;
  package)
    find_swift
    test_package
    ;;
  simulator)
    generate_project
    test_in_simulator "${2:-iPhone}"
    ;;
  archive)
    generate_project
    archive_unsigned
    ;;
  *) fail "usage: $0 run|test|lint|package|simulator [iPhone|iPad]|archive" ;;
esac
