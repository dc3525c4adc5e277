# shellcheck shell=bash
# Finds Swift 6, or sets it up in the cache folder. Part of tools/dev/ios.sh.

# Debian 13 packages Swift 6. An older system gets a copy of it in this folder.
DEBIAN_ROOT="$CACHE/swift"
DEBIAN_PACKAGES=swiftlang,swiftlang-dev,libc6-dev,libstdc++-14-dev,g++,git

machine_swift_is_usable() {
  local version
  have swift &&
    version="$(swift --version 2>&1 | sed -n 's/.*Swift version \([0-9.]*\).*/\1/p')" &&
    [[ -n $version ]] && version_at_least "$version" 6.0
}

install_debian_swift() {
  have debootstrap || debian_install debootstrap debian-archive-keyring
  say "Installing Debian 13 with Swift 6 in $DEBIAN_ROOT (2.7 GB, several minutes)"
  local unfinished="$DEBIAN_ROOT.part" log="$CACHE/swift-install.log"
  mkdir -p "$CACHE"
  rm -rf --one-file-system "$unfinished"
  # Its mounts stay in a private namespace, so the folder is always safe to delete.
  if ! unshare --mount debootstrap --variant=minbase --include="$DEBIAN_PACKAGES" trixie \
    "$unfinished" >"$log" 2>&1; then
    tail -n 20 "$log" >&2
    fail "could not install Swift. The whole log is in $log"
  fi
  rm -f "$unfinished"/var/cache/apt/archives/*.deb
  mv "$unfinished" "$DEBIAN_ROOT"
}

# Decides where swift_tool runs.
find_swift() {
  SWIFT_FOLDER=""
  if [[ $(uname) == Darwin ]]; then
    need_xcode
    SWIFT_FOLDER="$(dirname "$(xcrun --find swift)")"
  elif machine_swift_is_usable; then
    SWIFT_FOLDER="$(dirname "$(readlink -f "$(command -v swift)")")"
  elif [[ $EUID -ne 0 ]] || ! unshare --mount true; then
    fail "the iOS tests need Swift 6. Install it from https://www.swift.org/install, or with
'sudo apt-get install swiftlang swiftlang-dev' on Debian 13. Run as root, this command sets up
its own copy in $DEBIAN_ROOT."
  elif [[ ! -d $DEBIAN_ROOT ]]; then
    install_debian_swift
  fi
}

# swift_tool PROGRAM ARGUMENTS...
# Runs a program of the Swift toolchain. Give it absolute paths, in the checkout or in target/.
swift_tool() {
  if [[ -n $SWIFT_FOLDER ]]; then
    # Last, as it is there for swift-format alone.
    PATH="$PATH:$SWIFT_FOLDER" "$@"
    return
  fi
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare --mount bash -euc '
    root=$1 checkout=$2
    for folder in /proc /dev; do mount --rbind $folder "$root$folder"; done
    for folder in "$2" "$3"; do
      mkdir -p "$root$folder"
      mount --bind "$folder" "$root$folder"
    done
    shift 3
    exec chroot "$root" /usr/bin/env -i -C "$checkout" HOME=/root LANG=C.UTF-8 \
      PATH=/usr/bin:/usr/libexec/swift/bin "$@"
  ' swift_tool "$DEBIAN_ROOT" "$ROOT" "$TARGET_DIR" "$@"
}
