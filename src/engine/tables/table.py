"""A table's rules, as data, and the bets that they allow."""

from enum import StrEnum, auto
from typing import Annotated, get_type_hints

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from engine.chips import CHIP, Chips
from engine.errors import Phrase, Refusal
from engine.tables.options import Option
from engine.tables.pays import Pays as Pays
from engine.tables.side_bets import SideBet, SideKind, SideStake

# These two limits keep any hand's result within a 64-bit integer.
LARGEST_ANTE: Chips = 1_000_000_000 * CHIP
LARGEST_PRIZE = 100_000
LONGEST_NAME = 40

RAISE_ANTES = 2
FEE_ANTES = 1
_ANTES_PER_BONUS = 5

Amount = Annotated[Chips, Meta(ge=1, le=LARGEST_ANTE)]


class BonusKind(StrEnum):
    FIFTH = auto()
    """A fifth of the ante, returned when it wins."""
    COIN = auto()
    """One chip, which the slot keeps."""
    NONE = auto()


class Bet(Struct, frozen=True):
    ante: Chips
    bonus: bool = False
    side_bets: tuple[SideStake, ...] = ()

    @property
    def side_stakes(self) -> Chips:
        return sum(each.amount for each in self.side_bets)

    def on(self, kind: SideKind) -> Chips:
        return sum(each.amount for each in self.side_bets if each.kind is kind)

    def with_side_bet(self, kind: SideKind, amount: Chips) -> "Bet":
        """An amount of zero takes the side bet off."""
        amounts = {each: amount if each is kind else self.on(each) for each in SideKind}
        return replace(self, side_bets=tuple(SideStake(*on) for on in amounts.items() if on[1]))


def id_for_name(name: str) -> str:
    """The identity of a table that is known by its name alone. No built-in one can have it."""
    return f"named:{name}"


