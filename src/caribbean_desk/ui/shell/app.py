"""The program's life: Qt on an asyncio loop, from the first frame to a clean stop."""

import asyncio
import gc
import inspect
import os
import signal
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QDialog

from caribbean_desk.storage.data_folder import log
from caribbean_desk.storage.data_folder.profiles import Profiles
from caribbean_desk.ui.kit import style
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.preferences import LANGUAGE, TEXT_SIZE, WINDOW_PLACE
from caribbean_desk.ui.shell import handover, save_file
from caribbean_desk.ui.shell.garbage import collected_between_events
from caribbean_desk.ui.shell.loop import run_to_the_end
from caribbean_desk.ui.shell.program import Program
from caribbean_desk.ui.shell.qt_log import log_qt_message
from caribbean_desk.ui.text.language import SYSTEM, speak, tr

T = TypeVar("T")
Opening = Callable[[Program], object]
"""Shows the first screen. It may be a coroutine function."""

_INVITE_SCHEME = "caribbean-desk"
_AFTER_FIRST_FRAME_SECONDS = 0.25


class InviteOpener(QObject):
    """Invites for the running game: from a second launch or, on macOS, as an event."""

    def __init__(self) -> None:
        super().__init__()
        self.invites = asyncio.Queue[str]()
        """The one that launched the game comes before there is a window to show it in."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Cocoa also sends each word of the command line this way, as a file.
        if isinstance(event, QFileOpenEvent) and event.url().scheme() == _INVITE_SCHEME:
            self.invites.put_nowait(event.url().toString())
        return False

    async def open_at(self, program: Program) -> None:
        while True:
            _open_invite(program, await self.invites.get())


def _open_invite(program: Program, invite: str) -> None:
    """At once only if that interrupts nothing."""
    window = program.window

    async def go() -> None:
        if await window.may_close():
            program.navigator.offer_to_join(invite)

    has_dialog = any(dialog.isVisible() for dialog in window.findChildren(QDialog))
    if window.sheet or has_dialog or len(window.screens) > 1 or program.rooms.seat:
        offer = tr("Go to the invite"), lambda: program.tasks.spawn(go())
        window.tell(tr("You have opened an invite."), offer)
    else:
        program.tasks.spawn(go())


class _Application(QApplication):
    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Quit:
            return super().event(event)
        # A logout, or Quit in the Dock. Qt would stop the loop, which closing the rooms needs.
        self.closeAllWindows()
        event.setAccepted(not any(window.isVisible() for window in self.topLevelWidgets()))
        return True


def application() -> QApplication:
    # Qt shares each large fill among threads, and waking them takes longer than our fills do.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    existing = QApplication.instance()
    # Fusion heeds our palette on every system. Naming it here is quicker than `setStyle`.
    words = ["caribbean-desk", "-style", "Fusion"]
    if getattr(sys, "frozen", False) and os.environ.get("DBUS_SESSION_BUS_ADDRESS"):
        # The desktop's own file dialogs. Left to itself, Qt asks for them only inside a sandbox.
        words += ["-platformtheme", "xdgdesktopportal"] * (sys.platform == "linux")
    app = existing if isinstance(existing, QApplication) else _Application(words)
    app.setDesktopFileName("caribbean-desk")
    # By default, Tab on macOS reaches only text boxes and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setQuitOnLastWindowClosed(False)
    app.setPalette(style.palette())
    return app


def run_on_qt(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    app = application()
    with collected_between_events():
        return run_to_the_end(app, work())


def run(top: Path, folder: Path | None, opening: Opening, invite: str | None = None) -> None:
    """`top` holds every profile, and `folder` is the one to open, or None to ask if need be.

    With an `invite`, even an empty one, a window that has the folder open is used instead.
    """
    gc.freeze()  # The collector need not scan the objects that importing has made.
    log.to_file(top)
    qInstallMessageHandler(log_qt_message)
    opener = InviteOpener()
    if sys.platform == "darwin":
        application().installEventFilter(opener)

    async def live(folder: Path | None, opening: Opening) -> None:
        speak(SYSTEM)
        window, profiles = Window(), Profiles(top)
        window.restore_place(b"")  # For a question that comes before the saved place can be read.
        try:
            folder = folder or await _unless_closed(window, _who_is_playing(window, profiles))
            if folder and invite is not None and await handover.hand_over(folder, invite):
                return
            while folder:
                with handover.answering(folder, window, opener.invites.put_nowait):
                    folder = await _use_folder(window, profiles, folder, opening, opener)
                opening = _resume
        finally:
            window.hide()

    run_on_qt(lambda: live(folder, opening))


async def _use_folder(
    window: Window, profiles: Profiles, folder: Path, opening: Opening, opener: InviteOpener
) -> Path | None:
    """Returns the folder to open next, if any."""
    if not (store := await _unless_closed(window, save_file.open_store(window, folder))):
        return None
    profiles.note_use(profiles.at(folder))
    program = Program(store, window, profiles)
    await _play(program, opening, opener)
    if program.damaged:
        recovered = await _unless_closed(window, save_file.recover(window, folder, store))
        return folder if recovered else None
    store.close()
    return await program.successor() if program.successor else None


async def _who_is_playing(window: Window, profiles: Profiles) -> Path | None:
    if len(profiles.all()) == 1:
        return profiles.top
    from caribbean_desk.ui.shell.chooser import choose_profile

    return await choose_profile(window, profiles)


def _resume(program: Program) -> None:
    program.navigator.resume()


async def _unless_closed(window: Window, work: Coroutine[Any, Any, T]) -> T | None:
    task = asyncio.ensure_future(work)
    link = window.close_requested.connect(lambda: task.cancel())
    await asyncio.wait([task])
    QObject.disconnect(link)
    return None if task.cancelled() else task.result()


async def _play(program: Program, opening: Opening, opener: InviteOpener) -> None:
    """Returns when the player quits or turns to another file, or this one proves damaged."""
    window, settings = program.window, program.store.settings
    speak(settings[LANGUAGE])
    zoom.text_size = settings[TEXT_SIZE] / 100
    window.restore_place(settings[WINDOW_PLACE] or (window.place() if window.isVisible() else b""))
    _route_errors_and_signals(program)
    link = window.close_requested.connect(lambda: program.tasks.spawn(_quit_if_wanted(program)))
    window.keeps_a_friend_waiting = lambda: program.rooms.lobby.keeps_a_friend_waiting
    try:
        if inspect.isawaitable(opened := opening(program)):
            await opened
    except Exception as error:
        program.report(error)
    if window.top is None and not program.finished.is_set():
        program.navigator.show_start()
    window.show()
    program.tasks.spawn(opener.open_at(program))
    program.tasks.spawn(_start_the_rest(program))
    await program.finished.wait()
    QObject.disconnect(link)
    window.keeps_a_friend_waiting = lambda: False
    if not program.damaged:
        settings[WINDOW_PLACE] = window.place()
        window.setVisible(program.successor is not None)
    await program.close()


async def _start_the_rest(program: Program) -> None:
    await asyncio.sleep(_AFTER_FIRST_FRAME_SECONDS)
    program.window.take_dropped_files()
    program.sounds.prepare()
    program.tasks.spawn(program.rooms.lobby.serve())
    claim = program.store.claim(f"window:{os.getpid()}")  # It tells `restore` of this window.
    try:
        await save_file.keep_backed_up(program.window, program.store)
    finally:
        claim.release()


async def _quit_if_wanted(program: Program) -> None:
    if program.window.sheet:
        program.window.sheet.give(None)
    if await program.may_quit():
        program.finished.set()


def _route_errors_and_signals(program: Program) -> None:
    loop = asyncio.get_running_loop()

    def on_loop_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        if error and not isinstance(error, OSError):  # A dropped socket is handled where it is.
            program.report(error)

    sys.excepthook = lambda _, error, __: program.report(error)
    loop.set_exception_handler(on_loop_error)
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, program.finished.set)
