"""What a room adds to the table: talk, the menus for the room and its people, and absences."""

from collections.abc import Coroutine
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu, QWidget

from caribbean_desk.play.seat import ChatLine, Link, Player, Room
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.kit.buttons import Menu
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.shared.chat import ChatBox, muted_in, words_of
from caribbean_desk.ui.shared.commands import CommandButton, Commands, Do
from caribbean_desk.ui.table.input.sender import Sender
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.table.room.waiting import WaitingButtons
from caribbean_desk.ui.text.language import isolated, listed, tr
from caribbean_desk.ui.text.policies import absence_words
from engine.session.commands import Leave, Remove, SitOut
from engine.session.state import SeatStatus
from engine.session.view import View


class TableInRoom(Protocol):
    commands: Commands
    muted: set[str]

    @property
    def status(self) -> Status: ...

    def receive(self, view: View) -> None: ...

    def show_words(self, seat: int, words: str, is_reaction: bool = False) -> None: ...


class RoomControls(QObject):
    def __init__(self, context: Context, sender: Sender, room: Room, table: TableInRoom) -> None:
        assert isinstance(table, Screen)
        super().__init__(table)
        self._context, self._sender, self._room, self._table = context, sender, room, table
        self._seat, self._saved_mutes = sender.seat, muted_in(sender.seat.game_id)
        table.muted.update(context.store.settings[self._saved_mutes])
        self._bind(table.commands)
        self.talk = ChatBox(context, sender.seat, room, table, table.commands)
        self.waiting = WaitingButtons(table.commands)
        self.close = room.heard.listen(self._heard)

    def _bind(self, commands: Commands) -> None:
        def may_nudge() -> bool:
            status = self._table.status
            return status.link is Link.ONLINE and any(each.is_connected for each in status.awaited)

        def going_on_in_words() -> str:
            view = self._seat.view
            goes_on = view.upcard or not view.policy.is_two_player_free_play
            return tr("Go on without them") if goes_on else tr("End session")

        def sitting() -> SitOut:
            me = self._seat.view.me
            return SitOut(not me.away and (me.latecomer or me.status is SeatStatus.PLAYING))

        commands.add(Do.NUDGE, self._nudge, may_nudge)
        commands.add(
            Do.GO_ON, self._go_on_without, lambda: self._table.status.overdue, going_on_in_words
        )
        commands.add(
            Do.STEP_AWAY,
            lambda: self._sender.send(sitting()),
            lambda: self._sender.can(sitting()),
            lambda: tr("Step away") if sitting().out else tr("I'm back"),
        )
        commands.add(Do.PLAY_SOLO, self._context.rooms.play_solo_meanwhile)
        commands.add(Do.INVITE, self._context.navigator.show_invite)
        commands.add(Do.ROOM, self._open_room_menu)

    def _nudge(self) -> None:
        async def send() -> None:
            reached = await self._room.nudge()
            self._context.window.tell(
                tr("Your nudge has been delivered.")
                if reached
                else tr("Nobody is there to get the nudge.")
            )

        self._spawn(send())

    def _go_on_without(self) -> None:
        async def ask(absent: Player) -> None:
            if view.policy.is_two_player_free_play and view.upcard:
                text = tr("A stand-in plays their hand, and then the session ends.")
            elif view.policy.is_two_player_free_play:
                text = tr("The session ends, and your bet comes back.")
            elif view.policy.fixes_bets:
                text = absence_words(view.policy).to_the_others
            elif view.upcard:
                text = tr("A stand-in plays their hand, and they sit out until they are back.")
            else:
                text = tr("They sit out until they are back, and keep their seat.")
            title = tr("Go on without {friend}?", friend=listed([absent.name]))
            if await self._context.window.ask(title, text, [tr("Go on"), tr("Wait")]) == 0:
                await self._room.go_on_without(absent.seat)

        view = self._seat.view
        if absent := self._table.status.overdue:
            self._spawn(ask(absent))

    def _open_room_menu(self) -> None:
        status, room, commands = self._table.status, self._room, self._table.commands
        view, menu = status.view, Menu(self._table)
        commands.add_to(menu, Do.INVITE)
        if room.is_host and status.presence:
            door = menu.addAction(tr("Close the door to newcomers"))
            door.setCheckable(True)
            door.setChecked(status.presence.door_closed)
            door.toggled.connect(lambda closed: self._spawn(room.set_door_closed(closed)))
        rooms = self._context.rooms
        if room.is_host and rooms.seat and rooms.seat.invitation and not rooms.seat.club:
            menu.addAction(f"{tr('Keep as a club')}…", rooms.offer_to_found_a_club)
        commands.add_to(menu, Do.STEP_AWAY)
        companions = {other.seat for other in view.others if other.companion}
        for player in status.presence.others if status.presence else ():
            if player.seat not in companions:
                self._add_personal(menu.addMenu(isolated(player.name).replace("&", "&&")), player)
        menu.addSeparator()
        if room.is_host or not view.policy.is_open:
            commands.add_to(menu, Do.END)
        if not room.is_host:
            leave = menu.addAction(tr("Give up my seat…"), lambda: self._spawn(self._leave()))
            leave.setEnabled(self._sender.can(Leave()))
        menu.open_at(next(b for b in self._table.findChildren(CommandButton) if b.do is Do.ROOM))

    def open_personal_menu(self, seat: int, under: QWidget) -> None:
        if self._seat.presence and (player := self._seat.presence.player(seat)):
            self._add_personal(menu := Menu(self._table), player)
            menu.popup(under.mapToGlobal(QPoint(0, under.height())))
        else:
            self._context.navigator.show_invite()

    def toggle_mute(self, player: Player) -> None:
        self._table.muted ^= {player.name}
        self._context.store.settings[self._saved_mutes] = tuple(sorted(self._table.muted))
        self._table.show_words(player.seat, "")
        self._table.receive(self._seat.view)

    def _add_personal(self, menu: QMenu, player: Player) -> None:
        muted = player.name in self._table.muted
        menu.addAction(tr("Unmute") if muted else tr("Mute"), partial(self.toggle_mute, player))
        if self._room.is_host:
            remove = menu.addAction(
                tr("Remove from the room…"), lambda: self._spawn(self._remove(player))
            )
            remove.setEnabled(self._sender.can(Remove(player.seat)))

    async def _remove(self, player: Player) -> None:
        title = tr("Remove {friend}?", friend=listed([player.name]))
        text = tr("Their seat is freed, and they stay out unless you let them in again.")
        if self._seat.presence and self._seat.presence.is_club:
            text += " " + tr("They leave the club too.")
        if self._seat.view.policy.is_contest and not self._seat.view.ending:
            text += " " + tr("They are placed last in this contest.")
        if await self._context.window.ask(title, text, [tr("Keep"), tr("Remove")]) == 1:
            now = self._seat.presence and self._seat.presence.player(player.seat)
            if self._room.is_host and now and now.name == player.name:
                await self._seat.send(Remove(player.seat))

    async def _leave(self) -> None:
        text = tr("Your chips here are gone for good, and a stand-in finishes any hand of yours.")
        answers = [tr("Stay"), tr("Leave")]
        if await self._context.window.ask(tr("Give up your seat?"), text, answers) == 1:
            await self._seat.send(Leave())
            self._context.navigator.show_start()

    def _heard(self, line: ChatLine) -> None:
        self.talk.refresh()
        mine = line.seat == self._seat.view.seat
        if line.name in self._table.muted and not mine:
            return
        if not mine:
            self._context.sounds.play(Sound.CHAT)
            announce.announce(self._table, f"{isolated(line.name)}: {words_of(line)}")
        self._table.show_words(line.seat, words_of(line), bool(line.reaction))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._context.tasks.spawn(work, owner=self)
