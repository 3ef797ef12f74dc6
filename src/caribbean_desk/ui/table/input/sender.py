"""Sends a seat's commands, one at a time, each perhaps after a question."""

from collections.abc import Awaitable, Callable

from PySide6.QtCore import QObject, Signal

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.shared.advice.looked_up import was_looked_up
from caribbean_desk.ui.text.language import tr
from engine.hands.cards import spell
from engine.session.commands import Command, Lock, Post
from engine.session.permissions import allows

_ADVISED_HANDS = Setting[tuple[str, ...]]("advised_hands", tuple[str, ...], ())
"""The latest hands whose advice was seen. Saved at once, so that a restart cannot hide it."""
_ADVISED_HANDS_KEPT = 20


class Sender(QObject):
    ready = Signal()
    """The command that was on its way has been answered."""

    def __init__(self, context: Context, seat: Seat, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self.seat = context, seat
        self.sending: Command | None = None

    def can(self, command: Command) -> bool:
        return self.seat.link is Link.ONLINE and allows(self.seat.view, command)

    def send(self, command: Command, agreed: Callable[[], Awaitable[bool]] | None = None) -> None:
        if not self.sending and self.can(command):
            self.sending = command
            self._context.tasks.spawn(self._send(command, agreed), owner=self)

    def note_advice_seen(self) -> None:
        settings = self._context.store.settings
        if self.seat.view.may_lock and not self.was_advised():
            hands = (*settings[_ADVISED_HANDS], self._hand_in_play())
            settings[_ADVISED_HANDS] = hands[-_ADVISED_HANDS_KEPT:]
            if not self.seat.view.policy.advice:
                self._context.window.tell(tr("The hand in play now counts as played with help."))

    async def _send(self, command: Command, agreed: Callable[[], Awaitable[bool]] | None) -> None:
        asked_at = self.seat.view.session, self.seat.view.hand
        try:
            is_meant = not agreed or await agreed()
            # While a question was open, the clock may have played the hand that it was about.
            is_stale = asked_at != (self.seat.view.session, self.seat.view.hand)
            if isinstance(command, Lock):
                command = Lock(command.action, self.was_advised())
            if is_meant and not (is_stale and isinstance(command, Lock | Post)):
                await self.seat.send(command)
        finally:
            self.sending = None
        self.ready.emit()

    def was_advised(self) -> bool:
        settings = self._context.store.settings
        is_noted = self._hand_in_play() in settings[_ADVISED_HANDS]
        return is_noted or was_looked_up(settings, self.seat.view.position)

    def _hand_in_play(self) -> str:
        view = self.seat.view
        return f"{view.session} {view.hand} {spell(view.cards)} {view.upcard}"
