"""What a Linux bundle asks of the system that it runs on, read from its binaries."""

import re
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from release.product import COMMAND, run, tool


class Linkage:
    def __init__(self, bundle: Path) -> None:
        binaries = [bundle / COMMAND, *bundle.rglob("*.so*")]
        headers = run(tool("objdump", "install binutils"), "--private-headers", *binaries)
        self.oldest_glibc = "2." + max(re.findall(r"\bGLIBC_2\.(\d+)", headers), key=int)
        carried = {binary.name for binary in binaries}
        self._libraries = set(re.findall(r"NEEDED\s+(\S+)", headers)) - carried

    def depends(self) -> str:
        """For a .deb. Not from dpkg-shlibdeps, which would ask for the builder's own versions."""
        others = (package for package in debian_packages(self._libraries) if package != "libc6")
        return ", ".join([f"libc6 (>= {self.oldest_glibc})", *others])


def debian_packages(libraries: Iterable[str]) -> list[str]:
    """Those that hold these libraries. It fails, naming it, if one of them is not installed."""
    folder = sysconfig.get_config_var("MULTIARCH")
    patterns = [f"*/lib/{folder}/{library}" for library in libraries]
    if not patterns:
        return []
    answer = run(tool("dpkg-query", "build on Debian or Ubuntu"), "--search", *patterns)
    return sorted(set(re.findall(r"^([^\s:]+):", answer, re.MULTILINE)))
