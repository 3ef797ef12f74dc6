"""One room, as its host runs it: the game, who has its seats, and what they may ask for."""

import logging
import math
from contextlib import suppress

from msgspec.structs import replace

from caribbean_desk.play.companions import companions
from caribbean_desk.play.game import Clock, Game, Order
from caribbean_desk.play.seat import Attendance, ChatLine, Knock, Player, Reaction
from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host import door, roster, talk
from caribbean_desk.room.host.attendance import Register, SeatListener
from caribbean_desk.room.host.timekeeper import Timekeeper
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import NotPlayed, RoomError, Trouble
from caribbean_desk.room.protocol.features import can_follow
from caribbean_desk.room.protocol.limits import LIFETIME, Limits, TokenBucket
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.presence import names_for
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import Hosted, HostKind, Occupant, Rooms
from engine.errors import Refusal, Refused
from engine.names import tidy_name
from engine.session import rules
from engine.session.commands import Leave, Remove
from engine.session.events import Event, EventKind
from engine.session.policy import MOST_SEATS, Policy
from engine.session.state import Ending, Session, Status
from engine.session.view import View, parting_view, view_for
from engine.tables.table import Table

HOST = 0
"""The seat of the player whose window serves the room."""

OVER: dict[Ending | None, Trouble] = {
    Ending.CLOSED: Trouble.CLOSED,
    Ending.EXPIRED: Trouble.EXPIRED,
}
Features = tuple[str, ...]

_log = logging.getLogger(__name__)


def expiry(changed_at: float, now: float) -> float:
    """With the clock set back a room lives longer, but is never promised more than its week."""
    return min(changed_at, now) + LIFETIME


