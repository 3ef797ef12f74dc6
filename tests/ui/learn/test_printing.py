import asyncio
import re

import pytest
from PySide6 import QtPrintSupport
from PySide6.QtCore import QEventLoop, QLocale, QTimer
from PySide6.QtWidgets import QDialog

from caribbean_desk.ui.learn import printing
from caribbean_desk.ui.shared.cards.small import SmallCards
from engine import strategy_card
from engine.tables.table import CLASSIC


def sheet_in(game):
    return printing.PrintedCard(SmallCards(game.program.deck), CLASSIC, strategy_card(CLASSIC))


def install_printers(monkeypatch, *names):
    monkeypatch.setattr(QtPrintSupport.QPrinterInfo, "availablePrinterNames", lambda: names)


@pytest.mark.parametrize(
    ("locale", "points"), [("en_US", b"612"), ("fr_CA", b"612"), ("en_GB", b"595"), ("C", b"595")]
)
async def test_the_paper_is_the_countrys_own(game, monkeypatch, locale, points):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert re.search(rb"/MediaBox \[0 0 (\d+)", sheet_in(game).pdf())[1] == points


async def test_with_no_printer_the_pdf_is_offered(game, monkeypatch, tmp_path):
    async def choose(*_):
        return tmp_path / "card.pdf"

    install_printers(monkeypatch)
    monkeypatch.setattr(printing, "pick_new_file", choose)
    game.program.tasks.spawn(sheet_in(game).print(game.window))
    await game.until_shown("No printer was found")
    await game.press("Return")
    await game.until_shown("The card is saved")
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")


async def test_other_tasks_go_on_behind_a_print_dialog_that_blocks(game, monkeypatch, tmp_path):
    paper, blocked = tmp_path / "paper.pdf", QEventLoop()

    class AsOnWindows(QDialog):
        def __init__(self, printer, window):
            super().__init__(window)
            printer.setOutputFileName(str(paper))

        def setVisible(self, visible):
            if visible:
                QTimer.singleShot(20_000, blocked, blocked.quit)
                blocked.exec()
                self.accept()

    install_printers(monkeypatch, "Laser")
    monkeypatch.setattr(QtPrintSupport, "QPrintDialog", AsOnWindows)
    game.program.tasks.spawn(sheet_in(game).print(game.window))
    await game.until(blocked.isRunning, seconds=10)
    await asyncio.sleep(0.05)
    assert blocked.isRunning() and not paper.exists()
    blocked.quit()
    await game.until(paper.exists)
    assert paper.read_bytes().startswith(b"%PDF")
