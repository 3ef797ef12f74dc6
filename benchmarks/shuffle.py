"""Whether any card favours any position, over a million of the game's own shuffles."""

import math
import secrets

from benchmarks.scale import sized
from caribbean_desk.play.game import Shuffle, shuffled_deck
from engine.hands.cards import DECK, Cards

SUSPICIOUS = 4.5
"""Standard deviations. A fair shuffle goes past it about once in 100,000 runs."""
_FAIR, _BIASED = sized((1_000_000, 100_000), (1_000, 5_000))


def naive_shuffle() -> Cards:
    """The classic mistake: swapping each card with any other, not with a later one."""
    deck, source = list(DECK), secrets.SystemRandom()
    for place in range(len(deck)):
        other = source.randrange(len(deck))
        deck[place], deck[other] = deck[other], deck[place]
    return tuple(deck)


def bias(shuffle: Shuffle, shuffles: int) -> float:
    """Chi-squared over cards and positions, in standard deviations from a fair deck's."""
    size = len(DECK)
    counts = [[0] * size for _ in DECK]
    for _ in range(shuffles):
        for at_place, card in zip(counts, shuffle(), strict=True):
            at_place[card] += 1
    expected, freedom = shuffles / size, (size - 1) ** 2
    squares = sum((count - expected) ** 2 / expected for row in counts for count in row)
    # Each shuffle uses every card once, which inflates Pearson's sum by n / (n - 1).
    return (squares * (size - 1) / size - freedom) / math.sqrt(2 * freedom)


def main() -> None:
    fair, naive = bias(shuffled_deck, _FAIR), bias(naive_shuffle, _BIASED)
    print(f"{_FAIR:,} shuffles: {fair:+.2f} standard deviations (target within ±{SUSPICIOUS})")
    print(f"{_BIASED:,} deliberately biased shuffles: {naive:+.0f} (target beyond it)")
    if abs(fair) > SUSPICIOUS or naive < SUSPICIOUS:
        raise SystemExit("The shuffle check failed.")


if __name__ == "__main__":
    main()
