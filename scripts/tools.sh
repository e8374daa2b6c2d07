# shellcheck shell=bash
# Finds or installs what the other scripts need. They source this file.
#
# What is on the PATH comes first, then rustup, then conda-forge. Installed tools go in the user's
# cache folder, so a second clone starts at once.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

TOOLS=${ARCADE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/glass-arcade}
WASM_TARGET=wasm32-unknown-unknown
# conda-forge has the wasm target for only some versions of Rust.
CONDA_RUST=1.96.0

# Trunk would bury a compiler error under a backtrace of its own.
export RUST_LIB_BACKTRACE=0

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# conda_install FOLDER PACKAGE...: puts the packages on the PATH, if there is a conda to do it.
conda_install() {
  local prefix=$TOOLS/$1 conda
  shift
  if [ ! -e "$prefix/.complete" ]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    echo "Installing $* in $prefix" >&2
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

has_wasm_target() {
  has cargo && [ -d "$(rustc --print target-libdir --target $WASM_TARGET 2>/dev/null)" ]
}

need_wasm_rust() {
  has_wasm_target && return
  if [ ! -e "$TOOLS/rust/.complete" ] && has rustup && rustup target add $WASM_TARGET >/dev/null 2>&1; then
    return
  fi
  conda_install rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    fail "Rust with the $WASM_TARGET target is needed. Install rustup (https://rustup.rs) or micromamba, and run this again."
  # Two compilers that share a target folder rebuild each other's work.
  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/wasm
}

need_trunk() {
  PATH=$PATH:$TOOLS/cargo/bin
  if ! { has trunk && has wasm-opt; } && conda_install trunk trunk binaryen; then
    return
  fi
  # Trunk downloads wasm-opt by itself.
  has trunk || cargo install --locked --root "$TOOLS/cargo" trunk
}

# The tool must have exactly the version of the library in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH=$TOOLS/wasm-bindgen-$version/bin:$PATH
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  # An optimised build takes five times as long, to save a second a run.
  (unset CARGO_TARGET_DIR && cargo install wasm-bindgen-cli --version "$version" --debug --bin wasm-bindgen --root "$TOOLS/wasm-bindgen-$version")
}

need_web_tools() {
  need_wasm_rust
  need_trunk
  need_wasm_bindgen
}

# apt_install PACKAGE...: works on Debian and its kin, for root or for a user who may use sudo.
apt_install() {
  local run=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  has apt-get || return 1
  [ "$(id -u)" = 0 ] || run=(sudo "${run[@]}")
  echo "Installing $*" >&2
  "${run[@]}" update >&2 && "${run[@]}" install --yes --no-install-recommends "$@" >/dev/null
}

# need PROGRAM DEBIAN_PACKAGE [CONDA_PACKAGE]
need() {
  has "$1" || { [ -n "${3:-}" ] && conda_install "$3" "$3"; } || apt_install "$2" || fail "$1 is needed. Install it, and run this again."
}

need_node_modules() {
  need node nodejs nodejs
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
}

need_chromium() {
  [ -n "${ARCADE_CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    apt_install chromium fonts-dejavu-core fonts-noto-cjk || npx playwright install chromium ||
    fail "Chromium is needed. Install it, or name it in ARCADE_CHROMIUM."
}
