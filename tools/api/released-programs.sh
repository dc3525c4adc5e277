#!/usr/bin/env bash
# Compiles the release's command, trainer and coach tools, unchanged, against this checkout's
# crates, and has that command play. It needs the release in git's history, so CI does not run it.
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../dev/common.sh"

RELEASE="$(cat "$ROOT/tools/api/released/commit")"
# A build folder of its own, since the programs have the same names as today's.
BUILD="$TARGET_DIR/released-programs"
SOURCE="$BUILD/source"

use_rust
cd "$ROOT"
git cat-file -e "$RELEASE" || fail "this clone lacks commit $RELEASE. Run: git fetch --unshallow"
rm -rf "$SOURCE"
mkdir -p "$SOURCE"
git archive "$RELEASE" tools/cli tools/trainer tools/coach | tar -x -C "$SOURCE"
cp Cargo.lock "$SOURCE"
# The release's workspace, with only the programs as members and today's crates beneath them.
git show "$RELEASE:Cargo.toml" |
  sed -E -e 's|^(default-)?members = .*|\1members = ["tools/*"]|' \
    -e "s|path = \"core/|path = \"$ROOT/core/|" >"$SOURCE/Cargo.toml"

cd "$SOURCE"
export CARGO_TARGET_DIR="$BUILD"
say "Compiling the programs of ${RELEASE:0:7} against $ROOT/core"
cargo build --workspace --all-targets
say "The old command's own tests of play, which finish whole games"
cargo test --workspace --test play
say "Passed. To play it yourself: $BUILD/debug/reversi play --data-dir \"\$(mktemp -d)\""
