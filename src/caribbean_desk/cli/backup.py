"""`backup`: save a copy of the player's progress in one file."""

import argparse
import signal

from caribbean_desk.cli.main import CommandFailed
from caribbean_desk.cli.progress import migrating
from caribbean_desk.storage.data_folder.copies import save_copy
from caribbean_desk.storage.data_folder.profiles import Profiles
from caribbean_desk.storage.data_folder.store import SAVE_FILE


def run(arguments: argparse.Namespace) -> None:
    folder, target = arguments.data_dir, arguments.file
    if not (folder / SAVE_FILE).is_file():
        raise CommandFailed(f"there are no saved games in {folder}")
    # Stop as for Ctrl-C, which removes the unfinished copy.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with migrating() as progress:
            kept = save_copy(Profiles(arguments.top_folder).at(folder), target, progress)
    finally:
        signal.signal(signal.SIGTERM, usual)
    print(f"Saved a copy in {target}. It holds no room seats: those stay on this computer.")
    if kept:
        print(f"The copy that was there held something that this one lacks, and is kept as {kept}")
