"""How a room ends: its host closes it, or it expires. Either way an unfinished hand is void.

A club's room is closed only until it is opened again, and then a new evening begins in it.
"""

from msgspec.structs import replace

from caribbean_desk.play.game import Clock
from caribbean_desk.room.host.roster import HOST, Roster
from caribbean_desk.room.protocol.errors import OVER, Trouble
from caribbean_desk.room.protocol.limits import EVENING_GAP, LIFETIME
from caribbean_desk.storage.records.clubs import Club
from caribbean_desk.storage.records.rooms import HostKind
from engine.session import rules
from engine.session.policy import MOST_SEATS, Seating
from engine.session.state import Ending


def time_left(changed_at: float, now: float) -> float:
    """With the clock set back a room lives longer, but is never promised more than its week."""
    return LIFETIME - max(now - changed_at, 0)


class Lifetime:
    def __init__(self, roster: Roster, clock: Clock) -> None:
        self._roster, self._game = roster, roster.game
        self._clock = clock

    @property
    def over(self) -> Trouble | None:
        """Why nothing more can happen here. A session that allows a rematch is not over."""
        over, club = OVER.get(self._game.session.ending), self._roster.record.club
        if club and club.is_disbanded:
            return Trouble.DISBANDED
        return Trouble.CLUB_CLOSED if club and over else over

    @property
    def left(self) -> float:
        return time_left(self._game.saved.changed_at, self._clock())

    def expire_if_due(self) -> None:
        if club := self._roster.record.club:
            if not club.is_disbanded and self._is_evening_over():
                self._begin_evening(club)
        elif not self.over and self.left <= 0:
            self._game.apply(rules.expire(self._game.session))

    def close(self) -> None:
        roster = self._roster
        if self._game.session.ending not in OVER:
            # A server is always there to be asked, and a closed club waits for nobody.
            if roster.record.keeper is HostKind.WINDOW and not roster.record.club:
                absent = roster.guests.keys() - roster.listeners.keys()
                roster.amend(replace(roster.record, unaware_of_closing=tuple(absent)))
            self._game.apply(replace(rules.expire(self._game.session), ending=Ending.CLOSED))

    def note_connected(self, seat: int) -> None:
        record = self._roster.record
        if seat in record.unaware_of_closing:
            rest = tuple(each for each in record.unaware_of_closing if each != seat)
            self._roster.amend_even_if_unsaved(replace(record, unaware_of_closing=rest))

    def _is_evening_over(self) -> bool:
        """An unfinished hand or contest is kept for its week, as in any room."""
        session = self._game.session
        if any(map(self._roster.is_remote, self._roster.listeners)):
            return False
        is_unfinished = session.is_contest_running or session.posted
        return bool(self.over) or self.left <= (0 if is_unfinished else LIFETIME - EVENING_GAP)

    def _begin_evening(self, club: Club) -> None:
        """With the last game that was chosen, and a seat for every member if they fit."""
        roster, session = self._roster, self._game.session
        policy = session.next_policy or session.policy
        seats = min(max(policy.seats, len(club.active)), MOST_SEATS)
        seating = Seating.OPEN if seats > 2 else Seating.PAIR
        policy = replace(policy, seats=seats, seating=seating, companions=())
        host = () if roster.is_remote(HOST) else roster.record.occupants[:1]
        begun = rules.begin(session.next_table or session.table, policy, [at.name for at in host])
        record = replace(roster.record, occupants=host, former=(), chat=(), door_closed=False)
        with roster.amending(record) as save:
            self._game.apply(replace(begun, number=session.number + 1), save)
