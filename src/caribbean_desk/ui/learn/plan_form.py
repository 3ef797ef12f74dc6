"""The bet, the bankroll and the number of hands that the player has in mind."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.risk.plan import BankrollPlan, read_hands
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.labels import captioned
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.shared.amount_field import AmountField, NumberField, checked_bet
from caribbean_desk.ui.shared.pickers import Picker
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, percent
from caribbean_desk.ui.text.poker import bonus_name, side_bet_name
from caribbean_desk.ui.text.problems import capitalised, explain
from engine.chips import Chips
from engine.errors import InputError
from engine.tables.side_bets import SideKind
from engine.tables.table import Bet, Table

_USUAL_ANTES, _USUAL_HANDS = 40, 200
_RISKS = (0.05, 0.01, 0.1, 0.25, 0.5)


class PlanForm(QWidget):
    changed = Signal()

    def __init__(self, window: Window, tasks: Tasks, table: Table) -> None:
        super().__init__()
        self._table, self._amounts = table, list[AmountField]()
        self._window, self._tasks = window, tasks
        ante = table.usual_ante
        self.ante = self._amount(tr("Ante"), ante)
        self.bankroll = self._amount(tr("Bankroll"), _USUAL_ANTES * ante)
        self.hands = NumberField(tr("Hands"), str(_USUAL_HANDS))
        self.hands.changed.connect(self.changed)
        risks = {risk: percent(risk) for risk in sorted(_RISKS)}
        self.risk = Picker(tr("Risk accepted"), risks, lambda _: self.changed.emit(), 84, _RISKS[0])
        main = row(*map(captioned, (self.ante, self.bankroll, self.hands, self.risk)), gap=6)

        sides = row(gap=6)
        self.bonus = self._switch(bonus_name(table), sides) if table.has_bonus else None
        self.stakes: dict[SideKind, Button | AmountField] = {}
        for side in table.side_bets:
            if side.stake:
                self.stakes[side.kind] = self._switch(side_bet_name(side.kind), sides)
            else:
                self.stakes[side.kind] = self._amount(side_bet_name(side.kind), 0)
                sides.add(captioned(self.stakes[side.kind]))
        self.meter = None
        if any(side.meter for side in table.side_bets):
            self.meter = self._amount(tr("Meter"), table.starting_meter)
            sides.add(captioned(self.meter))
        crowded = sides.count() > 2
        body = column(main, sides.add(STRETCH), gap=4) if crowded else row(main, sides, gap=6)
        (main if crowded else body).add(STRETCH)
        self.setLayout(body)

    def plan(self) -> tuple[Bet, BankrollPlan, Chips] | str:
        """With the meter. Or else a sentence on what is wrong."""
        amounts: dict[object, Chips] = {}
        for field in self._amounts:
            if isinstance(amount := field.amount(), str):
                return amount
            amounts[field] = amount
        bet = Bet(amounts[self.ante], bool(self.bonus and self.bonus.isChecked()))
        for side in self._table.side_bets:
            given = self.stakes[side.kind]
            stake = (
                given.isChecked() and side.stake if isinstance(given, Button) else amounts[given]
            )
            bet = bet.with_side_bet(side.kind, stake or 0)
        if isinstance(problem := checked_bet(self._table, bet), str):
            return problem
        if amounts[self.bankroll] < (reserve := self._table.reserve(bet)):
            return tr("This bet needs a bankroll of at least {reserve}.", reserve=chips(reserve))
        try:
            hands = read_hands(self.hands.text())
            plan = BankrollPlan.of(self._table, bet, amounts[self.bankroll], hands, self.risk.value)
        except InputError as error:
            return capitalised(explain(error))
        return bet, plan, amounts.get(self.meter, 0)

    def _amount(self, name: str, amount: Chips) -> AmountField:
        self._amounts.append(field := AmountField(name, amount, self._window, self._tasks))
        field.changed.connect(self.changed)
        return field

    def _switch(self, name: str, place: Box) -> Button:
        switch = Button(name)
        switch.setCheckable(True)
        switch.toggled.connect(self.changed)
        place.add(column(STRETCH, switch, gap=0))
        return switch
