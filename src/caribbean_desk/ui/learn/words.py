"""What practice and the calculator say."""

from caribbean_desk.storage.practice import TOLERATED_PERCENT, Mistake
from caribbean_desk.study.drills import Draw, Drill
from caribbean_desk.study.practice import Grade, Question
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chance, chips, cost, percent
from caribbean_desk.ui.text.poker import (
    action_name,
    bonus_name,
    table_title,
)
from engine.actions import Action
from engine.advice.position import Position

Lesson = Drill | None
"""None is the player's own mistakes."""


def lesson_title(lesson: Lesson) -> str:
    return {
        None: tr("My mistakes"),
        Drill.ACE_KING: tr("Ace-king"),
        Drill.SMALL_PAIRS: tr("Small pairs"),
        Drill.FLUSH_DRAWS: tr("Flush draws"),
        Drill.STRAIGHT_DRAWS: tr("Straight draws"),
    }[lesson]


def lesson_in_brief(lesson: Lesson) -> str:
    return {
        None: tr(
            "Hands that you misplayed at the table, the costliest first. Each comes back until "
            "you get it right."
        ),
        Drill.ACE_KING: tr(
            "Ace-king high against each upcard: the closest calls in the game. Your other three "
            "cards matter."
        ),
        Drill.SMALL_PAIRS: tr("Pairs from twos to sevens. They look weak, but are they?"),
        Drill.FLUSH_DRAWS: tr("Four cards of one suit, alone or with something to fall back on."),
        Drill.STRAIGHT_DRAWS: tr(
            "Four cards to a straight, alone or with something to fall back on."
        ),
    }[lesson]


def topics_caption(drill: Drill) -> str:
    return {Drill.ACE_KING: tr("By upcard"), Drill.SMALL_PAIRS: tr("By pair")}.get(
        drill, tr("By kind of draw")
    )


def topic_name(topic: str) -> str:
    names: dict[str, str] = {
        Draw.BARE: tr("Draw alone"),
        Draw.OPEN: tr("Open-ended"),
        Draw.INSIDE: tr("Inside"),
        Draw.WITH_ACE_KING: tr("With ace-king"),
        Draw.WITH_PAIR: tr("With a pair"),
        "T": "10",
    }
    return names.get(topic, topic)


def pass_mark() -> str:
    return tr(
        "An answer passes if it gives up no more than {share} of the ante against the best play.",
        share=percent(TOLERATED_PERCENT / 100),
    )


def stakes(position: Position) -> str:
    table, bet = position.table, position.bet
    parts = [table_title(table.name), tr("Ante {amount}", amount=chips(bet.ante))]
    if bet.bonus:
        parts.append(f"{bonus_name(table)} {chips(table.bonus_stake(bet))}")
    return " · ".join(parts)


def grade_headline(grade: Grade) -> str:
    return {
        Grade.BEST: f"✓ {tr('Best play')}",
        Grade.CLOSE: f"✓ {tr('Close enough')}",
        Grade.MISS: f"✗ {tr('Not this time')}",
    }[grade]


def grade_in_full(question: Question, action: Action) -> str:
    played, given_up = action_name(action), question.solution.cost(action)
    if not given_up:
        return tr("You chose: {played}. Nothing does better on average.", played=played)
    return tr(
        "You chose: {played}. It gives up {cost}, or {share} of the ante. Best: {best}.",
        played=played,
        cost=cost(given_up),
        share=chance(given_up / question.position.bet.ante),
        best=action_name(question.solution.best),
    )


def what_follows(question: Question, action: Action) -> str:
    passed = question.grade(action).passes
    if not isinstance(question.source, Mistake):
        return "" if passed else tr("Hands like this one will come up more often.")
    then = action_name(question.source.played)
    if passed:
        return tr("Corrected. At the table you chose: {action}.", action=then)
    return tr("This hand will come back. At the table you chose: {action}.", action=then)
