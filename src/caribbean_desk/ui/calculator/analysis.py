"""The calculator's answer: each option's value and chances, or what is needed to give them."""

from msgspec.structs import astuple

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, RIGHT, Label, named, note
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
        self._message, self.remark = Label(align=CENTRE, wrap=True), note()
        self.remark.setAlignment(CENTRE)
        title = Label(tr("What is a hand worth?"), Type.HEADING, theme.BRASS, CENTRE, wrap=True)
        button = row(STRETCH, offer, STRETCH)
        waiting = column(STRETCH, title, self._message, button, STRETCH, gap=12, margin=14)
        self._waiting = Holder(waiting.add(self.remark))
        pages = Scrolled(column(self._waiting, self._answer, margin=(8, 3)))
        self.returns = note()
        super().__init__(column(pages, column(self.returns, margin=(8, 0)), gap=2, margin=5), 330)

    def show_message(self, text: str) -> None:
        self._message.say(text)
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
    titles = (Label(end, Type.SMALL, theme.BRASS, RIGHT, wrap=True) for end in ends)
    rows = [(Label(tr("Chances"), Type.SMALL, theme.BRASS), *titles)]
    for action in filter(solution.chances.get, (RAISE, *map(buy, arranged(cards)))):
        name, is_best = action_name(action), action == solution.best
        ink = theme.BRASS_LIGHT if is_best else theme.IVORY
        cells = [Label(f"{name} ★" if is_best else name, colour=ink)]
        for end, share in zip(ends, map(chance, astuple(solution.chances[action])), strict=True):
            cells.append(named(Label(share, colour=ink, align=RIGHT), f"{name}, {end}: {share}"))
        rows.append(tuple(cells))
    grid = Grid(*rows, gap=(7, 4))
    for place in range(len(ends)):
        grid.setColumnStretch(place + 1, 1)
    return grid
