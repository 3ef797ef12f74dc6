"""What the player can do at the table. Each act first finishes any animation, then checks the
view that this leaves on screen, so it is safe to call at any moment.
"""

from PySide6.QtCore import QObject, Signal

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.preferences import CHOSEN_CHIP, TUTOR_PERCENT
from caribbean_desk.ui.shared.amount_dialog import which_amount
from caribbean_desk.ui.table import dialogs
from caribbean_desk.ui.table.presenter import Presenter
from caribbean_desk.ui.table.status import Offer
from caribbean_desk.ui.text.language import tr
from engine.actions import Action, buy
from engine.chips import AmbiguousAmount, Chips
from engine.commands import Command, End, Lock, Post, Rematch
from engine.ranking import arranged
from engine.tables import LARGEST_ANTE, Bet
from engine.view import View


class Controller(QObject):
    ready = Signal()
    """The command that was on its way has been answered."""
    wants_advice = Signal()

    def __init__(self, context: Context, seat: Seat, presenter: Presenter) -> None:
        super().__init__()
        self.context, self.seat, self.presenter = context, seat, presenter
        self.draft = presenter.draft
        self.sending: Command | None = None

    @property
    def view(self) -> View:
        return self.presenter.view

    @property
    def chip(self) -> Chips:
        chosen = self.context.store.settings[CHOSEN_CHIP]
        return chosen if chosen in RACK else CHOSEN_CHIP.default

    @property
    def can_nudge(self) -> bool:
        """A host's game hears a nudge on any screen; a guest's only while it is connected."""
        presence = self.seat.presence
        if presence is None or presence.friend is None or self.seat.link is not Link.ONLINE:
            return False
        return presence.friend_present or not self.context.rooms.can_invite

    def take_offer(self) -> None:
        offered = self.presenter.status.offer
        self.presenter.finish()
        if self.presenter.status.offer is not offered:
            return  # The press was meant for what the button said before.
        match offered:
            case Offer.DEAL:
                self.deal()
            case Offer.REBET_AND_DEAL:
                self.rebet()
                self.deal()
            case Offer.LOCK:
                self.lock()
            case Offer.NEW_SESSION:
                self._send(Rematch() if self.view.ending else End())
            case Offer.LEAVE:
                self.context.navigator.show_start()

    def choose_chip(self, value: Chips) -> None:
        self.context.store.settings[CHOSEN_CHIP] = value
        self.presenter.rest()

    def add_chip(self) -> None:
        if self._may_bet() and self.draft.bet.ante + self.chip <= LARGEST_ANTE:
            self.draft.chips.append(self.chip)
            self._laid()

    def take_chip(self) -> None:
        if self._may_bet() and self.draft.chips:
            self.draft.chips.pop()
            self._laid()

    def toggle_bonus(self) -> None:
        if self._may_bet():
            self.draft.bonus = not self.draft.bonus
            self._laid()

    def take_bonus(self) -> None:
        if self.draft.bonus:
            self.toggle_bonus()

    def set_ante(self, ante: Chips) -> None:
        if self._may_bet():
            self.draft.lay_out(Bet(ante, self.draft.bonus))
            self._laid()

    def ask_which_ante(self, typed: str, doubt: AmbiguousAmount) -> None:
        async def ask() -> None:
            if (ante := await which_amount(self.context.window, typed, doubt)) is not None:
                self.set_ante(ante)

        self.context.tasks.spawn(ask(), owner=self)

    def bet_most(self) -> None:
        if self._may_bet():
            self.set_ante(self.view.table.largest_ante(self.view.me.balance, self.draft.bonus))

    def clear_bets(self) -> None:
        if self._may_bet():
            self.draft.clear()
            self._laid()

    def rebet(self) -> None:
        if self._may_bet() and self.view.last:
            self.draft.lay_out(self.view.last.mine.bet)
            self._laid()

    def deal(self) -> None:
        bet = self.draft.bet
        if self._may_bet() and not self.view.table.objection(bet, self.view.me.balance):
            self._send(Post(bet))

    def select(self, action: Action | None) -> None:
        if self._may_decide():
            self.draft.selected = action
            self.presenter.rest()

    def decide(self, action: Action) -> None:
        """Raise or Fold: it selects where there is more to choose from, and else it locks."""
        if self.view.table.buying:
            self.select(action)
        elif self._may_decide():
            self.draft.selected = action
            self.lock()

    def pick_card(self, place: int) -> None:
        if self._may_decide() and self.view.table.buying:
            swap = buy(arranged(self.view.cards)[place])
            self.select(None if self.draft.selected == swap else swap)

    def lock(self) -> None:
        if self._may_decide() and (action := self.draft.selected):
            self._send(Lock(action))

    def end_session(self) -> None:
        self.presenter.finish()
        if self.view.may_end:
            self._send(End())

    def nudge(self) -> None:
        if self.seat.room:
            self.context.tasks.spawn(self.seat.room.nudge())
        self.context.window.tell(tr("Your friend has been nudged."))

    def _may_bet(self) -> bool:
        self.presenter.finish()
        return self.view.may_post and not self.sending

    def _may_decide(self) -> bool:
        self.presenter.finish()
        return self.view.may_lock and not self.sending

    def _laid(self) -> None:
        self.context.sounds.play(Sound.CHIP)
        self.presenter.rest()

    def _send(self, command: Command) -> None:
        if not self.sending:
            self.sending = command
            self.context.tasks.spawn(self._confirm_and_send(command), owner=self)

    async def _confirm_and_send(self, command: Command) -> None:
        try:
            if await self._confirmed(command):
                await self.seat.send(command)
        finally:
            self.sending = None
        self.ready.emit()

    async def _confirmed(self, command: Command) -> bool:
        window, position = self.context.window, self.view.position
        if isinstance(command, End):
            return await dialogs.confirm_end(window, in_room=bool(self.view.other))
        if isinstance(command, Lock) and position:
            self.presenter.rest_soon()  # Drawing the choice must not delay sending it.
            tolerated = self.context.store.settings[TUTOR_PERCENT]
            answer = await dialogs.consult_tutor(window, position, command.action, tolerated)
            if answer is dialogs.Tutor.SHOW:
                self.wants_advice.emit()
            return answer is dialogs.Tutor.PLAY
        return True
