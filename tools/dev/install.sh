# shellcheck shell=bash
# Installs missing tools in the cache folder. Part of common.sh.

MICROMAMBA_RELEASE="https://github.com/mamba-org/micromamba-releases/releases/latest/download"

sha256() {
  if have sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -d ' ' -f 1
}

download_micromamba() {
  local platform file="$CACHE/bin/micromamba"
  case "$(uname -sm)" in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) fail "tools can be installed on Linux and macOS only, and this is $(uname -sm)" ;;
  esac
  have curl || fail "curl is needed to download micromamba, which installs the other tools"
  say "Downloading micromamba, which installs the other tools, to $file"
  mkdir -p "$CACHE/bin"
  local url="$MICROMAMBA_RELEASE/micromamba-$platform" expected
  curl -fsSL -o "$file.part" "$url" || fail "could not download $url"
  expected="$(curl -fsSL "$url.sha256")" || fail "could not download $url.sha256"
  [[ $(sha256 "$file.part") == "${expected:0:64}" ]] || fail "$url does not match its checksum"
  chmod +x "$file.part"
  mv "$file.part" "$file"
}

conda_client() {
  local client
  for client in micromamba mamba conda "$CACHE/bin/micromamba"; do
    command -v "$client" && return
  done
  download_micromamba
  echo "$CACHE/bin/micromamba"
}

# Suites that run side by side must not install at the same time.
await_other_installs() {
  have flock || return 0
  mkdir -p "$CACHE"
  exec 9>"$CACHE/install.lock"
  flock 9
}

# conda_install FOLDER NAME[=VERSION]...
# Makes sure that $CACHE/FOLDER holds these conda-forge packages. Their programs are in its bin/.
conda_install() (
  prefix="$CACHE/$1" missing="" verb=create
  shift
  await_other_installs
  for package in "$@"; do
    [[ $package == *=* ]] || package="$package=[0-9]*"
    compgen -G "$prefix/conda-meta/${package/=/-}-*.json" >/dev/null || missing=yes
  done
  [[ -n $missing ]] || return 0
  [[ ! -d $prefix/conda-meta ]] || verb=install
  client="$(conda_client)" || exit 1
  say "Installing $* in $prefix"
  MAMBA_ROOT_PREFIX="$CACHE/mamba" CONDA_PKGS_DIRS="$CACHE/mamba/pkgs" \
    "$client" "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "$@" >&2 || fail "could not install $*"
)

# linter shellcheck|actionlint ARGUMENTS...
linter() {
  if have "$1"; then
    "$@"
  else
    conda_install lint "$1"
    PATH="$CACHE/lint/bin:$PATH" "$@"
  fi
}

# debian_install PACKAGE...
# For the few test tools that conda-forge lacks. These go outside the cache folder, so they are
# installed only for root, as in a container. Anyone else is given the command.
debian_install() (
  if [[ $EUID -ne 0 ]] || ! have apt-get; then
    fail "this needs $*. On Debian or Ubuntu, run: sudo apt-get install $*"
  fi
  await_other_installs
  say "Installing $* with apt-get"
  { apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"; } >&2 ||
    fail "could not install $*"
)

# Makes sure of qemu-aarch64 and aarch64-linux-gnu-gcc, which run and build programs for 64-bit ARM.
use_arm_emulator() {
  have qemu-aarch64 && have aarch64-linux-gnu-gcc && return
  debian_install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
}

# python_tool python|ruff ARGUMENTS...
python_tool() {
  conda_install python python pyyaml ruff=0.16.9
  "$CACHE/python/bin/$1" "${@:2}"
}
