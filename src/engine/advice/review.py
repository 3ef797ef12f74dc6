"""What a settled hand says of a seat's luck, skill and cost."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import asdict

from engine.advice.basic import Estimate, basic
from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.cards import Cards
from engine.chips import Chips
from engine.dealing import upcard
from engine.settlement import Play, play_out
from engine.tables import Table


class Result(Play, frozen=True, kw_only=True):
    luck: int
    """In tenths."""
    skill: Chips
    """The net, less what BASIC's play would have netted on this very deal."""
    expected: Fraction
    """EXACT's best value, in hundredths of a chip."""
    cost: Fraction
    """What the action gave up against that, in hundredths of a chip."""


@lru_cache(maxsize=1280)
def both_advisers(position: Position) -> tuple[Solution, Estimate]:
    """Remembered, since a hand is asked about before its decision, at it and after it."""
    return exact(position), basic(position)


def review(table: Table, deck: Cards, plays: Sequence[Play], place: int) -> Result:
    play = plays[place]
    position = Position(table, play.bet, play.cards, upcard(deck, len(plays)))
    solution, estimate = both_advisers(position)
    actions = [estimate.best if each is play else each.action for each in plays]
    return Result(
        **asdict(play),
        luck=estimate.luck,
        skill=play.ledger.main_net - play_out(table, deck, place, play.bet, actions).ledger.net,
        expected=solution.best_value,
        cost=solution.cost(play.action),
    )
