"""The rail under the felt: the balance, the buttons of the moment, and the chips."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, LEFT, Figure, Fitted
from caribbean_desk.ui.kit.layouts import STRETCH, column, laid_out_once, row
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.table.prompts import prompt
from caribbean_desk.ui.table.rack import AnteField, Rack
from caribbean_desk.ui.table.status import Offer, Status
from caribbean_desk.ui.text.language import tr
from engine.actions import FOLD, RAISE
from engine.chips import Chips
from engine.tables import Bet


class _WideButton(Button):
    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(px(140), 0))


class _Balance(Figure):
    def sizeHint(self) -> QSize:
        # As wide as the rack where there is room, so that the buttons are under the cards.
        return super().sizeHint().expandedTo(QSize(px(190), 0))


class ActionBar(QWidget):
    """The screen connects its buttons."""

    chip_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.balance = _Balance(tr("Balance"), Type.TITLE, LEFT)
        self.prompt = Fitted(align=CENTRE)
        self.clear = Button(tr("Clear Bets"), key="C")
        self.rebet = Button(tr("Rebet"), key="E")
        self.ante = AnteField()
        self.ante.refused.connect(lambda problem: self._say(f"⚠ {problem}", theme.LOSS))
        self.most = Button(tr("Max"), key="M")
        self.fold_button = _WideButton(tr("Fold"), key="F")
        self.raise_button = _WideButton(tr("Raise"), key="R")
        self.solo = Button(tr("Play solo meanwhile"), key="S")
        self.nudge = Button(tr("Nudge"), key="N")
        self.summary = Button(tr("Session summary"), key="S")
        self.main = _WideButton("", key="Return", look=Look.MAIN)
        self.rack = Rack(self.chip_chosen.emit)
        self._betting = (self.clear, self.rebet, self.ante, self.most)
        self._deciding = {FOLD: self.fold_button, RAISE: self.raise_button}
        self._waiting = (self.solo, self.nudge)
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        controls = (*self._betting, *self._deciding.values(), *self._waiting, self.summary)
        buttons = row(STRETCH, *controls, self.main, STRETCH, gap=6)
        line = row(column(STRETCH, self.balance, STRETCH)).add(buttons, stretch=1).add(self.rack)
        self.setLayout(column(self.prompt, line, gap=0, margin=(16, 4)))

    def refresh(self, status: Status, chip: Chips, can_nudge: bool) -> None:
        with laid_out_once(self):
            self._show_controls(status)
            self._show_offer(status)
            self._say(*prompt(status))
        self.nudge.setEnabled(can_nudge)
        self.rack.chips[chip].setChecked(True)

    def _show_controls(self, status: Status) -> None:
        view, offer = status.view, status.offer
        betting = offer in (Offer.DEAL, Offer.REBET_AND_DEAL) or (
            offer is Offer.NEW_SESSION and view.may_post
        )
        for control in self._betting:
            control.setVisible(betting)
        for control in self._waiting:
            control.setVisible(offer is Offer.WAIT)
        for action, button in self._deciding.items():
            button.setVisible(offer is Offer.LOCK)
            button.setCheckable(view.table.buying)
            button.setChecked(status.selected == action)
            button.set_look(
                Look.MAIN if status.selected == action and not view.table.buying else Look.PLAIN
            )
        self.summary.setVisible(
            offer is Offer.NEW_SESSION and bool(view.ending) and status.shows_result
        )
        self.clear.setEnabled(status.bet != Bet(0))
        self.rebet.setEnabled(bool(status.coming or view.last))
        self.ante.show_ante(status.bet.ante, not view.table.objection(status.bet, view.me.balance))

    def _show_offer(self, status: Status) -> None:
        view, offer = status.view, status.offer
        text = {
            Offer.DEAL: tr("Deal"),
            Offer.REBET_AND_DEAL: tr("Rebet & Deal"),
            Offer.LOCK: tr("Lock") if view.table.buying else "",
            Offer.NEW_SESSION: tr("Rematch") if view.other and view.ending else tr("New session"),
            Offer.LEAVE: tr("Back to the tables"),
        }.get(offer, "")
        self.main.say(text)
        # Its place is kept, or an impatient second click on Deal would land on Raise.
        policy = self.main.sizePolicy()
        policy.setRetainSizeWhenHidden(offer is Offer.LOCK)
        self.main.setSizePolicy(policy)
        self.main.setVisible(bool(text))
        if offer is Offer.DEAL:
            self.main.setEnabled(not view.table.objection(status.bet, view.me.balance))
        else:
            self.main.setEnabled(offer is not Offer.LOCK or status.selected is not None)

    def _say(self, text: str, colour: str) -> None:
        if text != self.prompt.text():
            announce.announce(self, text)
        self.prompt.say(text, colour)
