"""Who won a hand, and what each stake gains or loses."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct, field

from engine.actions import Action, Move
from engine.cards import Cards
from engine.chips import Chips
from engine.dealing import dealer_hand, dealt_to, final_hands
from engine.ranking import Category, Strength, category_of, qualifies, strength
from engine.tables import Bet, BonusKind, Table


class Outcome(StrEnum):
    FOLD = auto()
    NO_QUALIFY = auto()
    WIN = auto()
    TIE = auto()
    LOSS = auto()


class Ledger(Struct, frozen=True):
    """The gain, or the loss if negative, on each stake."""

    ante: Chips
    raise_: Chips = field(name="raise")
    fee: Chips
    bonus: Chips

    @property
    def net(self) -> Chips:
        return self.ante + self.raise_ + self.fee + self.bonus


def showdown(hand: Strength, dealer: Strength) -> Outcome:
    """The outcome for a seat that did not fold."""
    if not qualifies(dealer):
        return Outcome.NO_QUALIFY
    if hand == dealer:
        return Outcome.TIE
    return Outcome.WIN if hand > dealer else Outcome.LOSS


def ledger(table: Table, bet: Bet, move: Move, outcome: Outcome, final: Category) -> Ledger:
    raised = move.raise_stake(bet)
    match outcome:
        case Outcome.WIN:
            on_ante, on_raise = bet.ante, raised * table.raise_pays[final]
        case Outcome.NO_QUALIFY:
            on_ante, on_raise = bet.ante, 0
        case Outcome.TIE:
            on_ante, on_raise = 0, 0
        case Outcome.LOSS | Outcome.FOLD:
            on_ante, on_raise = -bet.ante, -raised
    return Ledger(on_ante, on_raise, -move.fee(bet), _on_bonus(table, bet, move, outcome, final))


def _on_bonus(table: Table, bet: Bet, move: Move, outcome: Outcome, final: Category) -> Chips:
    stake, prize = table.bonus_stake(bet), table.bonus_pays[final]
    if not prize or move is not Move.RAISE or outcome not in (Outcome.WIN, Outcome.NO_QUALIFY):
        return -stake
    return stake * prize - (stake if table.bonus_kind is BonusKind.COIN else 0)


def settle(
    table: Table, bet: Bet, move: Move, final: Cards, dealer: Cards
) -> tuple[Outcome, Ledger]:
    hand = strength(final)
    outcome = Outcome.FOLD if move is Move.FOLD else showdown(hand, strength(dealer))
    return outcome, ledger(table, bet, move, outcome, category_of(hand))


class Play(Struct, frozen=True):
    """One seat's part in a settled hand."""

    bet: Bet
    cards: Cards
    """As dealt."""
    action: Action
    final: Cards
    outcome: Outcome
    ledger: Ledger


def play_out(table: Table, deck: Cards, place: int, bet: Bet, actions: Sequence[Action]) -> Play:
    """Settle the seat that was dealt to in this place, given every seat's action."""
    action, final = actions[place], final_hands(deck, actions)[place]
    ending = settle(table, bet, action.move, final, dealer_hand(deck, len(actions)))
    return Play(bet, dealt_to(deck, place, len(actions)), action, final, *ending)
