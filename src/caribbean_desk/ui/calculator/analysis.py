"""The calculator's answer: each option's value and chances, or what is needed to give them."""

from msgspec.structs import astuple

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, RIGHT, Label, note
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, Item, column, row
from caribbean_desk.ui.kit.surfaces import Divider, Holder, Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.advice.panel import AdvicePanel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chance
from caribbean_desk.ui.text.poker import action_name
from engine.advice.exact import Solution
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.deal.actions import RAISE, buy
from engine.hands.cards import Cards
from engine.hands.ranking import arranged


class AnalysisPanel(Panel):
    def __init__(self, offer: Item) -> None:
        """`offer` is what to do while there is nothing to show."""
        self.advice, self._chances = AdvicePanel(), Refilled()
        self._answer = Holder(column(self.advice, Divider(), self._chances, STRETCH, gap=4))
        self._need, self.remark = Label(align=CENTRE, wrap=True), note()
        self.remark.setAlignment(CENTRE)
        title = Label(tr("What is a hand worth?"), Type.HEADING, theme.BRASS, CENTRE, wrap=True)
        button = row(STRETCH, offer, STRETCH)
        self._waiting = Holder(
            column(STRETCH, title, self._need, button, STRETCH, self.remark, gap=12, margin=14)
        )
        pages = Scrolled(column(self._waiting, self._answer, margin=(8, 3)))
        self.returns = note()
        super().__init__(column(pages, column(self.returns, margin=(8, 0)), gap=2, margin=5), 330)

    def show_need(self, text: str) -> None:
        self._need.say(text)
        self._answer.hide()
        self._waiting.show()

    def show_position(self, position: Position) -> None:
        solution, _ = both_advisers(position)
        self.advice.show_position(position)
        self._chances.refill(_chances(position.cards, solution))
        self._waiting.hide()
        self._answer.show()


def _chances(cards: Cards, solution: Solution) -> Grid:
    ends = (tr("No qualify"), tr("Win"), tr("Tie"), tr("Loss"))
    rows = [
        (
            Label(tr("Chances"), Type.SMALL, theme.BRASS),
            *(Label(end, Type.SMALL, theme.BRASS, RIGHT, wrap=True) for end in ends),
        )
    ]
    for action in (RAISE, *map(buy, arranged(cards))):
        if action not in solution.chances:
            continue
        name = action_name(action)
        best = action == solution.best
        ink = theme.BRASS_LIGHT if best else theme.IVORY
        cells = [Label(f"{name} ★" if best else name, colour=ink)]
        for end, share in zip(ends, astuple(solution.chances[action]), strict=True):
            cells.append(Label(chance(share), colour=ink, align=RIGHT))
            cells[-1].setAccessibleName(f"{name}, {end}: {chance(share)}")
        rows.append(tuple(cells))
    grid = Grid(*rows, gap=(7, 4))
    for place in range(len(ends)):
        grid.setColumnStretch(place + 1, 1)
    return grid
