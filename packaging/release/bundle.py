"""The frozen program: a folder that holds Python, Qt and the game."""

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from release import licences
from release.product import BUILD, COMMAND, PACKAGING, ROOT, SYSTEM, BuildFailed, run, tool


def bundle_of(system: str) -> Path:
    return BUILD / system / COMMAND


def freeze(bundle: Path, script: Path | None = None) -> None:
    """Freeze the game, or some other script in the same way, for the system that this runs on."""
    if not find_spec("PyInstaller"):
        raise BuildFailed('PyInstaller is missing: run pip install ".[dev]"')
    # Stored modules import faster, and the installers' own compression does better on them.
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    run(
        *(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"),
        *("--distpath", bundle.parent, "--workpath", bundle.parent / "work"),
        *(PACKAGING / f"{COMMAND}.spec", *(("--", script) if script else ())),
    )
    (bundle.parent / licences.FILE).replace(bundle / licences.FILE)
    shutil.copyfile(ROOT / "LICENSE", bundle / "LICENSE.txt")
    if SYSTEM == "linux":
        _tidy(bundle / "_internal")


def _tidy(libraries: Path) -> None:
    """Drop debugging symbols, and the builder's folders that its Python looks for libraries in."""
    python = [*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so")]
    # NumPy's modules have been patched, and would not survive stripping.
    modules = {path for path in libraries.rglob("*.cpython-*.so") if "numpy" not in path.parts}
    run(tool("strip", "install binutils"), "--strip-unneeded", *modules.union(python))
    run(tool("patchelf", "install patchelf"), "--remove-rpath", *python)
