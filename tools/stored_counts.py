"""Write the built-in tables' counts and strategy cards into the engine, so they appear at once.

Run `python -m tools.stored_counts` after changing the census or the cards' vocabulary. A test
counts them again and compares.
"""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec

from engine.advice.counts import Gains, gains_of
from engine.advice.edge import Report, count_deals
from engine.chips import CHIP
from engine.strategy.card import fitted_card
from engine.tables import CHARRON, CLASSIC, Bet

_ENGINE = Path(__file__).parent.parent / "src" / "engine"
_MODULE = '''"""Written by `python -m tools.stored_counts`: {what}, as JSON.

The other built-in tables are best played exactly as `classic` is, and share its entry.
"""

{name} = """
{json}
"""
'''


def _module(name: str, what: str, work: Callable[[Gains, Report], object]) -> str:
    entries = {
        table.name: work(gains_of(table, Bet(CHIP)), lambda _: None) for table in (CHARRON, CLASSIC)
    }
    text = msgspec.json.encode(entries).decode()
    rows = re.sub(
        r'(?=\["|\{"rule"|"charron"|"classic"|"if_raised"|"beginner")|(?<=\],)(?=\[\d)', "\n", text
    )
    return _MODULE.format(what=what, name=name, json=rows)


def main() -> None:
    counts = _module("COUNTS", "each table's `Count`", count_deals)
    (_ENGINE / "advice" / "stored.py").write_text(counts, encoding="utf-8")
    cards = _module("CARDS", "each table's `StrategyCard`", fitted_card)
    (_ENGINE / "strategy" / "stored.py").write_text(cards, encoding="utf-8")


if __name__ == "__main__":
    main()
