#!/usr/bin/env bash
# `./dev app`, `./dev test android` and `./dev gradle`.
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

GRADLE_VERSION="$(sed -n 's/.*gradle-\(.*\)-bin\.zip$/\1/p' "$ROOT/android/gradle/wrapper/gradle-wrapper.properties")"
KTLINT_VERSION=1.8.0
INSTALLED_JDK=25
# Robolectric's Android 16 needs the first, and building the stand-in SDK needs the second.
OLDEST_JDK=21
OLDEST_JDK_FOR_STAND_IN=24
STAND_IN_SOURCE="$ROOT/tools/android/stand-in-sdk"
APK="$ROOT/dist/reversi.apk"
SYMBOLS="$ROOT/dist/symbols"

# Prints the machine's own SDK, or nothing. The order is the Android Gradle plugin's.
machine_sdk() {
  local sdk
  for sdk in "$(sed -n 's/^sdk\.dir=//p' "$ROOT/android/local.properties" 2>/dev/null)" \
    "${ANDROID_HOME:-}" "${ANDROID_SDK_ROOT:-}" "$HOME/Library/Android/sdk" "$HOME/Android/Sdk"; do
    if [[ -n $sdk && -d $sdk/platforms ]]; then
      echo "$sdk"
      return
    fi
  done
}

has_jdk() {
  local version
  version="$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>/dev/null)" &&
    version_at_least "${version#javac }" "$1"
}

# The installed JDK has its own list, which lacks any authority that the machine's network needs.
trust_system_certificates() {
  local store
  for store in /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts; do
    if [[ -r $store ]]; then
      export JAVA_TOOL_OPTIONS="-Djavax.net.ssl.trustStore=$store ${JAVA_TOOL_OPTIONS:-}"
      return
    fi
  done
}

# Sets GRADLE to the command that runs Gradle on a JDK that is new enough.
use_gradle() {
  local sdk="$1" oldest_jdk=$OLDEST_JDK
  [[ -n $sdk ]] || oldest_jdk=$OLDEST_JDK_FOR_STAND_IN
  [[ -d $HOME/.gradle ]] || export GRADLE_USER_HOME="${GRADLE_USER_HOME:-$CACHE/gradle-home}"
  if has_jdk $oldest_jdk && have gradle && [[ $(gradle --version) == *"Gradle $GRADLE_VERSION"* ]]; then
    GRADLE=(gradle)
  elif has_jdk $oldest_jdk && [[ -n $sdk ]]; then
    GRADLE=("$ROOT/android/gradlew")
  else
    conda_install gradle "gradle=$GRADLE_VERSION" "openjdk=$INSTALLED_JDK.*"
    export JAVA_HOME="$CACHE/gradle/lib/jvm"
    GRADLE=("$CACHE/gradle/bin/gradle")
    trust_system_certificates
  fi
  # Nothing is left running afterwards.
  GRADLE+=(--no-daemon)
}

use_stand_in_sdk() {
  local recipe
  export ANDROID_HOME="$CACHE/android-sdk"
  recipe="$(cat "$STAND_IN_SOURCE/build.gradle" "$STAND_IN_SOURCE"/src/main/java/*.java | cksum)"
  if [[ $(cat "$ANDROID_HOME/recipe" 2>/dev/null) != "$recipe" ]]; then
    say "No Android SDK found. Building a stand-in in $ANDROID_HOME"
    rm -rf "$ANDROID_HOME"
    "${GRADLE[@]}" --quiet --project-dir "$STAND_IN_SOURCE" run "-Psdk=$ANDROID_HOME"
    echo "$recipe" >"$ANDROID_HOME/recipe"
  fi
  GRADLE+=(-Pandroid.builder.sdkDownload=false)
}

set_up() {
  local sdk
  sdk="$(machine_sdk)"
  # Installed here rather than from inside Gradle, whose output would bury the message.
  (use_rust aarch64-linux-android)
  use_gradle "$sdk"
  unset ANDROID_SDK_ROOT
  if [[ -n $sdk ]]; then export ANDROID_HOME="$sdk"; else use_stand_in_sdk; fi
  GRADLE+=(--project-dir "$ROOT/android")
}

run_ktlint() (
  if ! have ktlint || [[ $(ktlint --version) != *"$KTLINT_VERSION" ]]; then
    conda_install ktlint "ktlint=$KTLINT_VERSION"
    export PATH="$CACHE/ktlint/bin:$PATH" CONDA_PREFIX="$CACHE/ktlint" JAVA_HOME="$CACHE/ktlint/lib/jvm"
  fi
  cd "$ROOT/android" && ktlint --relative '**/*.kt' '**/*.kts' '!**/build/**'
)

copy_to_dist() {
  local build="$ROOT/android/app/build"
  rm -rf "$SYMBOLS"
  mkdir -p "$SYMBOLS"
  cp "$build/outputs/apk/release/app-release.apk" "$APK"
  cp -R "$build"/rust/symbols/* "$build/outputs/mapping/release/mapping.txt" "$SYMBOLS"
}

install_on_phone() {
  local adb="$ANDROID_HOME/platform-tools/adb"
  [[ -x $adb ]] || adb=adb
  if ! have "$adb"; then
    say "To install it, copy it to a phone and open it there, or install adb and run this again"
  elif [[ $("$adb" get-state 2>/dev/null) != device ]]; then
    say "To install it, attach one phone with USB debugging on and run this again"
  else
    say "Installing it on the attached phone"
    "$adb" install -r "$APK"
  fi
}

case "${1:-}" in
  app)
    set_up
    "${GRADLE[@]}" :app:assembleRelease
    copy_to_dist
    say "Built $APK ($(($(wc -c <"$APK") / 1000)) kB). Keep $SYMBOLS with it, to read its crash reports"
    install_on_phone
    ;;
  test)
    set_up
    # A fault of style must not hide what the tests would say.
    say "ktlint"
    run_ktlint || ktlint_failed=yes
    say "The Kotlin tests, Android lint and the APK check"
    "${GRADLE[@]}" --continue :app:testDebugUnitTest :app:lintDebug :apk-check:test
    [[ -z ${ktlint_failed:-} ]] || fail "ktlint found faults, listed before the tests"
    ;;
  gradle)
    set_up
    exec "${GRADLE[@]}" "${@:2}"
    ;;
  *) fail "usage: $0 app|test|gradle" ;;
esac
