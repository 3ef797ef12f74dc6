"""What the player can do at the table. Each act first finishes any animation, then checks the
view that this leaves on screen, so it is safe to call at any moment.
"""

from collections.abc import Callable, Coroutine
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.preferences import CHOSEN_CHIP
from caribbean_desk.ui.table import dialogs
from caribbean_desk.ui.table.presenter import Presenter
from caribbean_desk.ui.text.language import tr
from engine.actions import Action, buy
from engine.chips import Chips
from engine.commands import End, Lock, Post, Rematch
from engine.ranking import arranged
from engine.tables import LARGEST_ANTE, Bet
from engine.view import Phase, View


class Offer(Enum):
    """What the main button does."""

    DEAL = auto()
    REBET_AND_DEAL = auto()
    LOCK = auto()
    NEW_SESSION = auto()
    WAIT = auto()
    LEAVE = auto()


class Controller(QObject):
    ready = Signal()
    """The command that was on its way has been answered."""
    wants_advice = Signal()

    def __init__(self, context: Context, seat: Seat, presenter: Presenter) -> None:
        super().__init__()
        self.context, self.seat, self.presenter = context, seat, presenter
        self.draft = presenter.draft
        self.sending = False
        self.ending_it = False
        """Whether this player's order to end the session is on its way."""

    @property
    def view(self) -> View:
        return self.presenter.view

    @property
    def chip(self) -> Chips:
        chosen = self.context.store.settings[CHOSEN_CHIP]
        return chosen if chosen in RACK else CHOSEN_CHIP.default

    @property
    def last_bet(self) -> Bet | None:
        return self.view.last.mine.bet if self.view.last else None

    @property
    def short_of_chips(self) -> bool:
        """Whether even the smallest chip of the rack cannot be played."""
        return self.view.table.largest_ante(self.view.me.balance, bonus=False) < RACK[0]

    @property
    def can_nudge(self) -> bool:
        """A host's game hears a nudge on any screen; a guest's only while it is connected."""
        presence = self.seat.presence
        if presence is None or presence.friend is None or self.seat.link is not Link.ONLINE:
            return False
        return presence.friend_present or not self.context.rooms.can_invite

    @property
    def offer(self) -> Offer:
        view, coming = self.view, self.presenter.coming
        if coming:  # Only the phase is used here: the rest would give the result away.
            return Offer.LOCK if coming.upcard else Offer.REBET_AND_DEAL
        if view.ending and not view.ending.allows_rematch:
            return Offer.LEAVE
        if self.seat.link is not Link.ONLINE:
            return Offer.WAIT
        if view.phase is Phase.ENDED:
            return Offer.WAIT if view.me.wants_rematch else Offer.NEW_SESSION
        if view.may_lock:
            return Offer.LOCK
        if not view.may_post:
            return Offer.WAIT
        if self.draft.is_laid_out:
            return Offer.DEAL
        if self.short_of_chips:
            return Offer.NEW_SESSION
        return Offer.REBET_AND_DEAL if self.last_bet else Offer.DEAL

    def take_offer(self) -> None:
        offered = self.offer
        self.presenter.finish()
        if self.offer is not offered:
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
                self._send(self._start_afresh)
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

    def bet_most(self) -> None:
        if self._may_bet():
            self.set_ante(self.view.table.largest_ante(self.view.me.balance, self.draft.bonus))

    def clear_bets(self) -> None:
        if self._may_bet():
            self.draft.clear()
            self._laid()

    def rebet(self) -> None:
        if self._may_bet() and self.last_bet:
            self.draft.lay_out(self.last_bet)
            self._laid()

    def deal(self) -> None:
        bet = self.draft.bet
        if self._may_bet() and not self.view.table.objection(bet, self.view.me.balance):
            self._send(lambda: self.seat.send(Post(bet)))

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
            self._send(lambda: self._lock_unless_rethought(action))

    def end_session(self) -> None:
        self.presenter.finish()
        if self.view.may_end:
            self._send(self._end_if_confirmed)

    def nudge(self) -> None:
        self.context.tasks.spawn(self.seat.nudge())
        self.context.window.tell(tr("Your friend has been nudged."))

    async def _lock_unless_rethought(self, action: Action) -> None:
        position = self.view.position
        assert position is not None
        self.presenter.rest_soon()  # The friend hears of the choice before it is drawn here.
        match await dialogs.consult_tutor(self.context, position, action):
            case dialogs.Tutor.PLAY:
                await self.seat.send(Lock(action))
            case dialogs.Tutor.SHOW:
                self.wants_advice.emit()

    async def _end_if_confirmed(self) -> None:
        if await dialogs.confirm_end(self.context, self.view):
            self.ending_it = True
            try:
                await self.seat.send(End())
            finally:
                self.ending_it = False

    async def _start_afresh(self) -> None:
        if self.view.phase is Phase.ENDED:
            await self.seat.send(Rematch())
        else:
            await self._end_if_confirmed()

    def _may_bet(self) -> bool:
        self.presenter.finish()
        return self.view.may_post and not self.sending

    def _may_decide(self) -> bool:
        self.presenter.finish()
        return self.view.may_lock and not self.sending

    def _laid(self) -> None:
        self.context.sounds.play(Sound.CHIP)
        self.presenter.rest()

    def _send(self, errand: Callable[[], Coroutine[None, None, None]]) -> None:
        async def run() -> None:
            try:
                await errand()
            finally:
                self.sending = False
            self.ready.emit()

        if not self.sending:
            self.sending = True
            self.context.tasks.spawn(run(), owner=self)
