"""A run: hands that get harder, until the third mistake."""

from enum import IntEnum

from caribbean_desk.study.sittings.sitting import Sitting
from engine.advice.position import Position
from engine.deal.actions import Move
from engine.practice.close_calls import Band
from engine.practice.dice import Dice
from engine.practice.kinds import Holding, Kind
from engine.practice.open_hands import OpenHand
from engine.practice.selection import Subject, chosen_hand

LIVES = 3

_OBVIOUS = (
    Kind(Holding.NOTHING, Move.FOLD),
    Kind(Holding.SMALL_PAIR, Move.RAISE),
    Kind(Holding.MADE_HAND, Move.RAISE),
)


class RunStage(IntEnum):
    """Each begins once this many answers are right, so a score says how far a run got."""

    OBVIOUS = 0
    CLEAR = 3
    CLOSE = 8
    FINE = 14
    OPEN = 20
    BEYOND_COUNTING = 30

    @staticmethod
    def at(score: int) -> "RunStage":
        return max(stage for stage in RunStage if stage <= score)


class Run(Sitting):
    activity = "run"

    @property
    def score(self) -> int:
        return sum(self.marks)

    @property
    def lives(self) -> int:
        return LIVES - self.marks.count(False)

    @property
    def to_beat(self) -> int:
        """The best of the earlier runs at this table."""
        return max((run.right for run in self.earlier), default=0)

    @property
    def is_over(self) -> bool:
        return self.lives <= 0

    def again(self) -> "Run":
        return Run(self.store, self.table)

    def _deal(self, number: int) -> Position:
        stage = RunStage.at(sum(self.marks[:number]))
        subject: Subject
        if stage is RunStage.OBVIOUS:
            subject = Dice(self.seed).shuffled(_OBVIOUS)[number % len(_OBVIOUS)]
        elif stage < RunStage.OPEN:
            subject = Band[stage.name]
        else:
            case = Dice(self.seed, number).choice(OpenHand.cases(self.table))
            subject = OpenHand(case, by_the_count=stage is RunStage.OPEN)
        return chosen_hand(self.table, self.seed, subject, number)
