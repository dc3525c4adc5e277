#!/usr/bin/env bash
# The Rust side of the Android build. The Gradle tasks in android/app call it.
#
#   abis                     Prints the ABIs that this machine can build
#   symbols DIR ABI...       Writes DIR/ABI/libreversi_core.so, with its symbols
#   libraries DIR SYMBOLS    Writes the same libraries without their symbols, for the APK
#   bindings DIR [LIBRARY]   Writes the Kotlin bindings
#   host-library DIR         Writes the library that tests on this machine load
set -euo pipefail
# shellcheck source=tools/dev/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../dev/common.sh"

# Android Studio does not inherit the shell's PATH on macOS.
PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
MIN_API=30

rust_target() {
  case "$1" in
    arm64-v8a) echo aarch64-linux-android ;;
    armeabi-v7a) echo armv7-linux-androideabi ;;
    x86_64) echo x86_64-linux-android ;;
    x86) echo i686-linux-android ;;
    *) fail "there is no ABI named '$1'" ;;
  esac
}

# Prints the NDK's compiler for a Rust target, or nothing when there is no NDK.
ndk_linker() {
  local ndk clang found=""
  for ndk in "${ANDROID_HOME:-}"/ndk/* "${ANDROID_NDK_HOME:-}"; do
    for clang in "$ndk"/toolchains/llvm/prebuilt/*/bin/"${1/armv7/armv7a}$MIN_API-clang"; do
      [[ ! -x $clang ]] || found="$clang"
    done
  done
  echo "$found"
}

list_abis() {
  local abi target
  echo arm64-v8a
  machine_rust_is_usable || return 0
  for abi in armeabi-v7a x86_64 x86; do
    target="$(rust_target $abi)"
    if has_rust_targets "$target" && [[ -n $(ndk_linker "$target") ]]; then echo $abi; fi
  done
}

# The core holds no C, so without an NDK the linker needs only the names of the system libraries.
# Empty ones let any import through, which is why the APK check compares them with Android 11's.
write_system_library_stubs() {
  local folder="$1" lld="$2" name
  mkdir -p "$folder"
  for name in c m dl log; do
    "$lld" -flavor gnu -m aarch64linux -shared -soname "lib$name.so" -o "$folder/lib$name.so" /dev/null
  done
  # Android's libc has exported the unwinder since API 30.
  echo 'INPUT(-lc)' >"$folder/libunwind.so"
}

build_library() (
  folder="$1/$2"
  target="$(rust_target "$2")"
  use_rust "$target"
  linker="$(ndk_linker "$target")"
  # A crash report names the build id, which finds the library that has the symbols.
  options="-zmax-page-size=16384 -soname=libreversi_core.so --build-id=sha1"
  if [[ -n $linker ]]; then
    # Newer NDKs pack relocations in a form that only Android loads, so qemu could not test them.
    flags=(-C "link-args=-Wl,${options// /,},--pack-dyn-relocs=none")
  else
    linker="$(rustc --print target-libdir)/../bin/rust-lld"
    write_system_library_stubs "$TARGET_DIR/android-stubs" "$linker"
    flags=(-C linker-flavor=ld.lld -L "$TARGET_DIR/android-stubs")
    flags+=(-C "link-args=$options --no-as-needed -lc -lm -ldl")
  fi
  cd "$ROOT"
  cargo rustc --locked --package reversi-bindings --crate-type cdylib --profile phone \
    --target "$target" -- -C "linker=$linker" "${flags[@]}"
  mkdir -p "$folder"
  cp "$TARGET_DIR/$target/phone/libreversi_core.so" "$folder/"
)

strip_library() (
  folder="$1/$(basename "$(dirname "$2")")"
  use_rust "$(rust_target "$(basename "$folder")")"
  mkdir -p "$folder"
  "$(rustc --print target-libdir)/../bin/rust-objcopy" --strip-all "$2" "$folder/libreversi_core.so"
)

case "${1:-}" in
  abis) list_abis ;;
  symbols) for abi in "${@:3}"; do build_library "$2" "$abi"; done ;;
  libraries) for library in "$3"/*/*.so; do strip_library "$2" "$library"; done ;;
  bindings) generate_bindings kotlin "${@:2}" ;;
  host-library)
    library="$(host_library)"
    cp "$library" "$2/"
    ;;
  *) fail "usage: $0 abis|symbols|libraries|bindings|host-library" ;;
esac
