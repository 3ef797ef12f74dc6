"""What each companion's style costs it, by EXACT, and how long it takes to decide."""

import random
import time
from math import sqrt
from statistics import fmean, quantiles, stdev

from benchmarks.scale import sized
from caribbean_desk.play.companions import companions
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.hands.cards import DECK
from engine.tables.table import CHARRON, CLASSIC, Bet

_HANDS = sized(20_000, 20)
_BET = Bet(1000)


def main() -> None:
    shuffler, styles = random.Random(1), {name: at.style for name, at in companions().items()}
    decks = [tuple(shuffler.sample(DECK, 6)) for _ in range(_HANDS)]
    for table in (CLASSIC, CHARRON):
        positions = [Position(table, _BET, deck[:5], deck[5]) for deck in decks]
        solutions = [exact(position) for position in positions]
        print(f"{table.name}, {_HANDS:,} hands")
        for name, style in styles.items():
            costs, times = [], []
            for position, solution in zip(positions, solutions, strict=True):
                started = time.process_time()
                action = style.action(position)
                times.append(1000 * (time.process_time() - started))
                costs.append(float(100 * solution.cost(action) / _BET.ante))
            print(
                f"  {name}: costs {fmean(costs):.2f} ± {stdev(costs) / sqrt(_HANDS):.2f} % of the "
                f"ante; 99 % of decisions within {quantiles(times, n=100)[98]:.1f} ms (target 16)"
            )


if __name__ == "__main__":
    main()
