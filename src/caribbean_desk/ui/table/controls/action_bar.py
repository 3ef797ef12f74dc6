"""The rail under the felt: the balance, the buttons of the moment, and the chips.

It has fixed zones. Whatever can raise a bet is in the outer ones, and Fold, Raise and Lock never
are, so a late click on a decision cannot stake more.
"""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLayout, QSizePolicy, QWidget

from caribbean_desk.play.seat import Link
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Fitted
from caribbean_desk.ui.kit.layouts import STRETCH, column, laid_out_once, row
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import px, zoom
from caribbean_desk.ui.table.controls.gauges import AnteLadder, Balance
from caribbean_desk.ui.table.controls.rack import AnteField, Rack
from caribbean_desk.ui.table.presenter.stage import Text
from caribbean_desk.ui.table.presenter.status import Offer, Status
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips
from engine.chips import Chips
from engine.deal.actions import FOLD, RAISE, Move
from engine.session import state

NEW_CHIPS_KEY = "Ctrl+N"
"""Never Enter, which a player presses from habit and would lose the summary to."""

_KEYS = {Offer.NEW_SESSION: NEW_CHIPS_KEY, Offer.FRESH_CHIPS: NEW_CHIPS_KEY, Offer.SKIP: "Space"}
_LONGEST_AMOUNT = 6
"""In characters, on a button."""
_IN_A_HAND = (Offer.DEAL, Offer.LOCK, Offer.SKIP)


class _WideButton(Button):
    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(px(92 if zoom.compact else 104), 0))


