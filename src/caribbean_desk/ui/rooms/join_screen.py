"""Joining: paste an invite or a code, and learn exactly why if it fails."""

import asyncio
from typing import Any

from caribbean_desk.play.challenge import LINK
from caribbean_desk.room.lobby import Invite
from caribbean_desk.room.protocol import errors
from caribbean_desk.room.protocol.errors import JoinFailed, RoomError, Trouble
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Label, ProgressBar, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.preferences import PLAYER_NAME
from caribbean_desk.ui.rooms.fields import Fold, labelled, name_field, text_field
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.problems import capitalised
from caribbean_desk.ui.text.troubles import explain, what_was_tried
from engine.errors import InputError
from engine.names import tidy_name


class JoinScreen(Page):
    def __init__(self, context: Context, invite: str, name: str | None) -> None:
        super().__init__(tr("Join a room"), context.navigator.show_start)
        self._context = context
        self._joining: asyncio.Task[Any] | None = None
        # One over the limit, so that too long a text is refused and not silently cut.
        longest = Invite.LONGEST_TEXT + 1
        self.invite = text_field(tr("Invite or room code"), invite, "XXXX-XXXX-XXXX", longest)
        self.address = text_field(tr("The host's address, if you were given one"), "", "")
        self.name = name_field(context.store.settings[PLAYER_NAME] if name is None else name)
        self._name_asked = bool(invite)
        self.setFocusProxy(self.invite)
        self.status, self.details = Label(style=Type.STRONG, wrap=True), note()
        self._busy = ProgressBar(tr("Looking for the host…"), 0)
        self._join = Button(tr("Join"), self._join_pressed, "Return", Look.MAIN)
        self._cancel = Button(tr("Cancel"), self._give_up)
        self._widen = Button(tr("Look beyond this network"), lambda: self._start(ask=True))
        copy = Button(tr("Copy the details"), self._copy_details)
        by_address = row().add(labelled(self.address), stretch=1).add(column(STRETCH, copy))
        self._folded = Holder(column(self.details, by_address))
        self._fold = Fold(self._folded)
        if invite.lower().startswith(LINK):
            title, lead = tr("Take this challenge?"), tr("It is played on this computer alone.")
        elif invite:
            title, lead = tr("Join this room?"), tr("Nothing is contacted until you press Join.")
        else:
            title = tr("Type the code, or paste the invite")
            lead = tr("Your friend's whole message will do, and so will a challenge.")
        self._lead = paragraph(lead, theme.MUTED)
        form = column(
            column(heading(title), self._lead, gap=2),
            row().add(labelled(self.invite), stretch=3).add(labelled(self.name), stretch=2),
            *(self._busy, self.status),
            row(self._fold, STRETCH, self._widen, self._cancel, self._join),
            self._folded,
            gap=12,
            margin=22,
        )
        self.fill(
            Scrolled(column(STRETCH, row(STRETCH, Panel(form, 580), STRETCH), STRETCH, margin=12))
        )
        self._report("")
        for field in (self.invite, self.address):
            field.textEdited.connect(self._edited)
        self._stop_listening = context.rooms.lobby.awaiting_seat.listen(
            lambda why: self._report(explain(why), colour=theme.IVORY)
        )
        context.tasks.spawn(context.rooms.lobby.prepare_to_join(), owner=self)

    def join(self) -> None:
        """For the command line, where a question must not hold up a join that needs no relay."""
        if not self._takes_a_challenge():
            self._start(ask=False)

    def closed(self) -> None:
        self._stop_listening()
        if self._joining and self._joining is not asyncio.current_task():
            self._joining.cancel()

    def _join_pressed(self) -> None:
        if self._takes_a_challenge():
            return
        if self.invite.hasFocus() and not (self._name_asked or self.name.text()):
            self._name_asked = True  # Or a friend who is quick with Enter sits as "Guest".
            self.name.setFocus()
        else:
            self._start(ask=self._context.rooms.relays is None)

    def _takes_a_challenge(self) -> bool:
        """Whether the text is one. It is then played here, and nothing is contacted."""
        settings = self._context.store.settings
        try:
            settings[PLAYER_NAME] = settings[PLAYER_NAME] or tidy_name(self.name.text())
            return self._context.navigator.take_challenge(self.invite.text())
        except InputError as error:
            self._report(f"⚠ {capitalised(explain(error))}")
            return True

    def _start(self, ask: bool) -> None:
        if self._joining is None:
            self._lead.hide()
            self._joining = self._context.tasks.spawn(self._try(ask), owner=self)

    async def _try(self, ask: bool) -> None:
        rooms, problem, details, widen = self._context.rooms, "", "", False
        try:
            invite = Invite.parse(self.invite.text(), self.address.text())
            may_need_relays = not invite.is_on_this_computer
            if ask and may_need_relays and not await rooms.ask_about_relays(as_host=False):
                return
            cut = tr("The invite is cut short, so only its code is tried.") * invite.damaged
            self._report(f"{tr('Looking for the host…')} {cut}".strip(), colour=theme.IVORY)
            await rooms.join(self.invite.text(), self.name.text(), self.address.text())
        except JoinFailed as failure:
            problem, details = f"⚠ {explain(failure)}", what_was_tried(failure)
            if failure.reason in (*errors.UNREACHED, Trouble.DAMAGED_INVITE):
                widen = may_need_relays and not rooms.relays
                details = details or explain(failure)
                if invite.damaged and failure.reason is not Trouble.DAMAGED_INVITE:
                    problem += f" {explain(Trouble.DAMAGED_INVITE)}"
            elif failure.reason in errors.REFUSES_A_JOIN:
                details = ""  # The host has answered, so the routes to it are beside the point.
                if failure.reason in (Trouble.FULL, Trouble.DOOR_CLOSED, Trouble.REMOVED):
                    problem += f" {tr('Press Join again once the host has let you in.')}"
        except RoomError as error:
            problem = f"⚠ {explain(error)}"
        finally:
            self._joining = None
            if self._context.window.holds(self):
                self._report(problem, details, widen=widen)

    def _edited(self) -> None:
        if self._joining is None:  # What went wrong was with the text as it was.
            self.status.hide()
            self._widen.hide()

    def _give_up(self) -> None:
        if self._joining:
            self._joining.cancel()

    def _report(
        self, status: str, details: str = "", colour: str = theme.LOSS, widen: bool = False
    ) -> None:
        self.status.say_or_hide(status, colour)
        self.details.say_or_hide(details)
        self._widen.setVisible(widen)
        self._busy.setVisible(self._joining is not None)
        self._cancel.setVisible(self._joining is not None)
        self._join.setVisible(self._joining is None)
        self._fold.setVisible(bool(details or self.address.text()))
        self._fold.set_open(bool(self.address.text()))
        announce.announce(self, status)

    def _copy_details(self) -> None:
        self._context.window.copy(
            f"{self.status.text()}\n{self.details.text()}",
            tr("Copied. It holds no code or other secret."),
        )
