"""Boxes for a number, and for an amount of chips."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.theme import px, text_px
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.shared.amount_dialog import which_amount
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import read_chips, typed_chips
from caribbean_desk.ui.text.reasons import why_not_posted
from engine.chips import LONGEST_TEXT, AmbiguousAmount, Chips
from engine.errors import InputError
from engine.tables.table import Bet, Table


class NumberField(QLineEdit):
    changed = Signal()

    def __init__(self, name: str, text: str) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setMaxLength(LONGEST_TEXT)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.textEdited.connect(self.changed)

    def sizeHint(self) -> QSize:
        return QSize(px(24) + text_px(56), px(18) + text_px(16))


class AmountField(NumberField):
    """Enter asks about an amount that can be read in two ways."""

    def __init__(self, name: str, amount: Chips, window: Window, tasks: Tasks) -> None:
        super().__init__(name, typed_chips(amount))
        self._window, self._tasks = window, tasks
        self.returnPressed.connect(self._confirm)

    def amount(self) -> Chips | str:
        """The amount, or a sentence on what is wrong with it."""
        name = self.accessibleName()
        try:
            return read_chips(self.text())
        except AmbiguousAmount:
            return tr(
                "{name}: that can be read in two ways. Press Enter in its box to say which.",
                name=name,
            )
        except InputError:
            return tr(
                "{name}: type an amount such as {example}, with two decimals at most.",
                name=name,
                example=typed_chips(1250),
            )

    def _confirm(self) -> None:
        try:
            read_chips(self.text())
        except AmbiguousAmount as doubt:
            self._tasks.spawn(self._ask_which(doubt), self)
        except InputError:
            self.changed.emit()

    async def _ask_which(self, doubt: AmbiguousAmount) -> None:
        name = "" if self.accessibleName() == tr("Ante") else self.accessibleName()
        if (amount := await which_amount(self._window, self.text(), doubt, name)) is not None:
            self.setText(typed_chips(amount))
            self.changed.emit()


def checked_bet(table: Table, bet: Bet) -> Bet | str:
    """The bet, or a sentence on why this table would not take it."""
    if not bet.ante:
        return tr("The ante must be more than zero.")
    return why_not_posted(table, bet, balance=table.reserve(bet)) or bet
