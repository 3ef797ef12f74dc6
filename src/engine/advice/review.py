"""What a settled hand says of a seat's luck, skill and cost."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import asdict, replace

from engine.advice.basic import Estimate, basic
from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.chips import Chips
from engine.deal.actions import Action
from engine.deal.dealing import others_cards, upcard
from engine.deal.settlement import Play, play_out
from engine.hands.cards import Cards
from engine.tables.table import Table

MISTAKE_PERCENT = 1


def is_mistake(cost: Fraction | float, ante: Chips) -> bool:
    """A decision that costs over 1 % of the ante. Anything cheaper is right."""
    return 100 * cost > MISTAKE_PERCENT * ante


class Result(Play, frozen=True, kw_only=True):
    luck: int
    """In tenths."""
    skill: Chips
    """The net, less what BASIC's play would have netted on this very deal."""
    expected: Fraction
    """EXACT's best value, in hundredths of a chip."""
    cost: Fraction
    """What the action gave up against that, in hundredths of a chip."""
    seen: Cards = ()
    """The other seats' cards, where hands are open."""
    offered: Fraction | None = None
    """There, what the best play gains over the blind play."""

    @property
    def is_mistake(self) -> bool:
        return self.is_judged and is_mistake(self.cost, self.bet.ante)

    @property
    def took(self) -> Fraction | None:
        """What the action gained over the blind play. It may be negative."""
        return None if self.offered is None else self.offered - self.cost


@lru_cache(maxsize=1280)
def both_advisers(position: Position) -> tuple[Solution, Estimate]:
    """Remembered, since a hand is asked about before its decision, at it and after it."""
    return exact(position), basic(position)


@lru_cache(maxsize=64)
def blind_play(position: Position) -> Action:
    """EXACT's best for a player who does not look at the open cards."""
    return exact(replace(position, seen=())).best


def review(table: Table, deck: Cards, plays: Sequence[Play], place: int, face_up: bool) -> Result:
    play, seen = plays[place], others_cards(deck, place, len(plays)) if face_up else ()
    position = Position(table, play.bet, play.cards, upcard(deck, len(plays)), seen)
    solution, estimate = both_advisers(position)
    actions = [estimate.best if each is play else each.action for each in plays]
    by_basic = play_out(table, deck, place, play.bet, actions).ledger.net
    return Result(
        **asdict(play),
        luck=estimate.luck,
        skill=0 if play.stand_in else play.ledger.main_net - by_basic,
        expected=solution.best_value,
        cost=solution.cost(play.action),
        seen=seen,
        offered=solution.cost(blind_play(position)) if face_up else None,
    )
