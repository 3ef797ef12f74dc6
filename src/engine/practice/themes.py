"""Hands about one rule of a strategy card: those that it decides, and its near misses."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from engine.advice.exact import exact
from engine.advice.position import Position
from engine.deal.actions import Move
from engine.errors import InputError, quoted
from engine.hands.cards import DECK, HAND_SIZE, RANKS, SUITS, Card
from engine.hands.ranking import Category, strength
from engine.practice.close_calls import SMALLEST_LEAD, lead, position_of
from engine.practice.dice import Deal, Dice
from engine.strategy.card import StrategyCard, strategy_card
from engine.strategy.rules import ANY_PAIR, ANY_UPCARD, Draw, Rule, weakest
from engine.tables.table import FIRST_TABLES, Table

ANY_WAY = 60
"""A number drawn below this picks evenly among up to six ways to miss a rule."""

_STEPS, _MOST_RULES_TRIED = 24, 8
_WALKS_PER_WAY, _MOST_WALKS = 16, 64
_STRAIGHT = weakest(Category.STRAIGHT)


class Theme(Struct, frozen=True):
    card: StrategyCard
    place: int

    @staticmethod
    def named(name: str) -> "Theme":
        """A built-in card and the number of a rule on it, as in `charron:2`."""
        table, _, number = name.partition(":")
        card = strategy_card(table) if table in FIRST_TABLES else None
        if not card or number not in [str(at + 1) for at in range(len(card.lines))]:
            raise InputError(f"unknown theme {quoted(name)}")
        return Theme(card, int(number) - 1)

    @property
    def rule(self) -> Rule:
        return self.card.lines[self.place].rule

    @property
    def ways_to_miss(self) -> int:
        return len(self._misses())

    def hand(self, table: Table, near_miss: int | None, dice: Dice) -> Position:
        """One that the rule decides or, given a number, one a card away that needs another move.

        Successive numbers miss the rule in each way in turn. Some rules decide one deal in a
        thousand, so this walks from the rule's example instead of dealing until one comes.
        """
        if self.rule.move is Move.FOLD and self.place:
            return self._by_another_rule(table, near_miss is None, dice)
        cards, upcard = self.card.lines[self.place].position()
        suits, misses = dice.shuffled(range(len(SUITS))), self._misses()
        deal = _as_deal([Card(each - each.suit + suits[each.suit]) for each in (*cards, upcard)])
        deal = self._walk(deal, dice, 2 * _STEPS)
        # A walk seldom comes to a pair that is worth breaking, so half of them must.
        least = ANY_PAIR if self.rule.upcard.beats_pair and dice.below(2) else 0
        for walk in range(_MOST_WALKS):
            deal = self._walk(deal, dice, _STEPS)
            # Some ways of missing never change the move, so after some walks the next is tried.
            way = (near_miss or 0) + walk // _WALKS_PER_WAY
            miss = None if near_miss is None else misses[way % len(misses)]
            found = self._neighbour(deal, miss, dice) if miss else deal
            is_apt = self.makes_a_difference(deal) and strength(deal[0]) >= least
            if not miss and walk < _MOST_WALKS // 2 and not is_apt:
                continue
            if found and self._has_one_right_move(position := position_of(table, found)):
                return position
        return position_of(table, deal)

    def makes_a_difference(self, deal: Deal) -> bool:
        """Whether the card would play this hand otherwise without the rule."""
        others = [line.rule for at, line in enumerate(self.card.lines) if at != self.place]
        fallback = next((rule for rule in others if rule.applies(*deal)), None)
        return fallback is None or fallback.move is not self.rule.move

    def _by_another_rule(self, table: Table, folded: bool, dice: Dice) -> Position:
        """The fold's boundary is that of the other rules."""
        for _ in range(_MOST_RULES_TRIED):
            other = Theme(self.card, dice.below(self.place))
            hand = other.hand(table, dice.below(ANY_WAY) if folded else None, dice)
            if (self.card.deciding(hand.cards, hand.upcard) == self.place) == folded:
                break
        return hand

    def _misses(self) -> list[Callable[[Deal], bool]]:
        """Failing one clause and no other, or meeting them all and yielding to an earlier rule."""
        rule, clauses = self.rule, self.rule.upcard.clauses()
        hand_only = rule.with_upcard(ANY_UPCARD)

        def fails(clause: int) -> Callable[[Deal], bool]:
            failed = [at != clause for at in range(len(clauses))]
            return lambda deal: (
                hand_only.applies(*deal)
                and failed == [rule.with_upcard(each).applies(*deal) for each in clauses]
            )

        def needs(looser: Rule) -> Callable[[Deal], bool]:
            return lambda deal: looser.applies(*deal) and not rule.applies(*deal)

        wider_draw = Draw.STRAIGHT if rule.draw is Draw.OPEN_STRAIGHT else None
        loosened = (
            replace(rule, at_least=0),
            replace(rule, below=None),
            replace(rule, kept_from=0),
            replace(rule, draw=wider_draw, kept_from=0),
        )
        ways = [*map(fails, range(len(clauses))), *(needs(x) for x in loosened if x != rule)]
        if self._contrasts() & set(range(self.place)) or not ways:
            ways.append(lambda deal: rule.applies(*deal))
        return ways

    def _contrasts(self) -> set[int]:
        """The rules with another move that are taught before this one, and the fold."""
        order, lines = self.card.teaching_order, self.card.lines
        known = (*order[: order.index(self.place)], order[-1])
        return {at for at in known if lines[at].rule.move is not self.rule.move}

    def _walk(self, deal: Deal, dice: Dice, steps: int) -> Deal:
        for _ in range(steps):
            step = dice.choice((_one_changed, _one_changed, _shifted, _ranks_exchanged))(deal, dice)
            if self.rule.applies(*step) and self.card.deciding(*step) == self.place:
                deal = step
        return deal

    def _neighbour(self, deal: Deal, miss: Callable[[Deal], bool], dice: Dice) -> Deal | None:
        contrasts = self._contrasts()
        near = (_one_changed(deal, dice) for _ in range(_STEPS))
        if self.rule.draw and self.rule.below is None:  # Nobody is tempted to break a straight.
            near = (x for x in near if strength(x[0]) < _STRAIGHT)
        return next((x for x in near if miss(x) and self.card.deciding(*x) in contrasts), None)

    def _has_one_right_move(self, position: Position) -> bool:
        """The card's play is best, and any other move is a mistake."""
        solution = exact(position)
        by_card = self.card.action(position.cards, position.upcard)
        is_best = solution.values.get(by_card) == solution.best_value
        return is_best and lead(position, solution) > SMALLEST_LEAD


def _one_changed(deal: Deal, dice: Dice) -> Deal:
    """The same deal but for one card."""
    cards = [*deal[0], deal[1]]
    while (card := dice.choice(DECK)) in cards:
        pass
    cards[dice.below(len(cards))] = card
    return _as_deal(cards)


def _shifted(deal: Deal, dice: Dice) -> Deal:
    """Every card a few ranks up or down, round the ace. A draw can hardly move a card at a time."""
    by = (dice.below(7) - 3) * len(SUITS)
    return _as_deal([DECK[(card + by) % len(DECK)] for card in (*deal[0], deal[1])])


def _ranks_exchanged(deal: Deal, dice: Dice) -> Deal:
    """One rank for another, throughout. Cards that must match cannot move one at a time."""
    cards = [*deal[0], deal[1]]
    one, other = dice.choice(cards).rank, dice.below(len(RANKS))
    by = {one: (other - one) * len(SUITS), other: (one - other) * len(SUITS)}
    return _as_deal([DECK[card + by.get(card.rank, 0)] for card in cards])


def _as_deal(cards: list[Card]) -> Deal:
    return tuple(cards[:HAND_SIZE]), cards[HAND_SIZE]
