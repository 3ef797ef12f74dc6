"""The full card and the beginner's on one page, for a printer or a PDF file."""

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QFontMetricsF,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtWidgets import QDialog

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.files import pick_new_file, write_file
from caribbean_desk.ui.kit.labels import LEFT
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.kit.window import TITLE, Window
from caribbean_desk.ui.shared.cards.small import HEIGHT, POSITION_WIDTH, SmallCards
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import percent
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.strategy import rule_in_words
from caribbean_desk.ui.text.tables import at_ante
from engine.chips import Chips
from engine.hands.ranking import arranged
from engine.strategy.card import StrategyCard
from engine.tables.table import Table

_WIDTH = 620
"""The page is laid out as a panel this wide would be, and then scaled to fit the paper."""
_MARGINS_MM = QMarginsF(16, 14, 16, 14)
_WRAPPED = int(LEFT) | int(Qt.TextFlag.TextWordWrap)
_LETTER_COUNTRIES = (
    "BZ",
    "CA",
    "CL",
    "CO",
    "CR",
    "GT",
    "MX",
    "NI",
    "PA",
    "PH",
    "PR",
    "SV",
    "US",
    "VE",
)


def _usual_paper() -> QPageSize.PageSizeId:
    country = QLocale.territoryToCode(QLocale.system().territory())
    sizes = QPageSize.PageSizeId
    return sizes.Letter if country in _LETTER_COUNTRIES else sizes.A4


def how_to_read(card: StrategyCard) -> str:
    said = [tr("Follow the first rule that applies. The gold card is the dealer's upcard.")]
    if any(line.rule.draw for line in card.lines):
        said.append(tr("The card struck through is the one to swap."))
    return " ".join(said)


def cost_in_words(card: StrategyCard, table: Table, ante: Chips) -> str:
    share = card.cost_percent / 100
    places = next((places for places in range(2, 6) if share * 10 ** (places + 2) >= 10), 6)
    text = tr(
        "On average, following this card costs {share} of the ante more than perfect play. It "
        "ignores the bonus and side bets.",
        share=percent(share, places if share else 0),
    )
    return at_ante(text, table, ante)


class PrintedCard:
    def __init__(
        self, small: SmallCards, table: Table, card: StrategyCard, ante: Chips = 0
    ) -> None:
        self._small, self._table, self._card = small, table, card
        self._ante = ante or table.usual_ante

    async def print(self, window: Window) -> None:
        from PySide6.QtPrintSupport import QPrinterInfo

        if QPrinterInfo.availablePrinterNames():
            # On Windows the dialog blocks. Inside this task, it would stop every other one.
            QTimer.singleShot(0, window, lambda: self._choose_a_printer(window))
            return
        text = tr("You can save the card as a PDF, and print that somewhere else.")
        answers = [tr("Save a PDF…"), tr("Cancel")]
        if await window.ask(tr("No printer was found"), text, answers) == 0:
            await self.save(window)

    def _choose_a_printer(self, window: Window) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        def finish(accepted: int) -> None:
            dialog.deleteLater()
            if accepted and not self.paint(printer):
                window.tell(tr("The card could not be printed."))

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        dialog = QPrintDialog(printer, window)
        dialog.finished.connect(finish)
        QDialog.open(dialog)  # The dialog's own overload wants a slot.

    async def save(self, window: Window) -> None:
        if path := await pick_new_file(window, tr("Strategy card"), "caribbean-desk-strategy.pdf"):
            saved = tr("The card is saved in {path}", path=path)
            await write_file(window, path, [self.pdf()], saved)

    def pdf(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self._title())
        writer.setCreator(TITLE)
        writer.setPageSize(_usual_paper())
        self.paint(writer)
        return bytes(buffer.data().data())

    def paint(self, page: QPagedPaintDevice) -> bool:
        page.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
        painter = QPainter()
        if not painter.begin(page):
            return False
        scale = min(page.width() / px(_WIDTH), page.height() / self._lay_out(None))
        painter.scale(scale, scale)
        self._lay_out(painter)
        return painter.end()

    def _title(self) -> str:
        return tr("Caribbean Stud strategy: {table}", table=table_title(self._table.name))

    def _lay_out(self, painter: QPainter | None) -> float:
        """The height that it takes. With a painter it is drawn too."""
        top, width = 0.0, px(_WIDTH)

        def write(text: str, style: Type, left: int = 0, right: int = 0, least: int = 0) -> QRectF:
            nonlocal top
            font, where = theme.font(style), QRectF(left, top, width - left - right, 0)
            needed = QFontMetricsF(font).boundingRect(where, _WRAPPED, text).height()
            where.setHeight(max(needed, least) + px(8))
            if painter:
                painter.setFont(font)
                painter.setPen(colour(theme.INK))
                painter.drawText(where, _WRAPPED | int(Qt.TextFlag.TextDontClip), text)
            top = where.bottom()
            return where

        write(self._title(), Type.TITLE)
        write(how_to_read(self._card), Type.SMALL)
        cards = (
            (tr("Full card"), self._card),
            (tr("Beginner's card"), self._card.beginner or self._card),
        )
        for title, card in cards:
            write(title, Type.HEADING, least=px(32))
            for number, line in enumerate(card.lines, start=1):
                text = f"{number}. {rule_in_words(line.rule, card)}"
                where = write(text, Type.BODY, 0, px(POSITION_WIDTH + 16), px(HEIGHT))
                if painter:
                    painter.fillRect(QRectF(0, where.top(), width, 0.5), colour(theme.FAINT))
                    hand, upcard = line.position()
                    spot = QPointF(width - px(POSITION_WIDTH + 4), where.center().y())
                    self._small.paint(
                        painter, arranged(hand), spot, upcard, line.rule.discard(hand)
                    )
            write(cost_in_words(card, self._table, self._ante), Type.SMALL)
        return top
