"""The panel on the felt: a hint during a hand, and the result after it.

It is only as tall as what it says, and with nothing to say it is gone. Its pages are built after
the first frame.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Scrolled
from caribbean_desk.ui.kit.theme import px, zoom
from caribbean_desk.ui.preferences import ADVICE, HINTS, AdviceMode
from caribbean_desk.ui.table.presenter.contest import what_the_last_deal_needs
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.table.presenter.tips import Tips
from caribbean_desk.ui.text.language import tr
from engine.advice.review import both_advisers
from engine.tables.table import TABLES

if TYPE_CHECKING:
    from caribbean_desk.ui.shared.advice.panel import AdvicePanel
    from caribbean_desk.ui.shared.advice.result_panel import ResultPanel
    from caribbean_desk.ui.table.controls.edge_sign import EdgeSign

_MARGIN = (10, 7)


class SidePanel(Panel):
    advice_taken = Signal(object)
    advice_seen = Signal()
    resized = Signal()
    """It wants another height."""

    def __init__(
        self, status: Status, settings: Settings, hint: Button, edge_sign: "Callable[[], EdgeSign]"
    ) -> None:
        """`hint` is the button, elsewhere on the screen, that opens and closes the advice."""
        self._status, self._settings, self._edge_sign = status, settings, edge_sign
        self._hint, self._tips, self._awake = hint, Tips(settings), False
        self._asked: tuple[object, bool] | None = None
        """The moment for which the player opened or closed the advice, and which they did."""
        self.feat = ""
        """A first or a record that the hand on show has set."""
        self.tip = paragraph(colour=theme.INK)
        self._tip_box = Panel(column(self.tip, margin=(8, 5)), fill=theme.BRASS_LIGHT)
        self._content = column(self._tip_box, gap=6)
        best = Button(tr("Use this"), lambda: self.use(exact=True), "X", Look.QUIET)
        basic = Button(tr("Use BASIC"), lambda: self.use(exact=False), "U", Look.QUIET)
        self._uses = Holder(row(best, basic, gap=0))
        self._why = Button("", self.toggle, "V", Look.QUIET)
        self.scrolled = Scrolled(column(self._content, STRETCH, gap=0))
        self._foot = column(self._uses, self._why, gap=0)
        body = column(gap=2, margin=_MARGIN).add(self.scrolled, stretch=1).add(self._foot)
        super().__init__(body, None, theme.BRASS_DARK, theme.NIGHT, 0.82)
        self._pages: list[QWidget] = []
        # The figures are worked out just after the cards are painted, so as not to delay them.
        self._filling = QTimer(self, singleShot=True, interval=0)
        self._filling.timeout.connect(self._fill_in)
        self._inside = self.scrolled.widget() or self
        self._inside.installEventFilter(self)
        hint.clicked.connect(self.toggle)
        hint.hide()
        self.hide()

    @cached_property
    def advice(self) -> "AdvicePanel":
        from caribbean_desk.ui.shared.advice.panel import AdvicePanel

        self._add_page(page := AdvicePanel(self._settings))
        return page

    @cached_property
    def result(self) -> "ResultPanel":
        from caribbean_desk.ui.shared.advice.result_panel import ResultPanel

        self._add_page(page := ResultPanel())
        return page

    @cached_property
    def edge(self) -> "EdgeSign":
        self._add_page(page := self._edge_sign())
        return page

    def wake(self) -> None:
        self._awake = True
        self._fill_in()

    def refresh(self, status: Status) -> None:
        self._status = status
        self._hint.setVisible(self._may_ask() and not status.animation)
        if status.animation:
            self.hide()
        elif self._awake:
            self._filling.start()

    def catch_up(self) -> None:
        """Fill in at once, for a key that one of its buttons may bear."""
        if self._filling.isActive() or not self._awake:
            self.wake()

    def place(self, column: QRect) -> None:
        """Take as much of the top of this column as is needed."""
        wanted, policy = self._wanted_height(column.width()), Qt.ScrollBarPolicy
        # Left to itself, a scroll bar narrows the text until it is needed.
        fits = wanted <= column.height()
        self._content.setContentsMargins(0, 0, 0 if fits else px(4), 0)
        self.scrolled.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if fits else policy.ScrollBarAsNeeded
        )
        self.setGeometry(column.left(), column.top(), column.width(), min(wanted, column.height()))

    def open_advice(self, wanted: bool = True) -> None:
        self._asked = self._moment(), wanted
        self._fill_in()

    def toggle(self) -> None:
        self.open_advice(not self._advice_is_open())

    def use(self, exact: bool) -> None:
        if (position := self._status.view.position) and self._may_ask():
            solution, estimate = both_advisers(position)
            self.advice_taken.emit((solution if exact else estimate).best)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.resized.emit()
        return False

    def _wanted_height(self, width: int) -> int:
        inside = width - 2 * px(_MARGIN[0])
        content = max(self._inside.heightForWidth(inside), 0)
        return content + self._foot.sizeHint().height() + 2 * px(_MARGIN[1]) + px(3)

    def _fill_in(self) -> None:
        self._filling.stop()
        status, view = self._status, self._status.view
        if status.animation:
            return
        advising = self._advice_is_open()
        page = self._page(advising)
        for each in self._pages:
            each.setVisible(each is page)
        feat = f"★ {self.feat}" if self.feat and status.shows_result else ""
        tip = what_the_last_deal_needs(status) or self._tips.due(status, self._moment())
        tips = feat, "" if advising and self._asked and zoom.compact else tip
        self.tip.say("\n\n".join(filter(None, tips)))
        self._tip_box.setVisible(any(tips))
        self._hint.setChecked(advising)
        self._uses.setVisible(advising and self._may_ask())
        self._why.setVisible(bool(page and view.last) and not view.upcard)
        self._why.say(tr("Back to the result") if advising else tr("Look closer"))
        self.setVisible(page is not None or any(tips))
        self.resized.emit()
        if view.may_lock and advising:
            self.advice_seen.emit()

    def _page(self, advising: bool) -> QWidget | None:
        status, view = self._status, self._status.view
        if view.position and advising:
            self.advice.show_position(view.position, view.me.action or status.selected)
            return self.advice
        if view.upcard or (view.ending and not status.shows_result):
            return None
        if view.last and advising:
            self.advice.show_position(view.last.position(view.table), view.last.mine.action)
            return self.advice
        if view.last:
            self.result.show_hand(view.table, view.last)
            return self.result
        # The rules of somebody's own table may well favour the player.
        if view.hand > 1 or view.fixed_bet or view.table in TABLES.values():
            return None
        self.edge.show_ante((status.next_bet or status.usual_bet).ante)
        return self.edge

    def _may_ask(self) -> bool:
        view, mode = self._status.view, self._settings[ADVICE]
        return view.may_lock and view.policy.advice and mode is not AdviceMode.AFTER_HAND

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
        unasked = self._settings[ADVICE] is AdviceMode.ALWAYS or self._settings[HINTS]
        return unasked and self._may_ask()
