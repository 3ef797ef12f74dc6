"""Tables with other rules, checked in the same way whether a file or a program asks for them."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from engine.chips import STARTING_BALANCE, Chips
from engine.errors import input_error, quoted, shown
from engine.hands.ranking import CATEGORIES, Category
from engine.names import tidy_name
from engine.tables.options import Option
from engine.tables.pays import LARGEST_FIXED_PRIZE, Pays
from engine.tables.side_bets import Meter, SideBet, SideKind
from engine.tables.table import (
    CHARRON,
    CLASSIC,
    FIRST_TABLES,
    LARGEST_ANTE,
    LARGEST_PRIZE,
    LONGEST_NAME,
    OPTIONS,
    TABLES,
    BonusKind,
    Table,
    id_for_name,
)
from engine.tables.written import (
    amount,
    by_known_key,
    is_percentage,
    plain_key,
    share,
    spell_amount,
    spell_share,
    suggestion,
    whole_number,
)

BONUS_HANDS = CATEGORIES[CATEGORIES.index(Category.FLUSH) :]
METER_KEYS = ("stake", "reset", "contribution")
RULE_KEYS = (*(each.key for each in OPTIONS), "raise_pays", "bonus_pays", *map(str, SideKind))
_MAY_BE_A_SHARE = re.compile(r"(100|[0-9]{1,2})([.,][0-9]{1,2})?")
_NO_METER = Meter(0, 0, Pays())


def make_table(name: str, based_on: Table | str = CHARRON, **rules: object) -> Table:
    """A table like `based_on`, but for these rules, whose keys are those of a table file.

    `False` removes a limit or a side bet.

    >>> table = make_table("Generous", "classic", raise_pays={"flush": 8})
    >>> table.raise_pays.flush, table.raise_pays.straight
    (8, 4)
    """
    base = as_table(based_on, "based_on")
    name, rules = _checked_name(name), by_known_key(rules, RULE_KEYS)
    sides = (_side_bet(kind, base.side_bet(kind), rules.get(kind)) for kind in SideKind)
    table = replace(
        _with_bonus(base, rules.get("bonus_pays")),
        id=id_for_name(name),
        name=name,
        raise_pays=_changed(base.raise_pays, rules.get("raise_pays"), "raise_pays"),
        side_bets=tuple(filter(None, sides)),
        **{option.key: _option(option, rules.get(option.key), base) for option in OPTIONS},
    )
    _check_limits(table)
    return table


def rules_of(table: Table) -> dict[str, Any]:
    """What `make_table` needs in order to make this table again."""
    base = _first_table_like(table)
    rules: dict[str, Any] = {"name": table.name, "based_on": base.name}
    for option in OPTIONS:
        value = getattr(table, option.key)
        if option.is_switch or value != getattr(base, option.key):
            rules[option.key] = (
                bool(value) if option.is_switch or not value else spell_amount(value)
            )
    rules["raise_pays"] = dict(table.raise_pays)
    rules["bonus_pays"] = table.has_bonus and {
        str(hand): table.bonus_pays[hand] for hand in BONUS_HANDS
    }
    return rules | {str(side.kind): side_rules(side) for side in table.side_bets}


def as_table(table: object, role: str = "table") -> Table:
    """The table itself, or the built-in one with this name."""
    if isinstance(table, Table):
        return table
    if isinstance(table, str) and (found := TABLES.get(plain_key(table))):
        return found
    hint = suggestion(table, TABLES)
    raise input_error("{key} cannot be {value}: {hint}", key=role, value=shown(table), hint=hint)


def _first_table_like(table: Table) -> Table:
    """The one that gives it the step of its ante and the kind of its bonus."""
    return CHARRON if table.ante_unit == CHARRON.ante_unit else CLASSIC


def side_rules(side: SideBet) -> dict[str, int | str]:
    """Its section of a table file."""
    rules: dict[str, int | str] = {"stake": spell_amount(side.stake)} if side.stake else {}
    if meter := side.meter:
        rules["reset"] = spell_amount(meter.reset)
        rules["contribution"] = spell_share(meter.contribution)
        rules |= {hand: spell_share(part) for hand, part in meter.shares.items() if part}
    return rules | {hand: prize for hand, prize in side.pays.items() if prize}


def settings_of(kind: SideKind) -> list[str]:
    """The keys of its section that are not hands."""
    return [key for key in side_rules(kind.usual) if key in METER_KEYS]


def _checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise input_error("name must be text in quotes, not {value}", value=shown(name))
    if any(unicodedata.category(each) == "Cc" and not each.isspace() for each in name):
        raise input_error("name has a character that cannot be shown: {name}", name=quoted(name))
    tidy = tidy_name(name)
    if not 0 < len(tidy) <= LONGEST_NAME:
        raise input_error(
            "name must have 1 to {most} characters that show, not {length}",
            most=LONGEST_NAME,
            length=len(tidy),
        )
    if plain_key("".join(filter(str.isprintable, tidy))) in FIRST_TABLES:
        raise input_error(
            "name cannot be {name}, which is a built-in table: give another", name=quoted(tidy)
        )
    return tidy


def _option(option: Option, value: object, base: Table) -> Chips | None:
    """From what a file or a program gives. None keeps the base's, and False removes it."""
    if value is None or value is False:
        return getattr(base, option.key) if value is None else base.off(option)
    if option.is_switch:
        if value is True:
            return value
        raise input_error(
            "{key} must be true or false, not {value}", key=option.key, value=shown(value)
        )
    chips = amount(option.key, value, 1, LARGEST_ANTE)
    if option.is_ante and chips % base.ante_unit:
        raise input_error(
            "{key} must be whole chips, as every ante is at this table", key=option.key
        )
    return chips


