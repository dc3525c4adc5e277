#!/usr/bin/env bash
# Writes to a folder all that qemu needs to run the APK's arm64 library: the bridge, and stand-ins
# for Android's system libraries. The Gradle task buildArm64Bridge calls it.
set -euo pipefail
HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"
# shellcheck source=tools/dev/common.sh
source "$HERE/../../dev/common.sh"

compile() { aarch64-linux-gnu-gcc -O1 -fno-strict-aliasing -Wall -Wextra -Werror "$@"; }

[[ $# -eq 1 ]] || fail "usage: $0 FOLDER"
use_arm_emulator
mkdir -p "$1"
cd "$1"
compile -o bridge "$HERE/bridge.c"
# Through libc.so come glibc's mathematics and GCC's unwinder, so the other two can be empty.
compile -shared -fPIC -o libc.so "$HERE/bionic.c" -Wl,--no-as-needed -lm -lgcc_s
for name in m dl; do compile -shared -o "lib$name.so" -x c /dev/null; done
