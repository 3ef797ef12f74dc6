"""A finished hand, as one seat played it: the settlement, luck, skill and cost."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from engine.actions import Action
from engine.advice.basic import Estimate, basic
from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.cards import Cards
from engine.chips import Chips
from engine.dealing import dealer_hand, dealt_to, final_hands, upcard
from engine.settlement import Ledger, Outcome, settle
from engine.tables import Bet, Table


class Result(Struct, frozen=True):
    bet: Bet
    cards: Cards
    """As dealt."""
    action: Action
    final: Cards
    outcome: Outcome
    ledger: Ledger
    luck: int
    """In tenths."""
    skill: Chips
    """The net, less what BASIC's play would have netted on this very deal."""
    expected: Fraction
    """EXACT's best value, in hundredths of a chip."""
    cost: Fraction
    """What the action gave up against that, in hundredths of a chip."""


@lru_cache(maxsize=4)
def both_advisers(position: Position) -> tuple[Solution, Estimate]:
    """Remembered, since a hand is asked about before its decision, at it and after it."""
    return exact(position), basic(position)


def review(table: Table, deck: Cards, seat: int, bet: Bet, actions: Sequence[Action]) -> Result:
    seats = len(actions)
    dealer = dealer_hand(deck, seats)
    position = Position(table, bet, dealt_to(deck, seat, seats), upcard(deck, seats))

    def play(action: Action) -> tuple[Cards, Outcome, Ledger]:
        final = final_hands(deck, [*actions[:seat], action, *actions[seat + 1 :]])[seat]
        return final, *settle(table, bet, action.move, final, dealer)

    solution, estimate = both_advisers(position)
    final, outcome, ledger = play(actions[seat])
    *_, baseline = play(estimate.best)
    return Result(
        bet=bet,
        cards=position.cards,
        action=actions[seat],
        final=final,
        outcome=outcome,
        ledger=ledger,
        luck=estimate.luck,
        skill=ledger.net - baseline.net,
        expected=solution.best_value,
        cost=solution.cost(actions[seat]),
    )
