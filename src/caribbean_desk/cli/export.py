"""`export`: print every finished hand."""

import argparse
import sys
from collections.abc import Iterable
from contextlib import closing

from caribbean_desk.cli.reading import store_to_read
from caribbean_desk.study.export import csv_lines, json_lines


def run(arguments: argparse.Namespace) -> None:
    lines = csv_lines if arguments.csv else json_lines
    if not (store := store_to_read(arguments.data_dir)):
        _print(lines(()))
        return
    with closing(store), closing(store.history.hands()) as hands:
        _print(lines(hands))


def _print(lines: Iterable[str]) -> None:
    # As bytes, so that neither the terminal's encoding nor Windows' line ends alter the file.
    sys.stdout.buffer.writelines(line.encode() for line in lines)
