"""What a room adds to the table: talk, the menus for the room and its people, and absences."""

from collections.abc import Coroutine
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from caribbean_desk.play.seat import ChatLine, Link, Player, Room
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.kit.buttons import Menu
from caribbean_desk.ui.shared.chat import ChatBox, muted_in, words_of
from caribbean_desk.ui.table.input.controller import Controller
from caribbean_desk.ui.table.presenter.speech import Speech
from caribbean_desk.ui.text.language import isolated, listed, tr
from engine.session.commands import End, Leave, SitOut
from engine.session.permissions import allows
from engine.session.state import Status


class RoomControls(QObject):
    def __init__(
        self, context: Context, controller: Controller, room: Room, speech: Speech, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._context, self._controller, self._room = context, controller, room
        self._presenter, self._screen = controller.presenter, parent
        self._saved_mutes = muted_in(controller.seat.game_id)
        self._muted = self._presenter.muted
        self._muted.update(context.store.settings[self._saved_mutes])
        self._speech = speech
        self.talk = ChatBox(context, controller.seat, room, parent)
        self.refresh, self.keys = self.talk.refresh, self.talk.keys
        self.close = room.heard.listen(self._heard)

    def nudge(self) -> None:
        async def send() -> None:
            reached = await self._room.nudge()
            self._context.window.tell(
                tr("Your nudge has been delivered.")
                if reached
                else tr("Nobody is there to get the nudge.")
            )

        self._spawn(send())

    def go_on_without(self) -> None:
        async def ask(absent: Player) -> None:
            if view.policy.is_two_player_free_play and view.upcard:
                text = tr("A stand-in plays their hand, and then the session ends.")
            elif view.policy.is_two_player_free_play:
                text = tr("The session ends, and your bet comes back.")
            elif view.upcard or view.fixed_bet:
                text = tr("A stand-in plays their hand, and they keep their seat.")
            else:
                text = tr("They sit this hand out, and keep their seat.")
            title = tr("Go on without {friend}?", friend=listed([absent.name]))
            if await self._context.window.ask(title, text, [tr("Go on"), tr("Wait")]) == 0:
                await self._room.go_on_without(absent.seat)

        view = self._presenter.view
        if absent := self._presenter.status.overdue:
            self._spawn(ask(absent))

    def open_room_menu(self, under: QWidget) -> None:
        status, powers, menu = self._presenter.status, self._room.powers, Menu(self._screen)
        view, controller = status.view, self._controller
        menu.addAction(
            tr("Invite and waiting room"), QKeySequence("I"), self._context.navigator.show_invite
        )
        if powers and status.presence:
            door = menu.addAction(tr("Close the door to newcomers"))
            door.setCheckable(True)
            door.setChecked(status.presence.door_closed)
            door.toggled.connect(lambda closed: self._spawn(powers.set_door_closed(closed)))
        sitting_out = view.me.status is Status.SITTING_OUT
        if view.policy.is_open or sitting_out:
            text = tr("Deal me in") if sitting_out else tr("Sit out")
            sit = menu.addAction(text, QKeySequence("Z"), controller.toggle_sitting_out)
            sit.setEnabled(sitting_out or allows(view, SitOut()))
        companions = {other.seat for other in view.others if other.companion}
        for player in status.presence.others if status.presence else ():
            if player.seat not in companions:
                self._add_personal(menu.addMenu(_as_menu_text(player.name)), player)
        menu.addSeparator()
        if view.seat == view.host or not view.policy.is_open:
            end = menu.addAction(tr("End session"), QKeySequence("Q"), controller.end_session)
            end.setEnabled(allows(view, End()) and status.link is Link.ONLINE)
        if not powers:
            leave = menu.addAction(tr("Give up my seat…"), lambda: self._spawn(self._leave()))
            leave.setEnabled(status.link is Link.ONLINE)
        menu.open_at(under)

    def open_personal_menu(self, place: int, under: QWidget) -> None:
        presence, seat = self._presenter.status.presence, self._presenter.stage.seating.value[place]
        if presence and (player := presence.player(seat)):
            self._add_personal(menu := Menu(self._screen), player)
            menu.popup(under.mapToGlobal(QPoint(0, under.height())))
        else:
            self._context.navigator.show_invite()

    def toggle_mute(self, player: Player) -> None:
        self._muted ^= {player.name}
        self._context.store.settings[self._saved_mutes] = tuple(sorted(self._muted))
        self._speech.say(player.seat, "")
        self.refresh()
        self._presenter.rest()

    def _add_personal(self, menu: QMenu, player: Player) -> None:
        muted = player.name in self._muted
        menu.addAction(tr("Unmute") if muted else tr("Mute"), partial(self.toggle_mute, player))
        if self._room.powers:
            remove = menu.addAction(
                tr("Remove from the room…"), lambda: self._spawn(self._remove(player))
            )
            others = self._presenter.view.others
            remove.setEnabled(not any(each.bet for each in others if each.seat == player.seat))

    async def _remove(self, player: Player) -> None:
        title = tr("Remove {friend}?", friend=listed([player.name]))
        text = tr("Their seat is freed, and they stay out unless you let them in again.")
        if self._presenter.view.policy.is_contest and not self._presenter.view.ending:
            text += " " + tr("They are placed last in this contest.")
        if await self._context.window.ask(title, text, [tr("Keep"), tr("Remove")]) == 1:
            presence = self._controller.seat.presence
            still_there = (
                presence and (now := presence.player(player.seat)) and now.name == player.name
            )
            if self._room.powers and still_there:
                await self._room.powers.remove(player.seat)

    async def _leave(self) -> None:
        text = tr("Your chips here are gone for good, and a stand-in finishes any hand of yours.")
        if (
            await self._context.window.ask(
                tr("Give up your seat?"), text, [tr("Stay"), tr("Leave")]
            )
            == 1
        ):
            await self._controller.seat.send(Leave())
            self._context.navigator.show_start()

    def _heard(self, line: ChatLine) -> None:
        self.refresh()
        mine = line.seat == self._presenter.view.seat
        if line.name in self._muted and not mine:
            return
        if not mine:
            self._context.sounds.play(Sound.CHAT)
            announce.announce(self._screen, f"{isolated(line.name)}: {words_of(line)}")
        if line.reaction or not self._presenter.view.seen:  # A bubble would hide an open hand.
            self._speech.say(line.seat, words_of(line))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._context.tasks.spawn(work, owner=self)


def _as_menu_text(name: str) -> str:
    return isolated(name).replace("&", "&&")
