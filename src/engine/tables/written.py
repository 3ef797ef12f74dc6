"""Keys and values of a table, read as people write them. A mistake raises `InputError`."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import TypeVar

from engine.chips import CHIP, Chips, parse_chips, spell_chips
from engine.errors import InputError, Phrase, input_error, shown
from engine.hands.ranking import Category
from engine.tables.side_bets import WHOLE, SideKind

T = TypeVar("T")

# By its spelling alone, 3_of_a_kind is nearest to four_of_a_kind.
_ALSO_CALLED: dict[str, tuple[str, ...]] = {
    **{kind: (kind.rules.name, kind.rules.name.replace("+", " plus ")) for kind in SideKind},
    "jackpot": ("progressive", "progressive_jackpot", "progressive_bet", "jackpot_progressif"),
    "bonus_pays": ("bonus", "side_bet"),
    "bonus": ("side_bet",),
    "meter": ("jackpot_meter", "progressive_meter"),
    "max_payout": ("cap",),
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
_PERCENTAGE = re.compile(r"([0-9]{1,3})(?:[.,]([0-9]{1,2}))? ?%")


def plain_key(word: object) -> str:
    text = unicodedata.normalize("NFKC", word) if isinstance(word, str) else ""
    return "_".join(text.lower().replace("-", " ").split())


def bare_key(word: object) -> str:
    """Without its case, spaces and punctuation: `Full-house` and `fullhouse` are one key."""
    return "".join(filter(str.isalnum, plain_key(word)))


def by_known_key(
    entries: Mapping[str, T], known: Collection[str], section: str | None = None
) -> dict[str, T]:
    """The entries under their proper keys, so that `Full house` is `full_house`."""
    place = Phrase(" in {section}", section=section) if section else ""
    found, keys = {}, {bare_key(key): key for key in known}
    for key, value in entries.items():
        if (proper := keys.get(bare_key(key))) is None:
            hint = suggestion(key, known)
            raise input_error(
                "unknown key {key}{place}: {hint}", key=shown(key), place=place, hint=hint
            )
        if proper in found:
            raise input_error("the key {key} is given twice{place}", key=proper, place=place)
        found[proper] = value
    return found


def suggestion(word: object, known: Collection[str]) -> str:
    """The nearest valid spelling, or all of them if none is near."""
    if key := nearest_key(word, known, likeness=0.6):
        return Phrase("did you mean {key}?", key=key)
    return Phrase("choose from {keys}", keys=", ".join(known))


def nearest_key(word: object, known: Collection[str], likeness: float) -> str | None:
    """A likeness of 1 takes only the key itself, or another name for it."""
    from difflib import get_close_matches  # Slow to import, and only a stray key needs it.

    names = {bare_key(name): key for key in known for name in (key, *_ALSO_CALLED.get(key, ()))}
    nearest = get_close_matches(bare_key(word)[:_LONGEST_WORD], names, 1, likeness)
    return names[nearest[0]] if nearest else None


def whole_number(key: str, value: object, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise input_error(
            "{key} must be a whole number from 0 to {most}, without quotes or decimals, "
            "not {value}",
            key=key,
            most=most,
            value=shown(value),
        )
    return value


def amount(key: str, value: object, least: Chips, most: Chips) -> Chips:
    """An amount of chips, given as a number or as text."""
    found = None
    if type(value) is int:
        found = value * CHIP
    elif isinstance(value, str | float | Decimal):
        try:
            found = parse_chips(str(value))
        except InputError as error:
            raise within(key, error) from None
    if found is None or not least <= found <= most:
        raise input_error(
            "{key} must be an amount from {least} to {most}, not {value}",
            key=key,
            least=spell_amount(least),
            most=spell_amount(most),
            value=shown(value),
        )
    return found


def is_percentage(value: object) -> bool:
    return isinstance(value, str) and "%" in unicodedata.normalize("NFKC", value)


def share(key: str, value: object) -> int:
    """A percentage, in hundredths of a per cent.

    >>> share("contribution", "70,5 %")
    7050
    """
    if value in (0, "0") and value is not False:
        return 0
    if not is_percentage(value):
        raise input_error(
            '{key} is ambiguous as {value}: write it with its sign, as in "70%" or "0.7%"',
            key=key,
            value=shown(value),
        )
    parts = _PERCENTAGE.fullmatch(" ".join(unicodedata.normalize("NFKC", str(value)).split()))
    found = int(parts[1] + (parts[2] or "").ljust(2, "0")) if parts else None
    if found is None or found > WHOLE:
        raise input_error(
            "{key} must be from 0% to 100%, with two decimals at most, not {value}",
            key=key,
            value=shown(value),
        )
    return found


def within(place: str, error: InputError) -> InputError:
    """The same error, saying where it was met."""
    return input_error("{place}: {problem}", place=place, problem=error.args[0])


def spell_amount(chips: Chips) -> int | str:
    """As `amount` reads it."""
    return spell_chips(chips) if chips % CHIP else chips // CHIP


def spell_share(hundredths: int) -> str:
    return f"{spell_chips(hundredths).rstrip('0').rstrip('.')}%"
