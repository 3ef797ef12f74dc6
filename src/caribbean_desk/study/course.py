"""The course: a lesson for each rule of a table's card, reviews of missed rules, and an exam."""

import hashlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum, auto
from random import Random

from caribbean_desk.storage.codec import encode
from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import Unavailable
from caribbean_desk.storage.records.course import CourseProgress, Standing
from caribbean_desk.study.practice import Deal, Question, Quiz, changed, neighbour
from engine.hands.cards import DECK, SUITS, Card
from engine.strategy.card import StrategyCard, strategy_card
from engine.strategy.rules import ANY_UPCARD, OTHERWISE_FOLD
from engine.tables.table import TABLES, Table

WALK, HANDS, EXAM, OPEN_HANDS = "walk", "hands", "exam", "open_hands"
"""The lessons that teach no one rule. They are saved under these names."""
Lesson = str | int
"""One of those, or the number from 1 of a rule's lesson."""
REVIEW_DAYS = (1, 3, 7)
"""A missed rule comes back after the first of these, and after each pass the next."""

_LESSON_HANDS, _REVIEW_HANDS, _EXAM_HANDS = 8, 4, 20
_STEPS = 60
_MOST_TRIES = 12


class Sitting(Enum):
    LESSON = auto()
    REVIEW = auto()
    EXAM = auto()


