"""The panel on the felt: a hint during a hand, and the result after it.

It is only as tall as what it says, and with nothing to say it is gone. Its pages are built after
the first frame.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Look
from caribbean_desk.ui.kit.labels import W, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Scrolled
from caribbean_desk.ui.kit.tasks import delayed
from caribbean_desk.ui.kit.theme import px, zoom
from caribbean_desk.ui.preferences import ADVICE, HINTS, AdviceMode
from caribbean_desk.ui.shared.commands import CommandButton, Commands, Do
from caribbean_desk.ui.table.presenter.contest import what_the_last_deal_needs
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.table.presenter.tips import Tips
from caribbean_desk.ui.text.language import tr
from engine.tables.table import TABLES

if TYPE_CHECKING:
    from caribbean_desk.ui.shared.advice.panel import AdvicePanel
    from caribbean_desk.ui.shared.advice.result_panel import ResultPanel
    from caribbean_desk.ui.table.controls.edge_sign import EdgeSign

_MARGIN = (10, 7)


class SidePanel(Panel):
    advice_seen = Signal()
    resized = Signal()
    """It wants another height."""

    def __init__(
        self, context: Context, commands: Commands, status: Status, hint: CommandButton
    ) -> None:
        """`hint` is the button, elsewhere on the screen, that opens and closes the advice."""
        self._context, self._settings, self._status = context, context.store.settings, status
        self._hint, self._tips, self._awake = hint, Tips(self._settings), False
        commands.add(Do.HINT, self._toggle, self._has_advice, self._hint_in_words)
        self._asked: tuple[object, bool] | None = None
        """The moment for which the player opened or closed the advice, and which they did."""
        self.feat = ""
        """A first or a record that the hand on show has set."""
        self.tip = paragraph(colour=theme.INK)
        self._tip_box = Panel(column(self.tip, margin=(8, 5)), fill=theme.BRASS_LIGHT)
        self._content = column(self._tip_box, gap=6)
        self._uses = [CommandButton(commands, do, Look.QUIET) for do in (Do.USE_BEST, Do.USE_BASIC)]
        self._why = CommandButton(commands, Do.HINT, Look.QUIET)
        self.scrolled = Scrolled(column(self._content, STRETCH, gap=0))
        self._foot = column(row(*self._uses, gap=0), self._why, gap=0)
        body = column(gap=2, margin=_MARGIN).add(self.scrolled, stretch=1).add(self._foot)
        super().__init__(body, None, theme.BRASS_DARK, theme.NIGHT, 0.82)
        self._pages: list[QWidget] = []
        # The figures are worked out just after the cards are painted, so as not to delay them.
        self._filling = delayed(self, self._fill_in)
        self._inside = self.scrolled.widget() or self
        self._inside.installEventFilter(self)
        hint.hide()
        self.hide()

    @cached_property
    def advice(self) -> "AdvicePanel":
        from caribbean_desk.ui.shared.advice.panel import AdvicePanel

        return self._added(AdvicePanel(self._settings, not self._status.view.policy.is_contest))

    @cached_property
    def result(self) -> "ResultPanel":
        from caribbean_desk.ui.shared.advice.result_panel import ResultPanel

        return self._added(ResultPanel())

    @cached_property
    def edge(self) -> "EdgeSign":
        from caribbean_desk.ui.table.controls.edge_sign import EdgeSign

        return self._added(EdgeSign(self._settings, self._context.tasks, self._status.view.table))

    @property
    def was_asked_to_advise(self) -> bool:
        return self.isVisible() and self._asked == (self._moment(), True)

    def wake(self) -> None:
        self._awake = True
        self._fill_in()

    def refresh(self, status: Status) -> None:
        self._status = status
        self._hint.refresh(self.may_ask() and not status.animation)
        if status.animation:
            self.hide()
        elif self._awake:
            self._filling.start()

    def place(self, column: QRect) -> None:
        """Take as much of the top of this column as is needed."""
        wanted, policy = self.height_for(column.width()), Qt.ScrollBarPolicy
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

    def _toggle(self) -> None:
        self.open_advice(not self._advice_is_open())

    def _has_advice(self) -> bool:
        status, view = self._status, self._status.view
        looks_back = view.last and not view.upcard and (status.shows_result or not view.ending)
        return bool(self.may_ask() or looks_back)

    def _hint_in_words(self) -> str:
        if self._status.view.upcard:
            return Do.HINT.title
        return tr("Back to the result") if self._advice_is_open() else tr("Look closer")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.resized.emit()
        return False

    def height_for(self, width: int) -> int:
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
        use_best, use_basic = self._uses
        use_best.refresh(advising and self.may_ask())
        use_basic.refresh(advising and self.may_ask() and not view.policy.is_contest)
        self._why.refresh(page and view.last and not view.upcard)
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
            self.result.show_hand(view.table, view.last, not view.policy.is_contest)
            return self.result
        # The rules of somebody's own table may well favour the player.
        if view.hand > 1 or view.fixed_bet or view.table in TABLES.values():
            return None
        self.edge.show_ante((status.next_bet or status.usual_bet).ante)
        return self.edge

    def may_ask(self) -> bool:
        view, mode = self._status.view, self._settings[ADVICE]
        return view.may_lock and view.policy.advice and mode is not AdviceMode.AFTER_HAND

    def _added(self, page: W) -> W:
        self._pages.append(page)
        self._content.add(page)
        page.hide()
        return page

    def _moment(self) -> object:
        view = self._status.view
        return view.session, view.hand, view.upcard

    def _advice_is_open(self) -> bool:
        if self._asked and self._asked[0] == self._moment():
            return self._asked[1]
        unasked = self._settings[ADVICE] is AdviceMode.ALWAYS or self._settings[HINTS]
        return unasked and self.may_ask()
