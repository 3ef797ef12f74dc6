"""The yardstick for start-up and memory: a PySide6 scene in a window, on qasync, and no more."""

import asyncio

import qasync
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView


async def _show() -> None:
    scene = QGraphicsScene()
    scene.addSimpleText("Caribbean Desk")
    view = QGraphicsView(scene)
    view.resize(1280, 760)
    view.show()
    await asyncio.Event().wait()


def main() -> None:
    app = QApplication([])
    with asyncio.Runner(loop_factory=lambda: qasync.QSelectorEventLoop(app)) as runner:
        runner.run(_show())


if __name__ == "__main__":
    main()
