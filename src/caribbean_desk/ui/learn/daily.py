"""Today's ten: the way in, the result to share, the streak and the calendar."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.daily import HANDS_A_DAY, TodaysTen, streak
from caribbean_desk.study.practice import Question
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Label, heading, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, column, row
from caribbean_desk.ui.kit.marks import marks_picture
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.kit.tile import Tile
from caribbean_desk.ui.kit.window import TITLE, Window
from caribbean_desk.ui.shared.cards.hand_tile import hand_tile
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.lessons import todays_ten_in_brief
from caribbean_desk.ui.text.poker import action_name, table_title
from engine.tables.table import Table

_WEEK = 7


def daily_section(context: Context, table: Table) -> Scrolled:
    quiz = TodaysTen(context.store.database, table)
    finished, practise = quiz.finished_days(), partial(context.navigator.push, "practice")
    about = column(heading(tr("Today's ten")), paragraph(todays_ten_in_brief()), gap=10)
    about.add(marks_picture(quiz.marks, HANDS_A_DAY))
    if len(quiz.marks) == HANDS_A_DAY:
        score = tr("{right} out of {all}", right=sum(quiz.marks), all=HANDS_A_DAY)
        copy = Button(tr("Copy the result"), partial(_copy, context.window, quiz), "C")
        about.add(Label(score, Type.TITLE), row(copy, STRETCH))
        if missed := quiz.missed():
            again = tr("Practise the ones you missed")
            about.add(
                row(Button(again, lambda: practise(quiz.sequel()), "Return", Look.MAIN), STRETCH)
            )
            about.add(column(*(_miss(context, question) for question in missed), gap=4))
    else:
        label = tr("Continue") if quiz.marks else tr("Start", "a lesson")
        about.add(row(Button(label, partial(practise, quiz), "Return", Look.MAIN), STRETCH))
    days = streak(finished, quiz.day)
    run = tr_n("{n} day in a row", "{n} days in a row", days) if days else tr("No streak yet")
    calendar = column(
        Label(run, Type.HEADING, theme.BRASS_LIGHT, CENTRE), _Calendar(finished, quiz.day), STRETCH
    )
    return Scrolled(row(gap=18, margin=(8, 6)).add(about.add(STRETCH), calendar, stretch=1))


def _miss(context: Context, question: Question) -> Tile:
    position, best = (
        question.position,
        tr("Best: {action}", action=action_name(question.solution.best)),
    )
    look = partial(context.navigator.push, "calculator", position)
    return hand_tile(SmallCards(context.deck), position.cards, position.upcard, best, "", look)


def result_line(quiz: TodaysTen) -> str:
    squares = "".join("🟩" if passed else "🟥" for passed in quiz.marks)
    parts = (TITLE, tr("Today's ten"), table_title(quiz.table.name), quiz.day.isoformat())
    return f"{' · '.join(parts)} · {sum(quiz.marks)}/{HANDS_A_DAY} {squares}"


def _copy(window: Window, quiz: TodaysTen) -> None:
    window.copy(result_line(quiz), tr("Copied. It gives nothing away, so you can share it."))


class _Calendar(QWidget):
    def __init__(self, scores: Mapping[date, int], today: date) -> None:
        super().__init__()
        self._scores, self._today, self._first = scores, today, today.replace(day=1)
        self._title, self._days = Label(style=Type.STRONG, align=CENTRE), Refilled()
        self._earlier = Button("‹", partial(self._turn, -1), look=Look.QUIET)
        self._later = Button("›", partial(self._turn, 31), look=Look.QUIET)
        self._earlier.setAccessibleName(tr("Previous month"))
        self._later.setAccessibleName(tr("Next month"))
        top = row(self._earlier, gap=0).add(self._title, stretch=1).add(self._later)
        self.setLayout(column(top, gap=2).add(self._days, stretch=1))
        self._turn(0)

    def _turn(self, days: int) -> None:
        first = self._first = (self._first + timedelta(days)).replace(day=1)
        locale = QLocale()
        self._title.say(f"{locale.standaloneMonthName(first.month).capitalize()} {first.year}")
        self._earlier.setEnabled(min(self._scores, default=first) < first)
        self._later.setEnabled(first < self._today.replace(day=1))
        start = first - timedelta((first.isoweekday() - locale.firstDayOfWeek().value) % _WEEK)
        weeks = [[start + timedelta(_WEEK * w + d) for d in range(_WEEK)] for w in range(6)]
        narrow = QLocale.FormatType.NarrowFormat
        names = (locale.dayName(day.isoweekday(), narrow) for day in weeks[0])
        grid = Grid(
            tuple(Label(name, Type.SMALL, theme.MUTED, CENTRE) for name in names),
            *(tuple(self._day(d) if d.month == first.month else None for d in w) for w in weeks),
            gap=(3, 3),
        )
        for place in range(_WEEK):
            grid.setColumnStretch(place, 1)
            grid.setRowStretch(place, 0 < place < 6)
        self._days.refill(grid)

    def _day(self, day: date) -> Panel:
        score = self._scores.get(day)
        ink = theme.GAIN if score == HANDS_A_DAY else theme.BRASS_LIGHT
        result = Label("" if score is None else str(score), Type.STRONG, ink, CENTRE)
        if score is not None:
            result.setAccessibleName(tr("{right} out of {all}", right=score, all=HANDS_A_DAY))
        number = Label(str(day.day), Type.SMALL, theme.MUTED, CENTRE)
        body = column(number, result, gap=0, margin=(0, 3))
        edge = theme.BRASS if day == self._today else theme.PANEL
        return Panel(body, edge=edge, fill=theme.NIGHT if score is None else theme.BAR)
