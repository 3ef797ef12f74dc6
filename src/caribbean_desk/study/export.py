"""Finished hands as lines of JSON or CSV, made one at a time so that memory stays constant."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from decimal import Decimal
from fractions import Fraction
from typing import Any

from caribbean_desk.storage.records.history import PastHand
from engine.chips import spell_chips
from engine.deal.settlement import Stake
from engine.hands.cards import spell
from engine.hands.ranking import category_of, strength
from engine.tables.side_bets import SideKind

_BYTE_ORDER_MARK = "\ufeff"
_TYPED_BY_PLAYERS = ("table", "player", "friend", "others")
_SIDE_COLUMNS = [column for kind in SideKind for column in (str(kind), f"{kind}_net")]
_DECIMALS = (
    *("ante", "net", "luck", "skill", "expected", "cost", "bonus_stake", "bonus_net"),
    *("pot", "pot_net", "offered", "took", *_SIDE_COLUMNS),
)
# Where a cell that is not a word could begin, even if the wrong separator is assumed.
_UNSAFE = re.compile(r"""^(?=[\W\d_])|(?<=[,;\t\r\n])(?=[\s"]*[-+=@])""")
_NEEDS_QUOTES = re.compile(r'[,;\t"\r\n]')

_COLUMNS = (
    *("played_at", "session", "hand", "table", "seat", "counted", "player", "friend", "cards"),
    *("dealer", "ante", "bonus", "action", "final", "category", "outcome", "net", "luck", "skill"),
    *("expected", "cost", "upcard", "advised", "by_basic", "bonus_stake", "bonus_net"),
    *_SIDE_COLUMNS[:4],
    *("others", "pot", "pot_net", "last_deal", "place", "seen", "offered", "took"),
    *_SIDE_COLUMNS[4:],
)
"""New columns go at the end, since spreadsheets and scripts rely on the order."""


def json_lines(hands: Iterable[PastHand]) -> Iterator[str]:
    return (json.dumps(_line(hand)) + "\n" for hand in hands)


def csv_lines(hands: Iterable[PastHand], decimal_comma: bool = False) -> Iterator[str]:
    """Where decimals follow a comma, spreadsheets expect a semicolon between cells."""
    separator = ";" if decimal_comma else ","

    def written(cells: Iterable[object]) -> str:
        return separator.join(map(_quoted, cells)) + "\r\n"

    yield _BYTE_ORDER_MARK + written(_COLUMNS)
    for hand in hands:
        cells = _line(hand)
        cells["played_at"] = cells["played_at"].replace("T", " ").removesuffix("Z")
        cells["others"] = " | ".join(map(_in_one_cell, cells["others"]))
        for name in _TYPED_BY_PLAYERS:
            cells[name] = _UNSAFE.sub("'", cells[name] or "")
        for name in _DECIMALS if decimal_comma else ():
            cells[name] = None if cells[name] is None else str(cells[name]).replace(".", ",")
        yield written(cells.values())


def _quoted(cell: object) -> str:
    """LibreOffice splits on every usual separator at once, and `csv` quotes only for its own."""
    text = "" if cell is None else str(cell)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _in_one_cell(other: dict[str, Any]) -> str:
    *facts, computer = other.values()
    return " ".join(["seat", *(str(fact or "") for fact in facts), *["computer"] * computer])


def _line(hand: PastHand) -> dict[str, Any]:
    mine = hand.reveal.mine
    cells: dict[str, Any] = dict.fromkeys(_COLUMNS)
    for side in (each for each in mine.ledger.extras if each.kind != Stake.BONUS):
        cells[side.kind], cells[f"{side.kind}_net"] = map(spell_chips, (side.stake, side.net))
    cells.update(
        played_at=datetime.fromtimestamp(hand.played_at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        session=hand.session,
        hand=hand.reveal.hand,
        table=hand.table.name,
        seat=hand.seat + 1,
        counted=hand.counted,
        player=hand.names.player,
        friend=hand.names.friend,
        cards=spell(mine.cards),
        dealer=spell(hand.reveal.dealer),
        ante=spell_chips(mine.bet.ante),
        bonus=mine.bet.bonus,
        action=str(mine.action),
        final=spell(mine.final),
        category=category_of(strength(mine.final)),
        outcome=mine.outcome,
        net=spell_chips(mine.ledger.net),
        luck=mine.luck / 10,
        skill=spell_chips(mine.skill),
        expected=_spell_mean(mine.expected),
        cost=_spell_mean(mine.cost),
        upcard=str(hand.reveal.dealer[-1]),
        advised=mine.advised,
        by_basic=mine.stand_in,
        bonus_stake=spell_chips(hand.table.bonus_stake(mine.bet)) if mine.bet.bonus else None,
        bonus_net=spell_chips(mine.ledger.on(Stake.BONUS)) if mine.bet.bonus else None,
        others=[
            {
                "seat": other.seat + 1,
                "player": other.companion.title() if other.companion else hand.names.of(other.seat),
                "final": spell(other.final),
                "move": other.move,
                "outcome": other.outcome,
                "net": spell_chips(other.ledger.net),
                "computer": other.companion is not None,
            }
            for other in hand.reveal.others
        ],
        last_deal=mine.last_deal,
        place=hand.contest.mine.place if hand.contest else None,
        seen=spell(mine.seen) or None,
        offered=None if mine.offered is None else _spell_mean(mine.offered),
        took=None if mine.took is None else _spell_mean(mine.took),
    )
    return cells


def _spell_mean(hundredths: Fraction) -> str:
    """In chips, to six decimals: a mean is not a whole number of hundredths."""
    return f"{Decimal(round(hundredths * 10**4)).scaleb(-6):f}"
