"""The rooms that the player can go back to."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from caribbean_desk.room.lobby import RoomEntry
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Elided, Label
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.room_access import Rooms
from caribbean_desk.ui.text.language import isolated, listed, tr
from caribbean_desk.ui.text.numbers import moment
from caribbean_desk.ui.text.poker import table_title


class RoomList(Refilled):
    def __init__(self, rooms: Rooms, window: Window, tasks: Tasks) -> None:
        super().__init__()
        self._rooms, self._window, self._tasks = rooms, window, tasks
        self._entries: list[RoomEntry] | None = None
        self.stop_listening = rooms.lobby.changed.listen(self._list)
        self._list()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._list()  # Another window may have taken a seat, or left one.
        return super().event(event)

    def _list(self) -> None:
        entries = self._rooms.lobby.rooms()
        if entries == self._entries:
            return
        self._entries = entries
        newest_free = next((entry for entry in entries if not entry.held_elsewhere), None)
        panels = [self._panel(entry, "R" if entry is newest_free else "") for entry in entries]
        self.refill(column(*panels))
        if not panels or self.parentWidget():  # With no parent yet, it would show as a window.
            self.setHidden(not panels)

    def _panel(self, entry: RoomEntry, key: str) -> QWidget:
        title = tr("Waiting for friends")
        if entry.names:
            # Name by name, or one that is written right to left would reorder the list.
            names = ", ".join(map(isolated, entry.names))
            title = tr("With {friend}", friend="{}").format(names)
        role = tr("You host") if entry.is_hosted else tr("You are a guest")
        expiry = tr("expires {time}", time=moment(entry.expires_at))
        facts = f"{isolated(table_title(entry.view.table.name))} · {role}"
        if entry.view.is_awaited:
            title = f"{tr('Your move')} · {title}"
        small = (Elided(each, Type.SMALL, theme.MUTED) for each in (facts, expiry))
        line = row(margin=(16, 8)).add(column(Elided(title, Type.STRONG), *small, gap=0), stretch=1)
        if entry.held_elsewhere:
            return Panel(line.add(Label(tr("Open in another window"), Type.SMALL)))
        forget = Button(
            tr("Forget"), lambda: self._tasks.spawn(self._forget(entry)), look=Look.QUIET
        )
        resume = Button(tr("Resume"), partial(self._rooms.reopen, entry.key), key)
        for button in (forget, resume):
            button.setAccessibleName(f"{button.label}: {title}")
        return Panel(line.add(forget, resume))

    async def _forget(self, entry: RoomEntry) -> None:
        if entry.is_hosted:
            text = tr("The room closes for good. Friends who are away are told when they return.")
            if entry.in_hand:
                names = listed(list(entry.in_hand))
                text += (
                    f" {tr('In the middle of a hand: {names}. The stakes go back.', names=names)}"
                )
        elif entry.view.me.bet and entry.view.upcard:
            text = tr("You give up your seat for good, and a stand-in finishes your hand.")
        elif entry.view.me.bet:
            text = tr("You give up your seat for good, and your bet goes back.")
        else:
            text = tr("You give up your seat for good.")
        text += f" {tr('Your finished hands stay in your history.')}"
        answers = [tr("Keep it"), tr("Forget")]
        if await self._window.ask(tr("Forget this room?"), text, answers) == 1:
            self._rooms.forget(entry.key)
