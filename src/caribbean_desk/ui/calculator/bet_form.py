"""The table, the ante and the bonus that the calculator works with."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.labels import Label
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.shared.amount_field import AmountField, checked_bet
from caribbean_desk.ui.shared.pickers import TableChoice
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import typed_chips
from caribbean_desk.ui.text.poker import bonus_name
from engine.advice.position import Position
from engine.tables.table import Bet, Table


class BetForm(QWidget):
    changed = Signal()

    def __init__(self, store: Store, window: Window, tasks: Tasks, start: Position | None) -> None:
        super().__init__()
        self.tables = TableChoice(store, self._choose_table, start.table if start else "")
        bet = start.bet if start else Bet(self.tables.value.usual_ante)
        self.ante = AmountField(tr("Ante"), bet.ante, window, tasks)
        self.ante.changed.connect(self.changed)
        self.bonus = Button("", self._change, "Ctrl+B", on=bet.bonus)
        caption = Label(tr("Ante"), colour=theme.MUTED)
        self.setLayout(row(self.tables, caption, self.ante, self.bonus))
        self._change()

    def bet(self) -> Bet | str:
        """The bet, or a sentence on what is wrong with it."""
        ante = self.ante.amount()
        if isinstance(ante, str):
            return ante
        table = self.tables.value
        return checked_bet(table, Bet(ante, table.has_bonus and self.bonus.isChecked()))

    def _choose_table(self, table: Table) -> None:
        ante = self.ante.amount()
        if not isinstance(ante, str) and not table.min_ante <= ante <= (table.max_ante or ante):
            self.ante.setText(typed_chips(table.usual_ante))
        self._change()

    def _change(self) -> None:
        self.bonus.say(bonus_name(self.tables.value))
        self.bonus.setVisible(self.tables.value.has_bonus)
        self.changed.emit()
