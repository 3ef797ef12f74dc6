# shellcheck shell=bash disable=SC2034
# What the check-* scripts share. They run on Debian or Ubuntu, from any folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

PYTHON=${PYTHON:-$PWD/python-env/bin/python}
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/caribbean-desk-packaging
VERSION=$("$PYTHON" packaging/build.py --version)
mapfile -t BUILD_PACKAGES < <(grep -v "^#" packaging/linux/build-packages.txt)

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

step() {
    echo "== $* (at $SECONDS s)"
}

# Installs those of these Debian packages that are missing.
need_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    step "Installing ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq || true # One broken source need not stop the rest.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install -qq --no-install-recommends "${missing[@]}" >/dev/null
}
