# shellcheck shell=bash
# What stands in for a build with Xcode, on Linux. Part of tools/dev/ios.sh.

MODULES="$BUILD/views"

compile_swift() {
  swift_tool swiftc -module-cache-path "$BUILD/module-cache" -I "$GENERATED/ReversiBindingsFFI" \
    -I "$ROOT/tools/ios/apple-api" -I "$MODULES" -parse-as-library -whole-module-optimization "$@"
}

# declare_module NAME SWIFT_VERSION FILE...
# The views need only the declarations of what they import.
declare_module() {
  compile_swift -module-name "$1" -swift-version "$2" "${@:3}" -emit-module \
    -o "$MODULES/$1.swiftmodule" -Xfrontend -experimental-skip-all-function-bodies
}

# compile_views BINDINGS_FILE ARGUMENTS...
compile_views() {
  declare_module ReversiBindings 5 "$1" &&
    declare_module ReversiKit 6 "$KIT"/Sources/ReversiKit/*/*.swift &&
    compile_swift -module-name Reversi -D DEBUG -warnings-as-errors "${@:2}" \
      "$ROOT"/ios/App/*.swift "$ROOT"/ios/App/*/*.swift
}

# expect_views_to_reject WHAT SED_SCRIPT ERROR
# Changes the bindings as that change in Rust would, and expects this error in a view.
expect_views_to_reject() {
  local changed="$MODULES/Changed.swift" log="$MODULES/errors.log"
  sed -E "$2" "$BINDINGS" >"$changed"
  if compile_views "$changed" -swift-version 6 -typecheck >"$log" 2>&1; then
    fail "the views still compile after $1"
  fi
  grep -E "/ios/App/.*error: .*$3" "$log" | sed "s|^$ROOT/|Rejected, as it should be: |" ||
    fail "after $1 the views fail for another reason: $(cat "$log")"
}

check_views() {
  say "The views, against declarations of Apple's APIs (this is not a build with Xcode)"
  mkdir -p "$MODULES"
  # Data races and uninitialised values are found only on the way to SIL.
  compile_views "$BINDINGS" -swift-version 6 -emit-sil -o /dev/null
  # The mode that project.yml gives Xcode.
  compile_views "$BINDINGS" -swift-version 5 -strict-concurrency=complete \
    -enable-upcoming-feature GlobalActorIsolatedTypesUsability -typecheck
  compile_swift -swift-version 6 -warnings-as-errors -typecheck \
    -Xfrontend -import-module -Xfrontend XCUIAutomation "$ROOT"/ios/UITests/*.swift

  say "The same check must notice a change to the core's types"
  expect_views_to_reject "renaming a field" 's/opensScreen/opensPage/g' "no member 'opensScreen'"
  expect_views_to_reject "adding a row type" 's/^public enum SceneRow\b.*\{/& case added/' \
    "switch must be exhaustive"
}

check_static_library() {
  say "The core as a static library for iPhones"
  local target=aarch64-apple-ios tools
  build_static_library $target dev
  # GNU's tools cannot read Mach-O files, and this Rust comes with LLVM's.
  conda_install rust "rust=$RUST_INSTALLED"
  tools=("$CACHE"/rust/lib/rustlib/*/bin)
  # Linking drops the code that nothing calls, as Xcode would, and leaves the true imports.
  "${tools[0]}/rust-lld" -flavor darwin -arch arm64 -platform_version ios 17.0 17.0 -dylib \
    -all_load -dead_strip -exported_symbol '_uniffi_*' -exported_symbol '_ffi_*' \
    -undefined dynamic_lookup -o "$BUILD/linked.dylib" "$TARGET_DIR/$target/debug/libreversi_core.a"
  "${tools[0]}/llvm-nm" --extern-only --portability "$BUILD/linked.dylib" >"$BUILD/symbols.txt"
  python_tool python tools/ios/check_symbols.py "$BUILD/symbols.txt"
}
