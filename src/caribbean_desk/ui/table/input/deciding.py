"""Choosing fold, raise or a card to swap, and locking it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from caribbean_desk.ui.context import Context
from caribbean_desk.ui.preferences import TUTOR_PERCENT
from caribbean_desk.ui.shared.cards.order import as_held
from caribbean_desk.ui.shared.commands import Commands, Do, Typed
from caribbean_desk.ui.table.input.betting import LONGEST_AMOUNT
from caribbean_desk.ui.table.input.dialogs import Tutor, consult_tutor
from caribbean_desk.ui.table.input.sender import Sender
from caribbean_desk.ui.table.presenter.presenter import Presenter
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips
from caribbean_desk.ui.text.poker import action_name
from engine.advice.review import both_advisers
from engine.deal.actions import FOLD, RAISE, Action, Move, buy
from engine.session.commands import Lock


class Deciding(QObject):
    wants_advice = Signal()

    def __init__(self, context: Context, sender: Sender, presenter: Presenter) -> None:
        super().__init__(sender)
        self._context, self._sender, self._presenter = context, sender, presenter
        self._seat, self._draft = sender.seat, presenter.draft

    def bind(self, commands: Commands, may_ask: Callable[[], bool]) -> None:
        """`may_ask` says whether advice is on offer."""
        for do, action, words in (Do.FOLD, FOLD, None), (Do.RAISE, RAISE, self._raise_in_words):
            can = partial(self._sender.can, Lock(action))
            typed = Typed(words or partial(action_name, action), partial(self._lock, action))
            commands.add(do, partial(self._choose, action), can, words, typed=typed)
        for place, key in enumerate(Do.SWAP.keys):
            typed = self._locking(partial(self._swap, place))
            pick, can = partial(self.pick_card, place), partial(self._can_swap, place)
            commands.add(Do.SWAP, pick, can, key=key, typed=typed)

        def may_use_basic() -> bool:
            return may_ask() and not self._seat.view.policy.is_contest

        for do, may in (Do.USE_BEST, may_ask), (Do.USE_BASIC, may_use_basic):
            take = partial(self._take_advice, exact=do is Do.USE_BEST)
            typed = Typed(partial(getattr, do, "title"), partial(take, then_lock=True))
            words = (lambda: tr("Use this")) if do is Do.USE_BEST else None
            commands.add(do, take, may, words, typed=typed)
        commands.add(Do.LOCK, self._lock_selected, self._can_lock_selected)

    def select(self, action: Action | None) -> None:
        self._presenter.finish()
        if self._seat.view.may_lock and not self._sender.sending:
            self._draft.selected = action
            self._presenter.redraw()

    def pick_card(self, place: int) -> None:
        if self._can_swap(place):
            self.select(None if self._draft.selected == self._swap(place) else self._swap(place))

    def _choose(self, action: Action) -> None:
        """It selects where there is more to choose from, and otherwise it locks."""
        (self.select if self._seat.view.table.buying else self._lock)(action)

    def _swap(self, place: int) -> Action:
        return buy(as_held(self._seat.view.cards, self._presenter.in_casino)[place])

    def _can_swap(self, place: int) -> bool:
        return bool(self._seat.view.cards) and self._sender.can(Lock(self._swap(place)))

    def _locking(self, action: Callable[[], Action]) -> Typed:
        return Typed(lambda: action_name(action()), lambda: self._lock(action()))

    def _take_advice(self, exact: bool, then_lock: bool = False) -> None:
        if position := self._seat.view.position:
            self._sender.note_advice_seen()
            solution, estimate = both_advisers(position)
            (self._lock if then_lock else self.select)((solution if exact else estimate).best)

    def _raise_in_words(self) -> str:
        bet = self._seat.view.me.bet
        stake = chips(Move.RAISE.stake(bet)) if bet else ""
        return tr("Raise {stake}", stake=stake) if 0 < len(stake) <= LONGEST_AMOUNT else tr("Raise")

    def _can_lock_selected(self) -> bool:
        return bool(self._draft.selected and self._sender.can(Lock(self._draft.selected)))

    def _lock_selected(self) -> None:
        if self._draft.selected:
            self._lock(self._draft.selected)

    def _lock(self, action: Action) -> None:
        self._presenter.finish()
        if not self._sender.sending:
            self._draft.selected = action
            self._presenter.redraw_soon()  # Drawing the choice must not delay sending it.
            self._sender.send(Lock(action), partial(self._passes_the_tutor, action))

    async def _passes_the_tutor(self, action: Action) -> bool:
        view = self._seat.view
        tolerated = self._context.store.settings[TUTOR_PERCENT] * view.policy.advice
        if not (view.position and tolerated):
            return True
        answer = await consult_tutor(self._context.window, view.position, action, tolerated)
        if answer is not Tutor.SILENT:
            self._sender.note_advice_seen()
        if answer in (Tutor.SILENT, Tutor.PLAY):
            return True
        self._draft.selected = None
        self._presenter.redraw()
        if answer is Tutor.SHOW:
            self.wants_advice.emit()
        return False
