import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from engine.session.commands import Post
from engine.session.policy import shared
from engine.tables.table import CHARRON, Bet
from tests.ui.seating import offline, seat_both
from tools.local_room import NAMES, LocalRoom


async def deciding(game, **rules):
    room = LocalRoom(game.store, CHARRON, NAMES, policy=shared(6, **rules))
    game.program.navigator.sit(room)
    for seat in range(6):
        room.play(seat, Post(Bet(1000)))
    room.speak(1, "hello")
    await game.until(lambda: game.screen.presenter.status.view.may_lock)
    await game.settle()
    return room, game.screen.room.talk


@pytest.mark.parametrize("where", ["log", "margin"])
async def test_typing_goes_on_in_the_chat_after_a_click_on_it(game, where):
    room, chat = await deciding(game)
    await game.type("hal")
    point = chat.log.geometry().center() if where == "log" else QPoint(3, chat.height() // 2)
    window, left = game.window.windowHandle(), Qt.MouseButton.LeftButton
    await game.send(game.qtbot.mouseClick, window, left, pos=chat.mapTo(game.window, point))
    await game.type("f")
    await game.press("Return")
    assert (room.chat[-1].text, game.screen.presenter.status.selected) == ("half", None)


async def test_the_log_keeps_the_readers_place_and_selection_and_then_follows_again(game):
    room, chat = await deciding(game)
    bar = chat.log.verticalScrollBar()
    for number in range(30):
        room.speak(1, f"{number} {'w' * 200}")
    await game.settle()
    assert bar.value() == bar.maximum() > 0 and not chat.log.horizontalScrollBar().isVisible()
    await game.click(chat.log)
    await game.press("Ctrl+Home", "Shift+End")
    room.chat = room.chat[-24:]
    room.speak(2, "new")
    await game.press("Ctrl+C")
    assert (bar.value(), QGuiApplication.clipboard().text()) == (0, "North  hello")
    bar.setValue(bar.maximum())
    room.speak(2, "newer")
    await game.settle()
    assert bar.value() == bar.maximum() and chat.log.toPlainText().endswith("new\nEast  newer")


@pytest.mark.parametrize("face_up", [False, True])
async def test_two_lines_and_the_field_are_in_view_while_deciding_in_the_smallest_window(
    game, face_up
):
    game.resize(800, 440)
    _, chat = await deciding(game, face_up=face_up)
    assert game.screen.presenter.stage.friend(1).speech.value.words == "hello" * (not face_up)
    await game.press("V")
    assert chat.log.viewport().height() >= 2 * chat.log.fontMetrics().lineSpacing()
    assert chat.field.visibleRegion().boundingRect() == chat.field.rect()


async def test_a_line_is_noticed_from_a_solo_table_another_screen_or_another_window(start_game):
    host, guest = offline(start_game("host")), offline(start_game("guest"))
    await seat_both(host, guest)
    for listener, speaker in (guest, host), (host, guest):
        alerts, seat = [], speaker.program.rooms.seat
        listener.window.ask_for_attention = lambda alerts=alerts: alerts.append(True)
        await seat.say("at the table")
        await listener.until(lambda alerts=alerts: alerts)
        listener.program.navigator.visit("settings")
        await seat.say("in the settings")
        await listener.until_shown(": in the settings")
        listener.program.rooms.play_solo_meanwhile()
        await seat.say("playing solo")
        await listener.until_shown(": playing solo")
        await listener.press("F2")
        assert listener.screen.room.talk.log.toPlainText().endswith("playing solo")
