"""Who won a hand, and what each stake gains or loses."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct, field
from msgspec.structs import replace

from engine.actions import Action, Move
from engine.cards import Card, Cards
from engine.chips import Chips
from engine.dealing import dealer_hand, dealt_to, final_hands
from engine.ranking import Category, Strength, category_of, qualifies, strength
from engine.side_bets import SideResult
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
    side_bets: tuple[SideResult, ...] = ()

    @property
    def main_net(self) -> Chips:
        """The net of the stakes that the decision bears on: all but the side bets."""
        return self.ante + self.raise_ + self.fee + self.bonus

    @property
    def net(self) -> Chips:
        return self.main_net + sum(each.net for each in self.side_bets)


def showdown(hand: Strength, dealer: Strength) -> Outcome:
    """The outcome for a seat that did not fold."""
    if not qualifies(dealer):
        return Outcome.NO_QUALIFY
    if hand == dealer:
        return Outcome.TIE
    return Outcome.WIN if hand > dealer else Outcome.LOSS


def ledger(table: Table, bet: Bet, move: Move, outcome: Outcome, final: Category) -> Ledger:
    """Without the side bets, which advice leaves out."""
    raised = move.raise_stake(bet)
    match outcome:
        case Outcome.WIN:
            prize = raised * table.raise_pays[final]
            on_ante, on_raise = bet.ante, min(prize, table.max_payout or prize)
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


class Play(Struct, frozen=True, kw_only=True):
    """One seat's part in a settled hand."""

    bet: Bet
    cards: Cards
    """As dealt."""
    action: Action
    final: Cards
    outcome: Outcome
    ledger: Ledger
    advised: bool | None = None
    """Whether the player saw advice before deciding. None if that is not known."""
    by_basic: bool = False
    """BASIC decided for an absent player."""


def play_out(table: Table, deck: Cards, place: int, bet: Bet, actions: Sequence[Action]) -> Play:
    """Settle the seat that was dealt to in this place, given every seat's action. No side bets."""
    action, final = actions[place], final_hands(deck, actions)[place]
    outcome, gains = settle(table, bet, action.move, final, dealer_hand(deck, len(actions)))
    return Play(
        bet=bet,
        cards=dealt_to(deck, place, len(actions)),
        action=action,
        final=final,
        outcome=outcome,
        ledger=gains,
    )


def settle_side_bets(table: Table, play: Play, upcard: Card, meter: Chips) -> tuple[Play, Chips]:
    """The play with its side bets settled, and what is left on the meter."""
    results = []
    for side in table.side_bets:
        if stake := play.bet.on(side.kind):
            hand = side.category(play.cards, upcard)
            results.append(SideResult(side.kind, stake, hand, side.net(stake, hand, meter)))
            meter = side.meter_after(hand, meter)
    return replace(play, ledger=replace(play.ledger, side_bets=tuple(results))), meter
