"""EXACT: the true value of every option, over every dealer hand and every replacement."""

from collections import Counter, defaultdict
from fractions import Fraction

from msgspec import Struct

from engine.actions import Action, Move, options
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS, DealerHands
from engine.advice.position import Advice, Position
from engine.cards import DECK
from engine.ranking import (
    CARD_KEYS,
    WEAKEST_QUALIFIER,
    Category,
    category_of,
    key_of,
    strength_of_key,
)
from engine.settlement import Outcome, ledger


class Chances(Struct, frozen=True):
    """How a hand that is not folded ends. The four add up to one."""

    no_qualify: Fraction
    win: Fraction
    tie: Fraction
    loss: Fraction


class Solution(Advice, frozen=True):
    chances: dict[Action, Chances]
    """For every option but the fold."""

    def cost(self, action: Action) -> Fraction:
        """What this action gives up against the best one."""
        return self.best_value - self.values[action]


def exact(position: Position) -> Solution:
    table, bet, cards = position.table, position.bet, position.cards
    dealer = DealerHands(cards, position.upcard)
    held = key_of(cards)
    unseen = [card for card in DECK if card not in cards and card != position.upcard]
    values, chances = {}, {}
    for action in options(table, cards):
        if action.move is Move.FOLD:
            values[action] = Fraction(-table.posted(bet))
            continue
        if action.discard is None:
            groups, total = {strength_of_key(held): None}, DEALER_HANDS
        else:
            groups, total = defaultdict(list), DEALER_HANDS * REPLACEMENTS
            for card in unseen:
                groups[strength_of_key(held - CARD_KEYS[action.discard] + CARD_KEYS[card])].append(
                    card
                )
        endings = Counter[tuple[Outcome, Category]]()
        for hand, drawn in groups.items():
            category = category_of(hand)
            none = dealer.weaker(WEAKEST_QUALIFIER, drawn)
            below = max(none, dealer.weaker(hand, drawn))
            upto = max(none, dealer.weaker(hand + 1, drawn))
            endings[Outcome.NO_QUALIFY, category] += none
            endings[Outcome.WIN, category] += below - none
            endings[Outcome.TIE, category] += upto - below
            endings[Outcome.LOSS, category] += dealer.weaker(1 << 30, drawn) - upto
        net, outcomes = 0, Counter[Outcome]()
        for (outcome, category), count in endings.items():
            net += count * ledger(table, bet, action.move, outcome, category).net
            outcomes[outcome] += count
        values[action] = Fraction(net, total)
        chances[action] = Chances(**{o.value: Fraction(n, total) for o, n in outcomes.items()})
    return Solution(values, chances)
