"""Checks that play the real window with the keyboard."""

from collections.abc import Callable

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QWidget

from caribbean_desk import __version__
from caribbean_desk.storage.records.catalogue import Catalogue
from caribbean_desk.ui.kit.charts import Chart
from caribbean_desk.ui.shell.navigator import DESTINATIONS
from caribbean_desk.ui.shell.program import Program
from caribbean_desk.ui.shell.self_test.bench import Bench, Wrong, expect
from caribbean_desk.ui.table.screen import TableScreen
from engine.session.view import View
from engine.tables.table import CHARRON

_LOOPBACK = "127.0.0.1"
"""A room that listens only here is neither announced nor forwarded by a router."""


async def window(bench: Bench) -> str:
    program = bench.open_program()
    program.navigator.show_start()
    await bench.until(program.window.windowHandle().isExposed, "it never came on screen")
    _paint(program.window)
    platform = QGuiApplication.platformName()
    expect(platform == "offscreen" or QFontDatabase.families(), "this computer has no fonts")
    return f"version {__version__} paints its start screen on {platform}"


async def solo_hand(bench: Bench) -> str:
    await _after_a_solo_hand(bench)
    return "bet, dealt, raised, settled and saved"


async def screens(bench: Bench) -> str:
    program = await _after_a_solo_hand(bench)
    for destination in DESTINATIONS:
        before = program.window.top
        program.navigator.visit(destination.feature)
        expect(program.window.top is not before, f"{destination.title()} did not open")
        _paint(program.window)
        await bench.press(program, "Esc")
    others = "editor", "voyage"
    for feature in others:
        program.navigator.push(feature)
        _paint(program.window)
    program.navigator.offer_to_host()
    _paint(program.window)
    return ", ".join([*(destination.feature for destination in DESTINATIONS), *others, "host"])


async def charts(bench: Bench) -> str:
    program = await _after_a_solo_hand(bench)
    program.navigator.visit("history", "results")
    await bench.until(lambda: program.window.findChild(Chart), "none appeared")
    _paint(program.window)
    return "the statistics are drawn"


async def room_hand(bench: Bench) -> str:
    host, guest = bench.open_program(), bench.open_program()
    seat = await host.rooms.host(CHARRON, "Host", bind=_LOOPBACK, port=0)
    _paint(host.window)
    guest.navigator.offer_to_join(str(seat.invite), "Guest")  # As a clicked invite does.
    _paint(guest.window)
    await bench.press(guest, "Return")
    await bench.until(
        lambda: all(isinstance(program.window.top, TableScreen) for program in (host, guest)),
        "the guest did not get in",
    )
    await _play_a_hand(bench, host, guest)
    mine, theirs = _view(host).last, _view(guest).last
    expect(mine and theirs and mine.dealer == theirs.dealer, "the seats saw different dealers")
    return f"hosted, joined and played on {_LOOPBACK}, with aiohttp, cryptography and spake2"


async def _after_a_solo_hand(bench: Bench) -> Program:
    program = bench.open_program()
    program.navigator.play_solo(CHARRON)
    await _play_a_hand(bench, program)
    return program


async def _play_a_hand(bench: Bench, *programs: Program) -> None:
    async def until_all(condition: Callable[[View], object], otherwise: str) -> None:
        await bench.until(lambda: all(condition(_view(each)) for each in programs), otherwise)

    await until_all(lambda view: view.may_post, "no bet was invited")
    for program in programs:
        await bench.press(program, "A", "Return")
    await until_all(lambda view: view.may_lock, "no cards were dealt")
    for program in programs:
        _paint(program.window)
        await bench.press(program, "R", "Return")
    await until_all(lambda view: view.last, "the hand was not settled")
    for program in programs:
        _paint(program.window)
        expect(Catalogue(program.store.database).sessions(), "the hand is not in the history")


def _view(program: Program) -> View:
    """As far as the table on screen has caught up with the game."""
    if isinstance(table := program.window.top, TableScreen):
        return table.presenter.view
    raise Wrong("the table is not on screen")


def _paint(widget: QWidget) -> None:
    picture = widget.grab().toImage()
    across = range(0, picture.width(), 8)
    colours = {picture.pixel(x, picture.height() // 2) for x in across}
    expect(len(colours) > 1, "the window is blank")
