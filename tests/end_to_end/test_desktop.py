"""The game among a desktop's other doings: a second launch, a logout, a network that hangs."""

import sys

import pytest

from caribbean_desk.play.solo import solo_sessions
from caribbean_desk.ui.preferences import WINDOW_PLACE
from tests.end_to_end.desktop import wait_for

HANGING_DNS = """
import asyncio, socket, threading
from caribbean_desk.ui.shell.program import Program
socket.getaddrinfo = lambda *_, **__: threading.Event().wait()
async def look_up():
    await asyncio.get_running_loop().getaddrinfo("relay.invalid", 443)
def begin(self, *given, usual=Program.__init__):
    usual(self, *given)
    self.tasks.spawn(look_up())
Program.__init__ = begin
"""
LOGGING_OUT = """
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication
from caribbean_desk.ui.shell.program import Program
def log_out():
    QApplication.sendEvent(QApplication.instance(), event := QEvent(QEvent.Type.Quit))
    print("allowed" if event.isAccepted() else "refused", flush=True)
def begin(self, store, window, profiles, usual=Program.__init__):
    usual(self, store, window, profiles)
    window.add_key("F9", log_out, str)
Program.__init__ = begin
"""


def game_after(preparation):
    start = "from caribbean_desk.cli.main import main; raise SystemExit(main())"
    return [sys.executable, "-c", f"{preparation}\n{start}"]


def test_a_second_launch_leaves_the_game_to_the_first_window(new_desktop):
    desktop = new_desktop()
    desktop.start("--table", "classic")
    with desktop.launch() as second:
        assert second.wait(40) == 0
    desktop.press("a", "Return")
    wait_for(lambda: desktop.read(solo_sessions).get("classic"))


@pytest.mark.parametrize("words", [("--table", "vegas"), ("--profile", "Ben")])
def test_a_second_window_on_purpose_opens(new_desktop, words):
    desktop = new_desktop()
    desktop.start()
    with desktop.launch(*words) as second:
        try:
            assert desktop.window_of(second)
        finally:
            second.kill()


def test_a_logout_is_allowed_and_the_game_ends_tidily(new_desktop):
    desktop = new_desktop()
    desktop.start(program=game_after(LOGGING_OUT))
    desktop.press("F9")
    assert desktop.process.stdout.readline() == "allowed\n"
    assert desktop.wait() == 0
    assert desktop.read(lambda store: store.settings[WINDOW_PLACE])


def test_a_look_up_that_hangs_does_not_hold_up_quitting(new_desktop):
    desktop = new_desktop()
    desktop.start(program=game_after(HANGING_DNS))
    desktop.press("ctrl+q")
    assert desktop.wait() == 0
