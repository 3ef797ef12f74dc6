"""Writing a file so that a crash leaves the old one or the new, and never a part of either."""

import glob
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PRIVATE = 0o600


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """A new, empty draft, which takes the place of `path` if the block ends well."""
    path = path.resolve()
    if path.is_file():
        mode &= path.stat().st_mode | PRIVATE
    draft = path.with_name(f"{_prefix(path)}{secrets.token_hex(4)}.draft")
    draft.touch(mode, exist_ok=False)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def new_dated_folder(parent: Path, kind: str) -> Path:
    """For files that are set aside, such as `damaged-2026-03-01-…`."""
    folder = parent / f"{kind}-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}"
    folder.mkdir(0o700)
    return folder


def remove_drafts(path: Path) -> None:
    """Those of `path` that a crash has left. Nobody else may be writing it."""
    for draft in path.parent.glob(f"{glob.escape(_prefix(path))}*.draft"):
        draft.unlink()


def _prefix(path: Path) -> str:
    return f".{path.name[:40]}-"
