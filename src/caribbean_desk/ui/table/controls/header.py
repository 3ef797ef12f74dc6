"""The rail above the felt: the way back, the session's figures, the clock and the menus."""

import math
import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.labels import Elided, Label
from caribbean_desk.ui.kit.layouts import STRETCH, row
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import session_figures
from caribbean_desk.ui.text.poker import table_title

_URGENT_SECONDS = 10
_WAIT_SHOWN_FROM = 105
"""Seconds left of the two minutes. An ordinary pause for thought is not counted down."""


class Clock(Label):
    """Counts down to a deadline, and is hidden and idle without one."""

    def __init__(self, style: Type = Type.HEADING) -> None:
        super().__init__(style=style)
        self._deadline: float | None = None
        self._urgent = False
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(lambda: self.count_to(self._deadline))

    def count_to(self, deadline: float | None) -> None:
        self._deadline = deadline
        self._tick.stop()
        if deadline is None:
            self.hide()
            return
        left = max(deadline - time.monotonic(), 0)
        seconds = math.ceil(left)
        self._show(seconds, f"{seconds // 60}:{seconds % 60:02}")
        if left:
            self._tick.start(math.ceil(left % 1 * 1000) + 1)

    def _show(self, seconds: int, digits: str) -> None:
        was_urgent, self._urgent = self._urgent, seconds <= _URGENT_SECONDS
        self.say(digits, theme.LOSS if self._urgent else theme.IVORY)
        self.setAccessibleName(tr_n("{n} second left", "{n} seconds left", seconds))
        self.show()
        if self._urgent and not was_urgent:
            announce.announce(self, self.accessibleName())


class WaitClock(Clock):
    """The time until the others may go on without whoever keeps them waiting."""

    is_awaited = False

    def _show(self, seconds: int, digits: str) -> None:
        theirs = tr("They can go on without you in {time}", time=digits)
        mine = tr("You can stop waiting in {time}", time=digits)
        self.say(theirs if self.is_awaited else mine, theme.BRASS_LIGHT)
        self.setVisible(0 < seconds <= _WAIT_SHOWN_FROM)


class Header(QWidget):
    def __init__(self, back: QWidget, *tools: QWidget) -> None:
        super().__init__()
        self.title = Elided("", Type.HEADING, theme.BRASS)
        self.hands, self.figures = Label(style=Type.STRONG), Elided("", Type.SMALL, theme.MUTED)
        self.clock, self.wait = Clock(), WaitClock(Type.SMALL)
        middle = row(self.hands, self.clock, self.wait, self.figures, gap=12)
        self.setLayout(
            row(back, self.title, STRETCH, middle, STRETCH, *tools, gap=4, margin=(8, 2))
        )

    def refresh(self, status: Status, title: str) -> None:
        view, totals = status.view, status.view.me.totals
        game = tr("Tournament") * view.policy.pot or tr("Open hands") * view.policy.face_up
        game = tr("Duel") * view.policy.is_duel or game
        usual = table_title(view.table.name), "" if zoom.compact else game
        self.title.say(title or " · ".join(filter(None, usual)))
        if deals := view.policy.deals:
            number = min(max(view.hand - bool(view.ending or status.shows_result), 1), deals)
            if view.policy.is_duel:
                self.hands.say(tr("Hand {number} of {hands}", number=number, hands=deals))
            else:
                self.hands.say(tr("Deal {number} of {deals}", number=number, deals=deals))
        else:
            self.hands.say(tr_n("{n} hand", "{n} hands", totals.hands))
        self.figures.say(session_figures(totals), theme.FAINT)
        self.figures.setVisible(
            totals.hands > 0 and not (zoom.compact or deals or zoom.squeeze < 1)
        )
        self.clock.count_to(status.deadline)
        self.wait.is_awaited = view.seat in view.awaited
        self.wait.count_to(status.overdue_at)
