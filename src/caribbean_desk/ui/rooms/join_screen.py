"""Joining: paste an invite or a code, and learn exactly why if it fails."""

import asyncio
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QProgressBar

from caribbean_desk.room.protocol.errors import JoinFailed, RoomError, Trouble
from caribbean_desk.room.protocol.invite import LONGEST_TEXT
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.preferences import PLAYER_NAME
from caribbean_desk.ui.rooms.fields import Field, name_field
from caribbean_desk.ui.shared.relay_setting import RelayQuestion
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.troubles import explain, what_was_tried

_LONGEST_ADDRESS = 300
_NOT_REACHED = (Trouble.UNREACHABLE, Trouble.NOT_FOUND_NEARBY, Trouble.NO_RELAY_REACHED)


class JoinScreen(Page):
    def __init__(self, context: Context, invite: str, name: str | None) -> None:
        super().__init__(tr("Join a room"), context.navigator.show_start)
        self._context = context
        self._joining: asyncio.Task[Any] | None = None
        # One over the limit, so that too long a text is refused and not silently cut.
        self.invite = Field(tr("Invite or room code"), invite, "XXXX-XXXX-XXXX", LONGEST_TEXT + 1)
        self.address = Field(
            tr("The host's address, if you were given one"), "", "", _LONGEST_ADDRESS
        )
        self.name = name_field(context.store.settings[PLAYER_NAME] if name is None else name)
        self.relays = RelayQuestion(context.store.settings)
        self._by_address = Holder(self.address.labelled())
        self._by_address.hide()  # Few need it, so it appears only after a failure.
        self.setFocusProxy(self.invite)
        self.status, self.details = Label(style=Type.STRONG, wrap=True), note()
        self._busy = QProgressBar(maximum=0, textVisible=False)
        self._join = Button(tr("Join"), self._join_pressed, "Return", Look.MAIN)
        self._cancel = Button(tr("Cancel"), self._give_up)
        self._copy = Button(tr("Copy the details"), self._copy_details)
        if invite:
            title, lead = tr("Join this room?"), tr("Nothing is contacted until you press Join.")
        else:
            title = tr("Type the code, or paste the invite")
            lead = tr("Your friend's whole message will do.")
        self._lead = paragraph(lead, theme.MUTED)
        form = column(
            column(heading(title), self._lead, gap=2),
            row().add(self.invite.labelled(), stretch=3).add(self.name.labelled(), stretch=2),
            *(self._by_address, self.relays),
            *(self._busy, self.status, self.details),
            row(self._copy, STRETCH, self._cancel, self._join),
            gap=12,
            margin=22,
        )
        self.fill(
            Scrolled(column(STRETCH, row(STRETCH, Panel(form, 580), STRETCH), STRETCH, margin=12))
        )
        self._report("")

    def join(self) -> None:
        if self._joining is None:
            self._lead.hide()
            self._joining = self._context.tasks.spawn(self._try(), owner=self)
            self._report(tr("Looking for the host…"), colour=theme.IVORY)

    def _join_pressed(self) -> None:
        self.relays.accept()
        self.join()

    def closed(self) -> None:
        if self._joining and self._joining is not asyncio.current_task():
            self._joining.cancel()

    async def _try(self) -> None:
        problem = details = ""
        try:
            await self._context.rooms.join(
                self.invite.text(), self.name.text(), self.address.text()
            )
        except RoomError as error:
            problem = f"⚠ {explain(error)}"
            if isinstance(error, JoinFailed):
                details = what_was_tried(error)
                self._by_address.setVisible(
                    error.reason in _NOT_REACHED or bool(self.address.text())
                )
        finally:
            self._joining = None
            if self._context.window.holds(self):
                self._report(problem, details)

    def _give_up(self) -> None:
        if self._joining:
            self._joining.cancel()

    def _report(self, status: str, details: str = "", colour: str = theme.LOSS) -> None:
        self.status.say(status, colour)
        self.details.say(details)
        busy = self._joining is not None
        for widget, shown in (
            *((self.status, status), (self.details, details), (self._copy, details)),
            *((self._busy, busy), (self._cancel, busy)),
        ):
            widget.setVisible(bool(shown))
        self._join.setEnabled(not busy)
        announce.announce(self, f"{status} {details}".strip())

    def _copy_details(self) -> None:
        QGuiApplication.clipboard().setText(f"{self.status.text()}\n{self.details.text()}")
        self._context.window.tell(tr("Copied. It holds no code or other secret."))
