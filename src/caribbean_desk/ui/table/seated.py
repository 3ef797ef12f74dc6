"""What the table for chips and the duel share: a seat, its commands, the header and the room."""

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.kit.buttons import ENTER_KEYS
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.textures import paint_wood
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.preferences import SPEED
from caribbean_desk.ui.shared.commands import Commands
from caribbean_desk.ui.table.controls.header import Header
from caribbean_desk.ui.table.controls.tools import HeaderTools
from caribbean_desk.ui.table.input.guard import InputGuard
from caribbean_desk.ui.table.input.sender import Sender
from caribbean_desk.ui.table.input.session import bind_session
from caribbean_desk.ui.table.presenter import prompts
from caribbean_desk.ui.table.presenter.motion import Motion
from caribbean_desk.ui.table.presenter.status import Status
from engine.session.view import View

if TYPE_CHECKING:
    from caribbean_desk.ui.table.room.controls import RoomControls

_TYPE_AHEAD_SECONDS = 1.0
"""A key that has waited longer for the last command's answer would come as a surprise."""


class SeatedScreen(Screen):
    def __init__(self, context: Context, seat: Seat, venue: Venue) -> None:
        super().__init__()
        self.context, self.seat, self.venue = context, seat, venue
        self.commands, self.to_seat = Commands(self, self.hurry), Sender(context, seat, self)
        self.guard = InputGuard(self.hurry, self)
        self.muted: set[str] = set()
        """By name, since a seat may pass to somebody else."""
        self._latest, self._news = seat.view, ""
        self._built_for = _layout_of(seat.view)
        self._unasked = self._my_move = self._handed_over = False
        self._typed_ahead: list[tuple[str, float]] = []
        self.to_seat.ready.connect(self._press_typed_ahead)
        bind_session(self.commands, context, self.to_seat, venue)
        self.room = self._room_controls()
        self.tools = HeaderTools(context, self.commands, seat)
        self.header = Header(*self.tools.buttons)
        self._stop_listening = seat.changed.listen(self._seat_changed)
        context.window.top_changed.connect(self._note_outside_advice)
        zoom.changed.connect(self.rescaled)
        self.motion = Motion(lambda: context.store.settings[SPEED], self)

    @property
    def status(self) -> Status:
        raise NotImplementedError

    @property
    def forbids_advice(self) -> bool:
        view = self.seat.view
        return view.may_lock and not (view.policy.advice or self.to_seat.was_advised())

    def receive(self, view: View) -> None:
        """Move on to this view, and call `rested` once it is shown."""
        raise NotImplementedError

    def hurry(self) -> None:
        """Finish whatever is moving."""
        raise NotImplementedError

    def rescaled(self) -> None:
        """Build again whatever differs between the compact layout and the full one."""
        raise NotImplementedError

    def show_words(self, seat: int, words: str, is_reaction: bool = False) -> None:
        """Show at a seat what its player has said. No words clear it."""

    def press_player(self, seat: int, companion: str | None, widget: QWidget) -> None:
        if companion:
            from caribbean_desk.ui.shared.lineup import introduce

            self.context.tasks.spawn(introduce(self.context, companion), owner=self)
        elif self.room and seat != self.seat.view.seat:
            self.room.open_personal_menu(seat, widget)

    def rested(self, status: Status, page: object) -> None:
        """`page` is whatever else changes the meaning of a click, such as a summary."""
        self.header.refresh(status, self.venue.title)
        self.tools.refresh(status)
        if self.room:
            self.room.talk.refresh()
        self.guard.enter((_phase_of(status.view), page), self._unasked)
        if status.view.is_awaited and not self._my_move:
            self.context.window.ask_for_attention()
        self._my_move = status.view.is_awaited
        if self._news:  # Not before a deal or a reveal is over, since those clear notices.
            self.context.window.tell(self._news)
            self._news = ""

    def closed(self) -> None:
        self._stop_listening()
        zoom.changed.disconnect(self.rescaled)
        self.tools.close()
        self.hurry()
        if self.room:
            self.room.close()
        if self._handed_over:
            return
        if self.room:
            self.context.rooms.detach(self.seat)
        else:
            self.seat.leave()

    def press(self, key: str) -> bool:
        if self.to_seat.sending and self.seat.link is Link.ONLINE and key != "Esc":
            self._typed_ahead.append((key, time.monotonic()))
            return True
        if not self.guard.allows_key(key):
            return True
        if (command := self.commands.bearing(key)) and command.isEnabled():
            command.trigger()
            return True
        return super().press(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() and event.key() in ENTER_KEYS:
            self.guard.note_enter()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.guard.allows_click(event.globalPosition())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wood(painter, event.rect())

    def _press_typed_ahead(self) -> None:
        typed, self._typed_ahead = self._typed_ahead, []
        for key, when in typed:
            if time.monotonic() - when < _TYPE_AHEAD_SECONDS:
                self.press(key)

    def _room_controls(self) -> "RoomControls | None":
        if not self.seat.room:
            return None
        from caribbean_desk.ui.table.room.controls import RoomControls

        return RoomControls(self.context, self.to_seat, self.seat.room, self)

    def _note_outside_advice(self) -> None:
        window = self.context.window
        if window.holds(self) and window.top and window.top.gives_advice:
            self.to_seat.note_advice_seen()

    def _seat_changed(self) -> None:
        before, view = self._latest, self.seat.view
        self._latest = view
        if _phase_of(view) != _phase_of(before):
            self._unasked = self.to_seat.sending is None
        if view.others and view != before:
            self._news = prompts.notice_for_change(self.status, before, view) or self._news
        if _layout_of(view) == self._built_for:
            self.receive(view)
        else:
            QTimer.singleShot(0, self, self._hand_over)

    def _hand_over(self) -> None:
        if not self._handed_over and self.context.window.holds(self):
            self._handed_over = True
            self.context.navigator.sit(self.seat, self.venue)


def _layout_of(view: View) -> object:
    """When this changes, another screen takes the seat over."""
    policy = view.policy
    return view.seat, view.table, policy.pot, policy.face_up, policy.is_duel


def _phase_of(view: View) -> object:
    """It changes whenever the controls come to mean something else."""
    return view.session, view.hand, view.phase, view.may_post, view.may_lock
