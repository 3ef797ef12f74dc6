"""What commands read: a file of lines, or the saved games."""

import codecs
import io
import os
from collections.abc import Iterator
from pathlib import Path

from caribbean_desk.cli.main import CommandFailed, complain
from caribbean_desk.cli.progress import migrating
from caribbean_desk.storage.data_folder.store import BACKUP_FILE, SAVE_FILE, Store
from caribbean_desk.storage.database.connection import is_older
from engine.errors import InputError

_STANDARD_INPUT = 0
_LARGEST_PIECE = 256 << 20
_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def lines_of(name: str) -> Iterator[str]:
    """Each as it comes, so that another program can feed them. UTF-16 must be decoded whole."""
    from caribbean_desk.storage.text_file import as_text  # Slow to load, and `export` has no use.

    try:
        with open(_STANDARD_INPUT if name == "-" else name, "rb", closefd=name != "-") as file:
            read = file.read if file.peek(2).startswith(_UTF_16_MARKS) else file.readline
            while piece := read(_LARGEST_PIECE + 1):
                if len(piece) > _LARGEST_PIECE:
                    raise InputError(f"{name} is over the limit of {_LARGEST_PIECE >> 20} MiB")
                yield from io.StringIO(as_text(piece), newline=None)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None


def store_to_read(folder: Path) -> Store | None:
    """None if nothing is saved there. An older version's file is left as it is."""
    if os.path.isfile(folder):  # noqa: PTH113 (Path's raises for a long name)
        raise CommandFailed(f"{folder} is a file: --data-dir takes its folder")
    if not any(os.path.lexists(folder / name) for name in (SAVE_FILE, BACKUP_FILE)):
        complain(f"there are no saved games in {folder}")
        return None
    with migrating() as progress:
        return Store(folder, progress, copy=is_older(folder / SAVE_FILE))
