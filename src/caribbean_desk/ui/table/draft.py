"""What the player has laid out or selected, but not yet committed to."""

from caribbean_desk.ui.art.chips import as_chips
from engine.actions import Action
from engine.chips import Chips
from engine.tables import Bet


class Draft:
    def __init__(self) -> None:
        self.chips: list[Chips] = []
        """On the ante, in the order in which they were put down."""
        self.bonus = False
        self.selected: Action | None = None

    @property
    def bet(self) -> Bet:
        return Bet(sum(self.chips), self.bonus)

    @property
    def is_laid_out(self) -> bool:
        return bool(self.chips or self.bonus)

    def lay_out(self, bet: Bet) -> None:
        self.chips, self.bonus = list(as_chips(bet.ante)), bet.bonus

    def clear(self) -> None:
        self.chips, self.bonus, self.selected = [], False, None
