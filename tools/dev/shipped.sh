#!/usr/bin/env bash
# `./dev test shipped`: runs both halves of the release APK. Gradle builds it only if it is out of date.
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

[[ ${1:-} == test ]] || fail "usage: $0 test"
[[ $(uname) == Linux ]] || fail "the shipped suite needs qemu-user, which runs only on Linux"
# Installed here rather than from inside Gradle, whose output would bury the message.
use_arm_emulator
say "The APK's own dex under Robolectric, and its own arm64 library under qemu"
exec "$ROOT/tools/dev/android.sh" gradle --continue :shipped:testDebugUnitTest :app:testArm64Library
