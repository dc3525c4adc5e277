#!/usr/bin/env bash
# Installs dist/reversi.apk on the running emulator, plays a move, kills the app and finds the move,
# and shares a game to it. Screenshots and the log go to target/emulator.
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../dev/common.sh"

APP=app.reversi
OUT="$TARGET_DIR/emulator"

# Never a phone: this ends by uninstalling the app, saves and all.
emulator() { adb -e "$@"; }

# find_node ATTRIBUTE
# Waits for something on the screen whose XML holds this text, and prints that XML.
find_node() {
  for _ in {1..30}; do
    emulator exec-out uiautomator dump /dev/tty >"$OUT/screen.xml" || true
    tr '<' '\n' <"$OUT/screen.xml" >"$OUT/nodes.txt"
    grep -F -m 1 "$1" "$OUT/nodes.txt" && return
    sleep 2
  done
  fail "nothing on the screen has $1"
}

tap() {
  local node corners='bounds="\[([0-9]+),([0-9]+)\]\[([0-9]+),([0-9]+)\]"'
  node="$(find_node "$1")"
  [[ $node =~ $corners ]] || fail "there are no bounds in $node"
  emulator shell input tap $(((BASH_REMATCH[1] + BASH_REMATCH[3]) / 2)) \
    $(((BASH_REMATCH[2] + BASH_REMATCH[4]) / 2))
}

photograph() { emulator exec-out screencap -p >"$OUT/$1.png"; }

# expect_screen NAME ATTRIBUTE
expect_screen() {
  find_node "$2" >/dev/null
  photograph "$1"
  say "Seen: $1"
}

launch() { emulator shell am start -W -n "$APP/.MainActivity" "$@"; }

# The instrumented test that follows needs a fresh install, whatever happened here.
clean_up() {
  photograph last || true
  emulator logcat -d >"$OUT/logcat.txt" || true
  emulator uninstall "$APP"
}

mkdir -p "$OUT"
emulator install "$ROOT/dist/reversi.apk"
trap clean_up EXIT

launch
expect_screen first-launch 'content-desc="Easy plays'
tap 'content-desc="Easy plays'
tap 'content-desc="d3, empty, legal move'
# Whatever White replies, it cannot flip d3 at once.
expect_screen move 'content-desc="d3, black'

emulator shell input keyevent KEYCODE_HOME
emulator shell am force-stop "$APP"
launch
expect_screen relaunch 'content-desc="d3, black'

launch -a android.intent.action.SEND -t text/plain --es android.intent.extra.TEXT f5d6c3
expect_screen shared-game 'text="Review"'

emulator logcat -d -b crash >"$OUT/crashes.txt"
if grep -F "$APP" "$OUT/crashes.txt"; then fail "the app crashed along the way"; fi