class Course:
    """Rules are numbered by their place on the card.

    A lesson is saved under its rule, so it counts at every table whose card has that rule.
    """

    def __init__(self, database: Database, table: Table, card: StrategyCard) -> None:
        self.table, self.card = table, card
        self.progress = CourseProgress(database)
        *plays, fold = (encode(line.rule).decode() for line in card.lines)
        card_name = _name_of(card)
        self.lessons, self.exam_name = [*plays, f"{fold}@{card_name}"], f"exam@{card_name}"
        commonest = sorted(range(len(plays)), key=lambda rule: -card.lines[rule].share)
        self.order = [*commonest, len(plays)]
        """In which the rules are taught. "Otherwise, fold" makes sense only after the others."""
        with suppress(Unavailable):  # Format 2 kept these two by table.
            self.progress.merge(f"{fold}@{table.id}", self.lessons[-1])
            self.progress.merge(f"exam@{table.id}", self.exam_name)

    def standings(self) -> dict[str, Standing]:
        saved, names = (
            self.progress.standings(),
            (WALK, HANDS, *self.lessons, self.exam_name, OPEN_HANDS),
        )
        return {name: saved.get(name, Standing()) for name in names}

    def standing(self, lesson: Lesson) -> Standing:
        name = self.lessons[self.order[lesson - 1]] if isinstance(lesson, int) else lesson
        return self.standings()[self.exam_name if name == EXAM else name]

    def due(self, today: date) -> list[int]:
        standings = self.standings()
        days = (standings[lesson].due for lesson in self.lessons)
        return [rule for rule, day in enumerate(days) if day and day <= today]

    def lesson(self, rule: int) -> "RuleQuiz":
        return RuleQuiz(self, Sitting.LESSON, [rule] * (_LESSON_HANDS // 2))

    def review(self, today: date) -> "RuleQuiz":
        return RuleQuiz(self, Sitting.REVIEW, self.due(today) * (_REVIEW_HANDS // 2))

    def exam(self) -> "RuleQuiz":
        rules = range(len(self.lessons))
        pairs = max(_EXAM_HANDS // 2, len(rules))
        return RuleQuiz(self, Sitting.EXAM, [rules[at % len(rules)] for at in range(pairs)])


def _name_of(card: StrategyCard) -> str:
    """That of the first built-in table with these rules, or else a hash of them."""

    def rules(card: StrategyCard) -> bytes:
        return encode([line.rule for line in card.lines])

    alike = (name for name, table in TABLES.items() if rules(strategy_card(table)) == rules(card))
    return next(alike, hashlib.sha256(rules(card)).hexdigest()[:16])


class RuleQuiz(Quiz):
    """For each of `rules`, a hand that it decides, and one just outside it with another answer."""

    def __init__(self, course: Course, sitting: Sitting, rules: Sequence[int]) -> None:
        super().__init__()
        self.course, self.sitting, self.random = course, sitting, Random()
        self.table = course.table
        self.plan = [(rule, inside) for rule in rules for inside in (True, False)]
        self.random.shuffle(self.plan)
        self.length = len(self.plan)
        self.pass_mark = self.length - max(self.length // 10, 1)

    @property
    def missed(self) -> list[int]:
        return sorted(
            {rule for (rule, _), ok in zip(self.plan, self.marks, strict=False) if not ok}
        )

    @property
    def rule(self) -> int:
        """The one that a lesson teaches."""
        return self.plan[0][0]

    def examples(self) -> list[Question]:
        """For a lesson: a hand that its rule decides, and one that it just fails to."""
        sides = (True, False) if self.sitting is Sitting.LESSON else ()
        return [self._hand(self.rule, inside) for inside in sides]

    def sequel(self) -> "RuleQuiz | None":
        """The same again until it is passed, and then the next lesson or the exam."""
        course = self.course
        if self.sitting is not Sitting.LESSON:
            return course.exam() if self.sitting is Sitting.EXAM and not self.passed else None
        to_come = course.order[course.order.index(self.rule) + self.passed :]
        return course.lesson(to_come[0]) if to_come else course.exam()

    def _question(self) -> Question:
        return self._hand(*self.plan[len(self.marks)])

    def _hand(self, rule: int, inside: bool) -> Question:
        card, order = self.course.card, self.course.order
        taught = card.lines[rule].rule
        # A lesson asks nothing that only a later one explains.
        untaught = order[order.index(rule) + 1 : -1] if self.sitting is Sitting.LESSON else ()
        for _ in range(_MOST_TRIES):
            if rule and taught == OTHERWISE_FOLD:  # Its boundary is the other rules'.
                deal = by_the_boundary(card, self.random.randrange(rule), not inside, self.random)
            else:
                deal = by_the_boundary(card, rule, inside, self.random, untaught)
            question = Question.at(self.course.table, deal, strict=True)
            action = card.action(*deal)
            # An exception to the card would teach the wrong thing.
            if (action.move is taught.move) == inside and not question.solution.cost(action):
                break
        return question

    def _save(self, passed: bool) -> None:
        course, today = self.course, date.today()
        lesson = course.lessons[self.plan[len(self.marks) - 1][0]]
        if not passed:
            course.progress.schedule(lesson, today + timedelta(REVIEW_DAYS[0]), reviews=0)
        if len(self.marks) != self.length:
            return
        if self.sitting is not Sitting.REVIEW:
            name = course.exam_name if self.sitting is Sitting.EXAM else lesson
            course.progress.record(name, self.passed)
            return
        standings = course.standings()
        for rule in {rule for rule, _ in self.plan} - set(self.missed):
            reviews = standings[course.lessons[rule]].reviews + 1
            due = today + timedelta(REVIEW_DAYS[reviews]) if reviews < len(REVIEW_DAYS) else None
            course.progress.schedule(course.lessons[rule], due, reviews)


def by_the_boundary(
    card: StrategyCard, rule: int, inside: bool, random: Random, avoided: Collection[int] = ()
) -> Deal:
    """A deal that this rule decides, or one a card away from that which calls for another move.

    Some rules decide one deal in a thousand, so it wanders from the rule's example, a card at a
    time, instead of dealing until one comes.
    """
    line, suits = card.lines[rule], random.sample(range(len(SUITS)), len(SUITS))
    cards, upcard = line.position()
    *hand, upcard = (Card(each - each.suit + suits[each.suit]) for each in (*cards, upcard))
    deal: Deal = tuple(hand), upcard
    contrasts = {at for at, other in enumerate(card.lines) if other.rule.move is not line.rule.move}
    contrasts -= set(avoided)
    for _ in range(_MOST_TRIES):
        for _ in range(_STEPS):
            step = changed(deal, random) if random.random() < 0.7 else _slid(deal, random)
            deal = step if line.rule.applies(*step) and card.deciding(*step) == rule else deal
        outside = neighbour(
            deal,
            random,
            lambda near: card.deciding(*near) in contrasts,
            upcard_first=line.rule.upcard != ANY_UPCARD and random.random() < 0.7,
        )
        if outside:
            return deal if inside else outside
    return deal


def _slid(deal: Deal, random: Random) -> Deal:
    """Every card a few ranks up or down, round the ace. A draw can hardly move a card at a time."""
    by = random.randint(-3, 3) * len(SUITS)
    *cards, upcard = (DECK[(card + by) % len(DECK)] for card in (*deal[0], deal[1]))
    return tuple(cards), upcard
