"""The rail under the felt: the balance, the buttons of the moment, and the chips."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, LEFT, Figure, Fitted
from caribbean_desk.ui.kit.layouts import STRETCH, column, laid_out_once, row
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.table.controller import Controller, Offer
from caribbean_desk.ui.table.prompts import prompt
from caribbean_desk.ui.table.rack import AnteField, Rack
from caribbean_desk.ui.table.stage import Caption
from caribbean_desk.ui.text.language import tr
from engine.actions import FOLD, RAISE


class _WideButton(Button):
    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(px(140), 0))


class _Balance(Figure):
    def sizeHint(self) -> QSize:
        # As wide as the rack where there is room, so that the buttons are under the cards.
        return super().sizeHint().expandedTo(QSize(px(190), 0))


class ActionBar(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.balance = _Balance(tr("Balance"), Type.TITLE, LEFT)
        self.prompt = Fitted(align=CENTRE)
        self.clear = Button(tr("Clear Bets"), controller.clear_bets, "C")
        self.rebet = Button(tr("Rebet"), controller.rebet, "E")
        self.ante = AnteField(controller, lambda problem: self._say(f"⚠ {problem}", theme.LOSS))
        self.most = Button(tr("Max"), controller.bet_most, "M")
        self.fold_button = _WideButton(tr("Fold"), partial(controller.decide, FOLD), "F")
        self.raise_button = _WideButton(tr("Raise"), partial(controller.decide, RAISE), "R")
        self.solo = Button(
            tr("Play solo meanwhile"), lambda: controller.context.rooms.step_away(), "S"
        )
        self.nudge = Button(tr("Nudge"), controller.nudge, "N")
        self.summary = Button(tr("Session summary"), controller.presenter.clear_result, "S")
        self.main = _WideButton("", controller.take_offer, "Return", Look.MAIN)
        self.rack = Rack(controller)
        self._betting = (self.clear, self.rebet, self.ante, self.most)
        self._deciding = {FOLD: self.fold_button, RAISE: self.raise_button}
        self._waiting = (self.solo, self.nudge)
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        controls = (
            *self._betting,
            *self._deciding.values(),
            *self._waiting,
            self.summary,
            self.main,
        )
        buttons = row(STRETCH, *controls, STRETCH, gap=6)
        line = row(column(STRETCH, self.balance, STRETCH)).add(buttons, stretch=1).add(self.rack)
        self.setLayout(column(self.prompt, line, gap=0, margin=(16, 4)))
        controller.presenter.stage.captions.watch(
            Caption.BALANCE, lambda text: self.balance.say(text.title)
        )

    def refresh(self) -> None:
        with laid_out_once(self):
            self._show_controls()
            self._show_offer(self._controller.offer)
            self._say(*prompt(self._controller))

    def _show_controls(self) -> None:
        controller = self._controller
        view, draft, offer = controller.view, controller.draft, controller.offer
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
            button.setChecked(draft.selected == action)
            button.set_look(
                Look.MAIN if draft.selected == action and not view.table.buying else Look.PLAIN
            )
        self.summary.setVisible(
            offer is Offer.NEW_SESSION and bool(view.ending) and controller.presenter.shows_result
        )
        self.clear.setEnabled(draft.is_laid_out)
        self.rebet.setEnabled(controller.presenter.moving or controller.last_bet is not None)
        self.nudge.setEnabled(controller.can_nudge)
        self.ante.show_ante(draft.bet.ante)
        self.rack.chips[controller.chip].setChecked(True)

    def _show_offer(self, offer: Offer) -> None:
        view, draft = self._controller.view, self._controller.draft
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
            self.main.setEnabled(not view.table.objection(draft.bet, view.me.balance))
        else:
            self.main.setEnabled(offer is not Offer.LOCK or draft.selected is not None)

    def _say(self, text: str, colour: str) -> None:
        if text != self.prompt.text():
            announce.announce(self, text)
        self.prompt.say(text, colour)
