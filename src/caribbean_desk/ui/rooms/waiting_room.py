"""The code, the invite and who can use them. Later it is where a fresh invite is to be had."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from caribbean_desk.room.host.seat import HostSeat
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.rooms.fields import Field, whereabouts
from caribbean_desk.ui.rooms.reach_words import Mark, is_shut_in, reach_lines
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.troubles import explain
from engine.commands import End
from engine.errors import InputError
from engine.view import Phase

_LONGEST_NAME = 300
_TOP = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter


def open_waiting_room(context: Context) -> None:
    if isinstance(seat := context.rooms.seat, HostSeat):
        context.window.push(WaitingRoom(context, seat))


class WaitingRoom(Page):
    def __init__(self, context: Context, seat: HostSeat) -> None:
        self._waiting = seat.view.phase is Phase.WAITING
        title = tr("Waiting for your friend") if self._waiting else tr("A fresh invite")
        super().__init__(
            f"{title} · {table_title(seat.view.table.name)}",
            context.navigator.show_start if self._waiting else context.window.pop,
        )
        self._context, self._seat, self._invitation = context, seat, seat.invitation
        self._lines: list[tuple[Mark, str]] = []
        self._copied = ""
        self.code = Fitted(str(self._invitation.code), Type.DISPLAY, theme.BRASS_LIGHT, CENTRE)
        self.code.setAccessibleName(f"{tr('Room code')}: {' '.join(self.code.text())}")
        self.lead = Label(align=CENTRE, wrap=True)
        self.where = whereabouts(self._invitation.elsewhere, self._invitation.set_elsewhere)
        self._reach = Refilled()
        self.public_name = Field(
            tr("Forwarded a port by hand? Your public name or address"),
            self._invitation.public_host,
            "example.org:27183",
            _LONGEST_NAME,
        )
        self.public_name.editingFinished.connect(self._set_public_name)
        self._by_hand = Holder(self.public_name.labelled())
        share = column(
            STRETCH,
            Label(tr("Room code"), colour=theme.MUTED, align=CENTRE),
            self.code,
            self.lead,
            row(
                STRETCH,
                Button(tr("Copy invite"), self._copy_invite, "C", Look.MAIN),
                Button(tr("Copy code"), lambda: self._copy(self.code.text()), "K"),
                STRETCH,
            ),
            STRETCH,
            gap=12,
            margin=22,
        )
        reach = column(
            heading(self.where.accessibleName()),
            *(self.where, self._reach, self._by_hand, STRETCH),
            note(tr("If your firewall asks, allow Caribbean Desk.")),
            gap=12,
            margin=18,
        )
        panels = row(
            STRETCH, Panel(share, 530, theme.BRASS_DARK), Panel(reach, 430), STRETCH, gap=12
        )
        body = column(STRETCH, panels, gap=16, margin=12)
        if self._waiting:
            solo = Button(tr("Play solo meanwhile"), context.rooms.step_away, "S")
            close = Button(
                tr("Close the room"), lambda: context.tasks.spawn(self._close_room(), self), "Q"
            )
            body.add(row(STRETCH, solo, close, STRETCH))
        self.fill(Scrolled(body.add(STRETCH)))
        self._stop_listening = [
            notice.listen(self._refresh) for notice in (seat.changed, self._invitation.changed)
        ]
        self._refresh()

    def closed(self) -> None:
        for stop in self._stop_listening:
            stop()

    def _refresh(self) -> None:
        if self._waiting and self._seat.view.phase is not Phase.WAITING:
            self._context.window.drop(self)  # The table is underneath.
            return
        invitation = self._invitation
        self._by_hand.setVisible(invitation.elsewhere)
        if self._copied and self._copied != str(invitation.invite):
            self.lead.say(tr("The invite has changed. Copy it and send it again."), theme.LOSS)
        elif invitation.elsewhere and is_shut_in(invitation.status):
            self.lead.say(tr("A friend who is elsewhere cannot reach you yet."), theme.LOSS)
        elif invitation.elsewhere:
            self.lead.say(
                tr("Send your friend the invite: it also says where you are."), theme.IVORY
            )
        else:
            self.lead.say(
                tr("Your friend presses Join, and types the code or pastes the invite."),
                theme.IVORY,
            )
        trouble = invitation.trouble
        lines = (
            [(Mark.NO, explain(trouble))]
            if trouble
            else reach_lines(invitation.status, invitation.elsewhere)
        )
        if lines != self._lines:
            self._lines = lines
            cells = [
                (Label(mark.value[0], Type.STRONG, mark.value[1], _TOP), paragraph(text))
                for mark, text in lines
            ]
            self._reach.refill(Grid(*cells, gap=(8, 8), wide=1))
            announce.announce(self, " ".join(text for _, text in lines))

    def _copy_invite(self) -> None:
        self._copied = str(self._invitation.invite)
        self._copy(self._copied)
        self._refresh()

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._context.window.tell(tr("Copied. Paste it in a message to your friend."))

    def _set_public_name(self) -> None:
        if self.public_name.isModified():
            self.public_name.setModified(False)
            try:
                self._invitation.set_public_host(self.public_name.text())
            except InputError:
                self._context.window.tell(
                    tr("Write the address as 203.0.113.7 or example.org:27183.")
                )
            else:
                self.setFocus()

    async def _close_room(self) -> None:
        answers = [tr("Keep waiting"), tr("Close the room")]
        text = tr("Its code and its invite will admit nobody.")
        closing = await self._context.window.ask(tr("Close this room?"), text, answers) == 1
        if closing and self._seat.view.phase is Phase.WAITING:
            await self._seat.send(End())
            self._context.navigator.show_start()
