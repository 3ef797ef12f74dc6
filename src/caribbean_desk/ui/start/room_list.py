"""The clubs and rooms that the player can go back to."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from caribbean_desk.room.lobby import RoomEntry
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Elided, Label, named, note
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.text.clubs import who_leads
from caribbean_desk.ui.text.language import isolated, listed, tr
from caribbean_desk.ui.text.numbers import moment
from caribbean_desk.ui.text.poker import table_title


class RoomList(Refilled):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._rooms, self._window, self._tasks = context.rooms, context.window, context.tasks
        self._shown: object = None
        self.stop_listening = self._rooms.lobby.changed.listen(self._list)
        self._list()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._list()  # Another window may have taken a seat, or left one.
        return super().event(event)

    def _list(self) -> None:
        entries = self._rooms.lobby.rooms()
        if (shown := (entries, {*self._rooms.lobby.seats})) == self._shown:
            return
        self._shown = shown
        free = [entry for entry in entries if not (entry.held_elsewhere or entry.has_expired)]
        panels = [self._panel(entry, "R" if entry in free[:1] else "") for entry in entries]
        self.refill(column(*panels))
        if not panels or self.parentWidget():  # With no parent yet, it would show as a window.
            self.setHidden(not panels)

    def _panel(self, entry: RoomEntry, key: str) -> QWidget:
        is_open = entry.key in self._rooms.lobby.seats
        title, *facts = _about_club(entry, is_open) if entry.club else _about_room(entry)
        if entry.view.is_awaited and not entry.has_expired and (is_open or not entry.club):
            title = f"{tr('Your move')} · {title}"
        small = (
            note(at) if entry.has_expired else Elided(at, Type.SMALL, theme.MUTED) for at in facts
        )
        line = row(margin=(16, 8)).add(column(Elided(title, Type.STRONG), *small, gap=0), stretch=1)
        if entry.held_elsewhere:
            return Panel(line.add(Label(tr("Open in another window"), Type.SMALL)))
        leave, enter = tr("Forget"), "" if entry.has_expired else tr("Resume")
        if entry.club and entry.is_hosted:
            leave, enter = (tr("Close", "a club"), enter) if is_open else ("", tr("Open", "a club"))
        elif entry.club:
            leave, enter = tr("Resign"), tr("Come in")
        for button in (
            Button(leave, lambda: self._tasks.spawn(self._forget(entry)), look=Look.QUIET),
            Button(enter, partial(self._rooms.reopen, entry.key), key),
        ):
            if button.label:
                line.add(named(button, f"{button.label}: {title}"))
        return Panel(line)

    async def _forget(self, entry: RoomEntry) -> None:
        if entry.club and entry.is_hosted:
            title = tr("Close the club until next time?")
            answers = [tr("Stay"), tr("Close for today")]
            text = tr("The evening ends for everybody. An unfinished contest does not count.")
        elif entry.club:
            title, answers = tr("Resign from this club?"), [tr("Stay"), tr("Resign")]
            text = tr("To come back you would need the code and the host's yes, and start afresh.")
        else:
            title, answers = tr("Forget this room?"), [tr("Keep it"), tr("Forget")]
            text = f"{_what_is_lost(entry)} {tr('Your finished hands stay in your history.')}"
        if entry.has_expired or await self._window.ask(title, text, answers) == 1:
            self._rooms.forget(entry.key)


def _about_club(entry: RoomEntry, is_open: bool) -> list[str]:
    assert entry.club
    hosted = tr("Your club is open") if is_open else tr("Your club is closed")
    return [
        isolated(entry.club.name),
        hosted if entry.is_hosted else tr("You are a member"),
        who_leads(entry.club),
    ]


def _about_room(entry: RoomEntry) -> list[str]:
    # Name by name, or one that is written right to left would reorder the list.
    names = ", ".join(map(isolated, entry.names))
    title = tr("With {friend}", friend="{}").format(names) if names else tr("Waiting for friends")
    if entry.has_expired:
        expired = tr("Expired, after seven days with no move.")
        return [title, f"{expired} {tr('Host a new room. Kept as a club, it never expires.')}"]
    role = tr("You host") if entry.is_hosted else tr("You are a guest")
    facts = f"{isolated(table_title(entry.view.table.name))} · {role}"
    return [title, facts, tr("expires {time}", time=moment(entry.expires_at))]


def _what_is_lost(entry: RoomEntry) -> str:
    if entry.is_hosted:
        text = tr("The room closes for good. Friends who are away are told when they return.")
        if entry.in_hand:
            names = listed(list(entry.in_hand))
            text += f" {tr('In the middle of a hand: {names}. The stakes go back.', names=names)}"
        return text
    if entry.view.me.bet and entry.view.upcard:
        return tr("You give up your seat for good, and a stand-in finishes your hand.")
    if entry.view.me.bet:
        return tr("You give up your seat for good, and your bet goes back.")
    return tr("You give up your seat for good.")
