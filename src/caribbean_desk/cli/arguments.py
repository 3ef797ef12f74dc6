"""Every command and flag. This module imports nothing heavy, so `--help` is instant."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from caribbean_desk import __version__
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.storage.store import default_folder
from engine.errors import InputError, quoted

PROGRAM = "caribbean-desk"


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A flag added later must not break a script that abbreviated an older one.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip()
        if digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most:
            return int(digits)
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {least} to {most}")

    return read


def _path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)


# These two may come before the command or after it, so a command gives them no default.
_SHARED = {"default": argparse.SUPPRESS}
_FLAGS: dict[str, dict[str, Any]] = {
    "--data-dir": {"type": _path, "metavar": "DIR", "help": "where games are saved", **_SHARED},
    "--table": {"metavar": "T", "help": "charron, classic or a TOML table file", **_SHARED},
    "--json": {"action": "store_true", "help": "print JSON"},
    "--name": {"metavar": "N", "help": "the name that your friend sees"},
    "--bind": {"metavar": "ADDR", "help": "listen on this address only"},
    "--port": {"type": _whole_number(0, 65535), "metavar": "N", "help": "listen on this port"},
}


def _add_flags(parser: argparse.ArgumentParser, *flags: str) -> None:
    for flag in (*flags, "--data-dir"):
        parser.add_argument(flag, **_FLAGS[flag])


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog=PROGRAM,
        description="Caribbean Stud poker for virtual chips. With no command, opens the game.",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.add_argument(
        "--invite", nargs="?", help="open at Join with this invite, and ask before connecting"
    )
    _add_flags(parser, "--table")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, *flags: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        _add_flags(added, *flags)
        added.set_defaults(takes_table="--table" in flags)
        return added

    command("host", "open a new room and print its invite", "--table", "--bind", "--port", "--name")

    join = command("join", "join a room, or resume your seat there", "--name")
    join.add_argument("words", nargs="+", metavar="INVITE", help="an invite or a room code")

    serve = command("serve", "keep rooms open, with no window", "--table", "--bind", "--port")
    serve.add_argument(
        "--rooms", type=_whole_number(1, LIMITS.rooms), default=1, metavar="N", help="how many"
    )
    serve.add_argument("--public-host", metavar="NAME", help="the name to put in invites")

    advise = command("advise", "value every option of one hand", "--table", "--json")
    advise.add_argument("cards", nargs="+", help="your five cards, such as As Kd 9c 5h 2s")
    advise.add_argument("--up", required=True, metavar="CARD", help="the dealer's upcard")
    advise.add_argument("--ante", default="10", help="in chips (default: 10)")
    advise.add_argument("--bonus", action="store_true", help="with the bonus bet")

    command("edge", "count a table's house edge under best play", "--table", "--json")

    replay = command("replay", "play hands written as lines of JSON", "--json")
    replay.add_argument("file", metavar="FILE", help="or - for standard input")

    export = command("export", "print every finished hand")
    formats = export.add_mutually_exclusive_group(required=True)
    formats.add_argument("--json", action="store_true", help="a line of JSON for each hand")
    formats.add_argument("--csv", action="store_true", help="a table for a spreadsheet")

    command("self-test", "check this installation, in a temporary data folder")
    return parser


def parse(words: Sequence[str] | None) -> argparse.Namespace:
    arguments = _parser().parse_args(words, argparse.Namespace(table=None, data_dir=None))
    if arguments.command and arguments.table is not None and not arguments.takes_table:
        raise InputError(f"{arguments.command} does not take --table")
    arguments.data_dir = arguments.data_dir or default_folder()
    return arguments
