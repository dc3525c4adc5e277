#!/usr/bin/env bash
# pin-rust.sh TARGET...
# Makes the project's own Rust the default on a GitHub runner. The runner's is always the newest,
# whose new lints would fail a commit that changed nothing.
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../dev/common.sh"

rustup toolchain install "$RUST_INSTALLED" --no-self-update --profile minimal --component clippy,rustfmt
rustup default "$RUST_INSTALLED"
rustup target add "$@"
