"""Sittings on one topic: a rule of the strategy card, open hands, or a costly habit."""

from caribbean_desk.storage.codec import encode
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.study.sittings.sitting import Sitting
from engine.advice.open_hands.counting import Case
from engine.advice.position import Position
from engine.deal.actions import Move
from engine.practice.close_calls import position_of
from engine.practice.dice import Dice
from engine.practice.kinds import Holding, Kind
from engine.practice.open_hands import OpenHand
from engine.practice.rating import Habit
from engine.practice.selection import Subject, chosen_hand
from engine.practice.stakes import nearest_stakes
from engine.practice.themes import Theme
from engine.tables.table import Table

WALK, RANKING, OPEN_HANDS = "walk", "hands", "open_hands"
"""The lessons that teach no rule of the card. Their passes are saved under these names."""

About = Theme | Habit | None
"""None is open hands."""

_THEME_HANDS = 12
_RAREST_KIND = 0.0005


def topic_name(about: About) -> str:
    """A rule is saved as itself, so that it counts at every table whose card has it."""
    if isinstance(about, Theme):
        return encode(about.rule).decode().replace(',"upcard":{}', "")
    return " ".join(about) if about else OPEN_HANDS


class ThemeSitting(Sitting):
    activity, length = "theme", _THEME_HANDS

    def __init__(self, store: Store, table: Table, about: About) -> None:
        self.about, self.shows_rule = about, not isinstance(about, Habit)
        self.theme = about if isinstance(about, Theme) else None
        super().__init__(store, table, topic_name(about))

    def again(self) -> "Sitting | None":
        return None if self.passed else type(self)(self.store, self.table, self.about)

    def _deal(self, number: int) -> Position:
        subjects = self._subjects()
        lap, place = divmod(number, len(subjects))
        subject = Dice(self.seed, lap).shuffled(subjects)[place]
        return chosen_hand(self.table, self.seed, subject, number)

    def _subjects(self) -> list[Subject]:
        """For a habit, half call for the move that it misses, and half for another."""
        if self.theme:
            return [self.theme]
        if not isinstance(habit := self.about, Habit):
            return [OpenHand(case) for case in OpenHand.cases(self.table)]
        met = [each.kind for each in nearest_stakes(self.table) if each.share > _RAREST_KIND]
        alike = [kind for kind in met if kind.holding is habit.holding]
        missed = [x for x in alike if x.best is habit.best] or [Kind(habit.holding, habit.best)]
        plain = Kind(Holding.SMALL_PAIR, Move.RAISE), Kind(Holding.NOTHING, Move.FOLD)
        others = [x for x in alike if x.best is not habit.best] or [plain[habit.best is Move.RAISE]]
        return [kinds[at % len(kinds)] for kinds in (missed, others) for at in range(6)]


class Lesson(ThemeSitting):
    """Examples first, then a hand for each way of missing the rule and a few that it decides."""

    activity = "lesson"

    def __init__(self, store: Store, table: Table, about: About) -> None:
        self._plan: list[int | None] = []
        if isinstance(about, Theme):
            misses = max(about.ways_to_miss, 2) + (about.rule.move is Move.FOLD)
            self._plan = [*range(misses), None, None]
        self.length = len(self._plan) + 1 if self._plan else len(OpenHand.cases(table))
        self.pass_mark = self.length - 1
        super().__init__(store, table, about)

    def examples(self) -> list[Position]:
        if self.marks:
            return []
        dice = Dice(self.seed, "examples")
        if theme := self.theme:
            typical = theme.card.lines[theme.place].position()
            decided, near_miss = (theme.hand(self.table, miss, dice) for miss in (None, 0))
            is_apt = theme.makes_a_difference(typical)
            return [position_of(self.table, typical) if is_apt else decided, near_miss]
        shown = (Case.ALL_MATCHED, Case.UNMATCHED_PAIR, *[Case.DEAD_DRAW] * self.table.buying)
        return [OpenHand(case).hand(self.table, dice) for case in shown]

    def _deal(self, number: int) -> Position:
        if not self.theme:
            return super()._deal(number)
        dice = Dice(self.seed)  # One hand may be either, so that the last cannot be deduced.
        near_miss = dice.shuffled([*self._plan, dice.choice((None, 0))])[number]
        return self.theme.hand(self.table, near_miss, Dice(self.seed, number))
