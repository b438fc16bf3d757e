# shellcheck shell=bash
# Shared by the scripts here and by .ci/run. Sourcing it moves to the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(g++ cmake ninja-build pkg-config libfmt-dev libcxxopts-dev nlohmann-json3-dev libcpp-httplib-dev libedit-dev libzstd-dev
  libuchardet-dev)
# shellcheck disable=SC2034  # Used by the scripts that source this one.
test_packages=(catch2 gaviotatb libgaviotatb-dev groff-base pgn-extract fairy-stockfish xboard xvfb xauth xdotool chromium)
jobs=$(getconf _NPROCESSORS_ONLN)

# Installs those of these Debian packages that are missing. Other systems are left to their owners.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt-get here, so nothing is installed. See docs/install.md for what the build needs." >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# install_node_tools FOLDER installs Node.js, unless one is there already, and the packages that the folder lists.
install_node_tools() {
  command -v npm >/dev/null || install_packages nodejs npm
  if [[ ! $1/node_modules/.package-lock.json -nt $1/package-lock.json ]]; then
    npm --prefix "$1" ci --no-audit --no-fund
  fi
}

# configure FOLDER [CMAKE_ARGUMENT...]
configure() {
  local folder=$1 generator=()
  shift
  install_packages "${build_packages[@]}"
  if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
  cmake -S . -B "$folder" "${generator[@]}" --log-level=WARNING "$@"
}

# build FOLDER [TARGET...]
build() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "$jobs" --target "${@:-all}"
}
