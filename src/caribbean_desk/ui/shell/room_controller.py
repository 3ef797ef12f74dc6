"""Takes the player into rooms and out of them, and passes on what happens in them meanwhile."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap

from caribbean_desk.play.seat import ChatLine, Knock, Link, Seat
from caribbean_desk.room.guest.seat import GuestSeat
from caribbean_desk.room.host.seat import HostSeat
from caribbean_desk.room.lobby import Lobby, RoomSeat
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.storage.records.rooms import RELAYS
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.preferences import LAST_ROOM, PLAYER_NAME
from caribbean_desk.ui.rooms.knocks import knock_in_words, remedy, short_name
from caribbean_desk.ui.rooms.waiting_room import is_gathering
from caribbean_desk.ui.shared.chat import ChatBox, muted_in, words_of
from caribbean_desk.ui.shared.relay_setting import ask_about_relays
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.policies import policy_in_words
from caribbean_desk.ui.text.troubles import explain
from engine.session.policy import PAIR, Policy
from engine.session.view import Phase, View
from engine.tables.table import Table

_NOTICE_WIDTH = 20
"""In characters. A longer word would widen a notice until it covered cards."""


class RoomController:
    """Implements `Rooms`, where its methods are described."""

    def __init__(self, context: Context, lobby: Lobby | None = None) -> None:
        self._context = context
        self.lobby = lobby or Lobby(context.store)
        self.seat: RoomSeat | None = None
        self.given_relays: RelayChoice | None = None
        """From the command line, in place of the player's usual ones."""
        self._away = self._told_of_loss = False
        self._known: dict[tuple[int, int], str] = {}
        self._seen: View | None = None
        self._stop_listening: list[Callable[[], None]] = []
        self.lobby.arrived.listen(self._friend_arrived)
        self.lobby.nudged.listen(self._nudged)
        self.lobby.heard.listen(self._heard)
        self.lobby.turned_away.listen(self._turned_away)
        self.lobby.activity_changed.listen(
            lambda: context.open_rooms.update(self.lobby.open_rooms())
        )

    async def serve(self) -> None:
        await self.lobby.serve()

    async def close(self) -> None:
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
    ) -> HostSeat:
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
        if self.seat and self.seat.key == key and not self._away:
            return
        self._sit(self.lobby.reopen(key))

    def return_to(self, key: str) -> None:
        entries = self.lobby.rooms()
        taken = any(entry.key == key and entry.held_elsewhere for entry in entries)
        for entry in entries:
            if not entry.held_elsewhere and (taken or entry.key == key):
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

    def step_away(self) -> None:
        self._set_away(True)
        self._context.navigator.play_any_solo()

    def detach(self, seat: Seat) -> None:
        if seat is not self.seat or self._away:
            return
        if isinstance(seat, HostSeat):
            self._release()
        else:
            self._told_of_loss = seat.link is Link.LOST  # The table has said why.
            self._set_away(True)  # A guest hears of nudges and moves only by staying connected.

    def _set_away(self, away: bool) -> None:
        self._away = away
        if self.seat:
            self.seat.set_away(away)

    def _named(self, name: str | None) -> str:
        settings = self._context.store.settings
        if name is not None:
            settings[PLAYER_NAME] = name.strip()
        return settings[PLAYER_NAME]

    def _sit(self, seat: RoomSeat) -> None:
        self._away = True  # So that closing the screens in front lets go of no seat.
        self._context.window.clear()
        if seat is not self.seat:
            self._release()
            self.seat, self._told_of_loss = seat, False
            self._known = _people(seat)
            self._stop_listening = [
                seat.changed.listen(partial(self._alert_absent_player, seat)),
                seat.changed.listen(partial(self._announce_people, seat)),
            ]
            if isinstance(seat, GuestSeat):
                self._stop_listening += [
                    seat.nudged.listen(partial(self._nudged, seat.key)),
                    seat.heard.listen(partial(self._heard, seat.key)),
                    seat.knocked.listen(partial(self._turned_away, seat.key)),
                    seat.refused.listen(self._context.report),
                ]
        self._set_away(False)
        self._seen = seat.view
        self._context.window.drop_notice()
        self._context.store.settings[LAST_ROOM] = seat.key
        self._context.navigator.sit(seat)
        if is_gathering(seat):
            self._context.navigator.show_invite()

    def _release(self) -> None:
        while self._stop_listening:
            self._stop_listening.pop()()
        seat, self.seat = self.seat, None
        if seat:
            seat.leave()

    def _alert_absent_player(self, seat: RoomSeat) -> None:
        view, before = seat.view, self._seen
        self._seen = view if seat.link is Link.ONLINE else None
        if not self._away:
            if view.phase is Phase.WAITING and is_gathering(seat):
                self._context.navigator.show_invite()
            return
        if seat.link is Link.LOST and not self._told_of_loss:
            self._told_of_loss = True
            self._context.window.tell(explain(seat.trouble or Trouble.CLOSED))
        moved_on = self._seen and (not before or _turn(view) != _turn(before))
        # The arrival that lets free play begin has a notice of its own.
        first_arrival = before and before.phase is Phase.WAITING and not view.policy.is_contest
        if moved_on and view.seat in view.awaited and not (view.ending or first_arrival):
            self._call(seat.key, tr("It is your move in the room."))

    def _announce_people(self, seat: RoomSeat) -> None:
        known, self._known = self._known, _people(seat)
        if seat.view.policy.is_open and not self._away:
            for person in known.keys() - self._known.keys():
                name = short_name(known[person])
                self._context.window.tell(tr("{friend} has left the room.", friend=name))
        if isinstance(seat, GuestSeat):  # The lobby tells a host, who may not be seated.
            for person in self._known.keys() - known.keys():
                self._friend_arrived(seat.key, self._known[person])

    def _friend_arrived(self, key: str, name: str) -> None:
        self._call(key, tr("{friend} is here.", friend=short_name(name)))

    def _turned_away(self, key: str, knock: Knock) -> None:
        self._call(key, knock_in_words(knock), knock)

    def _heard(self, key: str, line: ChatLine) -> None:
        """A line must be noticed even when no chat is on screen."""
        seat, window = (
            self.seat if self.seat and self.seat.key == key else None,
            self._context.window,
        )
        muted = self._context.store.settings[muted_in(seat.game_id if seat else key)]
        if not line.text or line.name in muted or (seat and line.seat == seat.view.seat):
            return
        window.ask_for_attention()
        words = " ".join(wrap(words_of(line), _NOTICE_WIDTH, max_lines=4, placeholder="…"))
        text = tr("{friend}: {words}", friend=short_name(line.name), words=words)
        if not seat or self._away:
            window.tell(text, (tr("Go to the room"), partial(self.reopen, key)))
            self._context.sounds.play(Sound.CHAT)
        elif window.top and not window.top.findChild(ChatBox):
            window.tell(text)

    def _nudged(self, key: str, friend: str | None) -> None:
        self._call(key, tr("{friend} is waiting for you.", friend=short_name(friend)))

    def _call(self, key: str, text: str, knock: Knock | None = None) -> None:
        def go_there() -> None:
            self.reopen(key)
            if knock:
                self._context.navigator.show_invite()

        if self.seat and self.seat.key == key and not self._away:
            self._context.window.tell(text, remedy(self.seat, knock) if knock else None)
        else:
            self._context.window.tell(text, (tr("Go to the room"), go_there))
        self._context.window.ask_for_attention()
        self._context.sounds.play(Sound.NUDGE)


def _people(seat: RoomSeat) -> dict[tuple[int, int], str]:
    """The others' names, by what tells one holder of a seat from the next."""
    names = {each.seat: each.name for each in seat.presence.others}
    people = (each for each in seat.view.others if each.seat in names and not each.companion)
    return {(each.seat, each.occupant): names[each.seat] for each in people}


def _turn(view: View) -> object:
    """At a large table much changes that is no new reason to call the player back."""
    return view.session, view.hand, view.phase, view.is_awaited
