"""Real sessions under EXACT's best play, against the counted house edge."""

import argparse
import random
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from benchmarks.scale import sized
from engine import house_edge
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.advice.review import Result
from engine.deal.dealing import dealt_to, upcard
from engine.hands.cards import DECK
from engine.session.commands import Lock, Post
from engine.session.rules import begin, step
from engine.tables.table import TABLES, Bet, Table

BET = Bet(max(table.min_ante for table in TABLES.values()))
_HANDS = sized(100_000, 100)


def played(table: Table, hands: int, seed: int) -> Iterator[Result]:
    shuffler, session = random.Random(seed), begin(table)
    for _ in range(hands):
        if table.objection(BET, session.seats[0].balance):
            session = begin(table)
        deck = tuple(shuffler.sample(DECK, len(DECK)))
        best = exact(Position(table, BET, dealt_to(deck, 0, 1), upcard(deck, 1))).best
        session = step(session, 0, Post(BET), partial(tuple, deck))
        session = step(session, 0, Lock(best), partial(tuple, deck))
        assert session.last
        yield from session.last.results


def edge_and_error(nets: Sequence[float]) -> tuple[float, float]:
    """The mean loss and its standard error, as percentages of the ante."""
    return -100 * fmean(nets) / BET.ante, 100 * stdev(nets) / sqrt(len(nets)) / BET.ante


def main(hands: int = _HANDS) -> None:
    for table in TABLES.values():
        counted = house_edge(table).percent
        print(f"{table.name}: counted {counted:.3f} %; {hands:,} hands played")
        pairs = [(each.ledger.net, float(each.expected)) for each in played(table, hands, seed=1)]
        for name, nets in zip(("real nets", "expected"), zip(*pairs, strict=True), strict=True):
            edge, error = edge_and_error(nets)
            errors = abs(edge - counted) / error
            print(f"  {name}: {edge:.3f} ± {error:.3f} %, {errors:.1f} errors off (target 3)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", nargs="?", type=int, default=_HANDS, help="at each table")
    main(parser.parse_args().hands)
