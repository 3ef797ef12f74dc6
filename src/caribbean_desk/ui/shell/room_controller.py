"""Takes the player into rooms and out of them."""

from contextlib import suppress
from functools import partial

from caribbean_desk.play.seat import Seat
from caribbean_desk.room.lobby import ClubChange, Lobby, RoomSeat
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import RELAYS
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.preferences import FIRST_SCREEN, LAST_GAME, LAST_ROOM, PLAYER_NAME
from caribbean_desk.ui.rooms.club_menu import ask_club_name
from caribbean_desk.ui.rooms.notices import RoomNotices
from caribbean_desk.ui.rooms.waiting_room import is_gathering
from caribbean_desk.ui.shared.relay_setting import ask_about_relays
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.policies import policy_in_words
from caribbean_desk.ui.text.troubles import explain
from engine.session.policy import PAIR, Policy
from engine.session.view import Phase
from engine.tables.table import Table


class RoomController:
    """Implements `Rooms`, where its methods are described."""

    def __init__(self, context: Context, lobby: Lobby | None = None) -> None:
        self._context = context
        self.lobby = lobby or Lobby(context.store)
        self.seat: RoomSeat | None = None
        self.given_relays: RelayChoice | None = None
        """From the command line, in place of the player's usual ones."""
        self.lobby.seat_opened.listen(self._watch)
        self.lobby.changed.listen(lambda: context.open_rooms.update(self.lobby.open_rooms()))

    async def close(self) -> None:
        if self.seat:
            self._do_not_return_to_a_club(self.seat)
        await self.lobby.close()

    async def may_quit(self) -> bool:
        if not self.lobby.keeps_a_friend_waiting:
            return True
        text = tr(
            "Your computer is the host, so your friends will have to wait until you open the game "
            "again. The cards and the stakes are kept."
        )
        answers = [tr("Quit"), tr("Stay")]
        return await self._context.window.ask(tr("Quit while hosting?"), text, answers) == 0

    async def host(
        self,
        table: Table,
        name: str | None,
        bind: str | None = None,
        port: int | None = None,
        policy: Policy = PAIR,
    ) -> RoomSeat:
        name = self._named(name) or tr("Host", "a name")
        seat = await self.lobby.host(table, name, bind, port, self.given_relays, policy)
        self._sit(seat)
        return seat

    async def join(self, invite: str, name: str, address: str) -> None:
        name = self._named(name) or tr("Guest")
        self._sit(seat := await self.lobby.join(invite, name, address, self.given_relays))
        if not is_gathering(seat) and (chosen := policy_in_words(seat.view.policy)):
            self._context.window.tell(" · ".join(chosen))

    def reopen(self, key: str) -> None:
        if not self.seat or self.seat.key != key or self.seat.is_elsewhere:
            self._sit(self.lobby.reopen(key))

    def return_to(self, key: str) -> None:
        entries = [entry for entry in self.lobby.rooms() if not entry.has_expired]
        taken = any(entry.key == key and entry.held_elsewhere for entry in entries)
        for entry in entries:
            if not entry.held_elsewhere and (entry.key == key or (taken and not entry.club)):
                try:
                    self.reopen(entry.key)
                    return
                except RoomError as error:
                    self._context.window.tell(explain(error))
        self._context.navigator.show_start()

    def forget(self, key: str) -> None:
        if self.seat and self.seat.key == key:
            self._release()
        self._context.window.drop_notice()
        self.lobby.forget(key)

    @property
    def relays(self) -> RelayChoice | None:
        given = self.given_relays
        return self._context.store.settings[RELAYS] if given is None else given

    def choose_relays(self, relays: RelayChoice, asks_router: bool) -> None:
        self.given_relays = None
        self.lobby.set_usual_relays(relays, asks_router)

    async def ask_about_relays(self, as_host: bool = True) -> bool:
        if answer := await ask_about_relays(self._context.window, as_host):
            self.choose_relays(*answer)
        return answer is not None

    def offer_to_found_a_club(self) -> None:
        if self.seat:
            self._context.tasks.spawn(ask_club_name(self._context, self.seat, ClubChange.FOUND, ""))

    def play_solo_meanwhile(self) -> None:
        if self.seat:
            self.seat.set_elsewhere(True)
        self._context.navigator.play_any_solo()

    def detach(self, seat: Seat) -> None:
        if self.seat and seat is self.seat and not self.seat.is_elsewhere:
            # A guest hears of nudges and moves only by staying connected.
            self.seat.set_elsewhere(True)
            if self.seat.invitation or _is_outside_club(self.seat):
                self._release()

    def _named(self, name: str | None) -> str:
        settings = self._context.store.settings
        if name is not None:
            settings[PLAYER_NAME] = name.strip()
        return settings[PLAYER_NAME]

    def _sit(self, seat: RoomSeat) -> None:
        if seat is not self.seat:
            self._release()
        self.seat = None  # So that closing the screens in front does not detach it.
        self._context.window.clear()
        self.seat = seat
        seat.set_elsewhere(False)
        self._context.window.drop_notice()
        settings = self._context.store.settings
        settings[LAST_ROOM], settings[LAST_GAME] = seat.key, FIRST_SCREEN
        self._context.navigator.sit(seat)
        if is_gathering(seat):
            self._context.navigator.show_invite()

    def _release(self) -> None:
        seat, self.seat = self.seat, None
        if seat:
            self._do_not_return_to_a_club(seat)
            seat.leave()

    def _do_not_return_to_a_club(self, seat: RoomSeat) -> None:
        """A launch opens a club only if the game was killed in it."""
        if seat.club:
            with suppress(StorageError):
                self._context.store.settings[LAST_ROOM] = ""

    def _watch(self, seat: RoomSeat) -> None:
        RoomNotices(self._context, seat)
        seat.changed.listen(partial(self._follow, seat))

    def _follow(self, seat: RoomSeat) -> None:
        if seat is not self.seat:
            return
        if seat.is_elsewhere:
            if _is_outside_club(seat):
                self._release()  # So that solo play contacts nothing.
        elif is_gathering(seat) and (seat.view.phase is Phase.WAITING or _is_outside_club(seat)):
            self._context.navigator.show_invite()


def _is_outside_club(seat: RoomSeat) -> bool:
    return bool(seat.club) and (seat.trouble is Trouble.CLUB_CLOSED or not seat.has_connected)
