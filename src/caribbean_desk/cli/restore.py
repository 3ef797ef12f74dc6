"""`restore`: put a saved copy in place of the player's progress, or beside it."""

import argparse
import sys
from pathlib import Path

from caribbean_desk.cli.arguments import profile_folder
from caribbean_desk.cli.main import CommandFailed
from caribbean_desk.cli.progress import migrating
from caribbean_desk.storage.data_folder.claims import Claimed
from caribbean_desk.storage.data_folder.copies import look_into, restore
from caribbean_desk.storage.data_folder.profiles import Profiles
from caribbean_desk.storage.data_folder.recovery import is_later_state
from caribbean_desk.storage.data_folder.store import SAVE_FILE


def run(arguments: argparse.Namespace) -> None:
    with migrating() as progress:
        copy = look_into(arguments.file, progress)  # Before a new profile is made for it.
    whose = f"{copy.owner}'s copy" if copy.owner else "This copy"
    print(f"{whose} holds {copy.hands:,} hand{'s' * (copy.hands != 1)}.")
    if arguments.profile is None:
        profiles, owner = Profiles(arguments.top_folder), copy.owner or "Restored copy"
        arguments.profile = _new_profile_if_wanted(profiles, owner, arguments.file)
    try:
        with migrating() as progress:
            kept = restore(profile_folder(arguments, create=True), arguments.file, progress)
    except Claimed:
        raise CommandFailed("the game is open: close it, or restore from its Settings") from None
    print(f"Restored {arguments.file}. This computer's rooms and seats are as they were.")
    if kept:
        print(f"What it replaced is kept in {kept}")


def _new_profile_if_wanted(profiles: Profiles, owner: str, copy: Path) -> str | None:
    """Asks only at a terminal, and only before somebody else's progress would be replaced."""
    first = profiles.at(profiles.top)
    at_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    mine = first.folder / SAVE_FILE
    if not (at_a_terminal and mine.exists()):
        return None
    if is_later_state(mine, copy) or is_later_state(copy, mine):
        return None  # Names cannot tell: many a profile is called Main.
    name = profiles.free_name(owner)
    print(f"  a  Add it as a new profile, {name}\n  r  Replace {first.name}'s progress with it")
    print("Type a or r: ", end="", flush=True)
    answer = sys.stdin.readline().strip().lower()
    if answer not in ("a", "add", "r", "replace"):
        raise CommandFailed("nothing was restored")
    return name if answer.startswith("a") else None
