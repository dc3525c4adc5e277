# shellcheck shell=bash
# Finds or installs Rust, and builds what both phones need from it. Part of common.sh.

RUST_OLDEST=1.93
RUST_INSTALLED=1.93.1

machine_rust_is_usable() {
  local version
  have cargo && version="$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" &&
    version_at_least "$version" "$RUST_OLDEST"
}

has_rust_targets() {
  local target
  for target in "$@"; do
    [[ -d $(rustc --print sysroot)/lib/rustlib/$target/lib ]] || return 1
  done
}

# use_rust [TARGET...]
# Puts a Rust with these targets on the PATH: the machine's own if it will do, else the cache's.
# Call it in a subshell to cross-compile, so that builds for the host keep their compiler.
use_rust() {
  machine_rust_is_usable && has_rust_targets "$@" && return
  local target packages=("rust=$RUST_INSTALLED")
  for target in "$@"; do packages+=("rust-std-$target=$RUST_INSTALLED"); done
  conda_install rust "${packages[@]}"
  export PATH="$CACHE/rust/bin:$PATH"
  # Rust links with `cc`. On Linux the package brings a compiler, but under a longer name.
  if ! have cc; then
    [[ $(uname) == Linux ]] || fail "Rust needs a linker. Run: xcode-select --install"
    ln -sf "$(uname -m)-conda-linux-gnu-cc" "$CACHE/rust/bin/cc"
  fi
}

# cargo_for TARGET ARGUMENTS...
# Runs cargo in the workspace with a Rust that has TARGET. Pass --target among the arguments.
cargo_for() (
  use_rust "$1"
  shift
  cd "$ROOT" && cargo "$@"
)

# Builds the core for this machine, in the profile that the Rust tests share, and prints its path.
host_library() (
  use_rust
  cd "$ROOT" && cargo build --locked --package reversi-bindings >&2 || exit 1
  if [[ $(uname) == Darwin ]]; then extension=dylib; else extension=so; fi
  echo "$TARGET_DIR/debug/libreversi_core.$extension"
)

# generate_bindings kotlin|swift FOLDER [LIBRARY]
# Reads the interface from any build of the core that has its symbols, or else builds one for this machine.
generate_bindings() (
  use_rust
  library="${3:-$(host_library)}" && cd "$ROOT" || exit 1
  # The generator outlives `cargo clean` and is shared by checkouts, as it takes minutes to build.
  cargo run --locked --manifest-path tools/bindgen/Cargo.toml --target-dir "$CACHE/bindgen" -- \
    generate --language "$1" --out-dir "$2" --no-format --metadata-no-deps "$library"
)
