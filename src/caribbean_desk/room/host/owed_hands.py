"""Each guest's finished hands, kept until the guest is known to have them.

A view has only the latest hand, and play may go on while a guest is not connected.
"""

from caribbean_desk.room.host.roster import Roster, hashed
from engine.session.events import Event, EventKind
from engine.session.state import SeatStatus, Session
from engine.session.view import View, parting_view


class OwedHands:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        roster.game.recording.listen(self._keep)

    def to(self, credential: bytes) -> list[View]:
        """The hands and results that may not have reached this person, seated or not."""
        return self._roster.rooms.owed(self._roster.room_name, hashed(credential))

    def has_one_in_play(self, credential: bytes) -> bool:
        """Whether this person has left in the middle of a hand that is not settled yet."""
        seats = zip(self._roster.record.occupants, self._roster.game.session.seats, strict=False)
        leaving = (who.credential_hash for who, seat in seats if seat.status is SeatStatus.LEAVING)
        return hashed(credential) in leaving

    def clear(self, seat: int) -> None:
        if credential_hash := self._roster.record.occupants[seat].credential_hash:
            self._roster.rooms.clear_owed(self._roster.room_name, credential_hash)

    def _keep(self, session: Session) -> None:
        roster = self._roster
        owed = {at: each.number for at, each in roster.guests.items() if session.result}
        if session.last and Event(EventKind.SETTLED) in session.events:
            people = (each for each in session.last.players if not each.companion)
            owed |= {each.seat: each.occupant for each in people if roster.is_remote(each.seat)}
        elif Event(EventKind.SETTLED) in session.events:  # A duel's hand.
            holders = zip(roster.record.occupants, session.seats, strict=False)
            for at, (who, seat) in enumerate(holders):
                has_answered = seat.name == who.name and len(seat.answers) == len(session.answered)
                if who.credential_hash and has_answered:
                    owed[at] = who.number
        for at, occupant in owed.items():
            view = parting_view(session, at, occupant)
            roster.rooms.owe(roster.room_name, roster.record.occupants[at].credential_hash, view)
