"""The felt's betting spots: their names, and what a bet puts on each."""

from enum import StrEnum, auto

from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import bonus_name, side_bet_about, side_bet_name
from engine.chips import Chips
from engine.deal.actions import Move
from engine.deal.settlement import Ledger
from engine.tables.side_bets import SideKind
from engine.tables.table import Bet, Table


class Spot(StrEnum):
    """Each `SideKind` has a spot too, of the same name and value."""

    ANTE = auto()
    RAISE = auto()
    FEE = auto()
    BONUS = auto()
    vars().update({kind.name: kind.value for kind in SideKind})

    @property
    def is_side_bet(self) -> bool:
        return self not in (Spot.ANTE, Spot.RAISE, Spot.FEE)


def stakes_of(table: Table, bet: Bet | None, move: Move | None = None) -> dict[Spot, Chips]:
    bet, move = bet or Bet(0), move or Move.FOLD
    return {
        Spot.ANTE: bet.ante,
        Spot.RAISE: move.raise_stake(bet),
        Spot.FEE: move.fee(bet),
        Spot.BONUS: table.bonus_stake(bet),
        **{Spot(kind): bet.on(kind) for kind in SideKind},
    }


def nets_of(ledger: Ledger) -> dict[Spot, Chips]:
    return {spot: ledger.on(spot) for spot in Spot}


def spots_at(table: Table) -> list[Spot]:
    return [Spot.ANTE, Spot.RAISE, *[Spot.FEE] * table.buying, *side_spots_at(table)]


def side_spots_at(table: Table) -> list[Spot]:
    return [*[Spot.BONUS] * table.has_bonus, *(Spot(side.kind) for side in table.side_bets)]


def meter_spot(table: Table) -> Spot | None:
    return Spot(table.progressive.kind) if table.progressive else None


def spot_lettering(table: Table, spot: Spot) -> str:
    """What the felt calls a spot. The raise goes on the field marked Bet."""
    return tr("Bet") if spot is Spot.RAISE else spot_name(table, spot)


def spot_about(table: Table, spot: Spot) -> str:
    """Of the bonus's spot or a side bet's."""
    return side_bet_about(table.bonus_kind if spot is Spot.BONUS else SideKind(spot))


def spot_name(table: Table, spot: Spot) -> str:
    return {
        Spot.ANTE: tr("Ante"),
        Spot.RAISE: tr("Raise", "the stake"),
        Spot.FEE: tr("Fee"),
        Spot.BONUS: bonus_name(table),
        **{Spot(kind): side_bet_name(kind) for kind in SideKind},
    }[spot]
