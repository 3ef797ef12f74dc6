"""What a player's decisions cost for each hand dealt, estimated from answers to any hands.

In each kind of hand, the player's total cost over the total lead that they met is the share of
that kind's stake which they give up. So it does not matter how the hands were chosen.
"""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from engine.deal.actions import Move
from engine.practice.close_calls import SMALLEST_LEAD
from engine.practice.dice import Dice
from engine.practice.kinds import Decision, Holding, Kind
from engine.practice.stakes import KindStake, Stakes
from engine.tables.table import Table

TEST_HANDS = 40
FEWEST_ANSWERS = 20
LEVEL_LIMITS = (0.0005, 0.002, 0.008, 0.025, 0.08)
"""The cost, in antes, at which each level gives way to the next."""

_LEAST_SEEN = 2 / 3
"""Of the stake in hands that take thought."""
_WORTH_NAMING = 0.01
"""An unseen kind with less than this share of that stake is not mentioned."""
_HALF_LIFE, _REMEMBERED = 40, 200
"""In answers of one kind."""
_LONGEST_LEAD = 4
"""Times the kind's mean. A hand with a longer lead is scaled down, or it would drown the rest."""
_UNLIKELY_RUN, _MOST_RELAPSES = 0.01, 2
_DEVIATIONS = 1.9
_STAKE_ERROR, _THIRD_MOVE_ERROR = 0.07, 0.65
_MISTAKE = float(SMALLEST_LEAD)

_H, _FOLD, _RAISE, _BUY = Holding, Move.FOLD, Move.RAISE, Move.BUY
_TEST = {
    Kind(_H.NOTHING, _FOLD): 3,
    Kind(_H.IDLE_DRAW, _FOLD): 3,
    Kind(_H.SMALL_PAIR, _RAISE): 3,
    Kind(_H.MADE_HAND, _RAISE): 2,
    Kind(_H.ACE_KING, _FOLD): 8,
    Kind(_H.ACE_KING, _FOLD, wide=False): 8,
    Kind(_H.ACE_KING, _RAISE): 6,
    Kind(_H.ACE_KING, _RAISE, wide=False): 7,
}
_TEST_WITH_BUYING = {
    Kind(_H.NOTHING, _FOLD): 2,
    Kind(_H.SMALL_PAIR, _RAISE): 3,
    Kind(_H.MADE_HAND, _RAISE): 2,
    Kind(_H.ACE_KING, _FOLD): 2,
    Kind(_H.ACE_KING, _FOLD, wide=False): 3,
    Kind(_H.ACE_KING, _RAISE): 2,
    Kind(_H.ACE_KING, _RAISE, wide=False): 2,
    Kind(_H.DRAW, _BUY): 7,
    Kind(_H.DRAW, _BUY, wide=False): 2,
    Kind(_H.DRAW, _FOLD): 5,
    Kind(_H.DRAW, _FOLD, wide=False): 2,
    Kind(_H.PAIR_WITH_DRAW, _BUY): 3,
    Kind(_H.PAIR_WITH_DRAW, _RAISE): 5,
}


def kinds_in_a_test(table: Table, seed: int) -> list[Kind]:
    counts = _TEST_WITH_BUYING if table.buying else _TEST
    return Dice("test-v1", seed).shuffled(Counter(counts).elements())


class Level(StrEnum):
    MASTER = auto()
    EXPERT = auto()
    ADVANCED = auto()
    INTERMEDIATE = auto()
    CASUAL = auto()
    BEGINNER = auto()

    @staticmethod
    def of(cost: float) -> "Level":
        return list(Level)[bisect_right(LEVEL_LIMITS, cost)]


class Habit(NamedTuple):
    holding: Holding
    played: Move
    best: Move


class Cost(NamedTuple):
    """In antes for each hand dealt. The range holds the truth about nine times in ten."""

    mean: float
    low: float
    high: float


class Rating(Struct, frozen=True):
    answers: int
    cost: Cost | None
    """None until there are enough answers, of enough kinds."""
    habits: dict[Habit, float]
    """What each costs, the costliest first."""
    unseen: tuple[Kind, ...]
    but_for_a_slip: float | None = None
    """The cost without one recent slip, if that is most of it. It will soon be forgotten."""

    @property
    def level(self) -> Level | None:
        return self.cost and Level.of(self.cost.mean)