class _Zone(Holder):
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
    """The screen connects its buttons."""

    chip_chosen = Signal(object)

    def __init__(self, leads_on: bool) -> None:
        """Where the finish `leads_on` to something else, a rematch is not the obvious choice."""
        super().__init__()
        self._looks = {Offer.SKIP: Look.QUIET} | (
            {Offer.NEW_SESSION: Look.PLAIN} if leads_on else {}
        )
        self.balance, self.ladder = Balance(), AnteLadder()
        self.prompt = Fitted(align=CENTRE)
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rebet = Button(tr("Rebet"), key="E", look=Look.QUIET)
        self.ante = AnteField()
        self.ante.refused.connect(lambda problem: self.say(Text(f"⚠ {problem}", theme.LOSS)))
        self.most = Button(tr("Max"), key="M", look=Look.QUIET)
        self.clear, self.undo = Button(tr("Clear"), key="C"), Button(tr("Undo"), key="Ctrl+Z")
        self.fold_button, self.raise_button = (
            _WideButton(tr("Fold"), key="F"),
            _WideButton("", key="R"),
        )
        self.solo = Button(tr("Play solo meanwhile"), key="S")
        self.nudge = Button(tr("Nudge"), key="N")
        self.sit_in = Button(tr("Deal me in"), key="Z")
        self.go_on = Button("", key="G")
        self.main = _WideButton("", key="Return", look=Look.MAIN)
        self.hint = Button(tr("Hint"), key="V")
        self.key_cards = Button(tr("Key cards"), key="L", look=Look.QUIET)
        self.rack = Rack(self.chip_chosen.emit)
        for toggle in (self.hint, self.key_cards):
            toggle.setCheckable(True)
        self._deciding = {FOLD: self.fold_button, RAISE: self.raise_button}
        stakes = row(gap=2).add(self.balance, stretch=1).add(self.ladder, stretch=2)
        self._choices = _Zone(
            row(STRETCH, self.clear, self.undo, *self._deciding.values(), gap=5), 246, 260
        )
        waiting = self.nudge, self.sit_in, self.go_on, self.solo
        self._offer = _Zone(row(self.main, STRETCH), 164, 180)
        self._others = Holder(row(STRETCH, *waiting, STRETCH, gap=5))
        line = row(
            _Zone(stakes.add(self.key_cards, self.rebet, self.ante, self.most), 192, 316),
            *(STRETCH, self._choices, self._others, self._offer, STRETCH),
            _Zone(row(STRETCH, self.hint, self.rack, gap=0), 162, 232),
            gap=4,
        )
        self.setLayout(column(self.prompt, line, gap=0, margin=(10, 2)))

    @property
    def buttons(self) -> list[QAbstractButton]:
        return list(self.findChildren(Button))

    def refresh(self, status: Status, chip: Chips, may_undo: bool) -> None:
        with laid_out_once(self):
            self._show_betting(status, may_undo)
            self._show_deciding(status)
            self._show_waiting(status)
            self._show_offer(status)
        self.rack.chips[chip].setChecked(True)

    def say(self, text: Text) -> None:
        if text.words != self.prompt.text():
            announce.announce(self, text.words)
        self.prompt.say(text.words, text.colour)

    def _show_betting(self, status: Status, may_undo: bool) -> None:
        betting, is_roomy = status.is_betting, not zoom.compact and zoom.squeeze == 1
        for control in (self.ante, self.most, self.rack):
            control.setVisible(betting)
        self.rebet.setVisible(betting and status.last_bet is not None and is_roomy)
        self.clear.setVisible(betting and (status.has_bet or may_undo))
        self.clear.setEnabled(status.has_bet)
        self.undo.setVisible(betting and (status.has_bet or may_undo))
        self.undo.setEnabled(may_undo)
        self.ante.show_ante(status.bet.ante, status.next_bet is not None)

    def _show_deciding(self, status: Status) -> None:
        view, buying, deciding = status.view, status.view.table.buying, status.offer is Offer.LOCK
        for action, button in self._deciding.items():
            button.setVisible(deciding)
            button.setCheckable(buying)
            button.setChecked(status.selected == action)
            button.set_look(Look.MAIN if status.selected == action and not buying else Look.PLAIN)
        if bet := view.me.bet or status.last_bet:  # The view lags behind during the deal.
            stake = chips(Move.RAISE.stake(bet))
            fits = len(stake) <= _LONGEST_AMOUNT
            self.raise_button.say(tr("Raise {stake}", stake=stake) if fits else tr("Raise"))
        self.key_cards.setVisible(bool(view.seen and view.position) and not status.animation)
        self.ladder.setVisible(len(set(view.policy.antes)) > 1 and self.key_cards.isHidden())
        self.ladder.show_deal(view.policy.antes, view.hand)

    def _show_waiting(self, status: Status) -> None:
        view, online = status.view, status.link is Link.ONLINE
        sitting_out = view.me.status is state.Status.SITTING_OUT
        self._others.setVisible(status.offer is Offer.WAIT)
        self.nudge.setVisible(not (status.overdue or sitting_out))
        self.nudge.setEnabled(online and any(each.is_connected for each in status.awaited))
        may_return = sitting_out and view.table.can_cover(view.me.balance) and not view.me.latecomer
        self.sit_in.setVisible(online and may_return)
        self.go_on.setVisible(status.overdue is not None)
        goes_on = view.upcard or not view.policy.is_two_player_free_play
        self.go_on.say(tr("Go on without them") if goes_on else tr("End session"))

    def _show_offer(self, status: Status) -> None:
        view, offer = status.view, status.offer
        text = {
            Offer.START: tr("Start"),
            Offer.DEAL: _deal_in_words(status),
            Offer.LOCK: tr("Lock") if view.table.buying else "",
            Offer.SKIP: tr("Skip"),
            Offer.SUMMARY: tr("Results"),
            Offer.NEW_SESSION: tr("Rematch") if view.others else tr("New session"),
            Offer.FRESH_CHIPS: tr("Fresh chips"),
            Offer.LEAVE: tr("Leave"),
        }.get(offer, "")
        if status.is_unanswered and offer not in (Offer.SKIP, Offer.WAIT):
            text = tr("Waiting…")
        self.main.key = QKeySequence(_KEYS.get(offer, "Return"))
        self.main.setAccessibleDescription(self.main.key.toString())
        self.main.say(text)
        self.main.set_look(self._looks.get(offer, Look.MAIN))
        self.main.setVisible(bool(text))
        self._choices.setVisible(offer in _IN_A_HAND)
        self._offer.setVisible(offer is not Offer.WAIT)
        needs = {Offer.DEAL: status.next_bet, Offer.LOCK: status.selected}.get(offer, True)
        self.main.setEnabled(offer is Offer.SKIP or (bool(needs) and not status.is_unanswered))


def _deal_in_words(status: Status) -> str:
    view, bet = status.view, status.next_bet
    if view.fixed_bet:
        return tr("Ready") if status.presence else tr("Deal")
    stake = chips(view.table.posted(bet)) if bet and not status.has_bet else ""
    return (
        tr("Bet {stake} & deal", stake=stake) if 0 < len(stake) <= _LONGEST_AMOUNT else tr("Deal")
    )
