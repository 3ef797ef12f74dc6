"""What the player has laid out or selected, but not yet committed to."""

from collections.abc import Iterator
from contextlib import contextmanager

from caribbean_desk.ui.art.chips import as_chips
from caribbean_desk.ui.shared.tables.stakes import Spot
from engine.chips import Chips
from engine.deal.actions import Action
from engine.tables.side_bets import SideKind, SideStake
from engine.tables.table import Bet


class Draft:
    def __init__(self) -> None:
        self.chips: dict[Spot, list[Chips]] = {spot: [] for spot in Spot}
        """On each spot, in the order in which they were put down. The bonus follows the ante."""
        self.bonus = False
        self.selected: Action | None = None
        self.earlier: list[tuple[dict[Spot, list[Chips]], bool]] = []

    @property
    def bet(self) -> Bet:
        sides = (SideStake(kind, sum(self.chips[Spot(kind)])) for kind in SideKind)
        return Bet(sum(self.chips[Spot.ANTE]), self.bonus, tuple(s for s in sides if s.amount))

    @property
    def is_laid_out(self) -> bool:
        return self.bet != Bet(0)

    def put(self, spot: Spot, amount: Chips) -> None:
        self.chips[spot] = list(as_chips(amount))

    def lay_out(self, bet: Bet) -> None:
        self.bonus = bet.bonus
        self.put(Spot.ANTE, bet.ante)
        for kind in SideKind:
            self.put(Spot(kind), bet.on(kind))

    @contextmanager
    def undoable(self) -> Iterator[None]:
        before = {spot: list(laid) for spot, laid in self.chips.items()}, self.bonus
        yield
        if before != (self.chips, self.bonus):
            self.earlier.append(before)

    def undo(self) -> None:
        if self.earlier:
            self.chips, self.bonus = self.earlier.pop()

    def clear(self) -> None:
        self.lay_out(Bet(0))
        self.selected, self.earlier = None, []
