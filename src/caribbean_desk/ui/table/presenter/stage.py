"""Every model that the table's scene listens to."""

from enum import Enum, IntEnum, auto
from fractions import Fraction

from msgspec import Struct
from PySide6.QtCore import QAbstractItemModel, QObject

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.models import Cell
from caribbean_desk.ui.shared.cards.hand import HandModel
from caribbean_desk.ui.shared.tables.stakes import Spot
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, gain
from engine.chips import Chips
from engine.hands.ranking import Category
from engine.session.policy import MOST_SEATS


class Tier(IntEnum):
    """How much is made of a win. It goes by the hand that was paid, never by the stake."""

    NONE = auto()
    SMALL = auto()
    GOOD = auto()
    BIG = auto()
    HUGE = auto()
    JACKPOT = auto()


class Party(Enum):
    PLAYER = auto()
    DEALER = auto()


class ChipStack(Struct, frozen=True):
    amount: Chips = 0
    moved_by: Party | int | None = None
    """Whom the latest chips came from or went to. A number is a friend's place round the table."""
    laid: tuple[Chips, ...] = ()
    """The very chips that the player put down, while they can still be taken off."""
    intended: bool = False
    """Chosen, but not paid for yet."""

    def __str__(self) -> str:
        return chips(self.amount)


class Text(Struct, frozen=True):
    words: str = ""
    colour: str = theme.IVORY

    def __str__(self) -> str:
        return self.words


class Verdict(Struct, frozen=True):
    words: str = ""
    net: Chips = 0
    tier: Tier = Tier.NONE
    prize: str = ""
    """The name of what was paid for, which a big win puts on a banner."""

    def __str__(self) -> str:
        return f"{self.words}, {gain(self.net)}" if self.words else ""


class Plate(Struct, frozen=True):
    """What a friend's name plate says."""

    name: str = ""
    colour: str = theme.MUTED
    balance: Chips | None = None
    status: Text = Text()
    companion: str = ""
    hand: str = ""
    in_brief: str = ""
    """The kind of hand, or that it was folded."""
    net: Chips | None = None
    played: str = ""
    details: str = ""
    """For the tooltip and the screen reader."""
    awaited: bool = False
    absent: bool = False
    """If so, the status is shown even beside a result."""
    muted: bool = False

    def __str__(self) -> str:
        balance = "" if self.balance is None else chips(self.balance)
        muted = tr("muted") if self.muted else ""
        return ", ".join(filter(None, (self.name, balance, self.status.words, muted)))

    @property
    def result(self) -> str:
        if self.net is None:
            return ""
        return ", ".join(filter(None, (self.hand, self.played, gain(self.net), self.details)))


class _Models(QObject):
    def _adopt(self, *others: QObject) -> None:
        """A model dies with the stage, or its listeners would keep the table alive."""
        for model in (*vars(self).values(), *others):
            if isinstance(model, QAbstractItemModel):
                model.setParent(self)


class Friend(_Models):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.hand, self.stake = HandModel(), Cell(ChipStack())
        self.plate, self.speech = Cell(Plate()), Cell(Text())
        self._adopt()


class Stage(_Models):
    def __init__(self, has_company: bool, parent: QObject) -> None:
        super().__init__(parent)
        self.dealer, self.mine = HandModel(), HandModel()
        self.dealer_name, self.my_name, self.speech = Cell(Text()), Cell(Text()), Cell(Text())
        self.stakes = {spot: Cell(ChipStack()) for spot in Spot}
        self.paying = Cell[dict[Spot, Category]]({})
        """The hand that each of the player's bets stands on. Its prize is lit."""
        self.returns = Cell[dict[Spot, Fraction]]({})
        """The share of its stake that each side bet gives back, once that is known."""
        self.pays_open = Cell(False)
        self.verdict = Cell(Verdict())
        self.cheered = Cell(False)
        """Set as a win's celebration begins."""
        self.balance, self.meter = Cell[Chips](0), Cell[Chips](0)
        self.pot = Cell(ChipStack())
        self.seating = Cell[tuple[int, ...]](())
        """The seat number of each of `friends` that is in use, clockwise from the player."""
        self.friends = [Friend(self) for _ in range(MOST_SEATS - 1 if has_company else 0)]
        self._adopt(*self.stakes.values())

    def friend(self, seat: int) -> Friend:
        return self.friends[self.seating.value.index(seat)]
