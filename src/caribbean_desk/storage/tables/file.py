"""House rules: a table written as a TOML file."""

import os.path
import re
from pathlib import Path
from typing import Any

from engine.errors import InputError, Phrase, input_error, quoted
from engine.hands.ranking import CATEGORIES
from engine.tables.house_rules import METER_KEYS, RULE_KEYS, make_table, rules_of
from engine.tables.table import LONGEST_NAME, TABLES, Table
from engine.tables.written import by_known_key, suggestion, within

LARGEST_FILE = 16 * 1024

TABLE_KEYS = ("name", "based_on", *RULE_KEYS)
_LONGEST_PATH = 200
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
# What a word processor or a web page leaves in text that looks right.
_LOOKALIKES = str.maketrans("“”„\u00a0\u202f", '"""  ', "\u200b\ufeff")
# TOML wants quotes round 70 % and 2,50, which people leave out. 1,000 is not among these.
_UNQUOTED = re.compile(r"(?m)^([^#=\n]*= *)([0-9.,]+ *%|[0-9]+,[0-9]{1,2})(?=\s*(#.*)?$)")


def find_table(name_or_path: str) -> Table:
    """The built-in table with this name, in any case, or else the table in this file."""
    return TABLES.get(name_or_path.strip().lower()) or read_table_file(name_or_path)


def read_table_file(name: str) -> Table:
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for ~unknown)
    label = name if name.isprintable() and 0 < len(name) <= _LONGEST_PATH else quoted(name)
    try:
        if not name.strip():
            raise FileNotFoundError
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, ValueError):
        missing = input_error("there is no table or table file called {name}", name=label)
        if path.suffix:
            raise missing from None
        raise within(missing.args[0], InputError(suggestion(name, TABLES))) from None
    except OSError as error:
        raise input_error(
            "cannot read the table file {name}: {why}", name=label, why=error.strerror
        ) from None
    try:
        return parse_table(data, default_name=path.stem[:LONGEST_NAME])
    except InputError as error:
        raise within(label, error) from None


def parse_table(data: bytes, default_name: str) -> Table:
    from caribbean_desk.storage.text_file import as_text  # Slow to import.

    if len(data) > LARGEST_FILE:
        raise input_error("a table file is at most {size} KiB", size=LARGEST_FILE // 1024)
    entries = _entries(re.sub(r"\r\n?", "\n", as_text(data)))
    if not entries:
        raise input_error("the table file is empty")
    return table_from(entries, default_name)


def table_from(entries: dict[str, Any], default_name: str) -> Table:
    if stray := next((key for key in entries if key in CATEGORIES), None):
        raise input_error("the key {key} belongs under [raise_pays] or [bonus_pays]", key=stray)
    if stray := next((key for key in entries if key in METER_KEYS), None):
        raise input_error("the key {key} belongs under [jackpot]", key=stray)
    rules = by_known_key(entries, TABLE_KEYS)
    for section, prizes in rules.items():
        if isinstance(prizes, dict) and (
            stray := next((k for k in TABLE_KEYS if k in prizes), None)
        ):
            raise input_error(
                "the key {key} does not belong under [{section}]: move it up",
                key=stray,
                section=section,
            )
    return make_table(**{"name": default_name, **rules})


def table_text(table: Table) -> str:
    """A file that `parse_table` reads back as these rules."""
    import tomli_w

    return tomli_w.dumps(rules_of(table))


def _entries(text: str) -> dict[str, Any]:
    import tomllib  # Slow to import.

    try:
        # A decimal stays text, since 1.000 may mean one or a thousand.
        return tomllib.loads(text, parse_float=str)
    except tomllib.TOMLDecodeError as error:
        if (plain := _UNQUOTED.sub(r'\1"\2"', text.translate(_LOOKALIKES))) != text:
            return _entries(plain)
        raise InputError(_syntax_problem(text, str(error))) from None
    except (RecursionError, ValueError):
        raise input_error("a value is too long or too deeply nested") from None


def _syntax_problem(text: str, message: str) -> str:
    lines = text.rstrip("\n").split("\n")
    place = _PLACE.search(message)
    number = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
    return Phrase(
        "line {number}, {line}, is not valid TOML ({reason}): "
        'write lines such as name = "My club", buying = true and full_house = 1000',
        number=number,
        line=quoted(lines[number - 1].strip()),
        reason=_PLACE.sub("", message)[:80],
    )
