"""A table's rules, as data, and the bets that they allow."""

from collections.abc import Iterator
from enum import StrEnum, auto

from msgspec import Struct

from engine.chips import CHIP, Chips
from engine.errors import Refusal

# These two limits keep any hand's result within a 64-bit integer.
LARGEST_ANTE: Chips = 1_000_000_000 * CHIP
LARGEST_PRIZE = 100_000
LONGEST_NAME = 40

RAISE_ANTES = 2
FEE_ANTES = 1
_ANTES_PER_BONUS = 5


class Pays(Struct, frozen=True, omit_defaults=True):
    """What each category wins, in stakes. Zero means that it wins nothing."""

    high_card: int = 0
    pair: int = 0
    two_pair: int = 0
    three_of_a_kind: int = 0
    straight: int = 0
    flush: int = 0
    full_house: int = 0
    four_of_a_kind: int = 0
    straight_flush: int = 0
    royal_flush: int = 0

    def __getitem__(self, category: str) -> int:
        if category not in self.__struct_fields__:
            raise KeyError(category)
        prize: int = getattr(self, category)
        return prize

    def __iter__(self) -> Iterator[str]:
        return iter(self.__struct_fields__)

    def keys(self) -> list[str]:
        return list(self)

    def items(self) -> list[tuple[str, int]]:
        return [(category, self[category]) for category in self]


class BonusKind(StrEnum):
    FIFTH = auto()
    """A fifth of the ante, returned when it wins."""
    COIN = auto()
    """One chip, which the slot keeps."""


class Bet(Struct, frozen=True):
    ante: Chips
    bonus: bool = False


def id_for_name(name: str) -> str:
    """The identity of a table that is known by its name alone. No built-in one can have it."""
    return f"named:{name}"


class Table(Struct, frozen=True, kw_only=True):
    id: str
    """What its sessions and scores are kept under. It outlasts a change of name or of rules."""
    name: str
    smallest_ante: Chips
    buying: bool
    bonus_kind: BonusKind
    raise_pays: Pays
    bonus_pays: Pays

    def bonus_stake(self, bet: Bet) -> Chips:
        if not bet.bonus:
            return 0
        return bet.ante // _ANTES_PER_BONUS if self.bonus_kind is BonusKind.FIFTH else CHIP

    def posted(self, bet: Bet) -> Chips:
        """What leaves the balance when this bet is posted."""
        return bet.ante + self.bonus_stake(bet)

    def reserve(self, bet: Bet) -> Chips:
        """What a seat must hold to post, so that every later choice is affordable."""
        return self.posted(bet) + bet.ante * (RAISE_ANTES + FEE_ANTES * self.buying)

    def ante_step(self, bonus: bool) -> Chips:
        divides = bonus and self.bonus_kind is BonusKind.FIFTH
        return max(self.smallest_ante, _ANTES_PER_BONUS if divides else 1)

    def largest_ante(self, balance: Chips, bonus: bool) -> Chips:
        """The largest ante that this balance can post; zero if there is none."""
        step = self.ante_step(bonus)
        fixed = self.reserve(Bet(0, bonus))
        steps = (balance - fixed) // (self.reserve(Bet(step, bonus)) - fixed)
        return min(max(steps, 0) * step, LARGEST_ANTE)

    def objection(self, bet: Bet, balance: Chips | None = None) -> Refusal | None:
        """Why this bet cannot be posted here, from this balance if one is given."""
        if bet.ante <= 0:
            return Refusal.NO_ANTE
        if bet.ante > LARGEST_ANTE:
            return Refusal.ANTE_TOO_LARGE
        if balance is not None and self.reserve(bet) > balance:
            return Refusal.RESERVE_SHORT
        if bet.ante % self.ante_step(bet.bonus):
            return Refusal.ANTE_STEP
        return None


CHARRON = Table(
    id="charron",
    name="charron",
    smallest_ante=1,
    buying=True,
    bonus_kind=BonusKind.FIFTH,
    raise_pays=Pays(1, 1, 2, 3, 4, 5, 7, 20, 50, 100),
    bonus_pays=Pays(
        flush=100, full_house=150, four_of_a_kind=1000, straight_flush=2000, royal_flush=5000
    ),
)
CLASSIC = Table(
    id="classic",
    name="classic",
    smallest_ante=CHIP,
    buying=False,
    bonus_kind=BonusKind.COIN,
    raise_pays=Pays(1, 1, 2, 3, 4, 5, 7, 20, 50, 200),
    bonus_pays=Pays(
        flush=50, full_house=100, four_of_a_kind=200, straight_flush=500, royal_flush=1000
    ),
)
TABLES = {table.name: table for table in (CHARRON, CLASSIC)}
