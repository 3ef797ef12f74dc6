"""What a run of hands may do to a bankroll: the chances, and a fan chart of the balance."""

import asyncio
from contextlib import closing
from fractions import Fraction

from PySide6.QtCore import Qt

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.study.child import Child, CountFailed
from caribbean_desk.study.edges import compute_count, remembered_count
from caribbean_desk.study.risk import outlook_of
from caribbean_desk.study.risk.plan import BankrollPlan, Outlook
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.charts import Chart, hand_ticks, line_pen, round_ticks
from caribbean_desk.ui.kit.labels import Figure, Label, ProgressBar, note
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.surfaces import Divider, Holder, Scrolled
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.learn.plan_form import PlanForm
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import NOTHING_YET, chance, chips, count
from caribbean_desk.ui.text.tables import returns_in_brief
from engine.advice.counts import gains_of
from engine.advice.edge import nets_of
from engine.chips import CHIP
from engine.tables.table import Table

_TYPING_SECONDS = 0.15


class Bankroll(Scrolled):
    def __init__(self, settings: Settings, window: Window, tasks: Tasks, table: Table) -> None:
        self._settings, self._table = settings, table
        self.outlook: Outlook | None = None
        self.form = PlanForm(window, tasks, table)
        captions = (
            tr("Chance of ruin"),
            tr("Finish ahead"),
            tr("Average at the end"),
            tr("Bankroll needed"),
        )
        self._figures = [Figure(caption) for caption in captions]
        self._problem = Label(colour=theme.LOSS, wrap=True)
        self._progress = ProgressBar(tr("Counting every deal…"))
        self.chart, self._reading, self._method = Chart(tr("Chart of the balance")), note(), note()
        results = column(row(*self._figures), gap=2).add(self.chart, stretch=1)
        self._results = Holder(results.add(self._reading, self._method))
        self._returns = note()
        body = column(
            self.form, self._returns, Divider(), self._problem, self._progress, gap=5, margin=(6, 4)
        )
        super().__init__(body.add(self._results, stretch=1))
        self._returns.setVisible(bool(table.has_bonus or table.side_bets))
        self._problem.hide()
        self._progress.hide()
        self._changed = asyncio.Event()
        self._changed.set()
        self.form.changed.connect(self._change)
        self.chart.pointed.connect(self._read_out)
        tasks.spawn(self._follow_form(), self)

    def _change(self) -> None:
        self._changed.set()

    async def _follow_form(self) -> None:
        with closing(Child()) as child:
            while await self._changed.wait():
                self._changed.clear()
                try:
                    problem = await self._answer(child)
                except CountFailed:
                    problem = tr("The risk could not be counted.")
                self._progress.hide()
                self._problem.say(f"⚠ {problem}")
                self._problem.setVisible(bool(problem))
                await asyncio.sleep(_TYPING_SECONDS)

    async def _answer(self, child: Child) -> str:
        """What is wrong with the form, if anything."""
        asked = self.form.plan()
        self.outlook = None
        for figure in self._figures:
            figure.say(NOTHING_YET, theme.MUTED)
        if isinstance(asked, str):
            self.chart.frame([0], [], [], (0, 1))
            self._reading.say("")
            self._method.say("")
            return asked
        bet, plan, meter = asked
        self._returns.say(returns_in_brief(self._table, meter))
        gains = gains_of(self._table, bet)
        if not (counted := remembered_count(self._settings, gains)):
            self._progress.show()
            counted = await compute_count(self._settings, gains, self._progress.show_share)
        nets = nets_of(counted, self._table, bet, meter)
        outlook = await child.run(outlook_of, plan, nets)
        if not self._changed.is_set():
            self._show(plan, outlook)
        return ""

    def _show(self, plan: BankrollPlan, outlook: Outlook) -> None:
        self.outlook = outlook
        ruin, ahead, mean, needed = self._figures
        ruin.say(
            chance(Fraction(outlook.ruin)), theme.LOSS if outlook.ruin > plan.risk else theme.GAIN
        )
        ahead.say(chance(Fraction(outlook.ahead)))
        mean.say(chips(round(outlook.mean), decimals=True))
        needed.say(chips(outlook.needed))
        hands, (lowest, low, middle, high, highest) = (
            [*outlook.fan],
            zip(*outlook.fan.values(), strict=True),
        )
        up = round_ticks(0, max(highest), CHIP // 100, chips)
        self.chart.frame(hands, hand_ticks(plan.hands), up, (0, plan.hands))
        self.chart.add_band(hands, lowest, highest, theme.GAUGE)
        self.chart.add_band(hands, low, high, theme.BRASS)
        dashed = line_pen(theme.IVORY, 1, Qt.PenStyle.DashLine)
        self.chart.add_level(0, plan.hands, plan.bankroll, dashed)
        self.chart.add_line(middle, line_pen(theme.BRASS, 1.8), across=hands)
        method = tr(
            "Ruin means falling below {reserve}, which is too little for this bet. The figures "
            "are exact, for perfect play.",
            reserve=chips(plan.reserve),
        )
        if outlook.simulated:
            method = tr(
                "Ruin means falling below {reserve}, which is too little for this bet. The "
                "figures are estimates, from {players} simulated players.",
                reserve=chips(plan.reserve),
                players=count(outlook.simulated),
            )
        self._method.say(method)

    def _read_out(self, stop: int) -> None:
        if not self.outlook:
            return
        hands, balances = list(self.outlook.fan.items())[stop]
        lowest, low, middle, high, highest = map(chips, balances)
        text = tr(
            "After hand {hands}: the median is {middle}. Half of all players have between {low} "
            "and {high}, and nine in ten between {lowest} and {highest}.",
            hands=count(hands),
            middle=middle,
            low=low,
            high=high,
            lowest=lowest,
            highest=highest,
        )
        self._reading.say(text, theme.IVORY)
        self.chart.read_out(text)
