"""The tabs of statistics. The totals show at once, and the rest when the hands are read."""

import asyncio
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.records.catalogue import Catalogue, Filter, Sums
from caribbean_desk.study.statistics import Statistics
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.history.statistics.decisions import decisions_tab
from caribbean_desk.ui.history.statistics.fairness import fairness_tab
from caribbean_desk.ui.history.statistics.records import records_tab
from caribbean_desk.ui.history.statistics.results import ResultsTab
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, Figure, Label, ProgressBar, note
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Scrolled
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import NOTHING_YET, count, gain, session_figures


class Topic(StrEnum):
    RESULTS = auto()
    RATING = auto()
    RECORDS = auto()
    FAIRNESS = auto()


class StatisticsTabs(QWidget):
    def __init__(
        self,
        context: Context,
        list_mistakes: Callable[[], object],
        list_session: Callable[[int], object],
    ) -> None:
        super().__init__()
        self._context, self._catalogue = context, Catalogue(context.store.database)
        self._list_mistakes, self._list_session = list_mistakes, list_session
        self._topic, self._tabs = Topic.RESULTS, Refilled()
        self._scope: Filter | None = None
        self.statistics: Statistics | None = None
        self.tab: QWidget | None = None
        self._reading: asyncio.Task[Any] | None = None
        self._figures = Figure(tr("Hands")), Figure(tr("Net"))
        self._luck_and_skill = note()
        figures = row(margin=(12, 5)).add(*self._figures, stretch=1)
        self._headline = Panel(figures.add(self._luck_and_skill, stretch=3))
        self.setLayout(column(self._headline, gap=6).add(self._tabs, stretch=1))

    def show_topic(self, topic: Topic, wanted: Filter) -> None:
        self._topic, scope = topic, replace(wanted, outcome=None, mistakes_only=False)
        self._headline.setHidden(topic is not Topic.RESULTS)
        if scope == self._scope:
            self._show()
        else:
            self._scope = scope
            self._count(scope)

    def forget(self) -> None:
        if self._reading:
            self._reading.cancel()
        self.statistics = self.tab = None

    def _count(self, scope: Filter) -> None:
        self.forget()
        for figure in self._figures:
            figure.say(NOTHING_YET)
        self._luck_and_skill.say("")
        if not (summary := self._catalogue.summary(scope)):
            nothing = Label(tr("None of your hands matches these filters."), align=CENTRE)
            self._tabs.refill(column(nothing))
            return
        hands, net = self._figures
        hands.say(count(summary.totals.hands))
        net.say(gain(summary.net), theme.tone(summary.net))
        meaning = tr("Skill is how your hands went against BASIC's play. It is mostly luck.")
        self._luck_and_skill.say(f"{session_figures(summary.totals)}\n{meaning}")
        self._reading = self._context.tasks.spawn(self._read(scope, summary), owner=self)

    async def _read(self, scope: Filter, summary: Sums) -> None:
        progress = ProgressBar(tr("Reading your hands…"), summary.totals.hands)
        waiting = Label(progress.accessibleName(), colour=theme.MUTED, align=CENTRE)
        self._tabs.refill(column(STRETCH, waiting, progress, STRETCH, margin=(120, 0)))
        statistics = Statistics(summary)
        await asyncio.sleep(0)  # Opening the screen was enough work for one frame.
        for batch in self._catalogue.figures(scope, summary):
            statistics.add(batch)
            progress.setValue(len(statistics.ids))
            await asyncio.sleep(0)
        if not statistics.ids:
            waiting.say(tr("Those hands have been erased in another window."))
            return
        self.statistics = statistics
        self._show()

    def _show(self) -> None:
        if not (statistics := self.statistics):
            return
        match self._topic:
            case Topic.RESULTS:
                self.tab = ResultsTab(statistics, self._context.navigator.replay)
            case Topic.RATING:
                table = self._scope.table if self._scope else None
                self.tab = decisions_tab(self._context, statistics, table, self._list_mistakes)
            case Topic.RECORDS:
                self.tab = Scrolled(records_tab(self._context, statistics, self._list_session))
            case Topic.FAIRNESS:
                self.tab = Scrolled(fairness_tab(statistics.fairness))
        self._tabs.refill(column(self.tab))
