"""What the player can do with their own seat. Each act first finishes any animation, then checks
the view that this leaves on screen, so it is safe to call at any moment.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from caribbean_desk.play.seat import Seat
from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.preferences import CHOSEN_CHIP, TUTOR_PERCENT
from caribbean_desk.ui.shared.amount_dialog import which_amount
from caribbean_desk.ui.shared.tables.stakes import Spot
from caribbean_desk.ui.table.input import dialogs
from caribbean_desk.ui.table.presenter.presenter import Presenter
from caribbean_desk.ui.table.presenter.status import Offer
from engine.chips import AmbiguousAmount, Chips
from engine.deal.actions import Action, buy
from engine.hands.cards import spell
from engine.hands.ranking import arranged
from engine.session.commands import Command, End, FreshChips, Lock, Post, Rematch, SitOut, Start
from engine.session.permissions import allows
from engine.session.state import Status
from engine.session.view import View
from engine.tables.side_bets import SideBet
from engine.tables.table import LARGEST_ANTE, Bet

_ADVISED_HANDS = Setting[tuple[str, ...]]("advised_hands", tuple[str, ...], ())
"""The latest hands whose advice was seen. Saved at once, so that a restart cannot hide it."""
_ADVISED_HANDS_KEPT = 20
SURPRISING_RISE = 3
"""A bet that keys have made so many times the last is asked about."""


class Controller(QObject):
    ready = Signal()
    """The command that was on its way has been answered."""
    wants_advice = Signal()

    def __init__(self, context: Context, seat: Seat, presenter: Presenter) -> None:
        super().__init__()
        self.context, self.seat, self.presenter = context, seat, presenter
        self.draft = presenter.draft
        self.sending: Command | None = None
        self._laid_out = Setting(f"laid_out:{seat.view.table.id}", Bet, Bet(0))

    @property
    def view(self) -> View:
        return self.presenter.view

    @property
    def chip(self) -> Chips:
        chosen = self.context.store.settings[CHOSEN_CHIP]
        return chosen if chosen in RACK else CHOSEN_CHIP.default

    def resume(self) -> None:
        """Lay out again the chips that a solo player left on the felt."""
        bet, table = self.context.store.settings[self._laid_out], self.view.table
        # The table's rules may have changed since.
        offered = table.has_bonus >= bet.bonus and all(
            table.side_bet(at.kind) for at in bet.side_bets
        )
        if (
            not self.view.others
            and self.view.may_post
            and offered
            and 0 <= bet.ante <= LARGEST_ANTE
        ):
            self.draft.lay_out(bet)

    def suspend(self) -> None:
        if not self.view.others:
            self.context.store.settings[self._laid_out] = self.draft.bet

    def take_offer(self) -> None:
        offered = self.presenter.status.offer
        self.presenter.finish()
        if self.presenter.status.offer is not offered:
            return  # The press was meant for what the button said before.
        match offered:
            case Offer.START:
                self.send(Start())
            case Offer.DEAL:
                self.deal()
            case Offer.LOCK:
                self.lock()
            case Offer.SUMMARY:
                self.presenter.clear_result()
            case Offer.NEW_SESSION:
                self.send(Rematch())
            case Offer.FRESH_CHIPS:
                self.take_fresh_chips()
            case Offer.LEAVE:
                self.context.navigator.show_start()

    def choose_chip(self, value: Chips) -> None:
        self.context.store.settings[CHOSEN_CHIP] = value
        self.presenter.rest()

    def add_chip(self, spot: Spot = Spot.ANTE) -> None:
        """A bet of a fixed size is put on, or taken off if it is there."""

        def add() -> None:
            laid, ante, side = self.draft.chips[spot], self.draft.bet.ante, self._side_bet(spot)
            if spot is Spot.BONUS:
                self.draft.bonus = not self.draft.bonus
            elif side and side.stake:
                self.draft.put(spot, 0 if laid else side.stake)
            elif side and ante and sum(laid) + self.chip > ante:
                self.draft.put(spot, ante)
            elif sum(laid) + self.chip <= LARGEST_ANTE:
                laid.append(self.chip)

        self._lay(add)

    def take_chip(self, spot: Spot = Spot.ANTE) -> None:
        def take() -> None:
            if spot is Spot.BONUS:
                self.draft.bonus = False
            elif (side := self._side_bet(spot)) and side.stake:
                self.draft.put(spot, 0)
            else:
                del self.draft.chips[spot][-1:]

        self._lay(take)

    def set_ante(self, ante: Chips) -> None:
        self._lay(partial(self.draft.put, Spot.ANTE, ante))

    def type_ante(self, ante: Chips) -> None:
        self.set_ante(ante)
        self.draft.by_key = True

    def ask_which_ante(self, typed: str, doubt: AmbiguousAmount) -> None:
        async def ask() -> None:
            if (ante := await which_amount(self.context.window, typed, doubt)) is not None:
                self.set_ante(ante)

        self.context.tasks.spawn(ask(), owner=self)

    def bet_most(self) -> None:
        if self._may_bet():
            bet = self.draft.bet
            free = self.view.me.balance - bet.side_stakes
            self.set_ante(self.view.table.largest_ante(free, bet.bonus))

    def clear_bets(self) -> None:
        self._lay(partial(self.draft.lay_out, Bet(0)))

    def rebet(self) -> None:
        self._lay(lambda: self.draft.lay_out(self.presenter.last_bet or self.draft.bet))

    def undo(self) -> None:
        if self._may_bet():
            self.draft.undo()
            self._laid()

    def deal(self) -> None:
        self.presenter.finish()
        if self.view.may_post and (bet := self.presenter.status.next_bet):
            self.send(Post(bet))

    def select(self, action: Action | None) -> None:
        if self._may_decide():
            self.draft.selected = action
            self.presenter.rest()

    def take_advice(self, action: Action) -> None:
        self.note_advice_seen()
        self.select(action)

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
            self.send(Lock(action, advised=self._was_advised()))

    def note_advice_seen(self) -> None:
        settings = self.context.store.settings
        if self.seat.view.may_lock and not self._was_advised():
            hands = (*settings[_ADVISED_HANDS], self._hand_in_play())
            settings[_ADVISED_HANDS] = hands[-_ADVISED_HANDS_KEPT:]

    def end_session(self) -> None:
        self.presenter.finish()
        if allows(self.view, End()):
            self.send(End())

    def take_fresh_chips(self) -> None:
        """At a table of one or two they come with a new session."""
        if allows(self.view, FreshChips()):
            self.send(FreshChips())
        else:
            self.end_session()

    def toggle_sitting_out(self) -> None:
        self.presenter.finish()
        if allows(self.view, asked := SitOut(self.view.me.status is Status.PLAYING)):
            self.send(asked)

    def send(self, command: Command) -> None:
        if not self.sending:
            self.sending = command
            self.context.tasks.spawn(self._confirm_and_send(command), owner=self)

    async def _confirm_and_send(self, command: Command) -> None:
        asked_at = self.seat.view.session, self.seat.view.hand
        try:
            confirmed = await self._confirmed(command)
            # While a question was open, the clock may have played the hand that it was about.
            is_stale = asked_at != (self.seat.view.session, self.seat.view.hand)
            if confirmed and not (is_stale and isinstance(command, Lock | Post)):
                await self.seat.send(confirmed)
        finally:
            self.sending = None
        self.ready.emit()

    async def _confirmed(self, command: Command) -> Command | None:
        window, position = self.context.window, self.view.position
        match command:
            case End() if not await dialogs.confirm_end(window, self.view, bool(self.seat.room)):
                return None
            case FreshChips() if not await dialogs.confirm_fresh_chips(window):
                return None
            case Post(bet) if self._may_be_a_slip(bet):
                is_meant = await dialogs.confirm_bet(window, self.view.table.posted(bet))
                if not is_meant:
                    self.draft.clear()
                    self.presenter.rest_soon()
                    return None
            case Lock(action) if position:
                self.presenter.rest_soon()  # Drawing the choice must not delay sending it.
                tolerated = self.context.store.settings[TUTOR_PERCENT]
                tolerated *= self.view.policy.advice
                answer = await dialogs.consult_tutor(window, position, action, tolerated)
                if answer is not dialogs.Tutor.SILENT:
                    self.note_advice_seen()
                    if answer is dialogs.Tutor.PLAY:
                        return Lock(action, advised=True)
                    self.draft.selected = None
                    self.presenter.rest()
                    if answer is dialogs.Tutor.SHOW:
                        self.wants_advice.emit()
                    return None
        return command

    def _may_be_a_slip(self, bet: Bet) -> bool:
        table, usual = self.view.table, self.presenter.status.usual_bet
        harmless = SURPRISING_RISE * max(table.posted(usual), table.usual_ante)
        return self.draft.by_key and table.posted(bet) > harmless

    def _side_bet(self, spot: Spot) -> SideBet | None:
        return next((each for each in self.view.table.side_bets if Spot(each.kind) is spot), None)

    def _was_advised(self) -> bool:
        return self._hand_in_play() in self.context.store.settings[_ADVISED_HANDS]

    def _hand_in_play(self) -> str:
        view = self.seat.view
        return f"{view.session} {view.hand} {spell(view.cards)} {view.upcard}"

    def _may_bet(self) -> bool:
        self.presenter.finish()
        return self.view.may_post and not (self.sending or self.view.fixed_bet)

    def _may_decide(self) -> bool:
        self.presenter.finish()
        return self.view.may_lock and not self.sending

    def _lay(self, change: Callable[[], object]) -> None:
        if self._may_bet():
            with self.draft.undoable():
                change()
            self._laid()

    def _laid(self) -> None:
        self.context.sounds.play(Sound.CHIP)
        self.presenter.rest()
