"""What kind of session it is. The rules ask the policy, and never count the seats."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.chips import CHIP
from engine.errors import InputError, input_error
from engine.practice import DUEL_POINTS
from engine.tables.pays import Pays
from engine.tables.table import OPTIONS, Amount, Bet, BonusKind, Table

MOST_SEATS = 6
CLOCKS = (30, 60, 120)
MATCH_LENGTHS = (10, 25, 50)
TOURNAMENT_ANTES = tuple(CHIP * ante for ante in (10, 10, 10, 20, 20, 20, 30, 30, 30, 50, 50, 80))
_MOST_DEALS = max(MATCH_LENGTHS)

Word = Annotated[str, Meta(max_length=32)]
Points = Annotated[int, Meta(ge=1, le=100)]


class Seating(StrEnum):
    SOLO = auto()
    PAIR = auto()
    """Both play every hand. Either may end the session, and it ends when one leaves."""
    OPEN = auto()
    """Players come, go and sit out. The host ends the session."""


class Policy(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Its fields' names are keys in saves and on the wire, so a released one keeps its name."""

    seats: Annotated[int, Meta(ge=1, le=MOST_SEATS)] = 1
    seating: Seating = Seating.SOLO
    deals: Annotated[int, Meta(ge=1, le=_MOST_DEALS)] | None = None
    """The length of a contest. None is free play."""
    antes: Annotated[tuple[Amount, ...], Meta(max_length=_MOST_DEALS)] = ()
    """Every seat's ante at each deal. With none, each seat chooses its own."""
    points: Annotated[tuple[Points, ...], Meta(max_length=_MOST_DEALS)] = ()
    """What a right answer scores at each deal of a duel."""
    themes: Annotated[tuple[Word, ...], Meta(max_length=_MOST_DEALS)] = ()
    """What a duel's hands are about. With none they are close calls of any kind."""
    pot: bool = False
    face_up: bool = False
    clock: Annotated[int, Meta(ge=1, le=max(CLOCKS))] | None = None
    """Seconds to post, and as many to lock. The host keeps the time."""
    advice: bool = True
    """Whether advice may be shown before a decision."""
    companions: Annotated[tuple[Word, ...], Meta(max_length=MOST_SEATS - 1)] = ()
    """The computer players, in the order in which they are seated."""

    @property
    def is_contest(self) -> bool:
        return self.deals is not None

    @property
    def is_tournament(self) -> bool:
        return bool(self.antes)

    @property
    def is_duel(self) -> bool:
        return bool(self.points)

    @property
    def fixes_bets(self) -> bool:
        """If so, nobody chooses a bet, needs a reserve or sits out."""
        return self.is_tournament or self.is_duel

    @property
    def is_open(self) -> bool:
        return self.seating is Seating.OPEN

    @property
    def is_two_player_free_play(self) -> bool:
        """There, going on without the friend ends the session."""
        return self.seating is Seating.PAIR and not self.is_contest

    @property
    def is_offered(self) -> bool:
        """Whether a host could have chosen it."""
        deals = None if self.fixes_bets else self.deals
        try:
            return deals in (None, *MATCH_LENGTHS) and self == shared(
                self.seats,
                deals=deals,
                tournament=self.is_tournament,
                duel=self.is_duel,
                face_up=self.face_up,
                clock=self.clock,
                advice=self.advice,
                companions=self.companions,
            )
        except InputError:
            return False

    def fixed_bet(self, deal: int) -> Bet | None:
        """The only bet allowed at this deal, where bets are fixed. Posting it says "ready"."""
        if deal <= len(self.points):
            return Bet(0)
        return Bet(self.antes[deal - 1]) if deal <= len(self.antes) else None

    def as_played(self, table: Table) -> Table:
        """A tournament keeps only the table's raise pays and its buying."""
        if not self.is_tournament:
            return table
        unlimited = replace(table, **{o.key: table.off(o) for o in OPTIONS if not o.is_switch})
        return replace(unlimited, bonus_kind=BonusKind.NONE, bonus_pays=Pays(), side_bets=())


SOLO = Policy()


def shared(
    seats: int = 2,
    *,
    deals: int | None = None,
    tournament: bool = False,
    duel: bool = False,
    themes: tuple[str, ...] = (),
    face_up: bool = False,
    clock: int | None = None,
    advice: bool = True,
    companions: tuple[str, ...] = (),
) -> Policy:
    """The policy of a table with several seats, from what its host chooses.

    >>> shared(2).seating, shared(2, companions=("turtle",)).seating
    (<Seating.PAIR: 'pair'>, <Seating.OPEN: 'open'>)
    """
    if not 2 <= seats <= MOST_SEATS:
        raise input_error("a table has 2 to {most} seats", most=MOST_SEATS)
    if len(companions) >= seats or len(set(companions)) < len(companions):
        raise input_error(
            "{seats} seats take at most {most} companions", seats=seats, most=seats - 1
        )
    if tournament and deals:
        raise input_error("a tournament has twelve deals, so it cannot also be a match")
    if tournament and face_up:
        raise input_error("a tournament cannot be played with open hands")
    if duel and (tournament or deals):
        raise input_error("a duel has twelve hands, so it cannot also be a match or a tournament")
    if duel and face_up:
        raise input_error("a duel cannot be played with open hands")
    antes, points = TOURNAMENT_ANTES * tournament, DUEL_POINTS * duel
    return Policy(
        seats=seats,
        seating=Seating.OPEN if seats > 2 or companions else Seating.PAIR,
        deals=len(antes or points) or deals,
        antes=antes,
        points=points,
        themes=themes,
        pot=tournament,
        face_up=face_up,
        clock=clock,
        advice=advice and not (tournament or duel),
        companions=companions,
    )


PAIR = shared(2)