class Table(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Its fields' names are keys in saves and on the wire, so a released one keeps its name."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    """What its sessions and scores are kept under. It outlasts a change of name or of rules."""
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    ante_unit: Annotated[Chips, Meta(ge=1, le=CHIP)]
    """Every ante is a multiple of this."""
    bonus_kind: BonusKind
    raise_pays: Pays
    bonus_pays: Pays
    side_bets: tuple[SideBet, ...] = ()
    buying: Annotated[
        bool,
        Option(
            name=Phrase("A card may be swapped"),
            about=Phrase("A player who raises may also swap one card, for a fee of one ante."),
            brief=Phrase("Swap a card"),
            feature=None,
            is_switch=True,
        ),
    ]
    min_ante: Annotated[
        Amount,
        Option(
            name=Phrase("Smallest ante"),
            about=Phrase("No smaller ante is taken."),
            feature="limits",
            is_ante=True,
            when_off="ante_unit",
        ),
    ]
    max_ante: Annotated[
        Amount | None,
        Option(
            name=Phrase("Largest ante"),
            about=Phrase("No larger ante is taken."),
            feature="limits",
            is_ante=True,
        ),
    ] = None
    max_payout: Annotated[
        Amount | None,
        Option(
            name=Phrase("Most that a raise wins"),
            about=Phrase("The cap on a raise's prize. The ante's prize and side bets come on top."),
            brief=Phrase("Cap"),
            feature="cap",
            prize=min,
        ),
    ] = None

    def __post_init__(self) -> None:
        if max(*astuple(self.raise_pays), *astuple(self.bonus_pays)) > LARGEST_PRIZE:
            raise ValueError("a prize is too large")

    @property
    def options(self) -> dict[Option, Chips]:
        """Those that are in use, with their amounts."""
        values = {option: getattr(self, option.key) for option in OPTIONS}
        return {option: value for option, value in values.items() if value != self.off(option)}

    def off(self, option: Option) -> Chips | None:
        """The value that takes an option away."""
        return False if option.is_switch else getattr(self, option.when_off or "", None)

    @property
    def has_bonus(self) -> bool:
        return self.bonus_kind is not BonusKind.NONE

    @property
    def progressive(self) -> SideBet | None:
        """The side bet that feeds the meter."""
        return next((each for each in self.side_bets if each.meter), None)

    @property
    def usual_ante(self) -> Chips:
        """Ten chips, or the nearest that the limits allow."""
        return min(max(10 * CHIP, self.min_ante), self.max_ante or LARGEST_ANTE)

    @property
    def starting_meter(self) -> Chips:
        return sum(each.meter.reset for each in self.side_bets if each.meter)

    def side_bet(self, kind: SideKind) -> SideBet | None:
        return next((each for each in self.side_bets if each.kind is kind), None)

    def plays_like(self, other: "Table") -> bool:
        return replace(self, id=other.id, name=other.name) == other

    def bonus_stake(self, bet: Bet) -> Chips:
        if not (bet.bonus and self.has_bonus):
            return 0
        return bet.ante // _ANTES_PER_BONUS if self.bonus_kind is BonusKind.FIFTH else CHIP

    def posted(self, bet: Bet) -> Chips:
        """What leaves the balance when this bet is posted."""
        return bet.ante + self.bonus_stake(bet) + bet.side_stakes

    def reserve(self, bet: Bet) -> Chips:
        """What a seat must hold to post, so that every later choice is affordable."""
        return self.posted(bet) + bet.ante * (RAISE_ANTES + FEE_ANTES * self.buying)

    def ante_step(self, bonus: bool) -> Chips:
        divides = bonus and self.bonus_kind is BonusKind.FIFTH
        return max(self.ante_unit, _ANTES_PER_BONUS if divides else 1)

    def largest_ante(self, balance: Chips, bonus: bool) -> Chips:
        """The largest ante that this balance, less any side stakes, can post; else zero."""
        step = self.ante_step(bonus)
        fixed = self.reserve(Bet(0, bonus))
        steps = (balance - fixed) // (self.reserve(Bet(step, bonus)) - fixed)
        ante = min(steps, (self.max_ante or LARGEST_ANTE) // step) * step
        return ante if ante >= self.min_ante else 0

    def can_cover(self, balance: Chips) -> bool:
        return balance >= self.reserve(Bet(self.min_ante))

    def raise_prize(self, stake: Chips, hand: str) -> Chips:
        """What a winning raise earns."""
        prize = stake * self.raise_pays[hand]
        for key, change in _PRIZE_RULES:
            prize = change(amount, prize) if (amount := getattr(self, key)) else prize
        return prize

    def cap_applies(self, ante: Chips) -> bool:
        """Whether any prize of a raise at this ante differs from the pay table's."""
        stake = RAISE_ANTES * ante
        return any(
            self.raise_prize(stake, hand) != stake * n for hand, n in self.raise_pays.items()
        )

    def objection(self, bet: Bet, balance: Chips | None = None) -> Refusal | None:
        """Why this bet cannot be posted here, from this balance if one is given."""
        if bet.ante <= 0:
            return Refusal.NO_ANTE
        if bet.ante > LARGEST_ANTE:
            return Refusal.ANTE_TOO_LARGE
        if self.max_ante and bet.ante > self.max_ante:
            return Refusal.ABOVE_MAXIMUM
        if balance is not None and self.reserve(bet) > balance:
            return Refusal.RESERVE_SHORT
        if bet.ante % self.ante_step(bet.bonus):
            return Refusal.ANTE_STEP
        if bet.ante < self.min_ante:
            return Refusal.BELOW_MINIMUM
        if bet.bonus and not self.has_bonus:
            return Refusal.NO_SIDE_BET
        return self._side_objection(bet)

    def _side_objection(self, bet: Bet) -> Refusal | None:
        for stake in bet.side_bets:
            if (side := self.side_bet(stake.kind)) is None:
                return Refusal.NO_SIDE_BET
            once = sum(each.kind is stake.kind for each in bet.side_bets) == 1
            if not (once and side.allows(stake.amount, bet.ante, self.ante_step(bet.bonus))):
                return Refusal.SIDE_STAKE
        return None


OPTIONS = tuple(
    replace(option, key=key)
    for key, annotation in get_type_hints(Table, include_extras=True).items()
    for option in getattr(annotation, "__metadata__", ())
    if isinstance(option, Option)
)
_PRIZE_RULES = [(option.key, option.prize) for option in OPTIONS if option.prize]

CHARRON = Table(
    id="charron",
    name="charron",
    ante_unit=1,
    min_ante=1,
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
    ante_unit=CHIP,
    min_ante=CHIP,
    buying=False,
    bonus_kind=BonusKind.COIN,
    raise_pays=Pays(1, 1, 2, 3, 4, 5, 7, 20, 50, 200),
    bonus_pays=Pays(
        flush=50, full_house=100, four_of_a_kind=200, straight_flush=500, royal_flush=1000
    ),
)

_CASINO = replace(CLASSIC, bonus_kind=BonusKind.NONE, bonus_pays=Pays())

VEGAS = replace(
    _CASINO,
    id="vegas",
    name="vegas",
    min_ante=5 * CHIP,
    max_ante=500 * CHIP,
    max_payout=5000 * CHIP,
    raise_pays=Pays(1, 1, 2, 3, 4, 5, 7, 20, 50, 100),
    side_bets=(SideKind.JACKPOT.usual,),
)

LIVE = replace(
    _CASINO,
    id="live",
    name="live",
    max_ante=1000 * CHIP,
    raise_pays=Pays(1, 1, 2, 3, 5, 7, 10, 25, 50, 100),
    side_bets=(SideKind.FIVE_PLUS_ONE.usual,),
)

TABLES = {table.id: table for table in (CHARRON, CLASSIC, VEGAS, LIVE)}
FIRST_TABLES = (CHARRON.id, CLASSIC.id)
"""Only these names are reserved: table files from version 1.0.0 may bear the later ones."""
