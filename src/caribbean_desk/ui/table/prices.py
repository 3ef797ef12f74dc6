"""What the table works out about its rules once it is on screen, so as not to delay the launch."""

from fractions import Fraction

from caribbean_desk.ui.shared.tables.stakes import Spot
from engine.advice.edge import bonus_return, side_return
from engine.chips import Chips
from engine.tables.table import Table


def returns_of(table: Table, meter: Chips) -> dict[Spot, Fraction]:
    """The share of its stake that each side bet gives back."""
    bonus = bonus_return(table)
    sides = {Spot(side.kind): side_return(side, meter) for side in table.side_bets}
    return sides if bonus is None else {Spot.BONUS: bonus, **sides}
