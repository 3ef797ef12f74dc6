"""The table, the ante and the bonus that the calculator works with."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from caribbean_desk.storage.settings import Settings
from caribbean_desk.storage.table_file import find_table
from caribbean_desk.study.practice import DRILL_BET
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.choices import Choice, Dropdown
from caribbean_desk.ui.kit.labels import Label
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.theme import px
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.preferences import LAST_TABLE, TABLE_FILES
from caribbean_desk.ui.shared.amount_dialog import which_amount
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import typed_chips
from caribbean_desk.ui.text.poker import bonus_name, table_title
from caribbean_desk.ui.text.reasons import why_not_posted
from engine.advice.position import Position
from engine.chips import LONGEST_TEXT, AmbiguousAmount, parse_chips
from engine.errors import InputError
from engine.tables import CHARRON, TABLES, Bet, Table

_LONGEST_TITLE = 16


class BetForm(QWidget):
    changed = Signal()

    def __init__(
        self, settings: Settings, window: Window, tasks: Tasks, start: Position | None
    ) -> None:
        super().__init__()
        self._settings, self._window = settings, window
        self.unreadable: list[str] = []
        """What is wrong with each table file that is left out of the list."""
        tables = [*TABLES.values(), *self._table_files()]
        last = settings[LAST_TABLE]
        usual = next((table for table in tables if table.name == last), CHARRON)
        table, bet = (start.table, start.bet) if start else (usual, DRILL_BET)
        titles = {each: table_title(each.name) for each in (*tables, table)}
        self.tables = Dropdown(tr("Table"), titles, table, lambda _: self._change())
        self.tables.setMinimumContentsLength(_LONGEST_TITLE)
        self.tables.setSizeAdjustPolicy(
            Dropdown.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.ante = _AnteField(typed_chips(bet.ante))
        self.ante.textEdited.connect(self._change)
        self.ante.returnPressed.connect(lambda: tasks.spawn(self._ask_which(), self))
        switch = {False: tr("Off"), True: tr("On")}
        self.bonus = Choice(tr("Bonus"), switch, bet.bonus, lambda _: self._change())
        self._bonus_name = Label(bonus_name(table), colour=theme.MUTED)
        self.setLayout(
            row(
                row(Label(tr("Table"), colour=theme.MUTED), self.tables),
                row(Label(tr("Ante"), colour=theme.MUTED), self.ante),
                row(self._bonus_name, self.bonus),
                gap=18,
            )
        )

    def bet(self) -> Bet | str:
        """The bet, or a sentence on what is wrong with it."""
        try:
            bet = Bet(parse_chips(self.ante.text()), self.bonus.value)
        except AmbiguousAmount:
            return tr("That ante can be read in two ways: press Enter in its box to say which.")
        except InputError:
            return tr(
                "Type an ante such as {example}, with two decimals at most.",
                example=typed_chips(1250),
            )
        if not bet.ante:
            return tr("The ante must be more than zero.")
        table = self.tables.value
        return why_not_posted(table, bet, balance=table.reserve(bet)) or bet

    def _table_files(self) -> list[Table]:
        tables = []
        for source in self._settings[TABLE_FILES]:
            try:
                tables.append(find_table(source))
            except InputError as error:
                self.unreadable.append(str(error))
        return tables

    def _change(self) -> None:
        self._bonus_name.say(bonus_name(self.tables.value))
        self.changed.emit()

    async def _ask_which(self) -> None:
        try:
            parse_chips(self.ante.text())
        except AmbiguousAmount as doubt:
            if (ante := await which_amount(self._window, self.ante.text(), doubt)) is not None:
                self.ante.setText(typed_chips(ante))
                self._change()
        except InputError:
            self._change()


class _AnteField(QLineEdit):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setAccessibleName(tr("Ante"))
        self.setMaxLength(LONGEST_TEXT)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(34))
