"""The strategy card on screen."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from caribbean_desk.study.sittings.themes import Lesson
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.buttons import Button, Tile
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import RIGHT, Label, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import BRASS, Type
from caribbean_desk.ui.learn.printing import PrintedCard, cost_in_words, how_to_read
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.strategy import rule_in_words
from engine.chips import Chips
from engine.hands.ranking import arranged
from engine.practice.themes import Theme
from engine.strategy.card import StrategyCard
from engine.tables.table import Table


class CardSection(QWidget):
    def __init__(self, context: Context, table: Table, card: StrategyCard, ante: Chips) -> None:
        super().__init__()
        self._context, self._table, self._ante = context, table, ante
        self._small, self._cards = SmallCards(context.deck), (card, card.beginner or card)
        sheet, window = PrintedCard(self._small, table, card, ante), context.window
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
        how = f"{how_to_read(card)} {tr('Choose a rule to take its lesson.')}"
        body = column(note(how), gap=4, margin=(8, 4))
        body.add(*(self._line(Theme(card, at)) for at in range(len(card.lines))), stretch=1)
        cost = paragraph(cost_in_words(card, self._table, self._ante), BRASS)
        self._rules.refill(body.add(cost, STRETCH))

    def _line(self, theme: Theme) -> Tile:
        """It opens the rule's lesson, at the ante that the card is for."""
        context, table = (
            self._context,
            replace(self._table, min_ante=self._ante, max_ante=self._ante),
        )
        example = rule_picture(self._small, theme)
        number = Holder(row(Label(str(theme.place + 1), Type.HEADING, BRASS, RIGHT)), 22)
        words = rule_in_words(theme.rule, theme.card)
        content = row(number, gap=12, margin=(6, 4)).add(paragraph(words), stretch=1)
        content.add(column(STRETCH, example, STRETCH, gap=0), Label("›", Type.HEADING, BRASS))

        def learn() -> None:
            context.navigator.push("practice", Lesson(context.store, table, theme))

        return Tile(f"{words} {tr('Take the lesson')}", content, learn)


def rule_picture(small: SmallCards, theme: Theme) -> QWidget:
    cards, upcard = theme.card.lines[theme.place].position()
    return small.picture(arranged(cards), upcard, theme.rule.discard(cards))
