"""The part of a screen's context that deals with rooms."""

from typing import Protocol

from caribbean_desk.play.seat import Seat
from caribbean_desk.room.lobby import Lobby, RoomSeat
from caribbean_desk.room.protocol.relays import RelayChoice
from engine.session.policy import PAIR, Policy
from engine.tables.table import Table


class Rooms(Protocol):
    lobby: Lobby
    seat: RoomSeat | None
    """The room seat on screen, or the one kept connected while the player is elsewhere."""

    @property
    def relays(self) -> RelayChoice | None:
        """Those that a new room would use. None until the player has been asked."""

    def choose_relays(self, relays: RelayChoice, asks_router: bool) -> None:
        """For new rooms and open ones, in place of any given on the command line."""

    async def ask_about_relays(self, as_host: bool = True) -> bool:
        """Put the question, and keep the answer. False if the player backs out."""

    async def host(self, table: Table, name: str | None, *, policy: Policy = PAIR) -> RoomSeat: ...

    async def join(self, invite: str, name: str, address: str) -> None: ...

    def reopen(self, key: str) -> None: ...

    def return_to(self, key: str) -> None:
        """Go back to the room last sat in or, if another window has that seat, to a free one."""

    def forget(self, key: str) -> None: ...

    def offer_to_found_a_club(self) -> None:
        """Ask for a name, and keep the group in this window's room as a club."""

    def play_solo_meanwhile(self) -> None:
        """Play solo, staying connected so as to be called back."""

    def detach(self, seat: Seat) -> None:
        """The table that showed this seat has closed."""
