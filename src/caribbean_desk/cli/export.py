"""`export`: print every finished hand."""

import argparse
import os
import sys
from collections.abc import Iterable
from contextlib import closing

from caribbean_desk.cli.main import CommandFailed, complain
from caribbean_desk.cli.progress import migrating
from caribbean_desk.storage.data_folder.store import BACKUP_FILE, SAVE_FILE, Store
from caribbean_desk.storage.database.connection import is_older
from caribbean_desk.study.export import csv_lines, json_lines


def run(arguments: argparse.Namespace) -> None:
    lines = csv_lines if arguments.csv else json_lines
    if os.path.isfile(arguments.data_dir):  # noqa: PTH113 (Path's raises for a long name)
        raise CommandFailed(f"{arguments.data_dir} is a file: --data-dir takes its folder")
    if not any(os.path.lexists(arguments.data_dir / name) for name in (SAVE_FILE, BACKUP_FILE)):
        complain(f"there are no saved games in {arguments.data_dir}")
        _print(lines(()))
        return
    with migrating() as progress:
        store = Store(arguments.data_dir, progress, copy=is_older(arguments.data_dir / SAVE_FILE))
    with closing(store), closing(store.history.hands()) as hands:
        _print(lines(hands))


def _print(lines: Iterable[str]) -> None:
    # As bytes, so that neither the terminal's encoding nor Windows' line ends alter the file.
    sys.stdout.buffer.writelines(line.encode() for line in lines)
