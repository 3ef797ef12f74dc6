"""EXACT with seen cards, and the sampled edge of open hands, against `solver`'s baseline."""

import random
from functools import partial
from statistics import fmean

import treys

from benchmarks.scale import sized
from benchmarks.solver import _baseline, _in_new_process, _per_position, _seconds
from engine.advice.exact import exact
from engine.advice.position import MOST_SEEN, Position
from engine.hands.cards import DECK
from engine.tables.table import CHARRON, Bet

_ROUNDS, _POSITIONS = sized((10, 100), (2, 2))
_SEEN = range(0, MOST_SEEN + 1, 5)
_EDGE = """
import contextlib, io, json, sys, time
from caribbean_desk.cli.main import main
start = time.process_time()
with contextlib.redirect_stdout(io.StringIO()) as printed:
    assert not main("edge --open-hands 6 --json".split())
error = json.loads(printed.getvalue())["standard_error_percent"]
print(f"Standard error at six hands: {error:.3f} (target 0.15)", file=sys.stderr)
print(time.process_time() - start)
"""


def _positions(seen: int) -> list[Position]:
    decks = (tuple(random.Random(seed).sample(DECK, 6 + seen)) for seed in range(_POSITIONS))
    return [Position(CHARRON, Bet(1000, True), deck[:5], deck[5], deck[6:]) for deck in decks]


def main() -> None:
    rank_all, deals = partial(_baseline, treys.Evaluator()), list(map(_positions, _SEEN))
    rounds = [
        (_seconds(rank_all), *(_per_position(exact, positions) for positions in deals))
        for _ in range(_ROUNDS)
    ]
    baseline, *times = map(fmean, zip(*rounds[1:], strict=True))
    print(f"Baseline: {1000 * baseline:.0f} ms")
    for seen, seconds in zip(_SEEN, times, strict=True):
        print(f"EXACT, {seen} seen: {1000 * seconds:.2f} ms, 1/{baseline / seconds:.0f} (1/150)")
    seconds, memory = _in_new_process(_EDGE)
    print(
        f"The edge of six open hands: {seconds:.0f} s, {seconds / baseline:.0f}x (target 300x), "
        f"{memory:.0f} MiB (target 300)"
    )


if __name__ == "__main__":
    main()
