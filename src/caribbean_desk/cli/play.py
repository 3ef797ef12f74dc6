"""With no command: open the game."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from caribbean_desk.cli.windowed import open_window
from caribbean_desk.storage.tables.file import find_table
from engine.tables.table import TABLES

if TYPE_CHECKING:
    from caribbean_desk.ui.shell.app import Opening
    from caribbean_desk.ui.shell.program import Program


def run(arguments: argparse.Namespace) -> None:
    if invite := arguments.invite:
        open_window(arguments, lambda program: program.navigator.offer_to_join(invite), invite)
    elif arguments.table:
        open_window(arguments, _at_table(arguments.table))
    else:
        open_window(arguments, lambda program: program.navigator.resume(), invite="")


def _at_table(name_or_path: str) -> "Opening":
    table = find_table(name_or_path)  # Now, so that a bad one is refused with no window.

    def opening(program: "Program") -> None:
        own_file = table.id not in TABLES
        chosen = program.store.tables.add(Path(name_or_path)) if own_file else table
        program.navigator.play_solo(chosen)

    return opening
