# shellcheck shell=bash
# Shared by the scripts beside it. Nothing here writes to standard output.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build git ca-certificates libcli11-dev libfmt-dev libeigen3-dev
  libpcg-cpp-dev libhwy-dev libtomlplusplus-dev nlohmann-json3-dev libcsv-dev libutf8proc-dev
  libxbyak-dev tao-pegtl-dev libfast-float-dev libpugixml-dev libminizip-dev zlib1g-dev
  libxlsxwriter-dev)
# shellcheck disable=SC2034
dev_packages=(doctest-dev libbenchmark-dev bsdutils time librsvg2-bin netpbm zip)
# shellcheck disable=SC2034
source_packages=(doctest-dev dpkg-dev) # For scripts/gather-sources, besides the first list.
# shellcheck disable=SC2034
mingw_packages=(g++-mingw-w64-x86-64-posix)
# shellcheck disable=SC2034
clang_packages=(clang libclang-rt-dev llvm)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Homebrew's formulas for one of Debian's packages. The compiler and git come with Xcode's tools.
formulas_for() {
  case $1 in
    cmake | netpbm) echo "$1" ;;
    ninja-build) echo ninja ;;
    libcli11-dev) echo cli11 ;;
    libfmt-dev) echo fmt ;;
    libeigen3-dev) echo eigen ;;
    libhwy-dev) echo highway ;;
    libtomlplusplus-dev) echo tomlplusplus ;;
    nlohmann-json3-dev) echo nlohmann-json ;;
    libcsv-dev) echo libcsv ;;
    libutf8proc-dev) echo utf8proc ;;
    libfast-float-dev) echo fast_float ;;
    libpugixml-dev) echo pugixml ;;
    libminizip-dev) echo minizip ;;
    libxlsxwriter-dev) echo libxlsxwriter ;;
    libbenchmark-dev) echo google-benchmark ;;
    librsvg2-bin) echo librsvg ;;
    doctest-dev) echo doctest bash coreutils gnu-sed ;; # The tests' scripts use GNU's tools.
  esac
}

install_formulas() {
  local installed prefix package formula missing=()
  installed=$(brew list --formula -1)
  for package in "$@"; do
    for formula in $(formulas_for "$package"); do
      grep -qxF "$formula" <<<"$installed" || missing+=("$formula")
    done
  done
  ((${#missing[@]} == 0)) || brew install "${missing[@]}" >&2 </dev/null
  prefix=$(brew --prefix)
  export CMAKE_PREFIX_PATH=$prefix
  export PATH=$prefix/opt/coreutils/libexec/gnubin:$prefix/opt/gnu-sed/libexec/gnubin:$prefix/bin:$PATH
}

# Installs those of the named packages that are missing, on Debian and Ubuntu or with Homebrew.
# CMake fetches any library that is not offered.
install_packages() {
  if [[ $(uname) == Darwin ]]; then
    command -v brew >/dev/null || return 0
    install_formulas "$@"
    return
  fi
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

# conda_forge NAME PACKAGE... installs these into .cache/NAME, once.
conda_forge() {
  local prefix=$root/.cache/$1
  [[ $(cat "$prefix/packages" 2>/dev/null) != "${*:2}" ]] || return 0
  command -v micromamba >/dev/null || {
    echo "This needs micromamba, to install ${*:2} from conda-forge." >&2
    return 1
  }
  echo "Installing from conda-forge: ${*:2}" >&2
  rm -rf "$prefix"
  micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "${@:2}" >&2
  echo "${*:2}" >"$prefix/packages"
}

# Sets `python` to one that can build the wheel, and test the module.
install_python() {
  conda_forge python python pip scikit-build-core pandas pandas-stubs mypy
  # shellcheck disable=SC2034
  python=$root/.cache/python/bin/python
}