class HostedRoom:
    def __init__(
        self, rooms: Rooms, record: Hosted, game: Game, clock: Clock, limits: Limits
    ) -> None:
        self.record = record
        self.code = RoomCode(record.code)
        self.game = game
        self.guesses = TokenBucket(limits.guesses)
        self.register = Register()
        self.time = Timekeeper(game, self.register, self._is_remote, limits)
        self.changed = Signal[[]]()
        """Emitted when the game or the attendance has changed."""
        self.arrived = Signal[[str]]()
        self.turned_away = Signal[[Knock]]()
        self.host_nudged = Signal[[str]]()
        self.heard = Signal[[ChatLine]]()
        self._rooms = rooms
        self._clock = clock
        self._knocks = door.Knocks()
        self._nudges = [TokenBucket(limits.nudges) for _ in range(MOST_SEATS)]
        self._lines = [TokenBucket(limits.chat) for _ in range(MOST_SEATS)]
        self._name_the_hosts_hands()
        game.recording.listen(self._owe_hands)
        game.changed.listen(self._game_changed)

    @property
    def over(self) -> Trouble | None:
        """Why nothing more can happen here. A session that allows a rematch is not over."""
        return OVER.get(self.game.session.ending)

    @property
    def expires_in(self) -> float:
        now = self._clock()
        return expiry(self.game.saved.changed_at, now) - now

    @property
    def expects_guests(self) -> bool:
        """Whether anybody could still join, come back to a seat, or come for their last hand."""
        if self.over:
            return bool(self.record.untold) and self.expires_in > 0
        return any(each.credential_hash for each in self.record.occupants) or not self.door_closed

    @property
    def door_closed(self) -> bool:
        return door.is_closed(self.record, self.game.session)

    @property
    def names(self) -> tuple[str | None, ...]:
        return roster.names_by_seat(self.record, self.game.session)

    def holder(self, seat: int) -> Occupant | None:
        return roster.holder(self.record, self.game.session, seat)

    def chat_for(self, seat: int) -> tuple[ChatLine, ...]:
        return talk.heard_by(self.record, self.record.occupants[seat])

    def state_for(self, seat: int) -> State:
        names, session = self.names, self.game.session
        players = tuple(
            Player(
                at,
                names[at] or "",
                self._attendance(at),
                at == session.host,
                self.time.is_overdue(at, seat),
            )
            for at, each in enumerate(session.seats)
            if each.taken
        )
        return State(
            game=self.game.id,
            view=self.game.view(seat),
            names=names,
            players=players,
            expires_in=min(max(math.ceil(self.expires_in), 0), LIFETIME),
            clock_left=self.time.clock_left,
            door_closed=self.door_closed,
            knocks=self._knocks.latest if seat == session.host else (),
        )

    def admit(self, name: str, credential: bytes, features: Features) -> int:
        """Seat somebody who has proved the code. Asking again gives the same seat."""
        if roster.seat_with(self.record, self.game.session, credential) is not None:
            return self.readmit(credential, features)
        self.expire_if_due()
        if self.over:
            raise RoomError(self.over)
        session = rules.make_room(self.game.session)
        if obstacle := door.obstacle(self.record, session, name, credential, features):
            if obstacle is Trouble.SEAT_SOON and session is not self.game.session:
                self.game.apply(session)
            self._turn_away(Knock(name, obstacle), credential)
            raise RoomError(obstacle)
        seat, before = rules.next_free_seat(session), self.game.session
        newcomer = Occupant(
            roster.distinct_name(name, session),
            roster.hashed(credential),
            session.seats[seat].occupant,
            features,
            first_line=talk.lines_said(self.record),
        )
        # Set first, because the game tells its listeners as soon as it has saved.
        record = self.record
        self.record = replace(roster.with_newcomer(record, seat, newcomer), door_closed=False)
        self._knocks.pop(name)
        self.register.expect(seat)
        try:
            self.game.apply(rules.admit(session, newcomer.name), lambda: self._save(self.record))
        finally:
            if self.game.session is before:
                self.record = record
                self.register.attendance[seat] = Attendance.LOST
        return seat

    def readmit(self, credential: bytes, features: Features) -> int:
        if (seat := roster.seat_with(self.record, self.game.session, credential)) is None:
            known = any(roster.has(each, credential) for each in roster.everyone(self.record))
            raise RoomError(Trouble.REMOVED if known else Trouble.NOT_SEATED)
        if (occupant := self.record.occupants[seat]).features != features:
            updated = replace(occupant, features=features)
            self._amend_if_possible(roster.with_occupant(self.record, seat, updated))
        return seat

    def owed_to(self, credential: bytes) -> list[View]:
        """The hands and results that may not have reached this person, seated or not."""
        return self._rooms.owed(self.code.room, roster.hashed(credential))

    def is_playing_for(self, credential: bytes) -> bool:
        """Whether this person has left in the middle of a hand that is still in play."""
        seats = zip(self.record.occupants, self.game.session.seats, strict=False)
        return any(s.status is Status.LEAVING and roster.has(who, credential) for who, s in seats)

    def amend(self, record: Hosted) -> None:
        """Change something outside the game, which does not put off the room's expiry."""
        self._save(record)
        self.record = record

    def sit(self, seat: int, listener: SeatListener, announce: bool = True) -> None:
        is_news = self.register.attach(seat, listener)
        if seat in self.record.untold:
            untold = tuple(each for each in self.record.untold if each != seat)
            self._amend_if_possible(replace(self.record, untold=untold))
        self.refresh()
        if announce and self._is_remote(seat) and not self.over:
            self._note(seat, "has arrived")
            if is_news:
                self.arrived.emit(self.record.occupants[seat].name)

    def detach(self, seat: int, listener: SeatListener) -> None:
        if self.register.detach(seat, listener):
            if self._is_remote(seat) and self.holder(seat):
                has_quit = self.register.attendance[seat] is Attendance.QUIT
                self._note(seat, "has quit, keeping the seat" if has_quit else "has lost the link")
            self.refresh()

    def set_attendance(self, seat: int, attendance: Attendance) -> None:
        if attendance is not self.register.attendance[seat]:
            self.register.attendance[seat] = attendance
            self.refresh()

    def clear(self) -> None:
        """Send everybody away, because this process no longer runs the room."""
        listeners, self.register.listeners = self.register.listeners, {}
        for listener in listeners.values():
            listener.disconnect(Trouble.HOST_QUIT)

    def submit(self, seat: int, order: Order) -> None:
        self.expire_if_due()
        if isinstance(order.command, Leave) and not self._is_remote(seat):
            raise Refused(Refusal.NOT_ALLOWED)  # This computer holds the deck: it closes the room.
        record, before = self.record, self._guests()
        is_current = order.is_for(self.game.session)
        if isinstance(order.command, Remove) and (guest := before.get(order.command.seat)):
            record = roster.with_occupant(record, order.command.seat, replace(guest, barred=True))

        def also_save() -> None:
            # A guest saves all that it has been sent before it gives an order.
            if is_current and seat in before and (credential_hash := before[seat].credential_hash):
                self._rooms.settle_up(self.code.room, credential_hash)
            if record is not self.record:
                self._save(record)

        self.game.submit(seat, order, also_save)
        for gone in before.keys() - self._guests().keys():
            self.record = record
            self._note(gone, "has left for good" if gone == seat else "has been removed")

    def say(self, seat: int, words: str | Reaction) -> None:
        if not (line := talk.line_of(seat, self.record.occupants[seat].name, words)):
            return
        if not self._lines[seat].take():
            raise NotPlayed(Trouble.CHAT_TOO_FAST)
        if line.text:
            self._amend_if_possible(talk.with_line(self.record, line))
        for _, listener in self.register.in_order():
            listener.line_received(line)
        self.heard.emit(line)

    def nudge(self, by: int) -> bool:
        """Returns whether it reached anybody, or one just before it did."""
        people = {at for at, seat in enumerate(self.game.session.seats) if seat.is_person} - {by}
        reached = [
            seat
            for seat in people.intersection(rules.awaited(self.game.session)) or people
            if self._attendance(seat) in (Attendance.PRESENT, Attendance.AWAY)
        ]
        if self.over or not reached:
            return False
        if self._nudges[by].take():
            for seat in reached:
                if not self._is_remote(seat):
                    self.host_nudged.emit(self.names[by] or "")
                else:
                    self.register.listeners[seat].nudge_received(by)
        return True

    def go_on_without(self, by: int, seat: int) -> None:
        self.expire_if_due()
        if not self.time.is_overdue(seat, by):
            raise Refused(Refusal.NOT_ALLOWED)
        self.game.apply(rules.go_on_without(self.game.session, [seat], self.game.shuffle))

    def set_door_closed(self, by: int, closed: bool) -> None:
        self._require_host(by)
        self.amend(replace(self.record, door_closed=closed))
        self.refresh()

    def let_in(self, by: int, name: str) -> None:
        """Somebody who was removed may take a seat again."""
        self._require_host(by)
        self.amend(roster.with_pardon(self.record, name, self._knocks.pop(name)))
        self.refresh()

    def change_rules(self, by: int, table: Table, policy: Policy | None = None) -> None:
        self._require_host(by)
        session = self.game.session
        known = not policy or (policy.is_offered and companions().keys() >= set(policy.companions))
        if self.over or tidy_name(table.name) != table.name or not known:
            raise Refused(Refusal.NOT_ALLOWED)
        changed = rules.change_rules(
            session, table, policy or session.next_policy or session.policy
        )
        if not self._is_followed(changed):
            raise NotPlayed(Trouble.FRIEND_TOO_OLD)
        self.game.apply(changed)

    def pass_time(self, seconds: float) -> None:
        """Raises `StorageError`. What was due is then done the next time."""
        self.expire_if_due()
        ran_out = self.time.pass_time(seconds)
        opens = self.door_closed and self.time.is_hostless
        if opens:
            self.amend(replace(self.record, door_closed=False))
        if ran_out or opens:
            self.refresh()

    def expire_if_due(self) -> None:
        if not self.over and self.expires_in <= 0:
            self.game.apply(rules.expire(self.game.session))

    def close(self) -> None:
        """End the room for good. As at expiry, an unfinished hand is void."""
        if not self.over:
            if self.record.keeper is HostKind.WINDOW:  # A server is always there to be asked.
                untold = self._guests().keys() - self.register.listeners.keys()
                self.amend(replace(self.record, untold=tuple(untold)))
            self.game.apply(replace(rules.expire(self.game.session), ending=Ending.CLOSED))

    def refresh(self) -> None:
        for _, listener in self.register.in_order():
            listener.refresh()
        self.changed.emit()

    def _turn_away(self, knock: Knock, credential: bytes) -> None:
        """The host hears of each person once, however often they try."""
        if knock not in self._knocks.latest:
            self._knocks.add(knock, credential)
            reason = Trouble(knock.reason)
            _log.info("Room %s turned %r away: %s", self.code.room, knock.name, reason.cause)
            self.refresh()
            self.turned_away.emit(knock)

    def _is_followed(self, session: Session) -> bool:
        guests = self._guests().items()
        return all(can_follow(each.features or (), view_for(session, at)) for at, each in guests)

    def _owe_hands(self, session: Session) -> None:
        """A view has only the latest hand, and play may go on while a guest is away."""
        owed = {at: each.number for at, each in self._guests().items() if session.result}
        if session.last and Event(EventKind.SETTLED) in session.events:
            people = (each for each in session.last.players if not each.companion)
            owed |= {each.seat: each.occupant for each in people if self._is_remote(each.seat)}
        for seat, occupant in owed.items():
            view = parting_view(session, seat, occupant)
            self._rooms.owe(self.code.room, self.record.occupants[seat].credential_hash, view)

    def _note(self, seat: int, event: str) -> None:
        name = self.record.occupants[seat].name
        _log.info("Room %s, seat %d: %r %s", self.code.room, seat + 1, name, event)

    def _guests(self) -> dict[int, Occupant]:
        holders = {seat: self.holder(seat) for seat in range(len(self.record.occupants))}
        return {seat: each for seat, each in holders.items() if each and self._is_remote(seat)}

    def _is_remote(self, seat: int) -> bool:
        return seat != HOST or self.record.keeper is HostKind.SERVER

    def _require_host(self, seat: int) -> None:
        if seat != self.game.session.host:
            raise Refused(Refusal.NOT_HOST)

    def _attendance(self, seat: int) -> Attendance:
        state = self.game.session.seats[seat]
        if state.companion:
            return Attendance.PRESENT
        if not self._is_remote(seat) and seat not in self.register.listeners:
            return Attendance.AWAY  # The window that runs the room is on another screen.
        if state.status is Status.LEAVING:
            return Attendance.QUIT
        return self.register.attendance[seat]

    def _save(self, record: Hosted) -> None:
        self._rooms.save_hosted(self.code.room, record)

    def _amend_if_possible(self, record: Hosted) -> None:
        self.record = record
        with suppress(StorageError):
            self._save(record)

    def _name_the_hosts_hands(self) -> None:
        if not self._is_remote(HOST):
            self.game.local_seats[HOST] = names_for(self.game.view(HOST), self.names)

    def _game_changed(self) -> None:
        self._name_the_hosts_hands()
        self.refresh()
