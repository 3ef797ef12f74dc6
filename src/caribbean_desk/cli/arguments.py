"""Every command and flag. This module imports nothing heavy, so `--help` is instant."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from caribbean_desk import __version__
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.storage.data_folder.profiles import Profiles
from caribbean_desk.storage.data_folder.store import default_folder
from engine.errors import InputError, quoted
from engine.session.policy import CLOCKS, MATCH_LENGTHS, MOST_SEATS
from engine.tables.side_bets import SideKind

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
        if digits.isdecimal() and len(digits) < 50 and least <= int(digits) <= most:
            return int(digits)
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {least} to {most}")

    return read


def _one_of(numbers: Sequence[int]) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.strip() in map(str, numbers):
            return int(text)
        listed = ", ".join(map(str, numbers))
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not one of {listed}")

    return read


def _path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)


# These may come before the command or after it, so a command gives them no default.
_SHARED = {"default": argparse.SUPPRESS}
_FLAGS: dict[str, dict[str, Any]] = {
    "--data-dir": {"type": _path, "metavar": "DIR", "help": "where games are saved", **_SHARED},
    "--profile": {"metavar": "NAME", "help": "whose games (default: the first)", **_SHARED},
    "--table": {"metavar": "T", "help": "charron, classic, vegas, live or a table file", **_SHARED},
    "--json": {"action": "store_true", "help": "print JSON"},
    "--name": {"metavar": "N", "help": "the name that your friend sees"},
    "--bind": {"metavar": "ADDR", "help": "listen on this address only"},
    "--port": {"type": _whole_number(0, 65535), "metavar": "N", "help": "listen on this port"},
    "--relay": {
        "action": "append",
        "metavar": "ADDRESS",
        "help": "meet through this relay: HOST:PORT, a ws:// or wss:// URL, public or none",
    },
    "--seats": {"type": _whole_number(2, MOST_SEATS), "metavar": "N", "help": "from 2 to 6"},
    "--clock": {"type": _one_of(CLOCKS), "metavar": "SECONDS", "help": "30, 60 or 120 to act"},
    "--match": {"type": _one_of(MATCH_LENGTHS), "metavar": "DEALS", "help": "10, 25 or 50"},
    "--tournament": {"action": "store_true", "help": "twelve deals, rising antes and a pot"},
    "--companions": {
        "type": _whole_number(0, MOST_SEATS - 1),
        "default": 0,
        "metavar": "N",
        "help": "computer players, who count among the seats",
    },
    "--meter": {"metavar": "CHIPS", "help": "the jackpot (default: its reset)"},
}


def _add_flags(parser: argparse.ArgumentParser, *flags: str) -> None:
    for flag in (*flags, "--profile", "--data-dir"):
        parser.add_argument(flag, **_FLAGS[flag])


def _game_parser(add_help: bool) -> argparse.ArgumentParser:
    """With no commands yet."""
    about = "Caribbean Stud poker for virtual chips. With no command, opens the game."
    parser = _Parser(add_help=add_help, prog=PROGRAM, description=about)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.add_argument(
        "--invite", nargs="?", help="open at Join with this invite, and ask before connecting"
    )
    _add_flags(parser, "--table")
    return parser


def _parser() -> argparse.ArgumentParser:
    parser = _game_parser(add_help=True)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, *flags: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        _add_flags(added, *flags)
        added.set_defaults(takes_table="--table" in flags)
        return added

    room = ("--table", "--seats", "--clock", "--match", "--tournament", "--companions")
    listening = ("--bind", "--port", "--relay")
    host = command("host", "open a new room and print its invite", *room, *listening, "--name")

    join = command("join", "join a room, or resume your seat there", "--name", "--relay")
    join.add_argument("words", nargs="+", metavar="INVITE", help="an invite or a room code")

    serve = command("serve", "keep rooms open, with no window", *room, *listening)
    for each in host, serve:
        each.add_argument("--duel", action="store_true", help="twelve close calls, for points")
        each.add_argument("--open-hands", action="store_true", help="deal every seat face up")
    serve.add_argument(
        "--rooms", type=_whole_number(1, LIMITS.rooms), default=1, metavar="N", help="how many"
    )
    serve.add_argument("--club", metavar="NAME", help="keep this club open, founding it if new")
    serve.add_argument("--public-host", metavar="NAME", help="the name to put in invites")

    advise = command("advise", "value every option of one hand", "--table", "--json")
    advise.add_argument("cards", nargs="+", help="your five cards, such as As Kd 9c 5h 2s")
    advise.add_argument("--up", required=True, metavar="CARD", help="the dealer's upcard")
    advise.add_argument("--ante", default="10", help="in chips (default: 10)")
    advise.add_argument("--bonus", action="store_true", help="with the bonus bet")
    advise.add_argument(
        "--seen", nargs="+", action="extend", metavar="CARDS", help="other players' open cards"
    )

    edge = command("edge", "count a table's house edge", "--table", "--meter", "--json")
    edge.add_argument("--ante", help="in chips, which matters under a cap (default: the smallest)")
    about = "estimate it for 2 to 6 players who show their cards"
    edge.add_argument("--open-hands", type=_whole_number(2, MOST_SEATS), metavar="N", help=about)

    strategy = command("strategy", "print a table's strategy card", "--table", "--json")
    strategy.add_argument("--beginner", action="store_true", help="the shortest card")
    strategy.add_argument("--ante", help="in chips (default: the smallest)")

    risk = command("risk", "work out the chance of ruin", "--table", "--meter", "--json")
    risk.add_argument("--ante", required=True, help="in chips")
    risk.add_argument("--bankroll", required=True, metavar="CHIPS", help="what you start with")
    risk.add_argument("--hands", required=True, metavar="N", help="how many you play")
    risk.add_argument("--bonus", action="store_true", help="with the bonus bet")
    for kind in SideKind:
        flag, name = f"--{kind.replace('_', '-')}", kind.rules.name.lower()
        if kind.rules.stake:
            risk.add_argument(flag, action="store_true", help=f"with the {name} bet")
        else:
            risk.add_argument(flag, metavar="CHIPS", help=f"with this {name} bet")
    risk.add_argument("--risk", default="5%", help="give the bankroll for this chance of ruin")

    puzzles = command("puzzles", "print the forty hands of a test", "--table", "--json")
    puzzles.add_argument("--duel", action="store_true", help="a duel's twelve instead")
    puzzles.add_argument(
        "--seed", type=_whole_number(0, 2**128), metavar="N", help="always gives the same hands"
    )

    rate = command("rate", "rate written answers, or your profile", "--table", "--json")
    rate.add_argument("file", nargs="?", metavar="FILE", help="lines of JSON, or - for stdin")

    replay = command("replay", "play hands written as lines of JSON", "--json")
    replay.add_argument("file", metavar="FILE", help="or - for standard input")

    export = command("export", "print every finished hand")
    formats = export.add_mutually_exclusive_group(required=True)
    formats.add_argument("--json", action="store_true", help="a line of JSON for each hand")
    formats.add_argument("--csv", action="store_true", help="a table for a spreadsheet")

    backup = command("backup", "save a copy of your progress in one file")
    restore = command("restore", "put a saved copy in place of your progress")
    for each in backup, restore:
        each.add_argument("file", type=_path, metavar="FILE")

    command("self-test", "check this installation, in a temporary data folder")
    return parser


def parse(words: Sequence[str] | None) -> argparse.Namespace:
    unset = {"command": None, "table": None, "data_dir": None, "profile": None}
    try:
        # Opening the game need not wait for every command's parser to be built.
        arguments = _game_parser(add_help=False).parse_args(words, argparse.Namespace(**unset))
    except InputError:
        arguments = _parser().parse_args(words, argparse.Namespace(**unset))
    if arguments.command and arguments.table is not None and not arguments.takes_table:
        raise InputError(f"{arguments.command} does not take --table")
    arguments.data_dir = arguments.top_folder = arguments.data_dir or default_folder()
    if arguments.command in ("export", "backup", "rate", "serve"):
        arguments.data_dir = profile_folder(arguments, create=arguments.command == "serve")
    return arguments


def profile_folder(arguments: argparse.Namespace, create: bool) -> Path:
    """The data folder of the profile that was asked for."""
    top: Path = arguments.top_folder
    if arguments.profile is None:
        return top
    profiles = Profiles(top)
    if profile := profiles.find(arguments.profile):
        return profile.folder
    if create:
        return profiles.create(arguments.profile).folder
    known = ", ".join(quoted(each.name) for each in profiles.all())
    raise InputError(f"there is no profile called {quoted(arguments.profile)}: there is {known}")
