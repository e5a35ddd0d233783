# shellcheck shell=bash
# Shared by the scripts beside it. Nothing here writes to standard output.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build git ca-certificates libcli11-dev libfmt-dev libeigen3-dev
  libpcg-cpp-dev libhwy-dev libtomlplusplus-dev nlohmann-json3-dev libcsv-dev libutf8proc-dev
  libxbyak-dev tao-pegtl-dev)
# shellcheck disable=SC2034
dev_packages=(doctest-dev libbenchmark-dev bsdutils time librsvg2-bin netpbm)
# shellcheck disable=SC2034
clang_packages=(clang libclang-rt-dev llvm)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing, on Debian and Ubuntu. CMake fetches any
# library that the release does not offer.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local installed package missing=() offered=()
  local unoffered="$root/build/unoffered-packages"
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || grep -qsxF "$package" "$unoffered" ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  as_root apt-get update -qq >&2 </dev/null
  for package in "${missing[@]}"; do
    if [[ $(LC_ALL=C apt-cache policy "$package") =~ Candidate:\ [0-9] ]]; then
      offered+=("$package")
    else
      echo "This system offers no $package." >&2
      [[ $package != *-dev ]] || { mkdir -p "$root/build" && echo "$package" >>"$unoffered"; }
    fi
  done
  ((${#offered[@]} == 0)) || as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${offered[@]}" >&2 </dev/null
}

# configure PRESET [CMAKE_OPTION...]
configure() {
  # CMake heeds this only for a new build folder.
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  cmake -S "$root" --log-level=WARNING --preset "$@" >&2
}

# Builds the named targets, and says nothing if they are up to date.
build() {
  cmake --build "$root/build" --parallel "$cores" --target "$@" </dev/null |
    sed -E '/no work to do|Re-checking globbed|Built target|Entering directory/d' >&2
}
