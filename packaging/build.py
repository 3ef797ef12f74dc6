"""Build this system's downloads into dist/, each with its SHA-256 sum."""

import argparse
import sys
from pathlib import Path

from release import linux, macos, windows
from release.bundle import bundle_of, freeze
from release.product import DIST, ROOT, SYSTEM, VERSION, BuildFailed, write_checksum

_PACKERS = {"linux": linux.pack, "macos": macos.pack, "windows": windows.pack}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", action="version", version=VERSION)
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--freeze", action="store_true", help="only make the bundle, under build/")
    part.add_argument("--pack", choices=_PACKERS, help="only pack a bundle that is there already")
    part.add_argument(
        "--freeze-script",
        type=Path,
        metavar="FILE",
        help="freeze another script in the same way, under build/, to compare the game with",
    )
    return parser.parse_args()


def _build(arguments: argparse.Namespace) -> None:
    if script := arguments.freeze_script:
        freeze(bundle_of(script.stem), script.resolve())
        return
    system = arguments.pack or SYSTEM
    bundle = bundle_of(system)
    if not arguments.pack:
        freeze(bundle)
    elif not bundle.is_dir():
        raise BuildFailed(f"there is no {bundle.relative_to(ROOT)} to pack: make it with --freeze")
    if not arguments.freeze:
        DIST.mkdir(exist_ok=True)
        for download in _PACKERS[system](bundle):
            write_checksum(download)
            print(f"{download.relative_to(ROOT)}: {download.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    try:
        _build(_arguments())
    except BuildFailed as error:
        sys.exit(f"build.py: {error}")
