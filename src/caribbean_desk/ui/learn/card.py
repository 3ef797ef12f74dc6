"""The strategy card on screen."""

from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import RIGHT, Label, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Refilled, Rule, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.learn.printing import Sheet, cost_in_words, how_to_read
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.strategy import rule_in_words
from engine.chips import Chips
from engine.hands.ranking import arranged
from engine.strategy.card import Line, StrategyCard
from engine.tables.table import Table


class CardSection(QWidget):
    def __init__(self, context: Context, table: Table, card: StrategyCard, ante: Chips) -> None:
        super().__init__()
        self._table, self._ante = table, ante
        self._small, self._cards = SmallCards(context.deck), (card, card.beginner or card)
        sheet, window = Sheet(self._small, table, card, ante), context.window
        kinds = {0: tr("Full card"), 1: tr("Beginner's card")}
        tools = row(
            Choice(tr("Strategy card"), kinds, 0, self._show, "12"),
            STRETCH,
            Button(tr("Print…"), lambda: context.tasks.spawn(sheet.print(window), self), "P"),
            Button(tr("PDF…"), lambda: context.tasks.spawn(sheet.save(window), self), "S"),
            gap=4,
            margin=(6, 4),
        )
        self._rules = Refilled()
        self.setLayout(column(tools, gap=2).add(Scrolled(column(self._rules)), stretch=1))
        self._show(0)

    def _show(self, kind: int) -> None:
        card = self._cards[kind]
        body = column(note(how_to_read(card)), gap=5, margin=(8, 4))
        for number, line in enumerate(card.lines, start=1):
            body.add(Rule()).add(self._line(number, line, card), stretch=1)
        cost = paragraph(cost_in_words(card, self._table, self._ante), theme.BRASS)
        self._rules.refill(body.add(Rule(), cost, STRETCH))

    def _line(self, number: int, line: Line, card: StrategyCard) -> Box:
        cards, upcard = line.position()
        example = self._small.picture(arranged(cards), upcard, line.rule.discard(cards))
        place = Holder(row(Label(str(number), Type.HEADING, theme.BRASS, RIGHT)), 22)
        return (
            row(place, gap=12)
            .add(paragraph(rule_in_words(line.rule, card)), stretch=1)
            .add(column(STRETCH, example, STRETCH, gap=0))
        )
