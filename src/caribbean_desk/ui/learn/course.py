"""The course's list of lessons."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale

from caribbean_desk.storage.records.course import Standing
from caribbean_desk.study.course import EXAM, HANDS, OPEN_HANDS, WALK, Course, Lesson
from caribbean_desk.study.edges import known_card
from caribbean_desk.study.open_hands import OpenHandsLesson
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, note
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.kit.tile import Tile
from caribbean_desk.ui.learn.ranking import RankingScreen
from caribbean_desk.ui.learn.walk import WalkScreen
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.lessons import lesson_in_brief, lesson_title
from engine.tables.table import Table


def open_lesson(
    context: Context, table: Table, lesson: Lesson, alone: bool = False, then_play: bool = False
) -> None:
    """A rule's lesson and the exam need the table's card to be known."""
    if lesson == WALK:
        context.window.push(WalkScreen(context, table, then_play))
    elif lesson == HANDS:
        context.window.push(RankingScreen(context, table))
    elif lesson == OPEN_HANDS:
        context.navigator.push("practice", OpenHandsLesson(context.store.database, table))
    elif card := known_card(table):
        course = Course(context.store.database, table, card)
        quiz = course.lesson(course.order[lesson - 1]) if isinstance(lesson, int) else course.exam()
        context.navigator.push("practice", quiz, alone)


def course_section(context: Context, course: Course) -> Box:
    today, begin = date.today(), partial(partial, open_lesson, context, course.table)
    lessons: dict[Lesson, tuple[str, str]] = {
        WALK: (tr("One hand, step by step"), tr("From the ante to the payout.")),
        HANDS: (tr("The ten hands"), tr("What beats what, and how ties are broken.")),
    }
    for number, rule in enumerate(course.order, start=1):
        lessons[number] = lesson_title(course, rule), lesson_in_brief(course, rule)
    lessons[EXAM] = tr("Exam"), tr("Every rule of the card, in any order.")
    lessons[OPEN_HANDS] = tr("Open hands"), tr("What to make of the other players' cards.")
    standings = {lesson: course.standing(lesson) for lesson in lessons}

    upcoming = next((lesson for lesson in lessons if not standings[lesson].passed), EXAM)
    passed = sum(standing.passed for standing in standings.values())
    title = tr("{passed} of {all} passed", passed=passed, all=len(lessons))
    top = row(heading(title, wrap=False), STRETCH, gap=4, margin=(6, 4))
    if due := course.due(today):
        label = tr_n("Review {n} rule", "Review {n} rules", len(due))
        top.add(
            Button(label, lambda: context.navigator.push("practice", course.review(today)), "R")
        )
    label = tr("Continue") if passed else tr("Start", "a lesson")
    top.add(Button(label, begin(upcoming), "Return", Look.MAIN))
    tiles = column(gap=3, margin=(6, 2))
    for lesson, words in lessons.items():
        status = _status(standings[lesson], today)
        tiles.add(lesson_tile(*words, *status, begin(lesson), lesson == upcoming))
    return column(top, gap=2).add(Scrolled(tiles.add(STRETCH)), stretch=1)


def lesson_tile(
    title: str, text: str, status: str, ink: str, action: Callable[[], object], lit: bool = False
) -> Tile:
    content = row(margin=(12, 7), gap=12)
    content.add(column(Label(title, Type.STRONG), note(text), gap=1), stretch=1)
    content.add(Label(status, Type.STRONG, ink, RIGHT))
    return Tile(f"{title}. {text} {status}", content, action, lit)


def _status(standing: Standing, today: date) -> tuple[str, str]:
    if standing.due and standing.due <= today:
        return tr("To review"), theme.BRASS
    if standing.due:
        day = QLocale().toString(standing.due, QLocale.FormatType.ShortFormat)  # type: ignore[call-overload]
        return ("✓ " * standing.passed) + tr("Review on {day}", day=day), theme.MUTED
    return (f"✓ {tr('Passed', 'a lesson')}" if standing.passed else ""), theme.GAIN
