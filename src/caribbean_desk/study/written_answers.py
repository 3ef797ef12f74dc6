"""An answer written as a line of JSON: by `export`, or by hand from notes taken in a casino."""

import json
from typing import Any, NamedTuple

from engine.advice.exact import exact
from engine.advice.position import Position
from engine.api import read_position
from engine.chips import spell_chips
from engine.deal.actions import Action, options
from engine.errors import InputError, quoted, shown
from engine.practice.kinds import Decision
from engine.tables.table import CHARRON, TABLES, Table

LONGEST_LINE = 65_536

_NOT_RATED_IF_TRUE = ("advised", "by_basic", "last_deal", "seen")


class UnknownTable(LookupError):
    """A line names a custom table other than the one given."""


class WrittenAnswer(NamedTuple):
    position: Position
    action: Action

    def decision(self) -> Decision:
        return Decision.of(self.position, exact(self.position), self.action)


def read_answer(line: str, table: Table | None) -> WrittenAnswer | None:
    """None if it is marked as one that no rating counts.

    It is for the table that it names, or else for the one given.
    """
    fields = _fields(line)
    if "up" in fields and "upcard" in fields:
        raise InputError("give up or upcard, not both")
    cards, action = fields.get("cards"), fields.get("action")
    up = fields.get("up", fields.get("upcard"))
    for key, value in (("cards", cards), ("up", up), ("action", action)):
        if value is None:
            raise InputError(f"{key} is missing")
    if not isinstance(action, str):
        raise InputError(f"the action is fold, raise or buy and a card, not {shown(action)}")
    named, table = fields.get("table"), table or CHARRON
    if named is not None and named != table.name:
        if not (known := TABLES.get(str(named).strip().lower())):
            raise UnknownTable(shown(named))
        table = known
    ante = fields.get("ante") if table.max_payout else None  # Only a cap makes it matter.
    position = read_position(cards, up, table, ante or spell_chips(table.usual_ante), bonus=False)
    played = Action.parse(action.lower().replace("swap", "buy"))
    if played not in options(table, position.cards):
        why = "that card is not in the hand" if table.buying else f"{table.name} sells no card"
        raise InputError(f"cannot {played}: {why}")
    is_rated = fields.get("counted", True) and not any(map(fields.get, _NOT_RATED_IF_TRUE))
    return WrittenAnswer(position, played) if is_rated else None


def _fields(line: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise InputError(f"an answer is at most {LONGEST_LINE} characters long")
    try:
        fields = json.loads(line, object_pairs_hook=_by_key, parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"not an answer written as one line of JSON: {error}") from None
    if not isinstance(fields, dict):
        raise InputError('write an object, such as {"cards": …, "up": …, "action": …}')
    return fields


def _by_key(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for key, value in pairs:
        if (name := key.strip().lower()) in fields:
            raise InputError(f"the key {quoted(key)} is given twice")
        fields[name] = value
    return fields
