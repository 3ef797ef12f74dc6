"""One file with the licence of everything that a bundle really holds."""

import json
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import qVersion

from release.linkage import debian_packages
from release.product import COMMAND, PACKAGING, BuildFailed, filled
from release.trimming import is_from_linux_itself

FILE = "THIRD-PARTY-LICENCES.txt"

_LICENCE_NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE")
_QT = ("pyside6", "shiboken6")  # Their wheels hold no licence, so the texts are kept here.
_CRATES = PACKAGING / "licences" / "crates"
_RULE = "=" * 79


def notices(modules: Iterable[str], binaries: Iterable[str]) -> str:
    """Takes the names of the frozen modules, and the paths that the binaries came from."""
    sections = [
        *((text.stem, _read(text)) for text in sorted((PACKAGING / "licences").glob("[A-Z]*.txt"))),
        (f"Python {sysconfig.get_python_version()}", _python()),
        *_distributions(modules),
        *_debian_packages(binaries),
    ]
    qt, pyside = qVersion(), metadata.version("PySide6-Essentials")
    preface = filled("licences/preface.txt", qt=qt, qt_series=qt.rpartition(".")[0], pyside=pyside)
    return preface + "".join(f"\n{_RULE}\n{title}\n{_RULE}\n\n{text}\n" for title, text in sections)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for text in sorted(Path(folder).glob("LICENSE*.txt")):
            return _read(text)
    raise BuildFailed(f"the Python in {sys.base_prefix} has no LICENSE.txt: build with another")


def _distributions(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    providers = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - {"caribbean_desk", "engine"}
    names = {name for package in packages for name in providers.get(package, ())}
    for name in sorted(names | {"pyinstaller"}, key=str.lower):  # Its loader starts the program.
        if name == COMMAND or name.lower().startswith(_QT):
            continue
        distribution = metadata.distribution(name)
        texts = [
            _read(Path(file.locate()))
            for file in distribution.files or ()
            if file.parts[0].endswith(".dist-info") and file.name.upper().startswith(_LICENCE_NAMES)
        ]
        if not texts:
            raise BuildFailed(f"{name} comes with no licence, so it cannot be shipped")
        yield f"{name} {distribution.version}", "\n\n".join(dict.fromkeys(texts))
        if name == "cryptography":
            yield from _rust_crates(distribution)


def _rust_crates(distribution: metadata.Distribution) -> Iterator[tuple[str, str]]:
    """A wheel lists the crates that are compiled into it, but holds none of their licences."""
    lists = (file for file in distribution.files or () if file.name.endswith(".cyclonedx.json"))
    crates = [crate for file in lists for crate in json.loads(file.read_text())["components"]]
    apache = []
    for crate in (each for each in crates if each.get("scope") != "excluded"):
        title = f"{crate['name']} {crate['version']}"
        if any("Apache-2.0" in each.get("expression", "") for each in crate["licenses"]):
            apache.append(f"{title}, by {crate.get('author') or 'its contributors'}")
        elif (text := _CRATES / f"{crate['name'].removesuffix('_derive')}.txt").exists():
            yield f"The Rust crate {title}", _read(text)
        else:
            raise BuildFailed(f"put the licence of the Rust crate {title} in {text}")
    if apache:
        terms = "OpenSSL and these crates are used under the Apache License 2.0, given above:"
        yield "What is compiled into cryptography", "\n  ".join([terms, *apache])


def _debian_packages(binaries: Iterable[str]) -> Iterator[tuple[str, str]]:
    libraries = [Path(source).name for source in binaries if is_from_linux_itself(source)]
    for package in debian_packages(libraries):
        if (text := Path("/usr/share/doc", package, "copyright")).exists():
            yield package, _read(text)
