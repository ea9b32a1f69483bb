# shellcheck shell=bash
# What examples/run and tests/run share. They source it from the top of the repository.

build=${CALCLIFE_BUILD:-$PWD/build}
export CALCLIFE_BUILD=$build
export PYTHONDONTWRITEBYTECODE=1
# shellcheck disable=SC2034 # Only the system's Python has uno, and it may not be first on the PATH.
python=/usr/bin/python3
# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build python3 zlib1g-dev libutfcpp-dev libreoffice-calc libreoffice-dev
    libreoffice-gtk3 python3-uno fonts-liberation fonts-dejavu-core)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the given Debian or Ubuntu packages that are missing.
install_missing() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Passes its arguments to CMake. A new build folder uses Ninja; an old one keeps its generator.
configure() {
    CMAKE_GENERATOR=Ninja cmake -S . -B "$build" "$@" >/dev/null
}
