"""A way to play open hands that a person can follow: count the upcard's matches, and your outs."""

from enum import Enum, auto

from engine.advice.open_hands.causes import straight_or_flush_outs
from engine.advice.position import Position
from engine.deal.actions import FOLD, RAISE, Action, buy
from engine.hands.cards import KING, Card
from engine.hands.ranking import Category, category_of, has_draw, qualifies, ranks_of, strength

FEWEST_OUTS = 3


class Case(Enum):
    """The first that applies decides."""

    SAFE_PAIR = auto()
    """Or better. It is no lower than the upcard."""
    MATCHED_PAIR = auto()
    UNMATCHED_PAIR = auto()
    LIVE_DRAW = auto()
    ALL_MATCHED = auto()
    """Less than a pair, with every other card of a queen's or a lower upcard's rank in sight."""
    MATCHED_ACE_KING = auto()
    DEAD_DRAW = auto()
    UNMATCHED_ACE_KING = auto()
    NOTHING = auto()


_RAISED = (Case.SAFE_PAIR, Case.MATCHED_PAIR, Case.ALL_MATCHED, Case.MATCHED_ACE_KING)


def matches(position: Position) -> int:
    """The cards of the upcard's rank in the hand and among those seen."""
    return sum(card.rank == position.upcard.rank for card in position.cards + position.seen)


def best_draw(position: Position) -> tuple[int, Card] | None:
    """The most unseen outs that a swap has, and its discard."""
    if not (position.table.buying and has_draw(position.cards)):
        return None
    left = {
        card: len(set(straight_or_flush_outs(position, card)) - set(position.seen))
        for card in sorted(position.cards)
    }
    discard = max(left, key=left.__getitem__)
    return left[discard], discard


def case_of(position: Position) -> Case:
    hand, up, matched = strength(position.cards), position.upcard.rank, matches(position)
    category = category_of(hand)
    if category is Category.PAIR and ranks_of(hand)[0] < up:
        return Case.MATCHED_PAIR if matched else Case.UNMATCHED_PAIR
    if category is not Category.HIGH_CARD:
        return Case.SAFE_PAIR
    draw = best_draw(position)
    if draw and draw[0] >= FEWEST_OUTS:
        return Case.LIVE_DRAW
    if matched == 3 and up < KING:
        return Case.ALL_MATCHED
    if qualifies(hand):
        return Case.MATCHED_ACE_KING if matched >= 2 else Case.UNMATCHED_ACE_KING
    return Case.DEAD_DRAW if draw else Case.NOTHING


def counted_action(position: Position) -> Action:
    case = case_of(position)
    if case is Case.LIVE_DRAW and (draw := best_draw(position)):
        return buy(draw[1])
    return RAISE if case in _RAISED else FOLD
