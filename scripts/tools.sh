# shellcheck shell=bash
# Sourced by the other scripts. Moves to the top of the checkout and defines the `need_*`
# functions. Each one uses the tool on PATH if it serves, and otherwise installs it: under
# `.tools/` with micromamba, cargo or pip, or with apt for the programs that only Debian has.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
tools=$PWD/.tools
PATH=$tools/conda/bin:$tools/cargo/bin:$PATH:$tools/python/bin

has() {
  command -v "$1" >/dev/null
}

fail() {
  echo "$1" >&2
  exit 1
}

# The version that environment.yml gives for a tool.
pinned() {
  sed -n "s/^  - $1=//p" environment.yml
}

install_environment() {
  micromamba create --yes --quiet --prefix "$tools/conda" --file environment.yml
  hash -r
}

install_debian_package() {
  has apt-get || fail "Install $1, and put it on PATH."
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$1"
}

install_python_packages() {
  python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install --quiet "$@"
}

has_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

# Builds one version of a program from crates.io, once, and puts it on PATH. Further arguments go to
# `cargo install`.
need_crate() {
  local program=$1 crate=$2 version=$3
  local root=$tools/$program-$version
  PATH=$root/bin:$PATH
  [[ -x $root/bin/$program ]] ||
    cargo install --locked --debug --root "$root" --version "$version" --bin "$program" "${@:4}" "$crate"
}

# Rust's wasm target, Trunk, and the three tools of scripts/split. Cargo itself refuses a Rust that
# is older than Cargo.toml asks for.
need_trunk() {
  if ! has_wasm_target; then
    has rustup || fail "Install Rust with rustup."
    rustup target add wasm32-unknown-unknown
  fi
  need_crate trunk trunk 0.22.1
  need_crate wasm-bindgen wasm-bindgen-cli \
    "$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
  # It has to understand the marks that `wasm_split_helpers` leaves in the page's module.
  need_crate wasm-split-cli wasm_split_cli_support 0.2.4 --features build-binary

  if has wasm-opt; then
    :
  elif has micromamba; then
    install_environment
  else
    cargo install --locked --root "$tools/cargo" --version 0.116.1 wasm-opt
  fi
}

# Node 26 or later, and the packages in package-lock.json.
need_node() {
  if ! has node || (($(node --print 'parseInt(process.versions.node)') < 26)); then
    has micromamba || fail "Install Node.js 26 or later, or install micromamba."
    install_environment
  fi
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci
}

need_shellcheck() {
  has shellcheck || install_debian_package shellcheck
}

need_cppcheck() {
  has cppcheck || install_debian_package cppcheck
}

need_cargo_deny() {
  if has cargo-deny; then
    :
  elif has micromamba; then
    install_environment
  else
    cargo install --locked --debug --root "$tools/cargo" --version "$(pinned cargo-deny)" cargo-deny
  fi
}

need_python_checkers() {
  if has ruff && has mypy; then
    :
  elif has micromamba; then
    install_environment
  else
    install_python_packages "ruff==$(pinned ruff)" "mypy==$(pinned mypy)"
  fi
}

# Set CHROMIUM to use a browser that is not on PATH as `chromium`.
need_chromium() {
  has "${CHROMIUM:-chromium}" || install_debian_package chromium
}

# Set FIREFOX to use a browser that is not on PATH as `firefox-esr`.
need_firefox() {
  has "${FIREFOX:-firefox-esr}" || install_debian_package firefox-esr
}

# Safari's engine, and a virtual screen for it. Where there is no apt, its tests show as skipped.
need_webkit() {
  has apt-get || return 0
  has WebKitWebDriver || install_debian_package webkit2gtk-driver
  has Xvfb || install_debian_package xvfb
  has dbus-launch || install_debian_package dbus-x11
}

# Golly's command line, `bgolly`, and its pattern collection.
need_golly() {
  has bgolly || install_debian_package golly
}

# python-lifelib, with its code for B3/S23 generated. It sets `lifelib` to the folder of its headers.
need_lifelib() {
  local python=$tools/python/bin/python
  "$python" -c 'import lifelib' 2>/dev/null || install_python_packages python-lifelib==2.5.6 numpy
  # shellcheck disable=SC2034 # The caller reads it.
  lifelib=$("$python" -c 'import lifelib; lifelib.load_rules("b3s23"); print(lifelib.lifelib_dir)' | tail -n 1)
}
