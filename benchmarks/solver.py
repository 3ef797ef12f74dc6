"""The solver's speed and memory, against `treys` ranking the dealer's hands of one position.

Times are processor times, which other programs disturb least.
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations
from statistics import fmean, median

import psutil
import treys

from benchmarks.scale import sized
from caribbean_desk.study.child import use_one_thread
from engine.advice.basic import basic
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.chips import CHIP
from engine.hands.cards import DECK
from engine.tables.table import CHARRON, Bet

_ROUNDS, _POSITIONS = sized((30, 200), (2, 5))
_PROCESSES, _COUNTS = sized((5, 3), (1, 1))
_MEBIBYTE = 1 << 20

# Each of these runs in a new process, so that nothing is imported or cached beforehand.
_EDGE = """
import time, engine
start = time.process_time()
engine.house_edge({table!r})
print(time.process_time() - start)
"""
# Each edit changes the best play, so that no stored or earlier count can answer it.
_EDITS = """
import time, engine
from engine.advice.counts import gains_of
from engine.advice.edge import priced, recount
from engine.tables.table import Bet

def price(**rules):
    table, start = engine.make_table("Edit", {table!r}, **rules), time.process_time()
    priced(recount(gains_of(table, Bet(1000)), lambda _: None), table, 1000)
    return time.process_time() - start

price()
pays = [dict(high_card=2), dict(pair=2), dict(pair=0, flush=9), dict(pair=3, two_pair=50)]
print(max(price(max_payout=15), *(price(raise_pays=each) for each in pays)))
"""
_CARD = """
import time, engine
start = time.process_time()
engine.strategy_card(engine.make_table("Edit", {table!r}, raise_pays=dict(high_card=2, flush=6)))
print(time.process_time() - start)
"""
_RISK = """
import contextlib, io, time
import caribbean_desk.cli.risk, caribbean_desk.study.risk.walk
from caribbean_desk.cli.main import main
start = time.process_time()
with contextlib.redirect_stdout(io.StringIO()):
    assert not main("risk --ante 10 --bankroll 1000 --hands 1000 {flags}".split())
print(time.process_time() - start)
"""
_RISKS = (
    *("--table classic", "--table charron", "--table charron --bonus"),
    *("--table vegas --jackpot", "--table live --five-plus-one 5"),
)
_FIRST_REVIEW = """
import sys, time
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.hands.cards import DECK
from engine.tables.table import CHARRON, Bet
clock = time.perf_counter if sys.platform == "win32" else time.process_time
start = clock()
deck = tuple(DECK[9 * place % 52] for place in range(52))
both_advisers(Position(CHARRON, Bet(1000), deck[:10:2], deck[9]))
print(clock() - start)
assert "numpy" not in sys.modules
"""


def _baseline(evaluator: treys.Evaluator) -> None:
    *unseen, upcard = treys.Deck.GetFullDeck()[5:]
    shown = (upcard,)
    for hidden in combinations(unseen, 4):
        evaluator.evaluate(shown, hidden)


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _per_position(adviser: Callable[[Position], object], positions: list[Position]) -> float:
    return _seconds(lambda: [adviser(position) for position in positions]) / len(positions)


def _in_new_process(program: str) -> tuple[float, float]:
    """The seconds that the program prints, and its peak memory in MiB."""
    peak = 0
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as child:
        watched = psutil.Process(child.pid)
        while child.poll() is None:
            try:
                family = [watched, *watched.children()]  # A Windows venv starts a second Python.
                peak = max(peak, sum(member.memory_info().rss for member in family))
            except psutil.NoSuchProcess:
                break
            time.sleep(0.02)
        printed, _ = child.communicate()
    if child.returncode:
        raise SystemExit("the measured program failed")
    return float(printed), peak / _MEBIBYTE


def main() -> None:
    use_one_thread()
    deals = map(partial(random.Random(1).sample, DECK), [6] * _POSITIONS)
    positions = [Position(CHARRON, Bet(10 * CHIP, True), tuple(hand), up) for *hand, up in deals]
    evaluator = treys.Evaluator()
    rounds = [
        (
            _seconds(partial(_baseline, evaluator)),
            _per_position(exact, positions),
            _per_position(basic, positions),
        )
        for _ in range(_ROUNDS)
    ]
    # A shared processor's speed drifts, so many short rounds are averaged, all but the first.
    baseline, solving, sampling = map(fmean, zip(*rounds[1:], strict=True))
    print(f"Baseline: {1000 * baseline:.0f} ms")
    for name, seconds, target in (("EXACT", solving, 150), ("BASIC", sampling, 50)):
        print(f"{name}: {1000 * seconds:.2f} ms, 1/{baseline / seconds:.0f} (target 1/{target})")

    firsts = [_in_new_process(_FIRST_REVIEW)[0] for _ in range(_PROCESSES)]
    print(
        f"First EXACT and BASIC of a process: {1000 * median(firsts):.1f} ms, "
        f"at worst {1000 * max(firsts):.1f} (target 16 ms)"
    )
    for table, target in (("classic", 15), ("charron", 100)):
        runs = [_in_new_process(_EDGE.format(table=table)) for _ in range(_COUNTS)]
        seconds, memory = fmean(run[0] for run in runs), max(run[1] for run in runs)
        print(
            f"House edge at {table}, with numpy's import: {seconds:.2f} s, "
            f"{seconds / baseline:.1f}x (target {target}x), {memory:.0f} MiB (target 500)"
        )
    _repricing(baseline)
    _cards_and_risk(baseline)


def _repricing(baseline: float) -> None:
    for table, target in (("classic", 1), ("charron", 4)):
        seconds, memory = _in_new_process(_EDITS.format(table=table))
        print(
            f"An edit's new edge at {table}, the slowest of five: {1000 * seconds:.0f} ms, "
            f"{seconds / baseline:.2f}x (target {target}x), {memory:.0f} MiB (target 300)"
        )


def _cards_and_risk(baseline: float) -> None:
    for table in ("classic", "charron"):
        seconds, memory = _in_new_process(_CARD.format(table=table))
        print(
            f"Fitting a card to an edited {table}: {seconds:.1f} s, "
            f"{seconds / baseline:.0f}x (target 200x), {memory:.0f} MiB"
        )
    for flags in _RISKS:
        seconds, _ = _in_new_process(_RISK.format(flags=flags))
        print(f"Risk over 1,000 hands, {flags}: {seconds / baseline:.2f}x (target 3x)")


if __name__ == "__main__":
    main()
