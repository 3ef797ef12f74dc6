"""With no command: open the game."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from caribbean_desk.cli.windowed import open_window
from caribbean_desk.storage.table_file import find_table
from engine.tables import TABLES

if TYPE_CHECKING:
    from caribbean_desk.ui.app import Opening
    from caribbean_desk.ui.desk import Desk


def run(arguments: argparse.Namespace) -> None:
    if arguments.invite:
        open_window(arguments, lambda desk: desk.rooms.offer_to_join(arguments.invite))
    elif arguments.table:
        open_window(arguments, _at_table(arguments.table))
    else:
        open_window(arguments, lambda desk: desk.resume())


def _at_table(name_or_path: str) -> "Opening":
    table = find_table(name_or_path)  # Now, so that a bad one is refused with no window.

    def opening(desk: "Desk") -> None:
        if table.name not in TABLES:
            desk.remember_table_file(Path(name_or_path).expanduser())
        desk.play_solo(table)

    return opening
