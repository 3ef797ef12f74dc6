"""How a room ends: its host closes it, or it expires. Either way an unfinished hand is void."""

from msgspec.structs import replace

from caribbean_desk.play.game import Clock
from caribbean_desk.room.host.attendance import Register
from caribbean_desk.room.host.roster import Roster
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.storage.records.rooms import HostKind
from engine.session import rules
from engine.session.state import Ending

OVER: dict[Ending | None, Trouble] = {
    Ending.CLOSED: Trouble.CLOSED,
    Ending.EXPIRED: Trouble.EXPIRED,
}


def time_left(changed_at: float, now: float) -> float:
    """With the clock set back a room lives longer, but is never promised more than its week."""
    return LIFETIME - max(now - changed_at, 0)


class Lifetime:
    def __init__(self, roster: Roster, register: Register, clock: Clock) -> None:
        self._roster, self._game = roster, roster.game
        self._register = register
        self._clock = clock

    @property
    def over(self) -> Trouble | None:
        """Why nothing more can happen here. A session that allows a rematch is not over."""
        return OVER.get(self._game.session.ending)

    @property
    def left(self) -> float:
        return time_left(self._game.saved.changed_at, self._clock())

    def expire_if_due(self) -> None:
        if not self.over and self.left <= 0:
            self._game.apply(rules.expire(self._game.session))

    def close(self) -> None:
        roster = self._roster
        if not self.over:
            if roster.record.keeper is HostKind.WINDOW:  # A server is always there to be asked.
                absent = roster.guests.keys() - self._register.listeners.keys()
                roster.amend(replace(roster.record, unaware_of_closing=tuple(absent)))
            self._game.apply(replace(rules.expire(self._game.session), ending=Ending.CLOSED))

    def note_connected(self, seat: int) -> None:
        record = self._roster.record
        if seat in record.unaware_of_closing:
            rest = tuple(each for each in record.unaware_of_closing if each != seat)
            self._roster.amend_even_if_unsaved(replace(record, unaware_of_closing=rest))
