import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit

from caribbean_desk.storage.data_folder.claims import Claim
from caribbean_desk.ui.kit.files import pick_new_file
from caribbean_desk.ui.shell import app, handover

INVITE = "caribbean-desk://K7MX-4PWA-C9DH/0"
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def listening(game):
    opener = app.InviteOpener()
    game.program.tasks.spawn(opener.open_at(game.program))
    return handover.answering(game.store.folder, game.window, opener.invites.put_nowait)


async def test_the_open_window_comes_back_and_takes_the_invite(game):
    table = await game.sit()
    with listening(game):
        game.window.showMinimized()
        assert await handover.hand_over(game.store.folder, "")
        assert not game.window.isMinimized() and game.screen is table
        assert await handover.hand_over(game.store.folder, INVITE)
        await game.until(lambda: type(game.screen).__name__ == "JoinScreen")
    assert not await handover.hand_over(game.store.folder, INVITE)


async def test_an_invite_waits_while_a_question_is_open(game):
    table = await game.sit()
    game.program.tasks.spawn(game.window.ask("Sure?", "", ["Yes"]))
    with listening(game):
        assert await handover.hand_over(game.store.folder, INVITE)
        await game.until_shown("You have opened an invite.")
    assert game.screen is table
    await game.press("Escape", "F2")
    await game.until(lambda: type(game.screen).__name__ == "JoinScreen")


async def test_an_invite_leaves_a_screen_in_use_alone(game):
    await game.sit()
    await game.press("F5")
    studying = game.screen
    with listening(game):
        assert await handover.hand_over(game.store.folder, INVITE)
        await game.until_shown("You have opened an invite.")
    assert game.screen is studying


async def test_an_invite_leaves_a_file_dialog_to_do_its_work(game, tmp_path):
    table = await game.sit()
    picking = game.program.tasks.spawn(pick_new_file(game.window, "PDF", "card.pdf"), table)
    with listening(game):
        assert await handover.hand_over(game.store.folder, INVITE)
        await game.until_shown("You have opened an invite.")
    dialog = game.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit).setText(str(tmp_path / "card.pdf"))
    dialog.accept()
    assert await picking == tmp_path / "card.pdf"


async def test_a_file_dialog_closes_with_its_screen(game):
    game.program.tasks.spawn(pick_new_file(game.window, "PDF", "card.pdf"), await game.sit())
    await game.until(lambda: game.window.findChild(QFileDialog))
    game.program.navigator.show_start()
    await game.until(lambda: not any(map(QFileDialog.isVisible, dialogs(game))))


def dialogs(game):
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return game.window.findChildren(QFileDialog)


async def test_a_launch_on_another_display_opens_its_own_window(game, monkeypatch):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", ":1")
    with listening(game):
        monkeypatch.setenv("DISPLAY", ":2")
        assert not await handover.hand_over(game.store.folder, "")
        monkeypatch.setenv("DISPLAY", ":1.0")
        assert await handover.hand_over(game.store.folder, "")


async def test_a_window_that_does_not_answer_is_given_up_on(game, monkeypatch):
    monkeypatch.setattr(handover, "PATIENCE_SECONDS", 0.1)
    folder = game.store.folder
    windows, calls = handover.folders(folder)
    calls.mkdir(parents=True)
    frozen = Claim(windows, "frozen")
    assert not await handover.hand_over(folder, INVITE)
    assert not list(calls.iterdir())
    frozen.release()