def _check_limits(table: Table) -> None:
    least = spell_amount(table.min_ante)
    if table.max_ante and table.min_ante > table.max_ante:
        most = spell_amount(table.max_ante)
        raise input_error("min_ante, {least}, is above max_ante, {most}", least=least, most=most)
    if not table.can_cover(STARTING_BALANCE):
        raise input_error(
            "min_ante, {least}, needs more than the 1000 chips that a seat starts with, "
            "since a seat must also cover its raise",
            least=least,
        )


def _section(changes: object, section: str, *other_keys: str) -> dict[str, object]:
    if not isinstance(changes, Mapping | Pays):
        raise input_error(
            "{section} must list hands and their prizes, not {value}",
            section=section,
            value=shown(changes),
        )
    return by_known_key(dict(changes), (*other_keys, *CATEGORIES), section)


def _changed(pays: Pays, changes: object, section: str) -> Pays:
    prizes = {} if changes is None else _section(changes, section)
    checked = {
        hand: whole_number(f"{section}.{hand}", prize, LARGEST_PRIZE)
        for hand, prize in prizes.items()
    }
    return replace(pays, **checked)


def _with_bonus(base: Table, changes: object) -> Table:
    if changes is False:
        return replace(base, bonus_kind=BonusKind.NONE, bonus_pays=Pays())
    pays = _changed(base.bonus_pays, changes, "bonus_pays")
    if low := next((hand for hand in pays if pays[hand] and hand not in BONUS_HANDS), None):
        raise input_error("bonus_pays.{hand} must be 0: the bonus pays a flush or better", hand=low)
    kind = BonusKind.NONE if pays == Pays() else _first_table_like(base).bonus_kind
    return replace(base, bonus_kind=kind, bonus_pays=pays)


def _side_bet(kind: SideKind, inherited: SideBet | None, changes: object) -> SideBet | None:
    if changes is None or changes is False:
        return inherited if changes is None else None
    side = inherited or SideBet(kind, Pays(), kind.rules.stake, kind.rules.meter and _NO_METER)
    stake, pays, meter = side.stake, side.pays, side.meter or _NO_METER
    for key, value in _section(changes, kind, *settings_of(kind)).items():
        name = f"{kind}.{key}"
        if key == "stake":
            stake = amount(name, value, 1, STARTING_BALANCE // 2)
        elif key == "reset":
            meter = replace(meter, reset=amount(name, value, 0, LARGEST_ANTE))
        elif key == "contribution":
            meter = replace(meter, contribution=share(name, value))
        else:
            part, prize = _prize(side, name, value)
            pays = replace(pays, **{key: prize})
            meter = replace(meter, shares=replace(meter.shares, **{key: part}))
    if pays == meter.shares == Pays():
        raise input_error("{key} pays no hand: give it a prize, or write {key} = false", key=kind)
    if meter.shares != Pays() and not (meter.reset or meter.contribution):
        raise input_error(
            "{key} pays a share of a meter that stays empty: give reset or contribution",
            key=kind,
        )
    return SideBet(kind, pays, stake, side.meter and meter)


def _prize(side: SideBet, key: str, value: object) -> tuple[int, int]:
    """A share of the meter, and chips or odds from the bank. One of the two is zero."""
    like_a_share = isinstance(value, str | float | Decimal) and _MAY_BE_A_SHARE.fullmatch(
        str(value)
    )
    if side.meter and (is_percentage(value) or like_a_share):
        return share(key, value), 0
    return 0, whole_number(key, value, LARGEST_FIXED_PRIZE if side.stake else LARGEST_PRIZE)
