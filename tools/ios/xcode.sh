# shellcheck shell=bash
# Builds, runs and tests the app with Xcode. Part of tools/dev/ios.sh.

XCODEGEN_VERSION=2.45.4
BUNDLE_ID="${REVERSI_BUNDLE_ID:-app.reversi}"

need_xcode() {
  [[ $(uname) == Darwin ]] || fail "the iPhone app needs a Mac with Xcode 16 or later and an iOS
simulator, and this is $(uname). Here, './dev test ios' tests all that does not need Xcode."
  if ! xcodebuild -version >/dev/null 2>&1 || ! machine_swift_is_usable; then
    fail "this needs Xcode 16 or later. Install it, open it once, and run:
sudo xcode-select --switch /Applications/Xcode.app"
  fi
}

use_xcodegen() {
  have xcodegen && return
  local folder="$CACHE/xcodegen-$XCODEGEN_VERSION"
  local url="https://github.com/yonaskolb/XcodeGen/releases/download/$XCODEGEN_VERSION/xcodegen.zip"
  if [[ ! -x $folder/xcodegen/bin/xcodegen ]]; then
    say "Downloading XcodeGen to $folder"
    mkdir -p "$folder"
    curl -fsSL -o "$folder/xcodegen.zip" "$url" || fail "could not download $url"
    unzip -qo "$folder/xcodegen.zip" -d "$folder"
  fi
  PATH="$folder/xcodegen/bin:$PATH"
}

build_xcframework() {
  say "Building the core for iPhones and for both kinds of simulator"
  local target library=phone/libreversi_core.a simulator="$BUILD/simulator/libreversi_core.a"
  for target in aarch64-apple-ios aarch64-apple-ios-sim x86_64-apple-ios; do
    build_static_library $target phone
  done
  mkdir -p "$(dirname "$simulator")"
  lipo -create -output "$simulator" \
    "$TARGET_DIR/aarch64-apple-ios-sim/$library" "$TARGET_DIR/x86_64-apple-ios/$library"
  local headers="$GENERATED/ReversiBindingsFFI"
  rm -rf "$headers.xcframework"
  xcodebuild -create-xcframework -output "$headers.xcframework" \
    -library "$TARGET_DIR/aarch64-apple-ios/$library" -headers "$headers" \
    -library "$simulator" -headers "$headers"
}

# build_static_library TARGET PROFILE
build_static_library() {
  IPHONEOS_DEPLOYMENT_TARGET=17.0 cargo_for "$1" rustc --locked --package reversi-bindings \
    --crate-type staticlib --target "$1" --profile "$2"
}

generate_project() {
  # Without its scheme, About's link would do nothing.
  local policy="${REVERSI_PRIVACY_POLICY_URL:-}" web_address='^https://[^[:space:]]+$'
  [[ -z $policy || $policy =~ $web_address ]] ||
    fail "REVERSI_PRIVACY_POLICY_URL must start with https:// and have no space: $policy"
  need_xcode
  generate_swift
  build_xcframework
  use_xcodegen
  REVERSI_BUNDLE_ID="$BUNDLE_ID" REVERSI_APPLE_TEAM="${REVERSI_APPLE_TEAM:-}" \
    REVERSI_PRIVACY_POLICY_URL="$policy" xcodegen generate --spec "$ROOT/ios/project.yml"
}

# pick_simulator iPhone|iPad
# Prints the id of one with iOS 17 or later: one that is running, else the newest.
pick_simulator() {
  local found
  found="$(xcrun simctl list devices available |
    awk -v kind="$1" '/^-- / { usable = ($2 == "iOS" && $3 + 0 >= 17) } usable && index($0, kind)')"
  [[ -n $found ]] || fail "no simulated $1 has iOS 17 or later. Run: xcodebuild -downloadPlatform iOS"
  { grep Booted <<<"$found" || echo "$found"; } | tail -n 1 | grep -oE '[0-9A-F-]{36}'
}

# xcode DESTINATION ARGUMENTS...
xcode() {
  xcodebuild -project "$ROOT/ios/Reversi.xcodeproj" -scheme Reversi -destination "$1" \
    -derivedDataPath "$BUILD/xcode" "${@:2}"
}

# Xcode 27 replaces the Simulator app with Device Hub, which macOS may not yet know by its bundle id.
show_simulator() {
  local developer
  developer="$(xcode-select --print-path)"
  if [[ -d $developer/Applications/Simulator.app ]]; then
    open -a "$developer/Applications/Simulator.app" --args -CurrentDeviceUDID "$1"
  else
    open -a "$developer/../Applications/DeviceHub.app" "devices://device/open?id=$1"
  fi
}

run_in_simulator() {
  local phone
  phone="$(pick_simulator iPhone)"
  say "Building the app and starting it in a simulator"
  xcode "id=$phone" -quiet build
  xcrun simctl bootstatus "$phone" -b
  xcrun simctl install "$phone" "$BUILD/xcode/Build/Products/Debug-iphonesimulator/Reversi.app"
  xcrun simctl launch --terminate-running-process "$phone" "$BUNDLE_ID"
  show_simulator "$phone"
}

# test_in_simulator iPhone|iPad
test_in_simulator() {
  local device screenshots="$BUILD/screenshots/$1" results="$BUILD/results/$1.xcresult"
  device="$(pick_simulator "$1")"
  say "The UI tests, on a simulated $1. Screenshots go to $screenshots"
  rm -rf "$screenshots" "$results"
  mkdir -p "$screenshots"
  # A first boot can outlast the time that Xcode gives the tests to start.
  xcrun simctl bootstatus "$device" -b
  # A test may be unable to change an appearance that was never set, and its dark tour stays light.
  xcrun simctl ui "$device" appearance dark
  xcrun simctl ui "$device" appearance light
  # Xcode hands the tests each variable with this prefix, and takes the prefix off.
  # Collecting the simulator's diagnostics after a failure can hang for ten minutes.
  TEST_RUNNER_SCREENSHOTS="$screenshots" xcode "id=$device" -resultBundlePath "$results" \
    -collect-test-diagnostics never test
  compgen -G "$screenshots/*.png" >/dev/null || fail "the UI tests left no screenshots"
}

archive_unsigned() {
  say "Archiving the app for iPhones, unsigned"
  xcode generic/platform=iOS -archivePath "$ROOT/dist/Reversi.xcarchive" \
    CODE_SIGNING_ALLOWED=NO archive
}
