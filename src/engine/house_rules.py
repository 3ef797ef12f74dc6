"""Tables with other pays, checked in the same way whether a file or a program asks for them."""

import unicodedata
from collections.abc import Collection, Mapping
from typing import TypeVar

from msgspec.structs import replace

from engine.errors import InputError, quoted
from engine.ranking import CATEGORIES, Category
from engine.tables import CHARRON, LARGEST_PRIZE, LONGEST_NAME, TABLES, Pays, Table

T = TypeVar("T")

BONUS_HANDS = CATEGORIES[CATEGORIES.index(Category.FLUSH) :]
_LONGEST_WORD = 40
_EMOJI_JOINER = "\u200d"


def make_table(
    name: str,
    based_on: Table | str = CHARRON,
    *,
    buying: bool | None = None,
    raise_pays: Mapping[str, int] | None = None,
    bonus_pays: Mapping[str, int] | None = None,
) -> Table:
    """A table like `based_on`, but for what is given here.

    >>> table = make_table("Generous", "classic", raise_pays={"flush": 8})
    >>> table.raise_pays.flush, table.raise_pays.straight
    (8, 4)
    """
    base = as_table(based_on, "based_on")
    if not isinstance(buying, bool | None):
        raise InputError(f"buying must be true or false, not {shown(buying)}")
    return replace(
        base,
        name=_checked_name(name),
        buying=base.buying if buying is None else buying,
        raise_pays=_changed(base.raise_pays, raise_pays, "raise_pays", CATEGORIES),
        bonus_pays=_changed(base.bonus_pays, bonus_pays, "bonus_pays", BONUS_HANDS),
    )


def as_table(table: object, role: str = "table") -> Table:
    """The table itself, or the built-in one with this name."""
    if isinstance(table, Table):
        return table
    if isinstance(table, str) and (found := TABLES.get(_plain(table))):
        return found
    raise InputError(f"{role} cannot be {shown(table)}: {suggestion(table, TABLES)}")


def by_known_key(
    entries: Mapping[str, T], known: Collection[str], section: str | None = None
) -> dict[str, T]:
    """The entries under their proper keys, so that `Full house` is `full_house`."""
    place = f" in {section}" if section else ""
    found = {}
    for key, value in entries.items():
        proper = _plain(key)
        if proper not in known:
            raise InputError(f"unknown key {shown(key)}{place}: {suggestion(key, known)}")
        if proper in found:
            raise InputError(f"the key {proper} is given twice{place}")
        found[proper] = value
    return found


def suggestion(word: object, known: Collection[str]) -> str:
    """The nearest valid spelling, or all of them if none is near."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    if nearest := get_close_matches(_plain(word)[:_LONGEST_WORD], known, n=1):
        return f"did you mean {nearest[0]}?"
    return f"choose from {', '.join(known)}"


def shown(value: object) -> str:
    """Any value, short enough for a one-line message."""
    match value:
        case str():
            return quoted(value)
        case int() if abs(value) >= 10**_LONGEST_WORD:
            return "a number that long"
        case int() | float() | None:
            return str(value)
        case Mapping():
            return "a section"
    return f"a {type(value).__name__}"


def can_be_shown(name: str) -> bool:
    """Python does not count the joiner in some emoji as printable."""
    return name.replace(_EMOJI_JOINER, "").isprintable()


def _plain(word: object) -> str:
    text = unicodedata.normalize("NFKC", word) if isinstance(word, str) else ""
    return "_".join(text.lower().replace("-", " ").split())


def _checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise InputError(f"name must be text in quotes, not {shown(name)}")
    tidy = unicodedata.normalize("NFC", " ".join(name.split()))
    if not 0 < len(tidy) <= LONGEST_NAME:
        raise InputError(f"name must have 1 to {LONGEST_NAME} characters, not {len(tidy)}")
    if not can_be_shown(tidy):
        raise InputError(f"name has a character that cannot be shown: {quoted(tidy)}")
    if _plain(tidy.replace(_EMOJI_JOINER, "")) in TABLES:
        raise InputError(f"name cannot be {quoted(tidy)}, which is a built-in table")
    return tidy


def _changed(pays: Pays, changes: object, section: str, hands: Collection[str]) -> Pays:
    if changes is None:
        return pays
    if not isinstance(changes, Mapping):
        raise InputError(f"{section} must list hands and their prizes, not {shown(changes)}")
    prizes = by_known_key(changes, CATEGORIES, section)
    for hand, prize in prizes.items():
        if type(prize) is not int or not 0 <= prize <= LARGEST_PRIZE:
            raise InputError(
                f"{section}.{hand} must be a whole number from 0 to {LARGEST_PRIZE}, "
                f"without quotes or decimals, not {shown(prize)}"
            )
        if prize and hand not in hands:
            raise InputError(f"{section}.{hand} must be 0: the bonus pays a flush or better")
    return replace(pays, **prizes)
