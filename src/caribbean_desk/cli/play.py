"""With no command: open the game."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from caribbean_desk.cli.windowed import open_window
from caribbean_desk.storage.table_file import find_table
from engine.tables import TABLES

if TYPE_CHECKING:
    from caribbean_desk.ui.shell.app import Opening
    from caribbean_desk.ui.shell.program import Program


def run(arguments: argparse.Namespace) -> None:
    if arguments.invite:
        open_window(arguments, lambda program: program.navigator.offer_to_join(arguments.invite))
    elif arguments.table:
        open_window(arguments, _at_table(arguments.table))
    else:
        open_window(arguments, lambda program: program.navigator.resume())


def _at_table(name_or_path: str) -> "Opening":
    table = find_table(name_or_path)  # Now, so that a bad one is refused with no window.

    def opening(program: "Program") -> None:
        from caribbean_desk.ui.preferences import remember_table_file

        if table.name not in TABLES:
            remember_table_file(program.store.settings, Path(name_or_path).expanduser())
        program.navigator.play_solo(table)

    return opening
