"""The chips on one seat's betting spots."""

from enum import Enum, auto

from msgspec import Struct

from caribbean_desk.ui.shared.models import SlotsModel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips
from caribbean_desk.ui.text.poker import bonus_name
from engine.actions import Move
from engine.chips import Chips
from engine.settlement import Ledger
from engine.tables import Bet, Table


class Spot(Enum):
    ANTE = auto()
    RAISE = auto()
    FEE = auto()
    BONUS = auto()


class Party(Enum):
    PLAYER = auto()
    DEALER = auto()


class Stake(Struct, frozen=True):
    amount: Chips = 0
    moved_by: Party | None = None
    """Whom the latest chips came from or went to. None if they were just put down."""
    laid: tuple[Chips, ...] = ()
    """The very chips that the player put down, while they can still be taken off."""
    intended: bool = False
    """Chosen, but not paid for yet."""

    def __str__(self) -> str:
        return chips(self.amount)


class StakesModel(SlotsModel[Spot, Stake]):
    def __init__(self) -> None:
        super().__init__(dict.fromkeys(Spot, Stake()))


def stakes_of(table: Table, bet: Bet | None, move: Move | None = None) -> dict[Spot, Chips]:
    bet, move = bet or Bet(0), move or Move.FOLD
    return {
        Spot.ANTE: bet.ante,
        Spot.RAISE: move.raise_stake(bet),
        Spot.FEE: move.fee(bet),
        Spot.BONUS: table.bonus_stake(bet),
    }


def nets_of(ledger: Ledger) -> dict[Spot, Chips]:
    return {
        Spot.ANTE: ledger.ante,
        Spot.RAISE: ledger.raise_,
        Spot.FEE: ledger.fee,
        Spot.BONUS: ledger.bonus,
    }


def spots_at(table: Table) -> list[Spot]:
    return [spot for spot in Spot if table.buying or spot is not Spot.FEE]


def spot_lettering(table: Table, spot: Spot) -> str:
    """What the felt calls a spot. The raise goes on the field marked Bet."""
    return tr("Bet") if spot is Spot.RAISE else spot_name(table, spot)


def spot_name(table: Table, spot: Spot) -> str:
    return {
        Spot.ANTE: tr("Ante"),
        Spot.RAISE: tr("Raise", "the stake"),
        Spot.FEE: tr("Fee"),
        Spot.BONUS: bonus_name(table),
    }[spot]
