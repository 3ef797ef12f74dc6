"""What the lab needs of this computer, and fetching it from Debian's packages."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
MINIUPNPD = PROJECT / ".lab_cache" / "miniupnpd"
_PACKAGES = {
    "ip": "iproute2",
    "nft": "nftables",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "setpriv": "util-linux",
}

# Names, mounts and processes are private to one run, and end with it however it ends.
SEALED = (
    *("setpriv", "--pdeathsig", "KILL"),
    *("unshare", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"),
)


def is_root() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0


def obstacle() -> str | None:
    """Why the lab cannot run here, if it cannot."""
    if not is_root():
        return "the network lab needs root, on Linux"
    if missing := _missing_packages() + ([] if MINIUPNPD.exists() else ["miniupnpd"]):
        return f"the network lab needs {', '.join(missing)}: run python -m tools.lab --prepare"
    if subprocess.run([*SEALED, "true"], capture_output=True).returncode:
        return "the network lab needs namespaces, which this system does not allow"
    return None


def prepare() -> None:
    """Raises `CalledProcessError` or `OSError`."""
    missing = _missing_packages()
    if missing or not MINIUPNPD.exists():
        _run("apt-get", "update", "-qq")
    if missing:
        _run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *missing)
    if not MINIUPNPD.exists():
        # Only unpacked: installing it would start it on this computer's real network.
        with tempfile.TemporaryDirectory() as folder:
            download = ("download", "-qq", "-o", "APT::Sandbox::User=root", "miniupnpd-nftables")
            _run("apt-get", *download, folder=folder)
            [package] = Path(folder).glob("*.deb")
            _run("dpkg-deb", "-x", package.name, ".", folder=folder)
            MINIUPNPD.parent.mkdir(exist_ok=True)
            shutil.move(Path(folder, "usr/sbin/miniupnpd"), MINIUPNPD)


def _missing_packages() -> list[str]:
    return [package for program, package in _PACKAGES.items() if not shutil.which(program)]


def _run(*command: str, folder: str | None = None) -> None:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(command, check=True, cwd=folder, env=environment, stdin=subprocess.DEVNULL)
