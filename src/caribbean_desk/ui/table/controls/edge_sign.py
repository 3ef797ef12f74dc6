"""A table's house edge: remembered, or counted now with progress and a way to stop."""

import asyncio
import time
from typing import Any

from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.study.child import CountFailed
from caribbean_desk.study.edges import compute_edge, remembered_edge
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import ProgressBar, note
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import percent
from caribbean_desk.ui.text.tables import at_ante
from engine.advice.edge import Edge
from engine.chips import Chips
from engine.tables.table import Table

_GRACE_SECONDS = 0.5
"""A player who is only passing through should not start a count."""
_LONG_RUN_SECONDS = 1.5


class EdgeSign(QWidget):
    def __init__(self, settings: Settings, tasks: Tasks, table: Table) -> None:
        super().__init__()
        self._settings, self._tasks, self._table = settings, tasks, table
        self._counting: asyncio.Task[Any] | None = None
        self._started, self._ante = 0.0, 0
        self.text = note()
        self.progress = ProgressBar(tr("Counting the house edge…"))
        self.button = Button("", self._toggle, look=Look.QUIET)
        self.setLayout(
            row().add(column(self.text, self.progress, gap=3), stretch=1).add(self.button)
        )

    def show_ante(self, ante: Chips) -> None:
        if ante == self._ante or (self._ante and not self._table.max_payout):
            return
        if self._counting:
            self._counting.cancel()
        self._ante, self._counting = ante, None
        if edge := remembered_edge(self._settings, self._table, ante):
            self._show(edge)
        else:
            self._toggle()

    def _toggle(self) -> None:
        if self._counting:
            self._counting.cancel()
            self._stop(tr("The house edge has not been counted."))
        else:
            self._counting = self._tasks.spawn(self._count(), owner=self)
            self.text.say(tr("Counting the house edge…"))
            self.progress.setValue(0)
            self.progress.hide()
            self.button.hide()

    async def _count(self) -> None:
        await asyncio.sleep(_GRACE_SECONDS)
        self._started = time.monotonic()
        try:
            self._show(await compute_edge(self._settings, self._table, self._advance, self._ante))
        except CountFailed:
            self._stop(tr("The house edge could not be counted."))

    def _advance(self, share: float) -> None:
        self.progress.show_share(share)
        if time.monotonic() - self._started > _LONG_RUN_SECONDS:
            self.button.say(tr("Cancel"))
            self.button.show()
            self.progress.show()

    def _stop(self, why: str) -> None:
        self._counting = None
        self.text.say(why)
        self.button.say(tr("Count it"))
        self.button.show()
        self.progress.hide()

    def _show(self, edge: Edge) -> None:
        share = percent(abs(edge.percent) / 100, 2)
        if edge.favours_player:
            text = tr("This table favours the player, by {share} of the ante.", share=share)
        else:
            text = tr("House edge with best play: {share} of the ante.", share=share)
        if edge.bonus_favours_player:
            text += " " + tr("Its bonus favours the player.")
        text = at_ante(text, self._table, self._ante)
        self.text.say(text, theme.GAIN if edge.favours_player else theme.MUTED)
        self.progress.hide()
        self.button.hide()
