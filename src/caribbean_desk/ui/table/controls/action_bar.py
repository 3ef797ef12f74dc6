"""The rail under the felt: the balance, the buttons of the moment, and the chips.

It has fixed zones. Whatever can raise a bet is in the outer ones, and Fold, Raise and Lock never
are, so a late click on a decision cannot stake more.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QAbstractButton, QLayout, QSizePolicy, QWidget

from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Fitted
from caribbean_desk.ui.kit.layouts import STRETCH, column, laid_out_once, row
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import px, zoom
from caribbean_desk.ui.shared.commands import CommandButton, Commands, Do
from caribbean_desk.ui.table.controls.gauges import AnteLadder, Balance
from caribbean_desk.ui.table.controls.rack import AnteField, Rack
from caribbean_desk.ui.table.presenter.stage import Text
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import tr
from engine.chips import Chips
from engine.deal.actions import FOLD, RAISE

if TYPE_CHECKING:
    from caribbean_desk.ui.table.room.waiting import WaitingButtons

_IN_A_HAND = (Do.DEAL, Do.LOCK, Do.SKIP)


class Prompt(Fitted):
    """The line that says what to do next."""

    def __init__(self) -> None:
        super().__init__(align=CENTRE)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def tell(self, text: Text) -> None:
        if text.words != self.text():
            announce.announce(self, text.words)
        self.say(text.words, text.colour)


class WideButton(CommandButton):
    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(px(92 if zoom.compact else 104), 0))


class Zone(Holder):
    """Its width does not depend on what it holds."""

    def __init__(self, layout: QLayout, compact: int, roomy: int) -> None:
        super().__init__(layout)
        self._widths = compact, roomy
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self._widths[not zoom.compact]), px(40 if zoom.compact else 52))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class ActionBar(QWidget):
    chip_chosen = Signal(object)

    def __init__(
        self, commands: Commands, waiting: "WaitingButtons | None", leads_on: bool
    ) -> None:
        """Where the finish `leads_on` to something else, a rematch is not the obvious choice."""
        super().__init__()
        self._commands, self._waiting = commands, waiting
        self._looks = {Do.SKIP: Look.QUIET} | ({Do.REMATCH: Look.PLAIN} if leads_on else {})
        self.balance, self.ladder = Balance(), AnteLadder()
        self.prompt, self.ante = Prompt(), AnteField()
        self.ante.refused.connect(
            lambda problem: self.prompt.tell(Text(f"⚠ {problem}", theme.LOSS))
        )
        self.rebet, self.most, self.key_cards = (
            CommandButton(commands, do, Look.QUIET) for do in (Do.REBET, Do.BET_MOST, Do.KEY_CARDS)
        )
        self.clear, self.undo, self.hint = (
            CommandButton(commands, do) for do in (Do.CLEAR, Do.UNDO, Do.HINT)
        )
        self.fold_button = WideButton(commands, Do.FOLD)
        self.raise_button = WideButton(commands, Do.RAISE)
        self.main = WideButton(commands, Do.DEAL, Look.MAIN)
        self.rack = Rack(self.chip_chosen.emit)
        for toggle in (self.hint, self.key_cards):
            toggle.setCheckable(True)
        self._deciding = {FOLD: self.fold_button, RAISE: self.raise_button}
        stakes = row(gap=2).add(self.balance, stretch=1).add(self.ladder, stretch=2)
        self._choices = Zone(
            row(STRETCH, self.clear, self.undo, *self._deciding.values(), gap=5), 258, 270
        )
        self._offer = Zone(row(self.main, STRETCH), 152, 170)
        line = row(
            Zone(stakes.add(self.key_cards, self.rebet, self.ante, self.most), 192, 316),
            *(STRETCH, self._choices, *filter(None, [waiting]), self._offer, STRETCH),
            Zone(row(STRETCH, self.hint, self.rack, gap=0), 162, 232),
            gap=4,
        )
        self.setLayout(column(self.prompt, line, gap=0, margin=(10, 2)))

    @property
    def buttons(self) -> list[QAbstractButton]:
        return list(self.findChildren(Button))

    def refresh(self, status: Status, chip: Chips) -> None:
        with laid_out_once(self):
            self._show_betting(status)
            self._show_deciding(status)
            self._show_offer(status)
            if self._waiting:
                self._waiting.refresh(status)
        self.rack.chips[chip].setChecked(True)

    def _show_betting(self, status: Status) -> None:
        betting, is_roomy = status.is_betting, not zoom.compact and zoom.squeeze == 1
        for control in (self.ante, self.rack):
            control.setVisible(betting)
        self.most.refresh(betting)
        self.rebet.refresh(betting and status.last_bet and is_roomy)
        is_begun = betting and (status.has_bet or self._commands[Do.UNDO].isEnabled())
        for button in (self.clear, self.undo):
            button.refresh(is_begun)
        self.ante.show_ante(status.bet.ante, status.next_bet is not None)

    def _show_deciding(self, status: Status) -> None:
        view, buying = status.view, status.view.table.buying
        for action, button in self._deciding.items():
            button.refresh(status.offer is Do.LOCK)
            button.setCheckable(buying)
            button.setChecked(status.selected == action)
            button.set_look(Look.MAIN if status.selected == action and not buying else Look.PLAIN)
        self.key_cards.refresh(view.seen and view.position and not status.animation)
        self.ladder.setVisible(len(set(view.policy.antes)) > 1 and self.key_cards.isHidden())
        self.ladder.show_deal(view.policy.antes, view.hand)

    def _show_offer(self, status: Status) -> None:
        offer = status.offer
        locks_at_once = offer is Do.LOCK and not status.view.table.buying
        self.main.refresh(offer and not locks_at_once, offer)
        self.main.set_look(self._looks.get(self.main.do, Look.MAIN))
        if status.is_unanswered and offer not in (Do.SKIP, None):
            self.main.say(tr("Waiting…"))
            self.main.setEnabled(False)
            self.main.show()
        self._choices.setVisible(offer in _IN_A_HAND)
        self._offer.setVisible(offer is not None)
