"""Tables with other pays, checked in the same way whether a file or a program asks for them."""

import unicodedata
from collections.abc import Collection, Mapping
from typing import TypeVar

from msgspec.structs import replace

from engine.errors import InputError, quoted, shown
from engine.ranking import CATEGORIES, Category
from engine.tables import CHARRON, LARGEST_PRIZE, LONGEST_NAME, TABLES, Pays, Table, id_for_name

T = TypeVar("T")

BONUS_HANDS = CATEGORIES[CATEGORIES.index(Category.FLUSH) :]
# By its spelling alone, 3_of_a_kind is nearest to four_of_a_kind.
_ALSO_CALLED: dict[str, tuple[str, ...]] = {
    Category.HIGH_CARD: ("ace_king", "as_roi", "carte_haute"),
    Category.PAIR: ("one_pair", "1_pair", "paire"),
    Category.TWO_PAIR: ("2_pair", "double_paire", "deux_paires"),
    Category.THREE_OF_A_KIND: ("3_of_a_kind", "trips", "brelan"),
    Category.STRAIGHT: ("quinte", "suite"),
    Category.FLUSH: ("couleur",),
    Category.FULL_HOUSE: ("full",),
    Category.FOUR_OF_A_KIND: ("4_of_a_kind", "quads", "carré"),
    Category.STRAIGHT_FLUSH: ("quinte_flush",),
    Category.ROYAL_FLUSH: ("royal", "royal_straight_flush", "quinte_flush_royale"),
}
_LONGEST_WORD = 40
_EMOJI_JOINER = "\u200d"


def make_table(
    name: str,
    based_on: Table | str = CHARRON,
    *,
    buying: bool | None = None,
    raise_pays: Mapping[str, int] | Pays | None = None,
    bonus_pays: Mapping[str, int] | Pays | None = None,
) -> Table:
    """A table like `based_on`, but for what is given here.

    >>> table = make_table("Generous", "classic", raise_pays={"flush": 8})
    >>> table.raise_pays.flush, table.raise_pays.straight
    (8, 4)
    """
    base = as_table(based_on, "based_on")
    if not isinstance(buying, bool | None):
        raise InputError(f"buying must be true or false, not {shown(buying)}")
    name = _checked_name(name)
    return replace(
        base,
        id=id_for_name(name),
        name=name,
        buying=base.buying if buying is None else buying,
        raise_pays=_changed(base.raise_pays, raise_pays, "raise_pays", CATEGORIES),
        bonus_pays=_changed(base.bonus_pays, bonus_pays, "bonus_pays", BONUS_HANDS),
    )


def rules_of(table: Table) -> dict[str, object]:
    """What `make_table` needs in order to make this table again."""
    base = next(each for each in TABLES.values() if each.bonus_kind is table.bonus_kind)
    return {
        "name": table.name,
        "based_on": base.name,
        "buying": table.buying,
        "raise_pays": dict(table.raise_pays),
        "bonus_pays": {hand: table.bonus_pays[hand] for hand in BONUS_HANDS},
    }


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

    spellings = {other: key for key in known for other in (key, *_ALSO_CALLED.get(key, ()))}
    if nearest := get_close_matches(_plain(word)[:_LONGEST_WORD], spellings, n=1):
        return f"did you mean {spellings[nearest[0]]}?"
    return f"choose from {', '.join(known)}"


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
        raise InputError(f"name cannot be {quoted(tidy)}, which is a built-in table: give another")
    return tidy


def _changed(pays: Pays, changes: object, section: str, hands: Collection[str]) -> Pays:
    if changes is None:
        return pays
    if not isinstance(changes, Mapping | Pays):
        raise InputError(f"{section} must list hands and their prizes, not {shown(changes)}")
    prizes = by_known_key(dict(changes), CATEGORIES, section)
    for hand, prize in prizes.items():
        if type(prize) is not int or not 0 <= prize <= LARGEST_PRIZE:
            raise InputError(
                f"{section}.{hand} must be a whole number from 0 to {LARGEST_PRIZE}, "
                f"without quotes or decimals, not {shown(prize)}"
            )
        if prize and hand not in hands:
            raise InputError(f"{section}.{hand} must be 0: the bonus pays a flush or better")
    return replace(pays, **prizes)
