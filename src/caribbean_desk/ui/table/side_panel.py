"""The panel on the felt: advice during a hand, and the result after it."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.settings import Settings
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Scrolled
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.preferences import ADVICE, HINTS, AdviceMode
from caribbean_desk.ui.table.prompts import hint
from caribbean_desk.ui.table.status import Status
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import gain
from caribbean_desk.ui.text.poker import table_in_brief, table_title
from engine.advice.review import both_advisers
from engine.tables import TABLES

if TYPE_CHECKING:
    from caribbean_desk.ui.shared.advice_panel import AdvicePanel
    from caribbean_desk.ui.shared.result_panel import ResultPanel

WIDTH = 288
_IDLE_MS = 150


class SidePanel(Panel):
    pressed = Signal()
    """One of its buttons is about to act, so the table should catch up first."""
    advice_taken = Signal(object)

    def __init__(self, status: Status, settings: Settings, tasks: Tasks) -> None:
        self._status, self._settings, self._tasks = status, settings, tasks
        self._painted = False
        self._asked: tuple[object, bool] | None = None
        """The moment for which the player opened or closed the advice, and which they did."""
        self.hint = paragraph(colour=theme.INK)
        self._hint_box = Panel(column(self.hint, margin=(9, 6)), fill=theme.BRASS_LIGHT)
        self.title, self.text = heading(), paragraph()
        self.last_net = Label(colour=theme.MUTED, align=RIGHT)
        headline = row(gap=4).add(self.title, stretch=1).add(self.last_net)
        self._content = column(self._hint_box, headline, self.text, gap=6)
        self.use_basic = Button(tr("Use BASIC"), lambda: self._use(exact=False), "U")
        self.use_exact = Button(tr("Use EXACT"), lambda: self._use(exact=True), "X")
        self._uses = Holder(row(self.use_exact, self.use_basic, gap=4))
        self.toggle = Button("", self._toggle, "V", Look.QUIET)
        self.scrolled = Scrolled(column(self._content, STRETCH))
        body = column(gap=4, margin=(12, 9)).add(self.scrolled, stretch=1)
        super().__init__(
            body.add(self._uses, self.toggle), WIDTH, theme.BRASS_DARK, theme.NIGHT, 0.55
        )
        self._pages: list[QWidget] = []
        # The figures are worked out just after the cards are painted, so as not to delay them.
        self._filling = QTimer(self, singleShot=True, interval=0)
        self._filling.timeout.connect(self._show_page)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self._filling.start()
            # One at a time while the player is still betting, so that no hand waits for them.
            QTimer.singleShot(_IDLE_MS, self, lambda: self.advice)
            QTimer.singleShot(2 * _IDLE_MS, self, lambda: self.result)

    @cached_property
    def advice(self) -> "AdvicePanel":
        from caribbean_desk.ui.shared.advice_panel import AdvicePanel

        self._add_page(page := AdvicePanel())
        return page

    @cached_property
    def result(self) -> "ResultPanel":
        from caribbean_desk.ui.shared.result_panel import ResultPanel

        self._add_page(page := ResultPanel())
        return page

    @cached_property
    def edge(self) -> QWidget:
        from caribbean_desk.ui.shared.edge_sign import EdgeSign

        self._add_page(page := EdgeSign(self._settings, self._tasks, self._status.view.table))
        return page

    def refresh(self, status: Status) -> None:
        self._status, view, settings = status, status.view, self._settings
        deciding, advising = view.position is not None, self._advice_is_open()
        at_rest = not status.coming
        self.hint.say(hint(view, status.bet))
        self._hint_box.setVisible(at_rest and settings[HINTS] and (view.may_post or view.may_lock))
        self._uses.setVisible(at_rest and view.may_lock and (self._may_ask() or advising))
        self.toggle.setVisible(at_rest and (self._may_ask() if deciding else view.last is not None))
        closing = tr("Hide advice") if deciding else tr("Show result")
        self.toggle.say(closing if advising else tr("Show advice"))
        if self._painted and (at_rest or not deciding):  # Advice stays as it is through a reveal.
            self._filling.start()

    def _show_page(self) -> None:
        view, advising = self._status.view, self._advice_is_open()
        page: QWidget | None = None
        title, text = tr("Advice"), ""
        if (coming := self._status.coming) and coming.upcard:
            title = ""  # The last result goes with its cards.
        elif view.position and advising:
            page = self.advice
            self.advice.show_position(view.position, view.me.action or self._status.selected)
        elif view.position:
            text = tr("It is one key away.") if self._may_ask() else tr("It comes after the hand.")
        elif view.last and advising:
            page = self.advice
            self.advice.show_position(view.last.position(view.table), view.last.mine.action)
        elif view.last:
            page, title = self.result, ""
            self.result.show_hand(view.table, view.last)
        else:
            title, text = table_title(view.table.name), table_in_brief(view.table)
            if view.table not in TABLES.values():  # House rules may well favour the player.
                page = self.edge
        for each in self._pages:
            each.setVisible(each is page)
        last_net = ""
        if title and view.position and view.last:  # A quick Rebet & Deal skips the result.
            last_net = tr("Last hand: {net}", net=gain(view.last.mine.ledger.net))
        for label, words in ((self.title, title), (self.text, text), (self.last_net, last_net)):
            label.say(words)
            label.setVisible(bool(words))

    def _may_ask(self) -> bool:
        return self._settings[ADVICE] is not AdviceMode.AFTER_HAND

    def _add_page(self, page: QWidget) -> None:
        self._pages.append(page)
        self._content.add(page)
        page.hide()

    def _moment(self) -> object:
        view = self._status.view
        return view.session, view.hand, view.upcard

    def _advice_is_open(self) -> bool:
        if self._asked and self._asked[0] == self._moment():
            return self._asked[1]
        always = self._settings[ADVICE] is AdviceMode.ALWAYS
        return always and self._status.view.position is not None

    def _toggle(self) -> None:
        self.pressed.emit()
        self.open_advice(not self._advice_is_open())

    def open_advice(self, wanted: bool = True) -> None:
        self._asked = self._moment(), wanted
        self.refresh(self._status)

    def _use(self, exact: bool) -> None:
        self.pressed.emit()
        if position := self._status.view.position:
            solution, estimate = both_advisers(position)
            self.advice_taken.emit((solution if exact else estimate).best)
