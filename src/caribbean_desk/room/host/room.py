"""One room, as its host runs it: what each seat is told, and what it may ask for."""

import math

from msgspec.structs import replace

from caribbean_desk.play.companions import companions
from caribbean_desk.play.game import Clock, Game, Order
from caribbean_desk.play.seat import Attendance, Player
from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host.chat import ChatLog
from caribbean_desk.room.host.club import ClubKeeper, with_member
from caribbean_desk.room.host.door import Door
from caribbean_desk.room.host.lifetime import Lifetime
from caribbean_desk.room.host.owed_hands import OwedHands
from caribbean_desk.room.host.roster import HOST, Roster, SeatListener
from caribbean_desk.room.host.timekeeper import Timekeeper
from caribbean_desk.room.protocol import v2
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import NotPlayed, Trouble
from caribbean_desk.room.protocol.features import can_follow
from caribbean_desk.room.protocol.limits import Limits, TokenBucket
from caribbean_desk.room.protocol.messages import (
    ChangeRules,
    Chat,
    ClubChange,
    Request,
    State,
    Unknown,
    plain_name,
)
from caribbean_desk.room.protocol.presence import names_for
from caribbean_desk.storage.records.clubs import Membership
from caribbean_desk.storage.records.rooms import Hosted
from engine.errors import Refusal, Refused
from engine.names import tidy_name
from engine.session import rules
from engine.session.commands import Leave, Remove, Start
from engine.session.permissions import allows
from engine.session.policy import MOST_SEATS, Policy
from engine.session.state import SeatStatus
from engine.session.view import view_for
from engine.tables.table import Table


