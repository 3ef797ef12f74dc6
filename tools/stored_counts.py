"""Write the built-in tables' counts, cards, open-hands figures and stakes into the engine.

Run `python -m tools.stored_counts` after changing the census or the cards' vocabulary. A test
counts the first two again and compares.
"""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec

from engine.advice.counts import gains_of
from engine.advice.edge import count_deals
from engine.advice.open_hands.edge import OPEN_HANDS, sample_offer
from engine.chips import CHIP
from engine.practice.stakes import measure_stakes
from engine.strategy.card import fitted_card
from engine.tables.table import CHARRON, CLASSIC, TABLES, Bet, Table

_ENGINE = Path(__file__).parent.parent / "src" / "engine"
_MODULE = '''"""Written by `python -m tools.stored_counts`: {what}, as JSON.

The other built-in tables are best played exactly as `classic` is, and share its entry.
"""

{name} = """
{json}
"""
'''


def _module(name: str, what: str, work: Callable[[Table], object]) -> str:
    entries = {table.name: work(table) for table in (CHARRON, CLASSIC)}
    text = msgspec.json.encode(entries).decode()
    rows = re.sub(
        r'(?=\["|\{"rule"|"charron"|"classic"|"if_raised"|"beginner")|(?<=\],)(?=\[\d)|(?="\d":)',
        "\n",
        text,
    )
    return _MODULE.format(what=what, name=name, json=rows)


def _unwatched(share: float) -> None:
    pass


def _counts(table: Table) -> object:
    return count_deals(gains_of(table, Bet(CHIP)), _unwatched)


def _cards(table: Table) -> object:
    return fitted_card(gains_of(table, Bet(CHIP)), _unwatched)


def _offers(table: Table) -> object:
    samples = {2: 20_000, 3: 20_000, 4: 40_000, 5: 80_000, 6: 160_000}  # For like errors.
    return {n: sample_offer(table, Bet(CHIP), n, _unwatched, samples[n]) for n in OPEN_HANDS}


def write_stakes() -> None:
    """Every table has its own, since the pays of made hands are part of them."""
    stakes = {name: measure_stakes(table, _unwatched, 30_000) for name, table in TABLES.items()}
    rows = re.sub(r'(?<=\],)(?=\[\[|")', "\n", msgspec.json.encode(stakes).decode())
    text = '"""Written by `python -m tools.stored_counts`: each table\'s `Stakes`, as JSON."""\n\n'
    (_ENGINE / "practice" / "stored.py").write_text(f'{text}STAKES = """\n{rows}\n"""\n', "utf-8")


def main() -> None:
    for folder, name, what, work in (
        ("advice", "COUNTS", "each table's `Count`", _counts),
        ("strategy", "CARDS", "each table's `StrategyCard`", _cards),
        ("advice/open_hands", "OFFERS", "each table's `Offer`s", _offers),
    ):
        (_ENGINE / folder / "stored.py").write_text(_module(name, what, work), encoding="utf-8")
    write_stakes()


if __name__ == "__main__":
    main()