class _KindEstimate:
    """One kind's answers, the latest first, each with how many answers of any kind came later."""

    def __init__(self, stake: KindStake, answers: list[tuple[int, Decision]]) -> None:
        self.stake, self.habits = stake, defaultdict[Habit, float](float)
        answers = answers[: _since_a_change([answer.cost > _MISTAKE for _, answer in answers])]
        misses = [at for at, (_, answer) in enumerate(answers) if answer.cost > _MISTAKE]
        self.is_slip = stake.kind.holding.is_obvious and len(misses) == 1
        if self.is_slip and answers[misses[0]][0] >= TEST_HANDS:
            answers, self.is_slip = answers[: misses[0]], False
        weights = [
            0.5 ** (at / _HALF_LIFE) * min(1, _LONGEST_LEAD * stake.lead / (answer.lead or 1))
            for at, (_, answer) in enumerate(answers)
        ]
        weighted = [(w, answer) for w, (_, answer) in zip(weights, answers, strict=True)]
        met = sum(weight * answer.lead for weight, answer in weighted)
        self.is_seen, scale = met > 0, stake.antes / (met or 1)
        self.cost = scale * sum(weight * answer.cost for weight, answer in weighted)
        self.answers = sum(weights)
        rate = self.cost / (stake.antes or 1)
        spread = sum((scale * w * (x.cost - rate * x.lead)) ** 2 for w, x in weighted)
        self.variance = spread * (1 + 2 / max(len(answers) - 1, 1))
        # A cost that is not the lead comes from a third move, which the stake follows only roughly.
        third = [scale * w * x.cost for w, x in weighted if x.cost > x.lead + _MISTAKE]
        self.variance += sum((_THIRD_MOVE_ERROR * each) ** 2 for each in third)
        if self.is_slip:
            self.variance = self.cost**2
        for weight, answer in weighted:
            if answer.cost > _MISTAKE:
                habit = Habit(answer.holding, answer.played, answer.best)
                self.habits[habit] += scale * weight * answer.cost


def _since_a_change(missed: list[bool]) -> int:
    """How many of the latest answers still describe the player.

    A run with few misses, which the earlier answers would seldom have led to, shows that a habit
    is gone. One miss is not a habit.
    """
    misses = [at for at, is_miss in enumerate(missed) if is_miss]
    for relapses, run in enumerate(misses[:-1][: _MOST_RELAPSES + 1]):
        rate = (len(misses) - relapses) / (len(missed) - run + 1)
        ways = (math.comb(run, k) * rate**k * (1 - rate) ** (run - k) for k in range(relapses + 1))
        if sum(ways) < _UNLIKELY_RUN:
            return run
    return len(missed)


def rate(decisions: Sequence[Decision], stakes: Stakes) -> Rating:
    """From first answers that were given without help, the oldest first."""
    by_kind: dict[Kind, list[tuple[int, Decision]]] = {stake.kind: [] for stake in stakes}
    answers = 0
    for decision in reversed(decisions):
        if (of_kind := by_kind.get(decision.kind)) is not None:
            of_kind.append((answers, decision))
            answers += 1
    kinds = [_KindEstimate(stake, by_kind[stake.kind][:_REMEMBERED]) for stake in stakes]
    close = [each for each in kinds if not each.stake.kind.holding.is_obvious]
    at_stake = sum(each.stake.antes for each in close)
    missing = [x.stake for x in kinds if not x.is_seen and x.stake.antes > _WORTH_NAMING * at_stake]
    unseen = tuple(stake.kind for stake in sorted(missing, key=lambda stake: -stake.antes))
    seen_stake = sum(each.stake.antes for each in close if each.is_seen)
    if answers < FEWEST_ANSWERS or seen_stake <= _LEAST_SEEN * at_stake:
        return Rating(answers, None, {}, unseen)
    # Obvious hands that were not met are taken to be played right, and others as well as the rest.
    guessed = (at_stake / seen_stake - 1) * sum(each.cost for each in close)
    mean = sum(each.cost for each in kinds) + guessed
    variance = sum(each.variance for each in kinds) + guessed**2 + (_STAKE_ERROR * mean) ** 2
    # The range allows for one more mistake than was made, or a clean test would claim certainty.
    one_more = seen_stake / sum(each.answers for each in close) + (at_stake - seen_stake) / 10
    low = _gamma_quantile(mean, variance + min(one_more, mean) ** 2 / 2, -_DEVIATIONS)
    high = _gamma_quantile(mean + one_more, variance + one_more**2, _DEVIATIONS)
    habits = sum((Counter(each.habits) for each in kinds), Counter[Habit]())
    says_nothing = (Level.of(low), Level.of(high)) == (Level.MASTER, Level.BEGINNER)
    return Rating(
        answers,
        None if says_nothing else Cost(mean, min(low, mean), high),
        dict(habits.most_common()),
        unseen,
        next((mean - x.cost for x in kinds if x.is_slip and 3 * x.cost > 2 * mean), None),
    )


def _gamma_quantile(mean: float, variance: float, deviations: float) -> float:
    """Wilson and Hilferty's approximation. A sum of a few rare costs is skewed, as a gamma is."""
    spread = variance / (9 * mean**2) if mean else 0
    return mean * max(1 - spread + deviations * math.sqrt(spread), 0) ** 3
