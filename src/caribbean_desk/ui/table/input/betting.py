"""Laying chips out, and posting them."""

from collections.abc import Callable
from functools import partial

from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.preferences import CHOSEN_CHIP
from caribbean_desk.ui.shared.amount_dialog import which_amount
from caribbean_desk.ui.shared.commands import Commands, Do, Typed
from caribbean_desk.ui.shared.tables.stakes import Spot, side_spots_at, spot_name
from caribbean_desk.ui.table.input.sender import Sender
from caribbean_desk.ui.table.presenter.presenter import Presenter
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips
from engine.chips import AmbiguousAmount, Chips
from engine.session.commands import Post
from engine.tables.side_bets import SideBet
from engine.tables.table import LARGEST_ANTE, Bet

LONGEST_AMOUNT = 6
"""In characters, on a button."""


class Betting:
    def __init__(self, context: Context, sender: Sender, presenter: Presenter) -> None:
        self._context, self._sender, self._presenter = context, sender, presenter
        self._seat, self._draft, self._table = sender.seat, presenter.draft, presenter.view.table
        self._left_out = Setting(f"laid_out:{self._table.id}", Bet, Bet(0))

    @property
    def chip(self) -> Chips:
        chosen = self._context.store.settings[CHOSEN_CHIP]
        return chosen if chosen in RACK else CHOSEN_CHIP.default

    def is_open(self) -> bool:
        return self._seat.view.may_post and not self._seat.view.fixed_bet

    def bind(self, commands: Commands) -> None:
        draft, add = self._draft, partial(commands.add, enabled=self.is_open)
        for key, value in zip(Do.CHOOSE_CHIP.keys, RACK, strict=True):
            words = partial(lambda value: tr("Chip of {value}", value=chips(value)), value)
            add(Do.CHOOSE_CHIP, partial(self.choose_chip, value), words=words, key=key)
        raised = self._and_deal(self.add_chip, lambda: self._table.posted(draft.bet) + self.chip)
        add(Do.ADD_CHIP, self.add_chip, typed=raised)
        add(Do.TAKE_CHIP, self.take_chip)
        keys = [(side.kind.rules.shortcut, Spot(side.kind)) for side in self._table.side_bets]
        for key, spot in (*zip(Do.SIDE_BET.keys, side_spots_at(self._table), strict=False), *keys):
            name = partial(spot_name, self._table, spot)
            add(Do.SIDE_BET, partial(self.add_chip, spot), words=name, key=key)
            add(Do.TAKE_CHIP, partial(self.take_chip, spot), key=f"Shift+{key}")
        add(Do.BET_MOST, self._bet_most)
        add(Do.CLEAR, self._clear, enabled=lambda: self.is_open() and draft.is_laid_out)
        add(Do.UNDO, self._undo, enabled=lambda: self.is_open() and draft.earlier)
        again = self._and_deal(self._rebet, lambda: self._table.posted(self._last_bet()))
        add(Do.REBET, self._rebet, typed=again)
        commands.add(Do.DEAL, self._deal, self._can_deal, self._deal_in_words)

    def resume(self) -> None:
        """Lay out again the chips that a solo player left on the felt."""
        bet, table = self._context.store.settings[self._left_out], self._table
        # The table's rules may have changed since.
        offered = table.has_bonus >= bet.bonus and all(
            table.side_bet(at.kind) for at in bet.side_bets
        )
        is_alone = not self._seat.view.others
        if is_alone and self.is_open() and offered and 0 <= bet.ante <= LARGEST_ANTE:
            self._draft.lay_out(bet)

    def suspend(self) -> None:
        if not self._seat.view.others:
            self._context.store.settings[self._left_out] = self._draft.bet

    def choose_chip(self, value: Chips) -> None:
        self._context.store.settings[CHOSEN_CHIP] = value
        self._presenter.redraw()

    def add_chip(self, spot: Spot = Spot.ANTE) -> None:
        """A bet of a fixed size is put on, or taken off if it is there."""

        def add() -> None:
            draft, side = self._draft, self._side_bet(spot)
            laid, ante = draft.chips[spot], draft.bet.ante
            if spot is Spot.BONUS:
                draft.bonus = not draft.bonus
            elif side and side.stake:
                draft.put(spot, 0 if laid else side.stake)
            elif side and ante and sum(laid) + self.chip > ante:
                draft.put(spot, ante)
            elif sum(laid) + self.chip <= LARGEST_ANTE:
                laid.append(self.chip)

        self._lay(add)

    def take_chip(self, spot: Spot = Spot.ANTE) -> None:
        def take() -> None:
            if spot is Spot.BONUS:
                self._draft.bonus = False
            elif (side := self._side_bet(spot)) and side.stake:
                self._draft.put(spot, 0)
            else:
                del self._draft.chips[spot][-1:]

        self._lay(take)

    def click(self, spot: Spot, taking: bool) -> None:
        """A side bet needs an ante, so the first click on one lays the usual ante too."""
        if spot.is_side_bet and not (taking or self._draft.bet.ante):
            self.set_ante(self._presenter.status.usual_bet.ante)
        (self.take_chip if taking else self.add_chip)(spot if spot.is_side_bet else Spot.ANTE)

    def set_ante(self, ante: Chips) -> None:
        self._lay(partial(self._draft.put, Spot.ANTE, ante))

    def ask_which_ante(self, typed: str, doubt: AmbiguousAmount) -> None:
        async def ask() -> None:
            if (ante := await which_amount(self._context.window, typed, doubt)) is not None:
                self.set_ante(ante)

        self._context.tasks.spawn(ask(), owner=self._sender)

    def _bet_most(self) -> None:
        bet = self._draft.bet
        self.set_ante(
            self._table.largest_ante(self._seat.view.me.balance - bet.side_stakes, bet.bonus)
        )

    def _clear(self) -> None:
        self._lay(partial(self._draft.lay_out, Bet(0)))

    def _last_bet(self) -> Bet:
        last = self._seat.view.last
        return last.mine.bet if last else self._presenter.status.usual_bet

    def _rebet(self) -> None:
        self._lay(lambda: self._draft.lay_out(self._last_bet()))

    def _undo(self) -> None:
        self._draft.undo()
        self._show_laid()

    def _can_deal(self) -> bool:
        status = self._presenter.status
        return bool(status.next_bet and self._sender.can(Post(status.next_bet)))

    def _deal(self) -> None:
        if bet := self._presenter.status.next_bet:
            self._sender.send(Post(bet))

    def _deal_in_words(self) -> str:
        status = self._presenter.status
        if status.view.fixed_bet:
            return tr("Ready") if status.presence else tr("Deal")
        bet = None if status.has_bet else status.next_bet
        stake = chips(self._table.posted(bet)) if bet else ""
        fits = 0 < len(stake) <= LONGEST_AMOUNT
        return tr("Bet {stake} & deal", stake=stake) if fits else tr("Deal")

    def _and_deal(self, lay: Callable[[], None], stake: Callable[[], Chips]) -> Typed:
        def act() -> None:
            lay()
            self._deal()

        return Typed(lambda: tr("Bet {stake} & deal", stake=chips(stake())), act)

    def _side_bet(self, spot: Spot) -> SideBet | None:
        return next((each for each in self._table.side_bets if Spot(each.kind) is spot), None)

    def _lay(self, change: Callable[[], object]) -> None:
        self._presenter.finish()
        if self.is_open() and not self._sender.sending:
            with self._draft.undoable():
                change()
            self._show_laid()

    def _show_laid(self) -> None:
        self._context.sounds.play(Sound.CHIP)
        self._presenter.redraw()
