"""Today's ten: the way in, the result to share, the streak and the calendar."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.sittings.daily import HANDS_A_DAY, TodaysTen, streak
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Label, heading, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, column, row
from caribbean_desk.ui.kit.marks import marks_picture
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.daily import copy_result
from caribbean_desk.ui.text.language import tr, tr_n
from engine.tables.table import Table

_WEEK = 7


def daily_section(context: Context, table: Table) -> Scrolled:
    ten, practise = TodaysTen(context.store, table), partial(context.navigator.push, "practice")
    brief = tr("Ten close calls, the same for everyone today. You get one try at each.")
    about = column(heading(tr("Today's ten")), paragraph(brief), gap=10)
    about.add(marks_picture(ten.marks, HANDS_A_DAY))
    label = tr("Continue") if ten.marks else tr("Start", "a lesson")
    if ten.is_over:
        score = tr("{right} out of {all}", right=sum(ten.marks), all=HANDS_A_DAY)
        copy = Button(tr("Copy the result"), partial(copy_result, context.window, ten), "C")
        about.add(Label(score, Type.TITLE), row(copy, STRETCH))
        label = tr("See the result")
    about.add(row(Button(label, partial(practise, ten), "Return", Look.MAIN), STRETCH))
    finished = ten.finished_days()
    days = streak(finished, ten.day)
    run = tr_n("{n} day in a row", "{n} days in a row", days) if days else tr("No streak yet")
    calendar = column(
        Label(run, Type.HEADING, theme.BRASS_LIGHT, CENTRE), _Calendar(finished, ten.day), STRETCH
    )
    return Scrolled(row(gap=18, margin=(8, 6)).add(about.add(STRETCH), calendar, stretch=1))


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
