"""A .deb and a portable .tar.gz of the same bundle."""

import gzip
import os
import platform
import shutil
import time
from email.utils import formatdate
from pathlib import Path

from release import licences
from release.linkage import Linkage
from release.product import (
    APP_ID,
    COMMAND,
    DIST,
    ICONS,
    PACKAGING,
    VERSION,
    emptied,
    filled,
    run,
)

_HOME = Path("usr/lib", COMMAND)
_MAINTAINER = "maintainers@caribbean-desk.invalid"


def pack(bundle: Path) -> list[Path]:
    linkage = Linkage(bundle)
    print(f"This build runs on glibc {linkage.oldest_glibc} or newer.")
    return [_deb(bundle, linkage.depends()), _portable(bundle, linkage.oldest_glibc)]


def _portable(bundle: Path, glibc: str) -> Path:
    name = f"{COMMAND}-{VERSION}"
    folder = emptied(bundle.parent / "portable") / name
    shutil.copytree(bundle, folder, symlinks=True)
    _write(folder / "README.txt", filled("linux/README.txt", glibc=glibc))
    shutil.copy(PACKAGING / "linux" / "add-to-menu", folder)
    _write(folder / f"{COMMAND}.desktop", filled(f"linux/{COMMAND}.desktop"))
    _set_modes(folder, folder / COMMAND, folder / "add-to-menu")
    archive = DIST / f"{name}-linux-{platform.machine()}.tar.gz"
    run("tar", "--owner=0", "--group=0", "-czf", archive, name, folder=folder.parent)
    return archive


def _deb(bundle: Path, depends: str) -> Path:
    root = emptied(bundle.parent / "deb")
    shutil.copytree(bundle, root / _HOME, symlinks=True)
    add_desktop_files(root)
    _set_modes(root, root / _HOME / COMMAND)
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    architecture = run("dpkg", "--print-architecture").strip()
    control = filled(
        "linux/control",
        architecture=architecture,
        address=_MAINTAINER,
        size=sum(path.stat().st_size // 1024 + 1 for path in files),
        depends=depends,
    )
    _write(root / "DEBIAN" / "control", control)
    sums = run("md5sum", *(path.relative_to(root) for path in files), folder=root)
    _write(root / "DEBIAN" / "md5sums", sums)
    _set_modes(root / "DEBIAN")
    package = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def add_desktop_files(root: Path) -> None:
    """All that a package holds beside the bundle: the command, the menu entry and the papers."""
    share = root / "usr" / "share"
    released = int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    day = time.strftime("%Y-%m-%d", time.gmtime(released))
    changelog = filled("linux/changelog", address=_MAINTAINER, date=formatdate(released))
    for place, text in {
        f"applications/{COMMAND}.desktop": filled(f"linux/{COMMAND}.desktop"),
        f"metainfo/{APP_ID}.metainfo.xml": filled("linux/metainfo.xml", date=day),
        f"man/man6/{COMMAND}.6.gz": filled(f"linux/{COMMAND}.6", date=day),
        f"doc/{COMMAND}/changelog.gz": changelog,
        f"doc/{COMMAND}/copyright": filled("../LICENSE") + f"\nSee also {licences.FILE}.\n",
        f"lintian/overrides/{COMMAND}": filled("linux/lintian-overrides"),
    }.items():
        _write(share / place, text)
    for icon in ICONS.glob("icon-*.png"):
        size = icon.stem.removeprefix("icon-")
        folder = emptied(share / "icons" / "hicolor" / f"{size}x{size}" / "apps")
        shutil.copyfile(icon, folder / f"{COMMAND}.png")
    (share / "doc" / COMMAND / licences.FILE).symlink_to(f"../../../lib/{COMMAND}/{licences.FILE}")
    (emptied(root / "usr" / "bin") / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _set_modes(folder: Path, *programs: Path) -> None:
    """Readable by all, whatever the builder's umask."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)
