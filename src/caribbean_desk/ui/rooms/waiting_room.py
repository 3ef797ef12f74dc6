"""The code, and who can use it. Later it is where an invite for a latecomer is to be had."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from caribbean_desk.room.host.seat import HostSeat
from caribbean_desk.room.network.status import Reach
from caribbean_desk.room.protocol.relays import PUBLIC
from caribbean_desk.storage.rooms import RELAYS
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.rooms.reach_details import ReachDetails
from caribbean_desk.ui.rooms.reach_words import Mark, headline, next_step
from caribbean_desk.ui.shared.relay_setting import about_public_relays
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.troubles import explain
from engine.commands import End
from engine.view import Phase


def open_waiting_room(context: Context) -> None:
    if isinstance(seat := context.rooms.seat, HostSeat):
        context.window.push(WaitingRoom(context, seat))


def _centred(*buttons: Button) -> Box:
    return row(STRETCH, *buttons, STRETCH)


class WaitingRoom(Page):
    def __init__(self, context: Context, seat: HostSeat) -> None:
        self._waiting = seat.view.phase is Phase.WAITING
        title = tr("Waiting for friends") if self._waiting else tr("Invite a friend")
        super().__init__(
            f"{title} · {table_title(seat.view.table.name)}",
            context.navigator.show_start if self._waiting else context.window.pop,
        )
        self._context, self._seat, self._invitation = context, seat, seat.invitation
        self.code = Fitted(str(self._invitation.code), Type.DISPLAY, theme.BRASS_LIGHT, CENTRE)
        self.code.setAccessibleName(f"{tr('Room code')}: {' '.join(self.code.text())}")
        self.status = Label(style=Type.HEADING, align=CENTRE, wrap=True)
        self.next_step = Label(align=CENTRE, wrap=True)
        self._copied = ""
        self._copy_buttons = (
            Button(tr("Copy invite"), self._copy_invite, "C", Look.MAIN),
            Button(tr("Copy code"), lambda: self._copy(self.code.text()), "K"),
        )
        self._about_relays = Label("", Type.SMALL, theme.MUTED, CENTRE, wrap=True)
        widen = Button(tr("Let friends join from anywhere"), self._use_relays, "W")
        self._offer = Holder(column(self._about_relays, _centred(widen), gap=6))
        self.details = ReachDetails(self._invitation, context.window.tell)
        self.details.hide()
        self._fold = Button("", self._toggle_details, "D", Look.QUIET)
        share = column(
            column(Label(tr("Room code"), colour=theme.MUTED, align=CENTRE), self.code, gap=0),
            column(self.status, self.next_step, gap=2),
            _centred(*self._copy_buttons),
            self._offer,
            gap=10,
            margin=(22, 14),
        )
        tools = row(self._fold, STRETCH)
        if self._waiting:
            tools.add(
                Button(tr("Play solo meanwhile"), context.rooms.step_away, "S"),
                Button(
                    tr("Close the room"), lambda: context.tasks.spawn(self._close_room(), self), "Q"
                ),
            )
        body = column(Panel(share, edge=theme.BRASS_DARK), tools, self.details, gap=10)
        self._scrolled = Scrolled(
            column(STRETCH, row(STRETCH, Holder(body, 640), STRETCH), STRETCH, margin=10)
        )
        self.fill(self._scrolled)
        self._stop_listening = [
            notice.listen(self._refresh) for notice in (seat.changed, self._invitation.changed)
        ]
        self._refresh()

    def closed(self) -> None:
        for stop in self._stop_listening:
            stop()

    def press(self, key: str) -> bool:
        if key in ("E", "N") and self.details.isHidden():
            self._toggle_details()
        return super().press(key)

    def _refresh(self) -> None:
        if self._waiting and self._seat.view.phase is not Phase.WAITING:
            self._context.window.drop(self)  # The table is underneath.
            return
        invitation, reach = self._invitation, self._invitation.reach
        mark, status = headline(reach)
        step = next_step(
            reach, invitation.status, bool(invitation.relays), invitation.has_public_relay
        )
        if invitation.trouble:
            mark, status, step = Mark.NO, tr("Nobody can join"), explain(invitation.trouble)
        elif self._copied not in ("", str(invitation.invite)) and not invitation.has_public_relay:
            step = tr("The invite has changed. Copy it and send it again.")
        status = f"{mark.value[0]} {status}"
        if (status, step) != (self.status.text(), self.next_step.text()):
            self.status.say(status, mark.value[1])
            self.next_step.say(step)
            announce.announce(self, f"{status[2:]}. {step}")
        for button in self._copy_buttons:
            button.setEnabled(mark is not Mark.NO)
        self._offer.setVisible(
            reach in (Reach.THIS_NETWORK, Reach.ANYWHERE_BY_INVITE) and not invitation.relays
        )
        usual = self._context.store.settings[RELAYS]
        self._about_relays.say("" if usual else about_public_relays())
        self._fold.say(f"{'▸' if self.details.isHidden() else '▾'} {tr('Details')}")
        self.details.refresh()

    def _toggle_details(self) -> None:
        self.details.setVisible(self.details.isHidden())
        self._refresh()
        if self.details.isVisible():
            QTimer.singleShot(0, self, lambda: self._scrolled.ensureWidgetVisible(self.details))

    def _use_relays(self) -> None:
        settings = self._context.store.settings
        settings[RELAYS] = relays = settings[RELAYS] or (PUBLIC,)
        self._invitation.set_relays(relays)

    def _copy_invite(self) -> None:
        self._copied = str(self._invitation.invite)
        lead = tr("Come and play Caribbean Stud! Open Caribbean Desk, press Join and paste this:")
        self._copy(f"{lead}\n{self._copied}")
        self._refresh()

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        said = {
            Reach.THIS_NETWORK: tr("Copied. It works only for friends on this network."),
            Reach.THIS_COMPUTER: tr("Copied. It works only on this computer."),
            Reach.CHECKING: tr("Copied. The room is still opening."),
        }
        usual = tr("Copied. Paste it in a message to your friends.")
        self._context.window.tell(said.get(self._invitation.reach, usual))

    async def _close_room(self) -> None:
        answers = [tr("Keep waiting"), tr("Close the room")]
        text = tr("Its code and its invite will admit nobody.")
        closing = await self._context.window.ask(tr("Close this room?"), text, answers) == 1
        if closing and self._seat.view.phase is Phase.WAITING:
            await self._seat.send(End())
            self._context.navigator.show_start()
