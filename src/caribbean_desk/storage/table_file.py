"""House rules: a table written as a TOML file."""

import os.path
import re
from pathlib import Path
from typing import Any

from engine.errors import InputError, quoted
from engine.house_rules import by_known_key, make_table, suggestion
from engine.ranking import CATEGORIES
from engine.tables import LONGEST_NAME, TABLES, Table

LARGEST_FILE = 16 * 1024

_KEYS = ("name", "based_on", "buying", "raise_pays", "bonus_pays")
_LONGEST_PATH = 200
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
# What a word processor or a web page leaves in text that looks right.
_LOOKALIKES = str.maketrans("“”„\u00a0\u202f", '"""  ', "\u200b\ufeff")


def find_table(name_or_path: str) -> Table:
    """The built-in table with this name, in any case, or else the table in this file."""
    if table := TABLES.get(name_or_path.strip().lower()):
        return table
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 (Path's raises for ~unknown)
    printable = name_or_path.isprintable() and 0 < len(name_or_path) <= _LONGEST_PATH
    label = name_or_path if printable else quoted(name_or_path)
    try:
        if not name_or_path.strip():
            raise FileNotFoundError
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, ValueError):
        hint = "" if path.suffix else f": {suggestion(name_or_path, TABLES)}"
        raise InputError(f"there is no table or table file called {label}{hint}") from None
    except OSError as error:
        raise InputError(f"cannot read the table file {label}: {error.strerror}") from None
    try:
        return parse_table(data, default_name=path.stem[:LONGEST_NAME])
    except InputError as error:
        raise InputError(f"{label}: {error}") from None


def parse_table(data: bytes, default_name: str) -> Table:
    if len(data) > LARGEST_FILE:
        raise InputError(f"a table file is at most {LARGEST_FILE // 1024} KiB")
    entries = _entries(_text(data))
    if not entries:
        raise InputError("the table file is empty")
    return table_from(entries, default_name)


def table_from(entries: dict[str, Any], default_name: str) -> Table:
    if stray := next((key for key in entries if key in CATEGORIES), None):
        raise InputError(f"the key {stray} belongs under [raise_pays] or [bonus_pays]")
    rules = by_known_key(entries, _KEYS)
    for section, prizes in rules.items():
        if isinstance(prizes, dict) and (stray := next((k for k in _KEYS if k in prizes), None)):
            raise InputError(f"the key {stray} does not belong under [{section}]: move it up")
    return make_table(**{"name": default_name, **rules})


def _text(data: bytes) -> str:
    from caribbean_desk.storage.text_file import as_text  # Slow to import.

    text = as_text(data)
    if "\0" in text:
        raise InputError("this is not a text file: save it as plain text, in UTF-8")
    return re.sub(r"\r\n?", "\n", text)


def _entries(text: str) -> dict[str, Any]:
    import tomllib  # Not on the way to a built-in table's first frame.

    try:
        # A decimal stays text and is refused, since 1.000 may mean one or a thousand.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        if (plain := text.translate(_LOOKALIKES)) != text:
            return _entries(plain)
        raise InputError(_syntax_problem(text, str(error))) from None
    except (RecursionError, ValueError):
        raise InputError("a value is too long or too deeply nested") from None


def _syntax_problem(text: str, message: str) -> str:
    lines = text.rstrip("\n").split("\n")
    place = _PLACE.search(message)
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    reason = _PLACE.sub("", message)[:80]
    return (
        f"line {number}, {quoted(lines[number - 1].strip())}, is not valid TOML ({reason}): "
        'write lines such as name = "My club", buying = true and full_house = 1000'
    )
