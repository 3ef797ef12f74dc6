"""`export`: print every finished hand."""

import argparse
import os
import sys
from collections.abc import Iterable
from contextlib import closing

from caribbean_desk.cli.main import CommandFailed
from caribbean_desk.play.export import csv_lines, json_lines
from caribbean_desk.storage.store import SAVE_FILE, Store


def run(arguments: argparse.Namespace) -> None:
    lines = csv_lines if arguments.csv else json_lines
    if not os.path.lexists(arguments.data_dir / SAVE_FILE):
        _print(lines(()))
        return
    with closing(Store(arguments.data_dir)) as store, closing(store.history.hands()) as hands:
        _print(lines(hands))


def _print(lines: Iterable[str]) -> None:
    # As bytes, so that neither the terminal's encoding nor Windows' line ends alter the file.
    try:
        sys.stdout.buffer.writelines(line.encode() for line in lines)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        # What is left in the buffer must not fail once more on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise CommandFailed(f"cannot write the hands: {error.strerror}") from None
