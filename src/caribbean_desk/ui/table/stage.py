"""Every model that the table's scene listens to."""

from enum import Enum, auto

from msgspec import Struct

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.shared.hand import HandModel
from caribbean_desk.ui.shared.models import SlotsModel
from caribbean_desk.ui.shared.pays import PaysModel, pay_lines
from caribbean_desk.ui.shared.stakes import StakesModel
from engine.tables import Table


class Caption(Enum):
    BALANCE = auto()
    VERDICT = auto()
    DEALER_HAND = auto()
    MY_HAND = auto()
    FRIEND = auto()
    FRIEND_HAND = auto()
    FRIEND_RESULT = auto()


class Text(Struct, frozen=True):
    title: str = ""
    detail: str = ""
    figure: str = ""
    colour: str = theme.IVORY
    grand: bool = False
    """Worth a moment's celebration."""

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.title, self.figure, self.detail)))


class Stage:
    def __init__(self, table: Table) -> None:
        self.dealer, self.mine, self.friend = HandModel(), HandModel(), HandModel()
        self.my_stakes, self.friend_stakes = StakesModel(), StakesModel()
        self.pays = PaysModel(pay_lines(table))
        self.captions = SlotsModel(dict.fromkeys(Caption, Text()))