class HostedRoom:
    def __init__(self, record: Hosted, game: Game, clock: Clock, limits: Limits) -> None:
        self.game = game
        self.changed = Signal[[]]()
        """Emitted when the game or the attendance has changed."""
        self.roster = Roster(record, game)
        self.club = ClubKeeper(self.roster, clock)
        self.door = Door(self.roster, self.club, self.refresh)
        self.owed = OwedHands(self.roster)
        self.life = Lifetime(self.roster, clock)
        self.time = Timekeeper(self.roster, limits)
        self.guesses = TokenBucket(limits.guesses)
        self._chat = ChatLog(self.roster, limits.chat)
        self._nudges = [TokenBucket(limits.nudges) for _ in range(MOST_SEATS)]
        self.refresh()
        game.changed.listen(self.refresh)

    @property
    def record(self) -> Hosted:
        return self.roster.record

    @property
    def code(self) -> RoomCode:
        return RoomCode(self.record.code)

    @property
    def over(self) -> Trouble | None:
        return self.life.over

    @property
    def expects_guests(self) -> bool:
        """Whether anybody could still join, come back to a seat, or come for their last hand."""
        if self.over:
            return bool(self.record.unaware_of_closing) and self.life.left > 0
        has_had_guests = any(each.credential_hash for each in self.record.occupants)
        return has_had_guests or bool(self.record.club) or not self.door.is_closed

    def state_for(self, seat: int) -> State:
        names, session = self.roster.names, self.game.session
        overdue = self.time.overdue_for(seat)
        players = tuple(
            Player(at, names[at] or "", self._attendance(at), at == session.host, at in overdue)
            for at, each in enumerate(session.seats)
            if each.taken
        )
        return State(
            game=self.game.id,
            view=self.game.view(seat),
            names=names,
            players=players,
            expires_in=max(math.ceil(self.life.left), 0),
            clock_left=self.time.clock_left,
            door_closed=self.door.is_closed,
            knocks=self.door.knocks if seat == session.host else (),
            wait_left=self.time.wait_left,
            club=self.club.board_for(names[seat] or ""),
        )

    def sit(self, seat: int, listener: SeatListener, attendance: Attendance) -> None:
        earlier, self.roster.listeners[seat] = self.roster.listeners.get(seat), listener
        self.roster.mark(seat, attendance)
        if earlier:
            earlier.disconnect()
        self.life.note_connected(seat)
        self.refresh()
        if not self.over and (lines := self._chat.heard_by(seat)):
            listener.tell(Chat(lines))
        if not self.over and attendance is Attendance.PRESENT:
            self.roster.log(seat, "has arrived")

    def detach(self, seat: int, listener: SeatListener) -> None:
        roster = self.roster
        if roster.listeners.get(seat) is listener:  # Otherwise it has been replaced.
            del roster.listeners[seat]
            has_quit = roster.attendance[seat] is Attendance.QUIT
            roster.attendance[seat] = Attendance.QUIT if has_quit else Attendance.LOST
            if seat in roster.guests:
                roster.log(seat, "has quit, keeping the seat" if has_quit else "has lost the link")
            self.refresh()

    def set_attendance(self, seat: int, attendance: Attendance) -> None:
        if attendance is not self.roster.attendance[seat]:
            self.roster.mark(seat, attendance)
            self.refresh()

    def disconnect_all(self) -> None:
        """This process no longer runs the room."""
        listeners, self.roster.listeners = self.roster.listeners, {}
        for listener in listeners.values():
            listener.disconnect(Trouble.HOST_QUIT)

    def carry_out(self, seat: int, request: Request | Unknown) -> None:
        """Raises `Refused`, `NotPlayed` or `StorageError`, having changed nothing."""
        self.life.expire_if_due()
        match request:
            case Order():
                self._play(seat, request)
            case v2.Say():
                if line := self._chat.add(seat, request):
                    for listener in list(self.roster.listeners.values()):
                        listener.tell(line)
            case v2.Nudge():
                self._nudge(seat)
            case v2.GoOnWithout():
                self.time.go_on_without(request.seat, seat)
            case Unknown():
                raise NotPlayed(Trouble.UNSUPPORTED)
            case _ if seat != self.game.session.host:
                raise Refused(Refusal.NOT_HOST)
            case v2.Door():
                self.door.set_closed(request.closed)
            case v2.LetIn():
                self.door.let_in(request.name)
            case ChangeRules():
                self._change_rules(request.table, request.policy)
            case v2.ChangeClub():
                self._change_club(seat, request.change, plain_name(request.name))

    def pass_time(self, seconds: float) -> None:
        """Raises `StorageError`. What was due is then done the next time."""
        self.life.expire_if_due()
        if self.time.pass_time(seconds):
            self.refresh()
        if self.door.is_closed and self.time.is_hostless:
            self.door.set_closed(False)

    def refresh(self) -> None:
        if not self.roster.is_remote(HOST):
            self.game.local_seats[HOST] = names_for(self.game.view(HOST), self.roster.names)
        # The host's own seat comes last, so that the guests' messages do not wait for it.
        for _, listener in sorted(self.roster.listeners.items(), reverse=True):
            listener.refresh()
        self.changed.emit()

    def _play(self, seat: int, order: Order) -> None:
        roster, command = self.roster, order.command
        if isinstance(command, Leave) and not roster.is_remote(seat):
            raise Refused(Refusal.NOT_ALLOWED)  # This computer holds the deck: it closes the room.
        if isinstance(command, Start) and allows(self.game.view(seat), command):
            self.time.unseat_absent_members(at_once=True)
        record, before, is_current = self.record, roster.guests, order.is_for(self.game.session)
        if isinstance(command, Remove) and (guest := before.get(command.seat)):
            record = roster.with_occupant(command.seat, replace(guest, barred=True))
            if member := self.club.member(guest.credential_hash):
                record = with_member(record, member, Membership.REMOVED)

        def also_save() -> None:
            save_record()
            if is_current:  # A guest saves all that it has been sent before it gives an order.
                self.owed.clear(seat)

        with roster.amending(record) as save_record:
            self.game.submit(seat, order, also_save)
        for gone in before.keys() - roster.guests.keys():
            roster.log(gone, "has left for good" if gone == seat else "has been removed")

    def _nudge(self, by: int) -> None:
        session, listeners = self.game.session, self.roster.listeners
        people = {at for at, seat in enumerate(session.seats) if seat.is_person} - {by}
        reached = (people.intersection(rules.awaited(session)) or people) & listeners.keys()
        if self.over or not reached:
            raise NotPlayed(Trouble.NOBODY_NUDGED)
        if self._nudges[by].take():
            for seat in reached:
                listeners[seat].tell(v2.Nudge(seat=by))

    def _change_rules(self, table: Table, policy: Policy | None) -> None:
        session = self.game.session
        known = not policy or (policy.is_offered and companions().keys() >= set(policy.companions))
        if self.over or tidy_name(table.name) != table.name or not known:
            raise Refused(Refusal.NOT_ALLOWED)
        policy = policy or session.next_policy or session.policy
        changed = rules.change_rules(session, table, policy)
        for seat, guest in self.roster.guests.items():
            if not can_follow(guest.features or (), view_for(changed, seat)):
                raise NotPlayed(Trouble.FRIEND_TOO_OLD)
        self.game.apply(changed)

    def _change_club(self, by: int, change: str, name: str) -> None:
        seats = [at for at, guest in self.roster.guests.items() if guest.name == name]
        if change == ClubChange.REMOVE and seats:
            self._play(by, Order.on(self.game.view(by), Remove(seats[0])))
        elif change == ClubChange.DECLINE:
            self.door.decline(name)
        else:
            self.club.change(change, name)
        if change == ClubChange.DISBAND:
            self.life.close()
        self.refresh()

    def _attendance(self, seat: int) -> Attendance:
        state = self.game.session.seats[seat]
        if state.companion:
            return Attendance.PRESENT
        is_leaving = state.status is SeatStatus.LEAVING
        return Attendance.QUIT if is_leaving else self.roster.attendance[seat]
