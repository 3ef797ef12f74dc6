"""Bets that the cards alone settle, whatever the seat decides.

A new one is a member at the end of `SideKind`. Table files, the editor, the felt, rooms and exports
loop over those, and name none.
"""

from enum import StrEnum
from itertools import combinations
from typing import Annotated, Self

from msgspec import Meta, Struct

from engine.chips import CHIP, STARTING_BALANCE, Chips
from engine.errors import Phrase
from engine.hands.cards import HAND_SIZE, Card, Cards
from engine.hands.ranking import Category, category_of, strength
from engine.tables.pays import Pays

WHOLE = 10_000
"""Shares are in hundredths of a per cent."""


class Meter(Struct, frozen=True, forbid_unknown_fields=True):
    reset: Annotated[Chips, Meta(ge=0, lt=1 << 62)]
    contribution: Annotated[int, Meta(ge=0, le=WHOLE)]
    """The share of each stake that the meter gains."""
    shares: Pays
    """The share of the meter that each hand wins."""


class SideRules(Struct, frozen=True, kw_only=True):
    """What a side bet is at every table. A table may change the amounts, which are usual ones."""

    name: Phrase
    about: Phrase
    """For a player who meets it for the first time."""
    shortcut: str
    with_upcard: bool = False
    """Whether it is settled on the best five of the dealt cards and the upcard, or as dealt."""
    pays: Pays
    stake: Chips | None = None
    """As in `SideBet`. A bet that has one here has one at every table."""
    meter: Meter | None = None
    """A session keeps a single meter, so only one kind of bet may have it."""


class SideKind(StrEnum):
    """The value is its key in table files, saves and exports, and the feature that guests need."""

    rules: SideRules

    def __new__(cls, key: str, *rules: SideRules) -> Self:
        kind = str.__new__(cls, key)
        kind._value_, kind.rules = key, rules[0]
        return kind

    JACKPOT = (
        "jackpot",
        SideRules(
            name=Phrase("Jackpot"),
            about=Phrase(
                "The jackpot bet pays on the five cards that you are dealt, even if you fold. "
                "Its best prizes come from a meter that grows with each bet."
            ),
            shortcut="J",
            pays=Pays(flush=50, full_house=100, four_of_a_kind=500),
            stake=CHIP,
            meter=Meter(
                reset=10_000 * CHIP,
                contribution=WHOLE * 70 // 100,
                shares=Pays(straight_flush=WHOLE // 10, royal_flush=WHOLE),
            ),
        ),
    )
    FIVE_PLUS_ONE = (
        "five_plus_one",
        SideRules(
            name=Phrase("5+1"),
            about=Phrase(
                "The 5+1 bet pays on the best five of your cards and the upcard, even if you fold."
            ),
            shortcut="D",
            with_upcard=True,
            pays=Pays(0, 0, 0, 7, 10, 15, 20, 100, 200, 1000),
        ),
    )

    @property
    def usual(self) -> "SideBet":
        return SideBet(self, self.rules.pays, self.rules.stake, self.rules.meter)


class SideBet(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: SideKind
    pays: Pays
    """Whole chips if the stake is fixed, and otherwise odds."""
    stake: Annotated[Chips, Meta(ge=1, le=STARTING_BALANCE)] | None = None
    """A fixed stake, which is never returned. None allows any amount up to the ante."""
    meter: Meter | None = None

    def hand(self, cards: Cards, upcard: Card) -> Cards:
        """The five cards that the bet is settled on."""
        if not self.kind.rules.with_upcard:
            return cards
        return max(combinations((*cards, upcard), HAND_SIZE), key=strength)

    def category(self, cards: Cards, upcard: Card) -> Category:
        return category_of(strength(self.hand(cards, upcard)))

    def allows(self, stake: Chips, ante: Chips, step: Chips) -> bool:
        return stake == self.stake if self.stake else 0 < stake <= ante and not stake % step

    def contribution(self, stake: Chips) -> Chips:
        return stake * self.meter.contribution // WHOLE if self.meter else 0

    def from_meter(self, hand: Category, meter: Chips) -> Chips:
        return meter * self.meter.shares[hand] // WHOLE if self.meter else 0

    def net(self, stake: Chips, hand: Category, meter: Chips) -> Chips:
        if self.stake:
            return self.pays[hand] * CHIP + self.from_meter(hand, meter) - stake
        return stake * self.pays[hand] or -stake

    def meter_after(self, hand: Category, meter: Chips) -> Chips:
        taken = self.from_meter(hand, meter)
        return max(meter - taken, self.meter.reset) if self.meter and taken else meter


class SideStake(Struct, frozen=True):
    kind: SideKind
    amount: Chips
