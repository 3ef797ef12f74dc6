"""Places: how each player stands, and what a contest came to."""

from collections.abc import Iterable
from enum import StrEnum, auto
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from engine.advice.review import Result
from engine.chips import Chips
from engine.deal.actions import Action
from engine.hands.cards import Cards

MILLION = 1_000_000


class Totals(Struct, frozen=True):
    """Sums over a session's finished hands."""

    hands: int = 0
    luck: int = 0
    skill: Chips = 0
    unjudged: int = 0

    @property
    def decided(self) -> int:
        """The hands that measure the player's decisions."""
        return self.hands - self.unjudged

    def plus(self, result: Result) -> "Totals":
        skill = self.skill + result.skill * result.is_judged
        unjudged = self.unjudged + (not result.is_judged)
        return Totals(self.hands + 1, self.luck + result.luck, skill, unjudged)


class Exit(StrEnum):
    LEFT = auto()
    REMOVED = auto()


class Answer(Struct, frozen=True):
    """To one hand of a duel."""

    action: Action | None
    """None if a stand-in played."""
    points: int = 0


class Standing(Struct, frozen=True, kw_only=True):
    seat: int
    occupant: int = 0
    name: str = ""
    """Kept in a result, since the seat may pass to somebody else."""
    companion: str | None = None
    net: Chips
    totals: Totals
    cost: int | None = None
    """Of the decisions, summed in millionths of an ante. None while it is secret."""
    best_hand: Cards = ()
    net_by_deal: tuple[Chips, ...] = ()
    answers: tuple[Answer, ...] = ()
    wins: int = 0
    """In the series, this contest included."""
    exit: Exit | None = None
    place: int = 0
    """From 1."""
    won: bool = False

    @property
    def points(self) -> int:
        return sum(answer.points for answer in self.answers)

    @property
    def has_played(self) -> bool:
        return bool(self.totals.hands or self.answers)

    @property
    def mean_cost(self) -> Fraction | None:
        """In antes."""
        decided = self.totals.decided + sum(bool(answer.action) for answer in self.answers)
        return Fraction(self.cost, MILLION * decided) if decided and self.cost is not None else None


Standings = tuple[Standing, ...]


def placed(players: Iterable[Standing], has_winner: bool = False) -> Standings:
    """The leader first. Equal scores share a place. Last come those who never played, or left."""
    players = list(players)
    ranks = [
        (each.exit is not None, not each.has_played, -each.points, -each.net) for each in players
    ]
    found = []
    for player, rank in zip(players, ranks, strict=True):
        place = 1 + sum(other < rank for other in ranks)
        won = has_winner and place == 1 and player.has_played and not player.exit
        found.append(replace(player, place=place, won=won, wins=player.wins + won))
    return tuple(sorted(found, key=lambda each: (each.place, each.seat)))
