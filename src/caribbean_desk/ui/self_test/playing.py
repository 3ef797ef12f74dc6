"""Checks that play the real window with the keyboard."""

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QWidget

from caribbean_desk import __version__
from caribbean_desk.storage.catalogue import Catalogue
from caribbean_desk.ui.desk import Desk
from caribbean_desk.ui.destinations import Destination
from caribbean_desk.ui.screens.table import TableScreen
from caribbean_desk.ui.self_test.bench import Bench, Wrong, expect
from engine.tables import CHARRON
from engine.view import View

_LOOPBACK = "127.0.0.1"
"""A room that listens only here is neither announced nor forwarded by a router."""


async def window(bench: Bench) -> str:
    desk = bench.open_desk()
    desk.show_start()
    await bench.until(desk.window.windowHandle().isExposed, "it never came on screen")
    _paint(desk.window)
    platform = QGuiApplication.platformName()
    expect(platform == "offscreen" or QFontDatabase.families(), "this computer has no fonts")
    return f"version {__version__} paints its start screen on {platform}"


async def solo_hand(bench: Bench) -> str:
    await _after_a_solo_hand(bench)
    return "bet, dealt, raised, settled and saved"


async def screens(bench: Bench) -> str:
    desk = await _after_a_solo_hand(bench)
    for destination in Destination:
        await _visit(bench, desk, destination)
        _paint(desk.window)
        await bench.press(desk, "Esc")
    desk.rooms.offer_to_host()
    _paint(desk.window)
    return ", ".join([*(destination.name.lower() for destination in Destination), "host"])


async def charts(bench: Bench) -> str:
    from pyqtgraph import GraphicsView

    desk = await _after_a_solo_hand(bench)
    await _visit(bench, desk, Destination.STATISTICS)
    await bench.until(lambda: desk.window.findChild(GraphicsView), "none appeared")
    _paint(desk.window)
    return "pyqtgraph draws the statistics"


async def room_hand(bench: Bench) -> str:
    host, guest = bench.open_desk(), bench.open_desk()
    seat = await host.rooms.host(CHARRON, "Host", bind=_LOOPBACK, port=0)
    _paint(host.window)
    guest.rooms.offer_to_join(str(seat.invitation.invite), "Guest")  # As a clicked invite does.
    _paint(guest.window)
    await bench.press(guest, "Return")
    await bench.until(
        lambda: all(isinstance(desk.window.top, TableScreen) for desk in (host, guest)),
        "the guest did not get in",
    )
    await _play_a_hand(bench, host, guest)
    mine, theirs = _view(host).last, _view(guest).last
    expect(mine and theirs and mine.dealer == theirs.dealer, "the seats saw different dealers")
    return f"hosted, joined and played on {_LOOPBACK}, with aiohttp, cryptography and spake2"


async def _after_a_solo_hand(bench: Bench) -> Desk:
    desk = bench.open_desk()
    desk.play_solo(CHARRON)
    await _play_a_hand(bench, desk)
    return desk


async def _play_a_hand(bench: Bench, *desks: Desk) -> None:
    await bench.until(lambda: all(_view(desk).may_post for desk in desks), "no bet was invited")
    for desk in desks:
        await bench.press(desk, "A", "Return")
    await bench.until(lambda: all(_view(desk).may_lock for desk in desks), "no cards were dealt")
    for desk in desks:
        _paint(desk.window)
        await bench.press(desk, "R", "Return")
    await bench.until(lambda: all(_view(desk).last for desk in desks), "the hand was not settled")
    for desk in desks:
        _paint(desk.window)
        expect(Catalogue(desk.store.database).sessions(), "the hand is not in the history")


async def _visit(bench: Bench, desk: Desk, destination: Destination) -> None:
    before = desk.window.top
    await bench.press(desk, destination.key)
    await bench.until(lambda: desk.window.top is not before, f"{destination.title} did not open")


def _view(desk: Desk) -> View:
    """As far as the table on screen has caught up with the game."""
    if isinstance(table := desk.window.top, TableScreen):
        return table.presenter.view
    raise Wrong("the table is not on screen")


def _paint(widget: QWidget) -> None:
    picture = widget.grab().toImage()
    across = range(0, picture.width(), 8)
    colours = {picture.pixel(x, picture.height() // 2) for x in across}
    expect(len(colours) > 1, "the window is blank")
