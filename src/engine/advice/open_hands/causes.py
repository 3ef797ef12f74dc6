"""Which seen cards matter, and why they change the best play."""

from enum import Enum, auto
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.deal.actions import FOLD, Action
from engine.hands.cards import DECK, KING, Card, Cards
from engine.hands.ranking import CATEGORIES, Category, category_of, ranks_of, strength

_STRAIGHT = CATEGORIES.index(Category.STRAIGHT)


class Group(Enum):
    UPCARD_RANK = auto()
    ACES_AND_KINGS = auto()
    OUTS = auto()
    BELOW_THE_PAIR = auto()


class Chance(Enum):
    """What the seen cards have made more or less likely."""

    QUALIFY = auto()
    DRAW = auto()
    """That the action's new card is one of its outs."""
    WIN = auto()
    """That the action beats the dealer."""


class Cause(Struct, frozen=True):
    """Why the seen cards make `best` better than `blind`, which is best without them."""

    best: Action
    blind: Action
    chance: Chance
    usual: Fraction
    now: Fraction
    action: Action | None = None
    """The one whose chance it is, unless it is the dealer's."""
    group: Group | None = None
    """The cards that are behind the change, if any stand out."""
    cards: Cards = ()
    """All of that group but the hand and the upcard, whether seen or not."""


def cards_that_matter(position: Position) -> dict[Group, Cards]:
    """The seen cards that help the dealer, or a draw.

    So as to give no advice away, every draw to a straight or better counts, worth buying or not.
    """
    discards = position.cards if position.table.buying else ()
    draws = (straight_or_flush_outs(position, card) for card in discards)
    groups = _dealers_helpers(position) | {Group.OUTS: sum(draws, ())}
    return {
        group: tuple(card for card in position.seen if card in cards)
        for group, cards in groups.items()
    }


def outs(position: Position, discard: Card, least: int = 0) -> Cards:
    """The cards, seen or not, that would lift the hand to a higher category, of at least this."""
    kept = [card for card in position.cards if card != discard]
    least = max(least, _level(position.cards) + 1)
    return tuple(card for card in _others(position) if _level((*kept, card)) >= least)


def straight_or_flush_outs(position: Position, discard: Card) -> Cards:
    return outs(position, discard, _STRAIGHT)


def cause_of_change(position: Position) -> Cause | None:
    """None unless the blind play has become a mistake.

    The cause is the group of cards that does most to make the best play beat the blind one.
    """
    usual, now = exact(replace(position, seen=())), exact(position)
    best, blind = now.best, usual.best
    if not now.cost(blind):
        return None
    action = max((best, blind), key=lambda each: (bool(each.discard), each in now.chances))
    groups = _groups(position, action)
    shifts = {group: _shift(position, cards, best, blind, usual) for group, cards in groups.items()}
    group = max(shifts, key=shifts.__getitem__)
    cards, others = groups[group], len(_others(position))
    left = Fraction(len(set(cards) - set(position.seen)), others - len(position.seen))
    if group is Group.OUTS and shifts[group] > 0:
        share = Fraction(len(cards), others)
        return Cause(best, blind, Chance.DRAW, share, left, action, group, cards)
    before, after = (1 - each.chances[action].no_qualify for each in (usual, now))
    qualifying = Cause(best, blind, Chance.QUALIFY, before, after)
    before, after = (_win_if_qualified(each, action) for each in (usual, now))
    winning = Cause(best, blind, Chance.WIN, before, after, action)
    # A chance is named only if it has moved as the group's count and the play have.
    less_likely = qualifying.now < qualifying.usual
    fits = less_likely == (left < Fraction(len(cards), others)) == (best != FOLD)
    fits &= shifts[group] > 0 and FOLD in (best, blind) and group is not Group.BELOW_THE_PAIR
    wins_fit = after != before and (after > before) == (action == best)
    # A point of either chance is worth about the same, so the one that has moved further counts.
    if fits and not (wins_fit and abs(after - before) > abs(qualifying.now - qualifying.usual)):
        return replace(qualifying, group=group, cards=cards)
    if wins_fit:
        return replace(winning, group=group, cards=cards) if shifts[group] > 0 else winning
    return qualifying


def _groups(position: Position, action: Action) -> dict[Group, Cards]:
    groups, hand = {}, strength(position.cards)
    if discard := action.discard:
        groups[Group.OUTS] = straight_or_flush_outs(position, discard) or outs(position, discard)
    groups |= _dealers_helpers(position)
    if category_of(hand) is Category.PAIR:
        lower = (card for card in _others(position) if card.rank < ranks_of(hand)[0])
        groups[Group.BELOW_THE_PAIR] = tuple(lower)
    return {group: cards for group, cards in groups.items() if cards}


def _shift(position: Position, cards: Cards, best: Action, blind: Action, usual: Solution) -> float:
    """What seeing one of these cards does for the best play, times how many extra are seen."""
    typical = next((card for card in cards if card.rank != position.upcard.rank), cards[0])
    with_one = exact(replace(position, seen=(typical,))).values
    each = with_one[best] - with_one[blind] - (usual.values[best] - usual.values[blind])
    expected = len(cards) * len(position.seen) / len(_others(position))
    return float(each) * (sum(card in position.seen for card in cards) - expected)


def _win_if_qualified(solution: Solution, action: Action) -> Fraction:
    chances = solution.chances[action]
    return chances.win and chances.win / (1 - chances.no_qualify)


def _dealers_helpers(position: Position) -> dict[Group, Cards]:
    others = _others(position)
    return {
        Group.UPCARD_RANK: tuple(card for card in others if card.rank == position.upcard.rank),
        Group.ACES_AND_KINGS: tuple(card for card in others if card.rank >= KING),
    }


def _others(position: Position) -> Cards:
    return tuple(card for card in DECK if card != position.upcard and card not in position.cards)


def _level(cards: Cards) -> int:
    return CATEGORIES.index(category_of(strength(cards)))
