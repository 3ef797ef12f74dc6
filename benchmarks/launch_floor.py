"""The least that a launch can take: our start-up libraries, a save file, a felt and ten cards."""

import asyncio
import sqlite3
import sys
from functools import partial
from pathlib import Path

import filelock
import msgspec
import qasync
from PySide6.QtGui import QBrush, QColor, QPixmap, QRadialGradient
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

_CARDS = Path(__file__).parents[1] / "resources" / "cards"


async def _show(save_file: str) -> None:
    with filelock.FileLock(f"{save_file}.lock"):
        database = sqlite3.connect(save_file)
        database.execute("PRAGMA journal_mode = WAL")
        msgspec.json.decode(database.execute("SELECT '{}'").fetchone()[0])
    felt = QRadialGradient(640, 380, 800)
    felt.setStops([(0, QColor("#0F5C58")), (1, QColor("#062E31"))])
    scene = QGraphicsScene(0, 0, 1270, 750, backgroundBrush=QBrush(felt))
    for place, file in enumerate(sorted(_CARDS.glob("*_of_spades.png"))[:10]):
        card = scene.addPixmap(QPixmap(file).scaledToWidth(120))
        card.setPos(300 + 126 * (place % 5), 80 + 400 * (place // 5))
    scene.addSimpleText("Caribbean Desk")
    view = QGraphicsView(scene)
    view.resize(1280, 760)
    view.show()
    await asyncio.Event().wait()


def main() -> None:
    loop = partial(qasync.QSelectorEventLoop, QApplication([]))
    with asyncio.Runner(loop_factory=loop) as runner:
        runner.run(_show(sys.argv[1]))


if __name__ == "__main__":
    main()
