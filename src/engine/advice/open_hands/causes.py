"""Which seen cards matter, and why they change the best play."""

from enum import Enum, auto
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.deal.actions import Action
from engine.deal.settlement import Outcome, ledger
from engine.hands.cards import DECK, KING, Card, Cards
from engine.hands.ranking import CATEGORIES, Category, category_of, ranks_of, strength

_STRAIGHT = CATEGORIES.index(Category.STRAIGHT)
_UPCARD_WEIGHT = 2
"""A card of the upcard's rank moves the dealer's chance about twice as far as an ace or a king."""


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
    draws = (outs(position, card, _STRAIGHT) for card in position.cards if position.table.buying)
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


def cause_of_change(position: Position) -> Cause | None:
    """None unless the blind play has become a mistake.

    The swing between the two plays is split into what the dealer's chance of qualifying brings, and
    what happens at the showdown. The larger part is the cause.
    """
    usual, now = exact(replace(position, seen=())), exact(position)
    best, blind = now.best, usual.best
    if not now.cost(blind):
        return None
    qualifying, showdown = Fraction(0), {}
    for action, sign in ((best, 1), (blind, -1)):
        if action in now.chances:
            part = _by_qualifying(position, action, usual, now)
            qualifying += sign * part
            showdown[action] = sign * (now.values[action] - usual.values[action] - part)
    action = max(showdown, key=showdown.__getitem__)
    if qualifying >= sum(showdown.values()):
        before, after = (1 - each.chances[action].no_qualify for each in (usual, now))
        cause = Cause(best, blind, Chance.QUALIFY, before, after)
        return _with_its_cards(cause, position, _dealers_helpers(position))
    if action.discard:
        cards = outs(position, action.discard, _STRAIGHT) or outs(position, action.discard)
        left, others = set(cards) - set(position.seen), len(_others(position))
        before = Fraction(len(cards), others)
        after = Fraction(len(left), others - len(position.seen))
        if after > before if action == best else after < before:
            return Cause(best, blind, Chance.DRAW, before, after, action, Group.OUTS, cards)
    before, after = (_win_if_qualified(each, action) for each in (usual, now))
    cause, hand = Cause(best, blind, Chance.WIN, before, after, action), strength(position.cards)
    if action.discard or category_of(hand) is not Category.PAIR:
        return cause
    lower = tuple(card for card in _others(position) if card.rank < ranks_of(hand)[0])
    return _with_its_cards(cause, position, {Group.BELOW_THE_PAIR: lower})


def _by_qualifying(position: Position, action: Action, usual: Solution, now: Solution) -> Fraction:
    """How far its value would have moved, had nothing changed but the chance of qualifying."""
    dealt = category_of(strength(position.cards))
    unopposed = ledger(position.table, position.bet, action.move, Outcome.NO_QUALIFY, dealt).net
    before, after = (each.chances[action].no_qualify for each in (usual, now))
    return (after - before) * (unopposed - usual.values[action]) / (1 - before)


def _win_if_qualified(solution: Solution, action: Action) -> Fraction:
    chances = solution.chances[action]
    return chances.win and chances.win / (1 - chances.no_qualify)


def _with_its_cards(cause: Cause, position: Position, groups: dict[Group, Cards]) -> Cause:
    """Names the group whose count on the table does most to push the chance the way it went."""
    share = len(position.seen) / len(_others(position))

    def push(group: Group) -> float:
        extra = sum(card in position.seen for card in groups[group]) - share * len(groups[group])
        weight = _UPCARD_WEIGHT if group is Group.UPCARD_RANK else 1
        return weight * extra * (1 if cause.now < cause.usual else -1)

    group = max(groups, key=push)
    return replace(cause, group=group, cards=groups[group]) if push(group) > 0 else cause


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
