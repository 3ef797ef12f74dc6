"""Write the built-in tables' counts, cards, open-hands figures and stakes into the engine.

Run `python -m tools.stored_counts` after changing the census or the cards' vocabulary. A test
counts the first two again and compares.
"""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec

from engine.advice.counts import gains_of, unwatched
from engine.advice.edge import count_deals
from engine.advice.open_hands.edge import OPEN_HANDS, sample_gain
from engine.chips import CHIP
from engine.practice.stakes import measure_stakes
from engine.strategy.card import fitted_card
from engine.tables.table import CHARRON, CLASSIC, TABLES, Bet, Table

_MODULE = Path(__file__).parent.parent / "src" / "engine" / "advice" / "stored.py"
_HEADING = """\
\"""The built-in tables' solved figures, as JSON, written by `python -m tools.stored_counts`.

A table that is left out shares the entry of one that is best played exactly as it is.
\"""
"""
_ROW = r'(?=\["|\{"rule"|"charron"|"classic"|"if_raised"|"beginner")|(?<=\],)(?=\[\d)|(?="\d":)'
_STAKES_ROW = r'(?<=\],)(?=\[\[|")'


def _constant(name: str, work: Callable[[Table], object], row: str, *tables: Table) -> str:
    text = msgspec.json.encode({table.name: work(table) for table in tables}).decode()
    rows = re.sub(row, "\n", text)
    return f'{name} = """\n{rows}\n"""\n'


def _counts(table: Table) -> object:
    return count_deals(gains_of(table, Bet(CHIP)), unwatched)


def _cards(table: Table) -> object:
    return fitted_card(gains_of(table, Bet(CHIP)), unwatched)


def _offers(table: Table) -> object:
    samples = {2: 20_000, 3: 20_000, 4: 40_000, 5: 80_000, 6: 160_000}  # For like errors.
    return {n: sample_gain(table, Bet(CHIP), n, unwatched, samples[n]) for n in OPEN_HANDS}


def _stakes(table: Table) -> object:
    return measure_stakes(table, unwatched, 30_000)


def main() -> None:
    constants = (
        _constant("COUNTS", _counts, _ROW, CHARRON, CLASSIC),
        _constant("CARDS", _cards, _ROW, CHARRON, CLASSIC),
        _constant("OFFERS", _offers, _ROW, CHARRON, CLASSIC),
        _constant("STAKES", _stakes, _STAKES_ROW, *TABLES.values()),  # Each has its own pays.
    )
    _MODULE.write_text("\n".join((_HEADING, *constants)), encoding="utf-8")


if __name__ == "__main__":
    main()
