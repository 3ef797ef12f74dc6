"""The vocabulary of a strategy card. A rule looks at the hand made, at a draw and at the upcard."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.deal.actions import Action, Move, buy
from engine.hands.cards import ACE, HAND_SIZE, RANKS, Card, Cards
from engine.hands.ranking import (
    CATEGORIES,
    LEVEL_SHIFT,
    STRAIGHTS,
    Category,
    Strength,
    category_of,
    ranks_of,
    strength,
)

_STRAIGHTS = [{rank for rank in range(len(RANKS)) if run >> rank & 1} for run in STRAIGHTS]


class Draw(StrEnum):
    """Which four cards a buy keeps."""

    ROYAL_FLUSH = auto()
    STRAIGHT_FLUSH = auto()
    FLUSH = auto()
    OPEN_STRAIGHT = auto()
    """Four in a row, which either end completes."""
    STRAIGHT = auto()
    """Open or not."""
    HIGHEST = auto()
    """All but the lowest card that has no other of its rank."""


class UpcardFacts(NamedTuple):
    """How the upcard compares with the cards that are kept."""

    rank: int
    matches: bool
    """One of the five cards dealt has its rank."""
    higher: int
    """How many of the kept cards outrank it."""
    beats_pair: bool
    """It outranks the hand's pair, or there is no pair or better."""
    spares_outs: bool
    """It is not of a rank that would make the kept cards a straight."""


class Upcard(Struct, frozen=True, omit_defaults=True):
    """What a rule asks of the upcard. The defaults ask nothing."""

    lowest: int = 0
    highest: int = ACE
    matches: bool = False
    higher: int = 0
    beats_pair: bool = False
    spares_outs: bool = False

    def allows(self, facts: UpcardFacts) -> bool:
        return (
            self.lowest <= facts.rank <= self.highest
            and facts.matches >= self.matches
            and facts.higher >= self.higher
            and facts.beats_pair >= self.beats_pair
            and facts.spares_outs >= self.spares_outs
        )

    def clauses(self) -> list["Upcard"]:
        """The same demands, one at a time."""
        parts = (
            Upcard(self.lowest, self.highest),
            Upcard(matches=self.matches),
            Upcard(higher=self.higher),
            Upcard(beats_pair=self.beats_pair),
            Upcard(spares_outs=self.spares_outs),
        )
        return [part for part in parts if part != ANY_UPCARD]


ANY_UPCARD = Upcard()


class Rule(Struct, frozen=True, omit_defaults=True):
    move: Move
    draw: Draw | None = None
    """For a buy."""
    kept_from: int = 0
    """The lowest rank that a buy may keep."""
    at_least: Strength = 0
    below: Strength | None = None
    """These two bound the hand as dealt."""
    upcard: Upcard = ANY_UPCARD

    @property
    def play(self) -> "Rule":
        """The same raise or buy, whatever the hand and the upcard."""
        return Rule(self.move, self.draw, self.kept_from)

    def with_upcard(self, upcard: Upcard) -> "Rule":
        return replace(self, upcard=upcard)

    def holds(self, hand: Strength) -> bool:
        return self.at_least <= hand and (self.below is None or hand < self.below)

    def facts(self, cards: Cards, upcard: Card) -> UpcardFacts | None:
        """None if the rule cannot apply to these five cards, whatever the upcard."""
        discard = self.discard(cards)
        if not self.holds(strength(cards)) or (self.draw and not discard):
            return None
        return facts_by_upcard(cards, discard)[upcard.rank]

    def applies(self, cards: Cards, upcard: Card) -> bool:
        facts = self.facts(cards, upcard)
        return facts is not None and self.upcard.allows(facts)

    def discard(self, cards: Cards) -> Card | None:
        discard = discards(cards).get(self.draw) if self.draw else None
        if discard and any(card.rank < self.kept_from and card != discard for card in cards):
            return None
        return discard

    def action(self, cards: Cards) -> Action:
        discard = self.discard(cards)
        return buy(discard) if discard else Action(self.move)


OTHERWISE_FOLD = Rule(Move.FOLD)


def first_to_apply(rules: Sequence[Rule], cards: Cards, upcard: Card) -> int:
    return next(at for at, rule in enumerate(rules) if rule.applies(cards, upcard))


def weakest(category: Category, *ranks: int) -> Strength:
    """The bound that a hand reaches if it is of this category and begins with these ranks."""
    packed = sum(rank << LEVEL_SHIFT - 4 * at for at, rank in enumerate(ranks, start=1))
    return CATEGORIES.index(category) << LEVEL_SHIFT | packed


ANY_PAIR = weakest(Category.PAIR)


@lru_cache(maxsize=64)
def discards(cards: Cards) -> dict[Draw, Card]:
    """The hand's draws. Each keeps the four with most ways to a straight, or else the highest."""
    ranks, found, choices = [card.rank for card in cards], {}, []
    for discard in cards:
        kept = [card for card in cards if card != discard]
        straights = _straights_with(frozenset(card.rank for card in kept))
        suited = all(card.suit == kept[0].suit for card in kept)
        choices.append((-len(straights), not suited, discard, straights))
    for _, mixed, discard, straights in sorted(choices, reverse=True):  # The best is written last.
        kinds = {
            Draw.ROYAL_FLUSH: not mixed and _STRAIGHTS[-1] in straights,
            Draw.STRAIGHT_FLUSH: not mixed and straights,
            Draw.FLUSH: not mixed,
            Draw.OPEN_STRAIGHT: len(straights) > 1,
            Draw.STRAIGHT: straights,
        }
        found.update({draw: discard for draw, held in kinds.items() if held})
    if single := [card for card in cards if ranks.count(card.rank) == 1]:
        found[Draw.HIGHEST] = min(single)
    return found


@lru_cache(maxsize=2048)
def _straights_with(ranks: frozenset[int]) -> list[set[int]]:
    return [run for run in _STRAIGHTS if len(run & ranks) == HAND_SIZE - 1]


def facts_by_upcard(cards: Cards, discard: Card | None) -> list[UpcardFacts]:
    """By the upcard's rank."""
    hand, dealt = strength(cards), {card.rank for card in cards}
    kept = [card.rank for card in cards if card != discard]
    pair = {Category.HIGH_CARD: -1, Category.PAIR: ranks_of(hand)[0]}.get(category_of(hand), ACE)
    outs = set().union(*_straights_with(frozenset(kept))) - set(kept) if discard else set()
    facts, higher = [], len(kept)
    for up in range(len(RANKS)):
        higher -= kept.count(up)
        facts.append(UpcardFacts(up, up in dealt, higher, up > pair, up not in outs))
    return facts
