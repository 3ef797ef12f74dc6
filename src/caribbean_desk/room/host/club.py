"""Keeping a room's group as a club: its members, its results, and what its host may change."""

from functools import lru_cache

from msgspec.structs import replace

from caribbean_desk.play.game import Clock
from caribbean_desk.room.host.noticeboard import noticeboard, places_in
from caribbean_desk.room.host.roster import HOST, Roster, distinct_name
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import NotPlayed, Trouble
from caribbean_desk.room.protocol.features import CLUB
from caribbean_desk.room.protocol.messages import ClubChange
from caribbean_desk.storage.records.clubs import (
    MOST_MEMBERS,
    Club,
    ContestResult,
    Member,
    Membership,
    Noticeboard,
    Results,
)
from caribbean_desk.storage.records.rooms import Hosted
from engine.errors import Refusal, Refused
from engine.session.policy import MOST_SEATS
from engine.session.state import Session


class ClubKeeper:
    """Every room has one, so that a club is founded with the evening's results so far."""

    def __init__(self, roster: Roster, clock: Clock) -> None:
        self._roster = roster
        self._clock = clock
        self._results = Results(roster.game.store.database, roster.room_name)
        self._board = lru_cache(maxsize=MOST_SEATS + 1)(self._draw_up)
        roster.game.recording.listen(self._keep_result)

    def board_for(self, reader: str) -> Noticeboard | None:
        record, session = self._roster.record, self._roster.game.session
        stage = session.number, session.ending
        return self._board(record.club, record.code, reader, stage) if record.club else None

    def member(self, credential_hash: bytes | None) -> Member | None:
        """A former one too."""
        members = club.members if (club := self._roster.record.club) else ()
        return next((each for each in members if each.credential_hash == credential_hash), None)

    def enrol(self, club: Club, name: str, credential_hash: bytes) -> None:
        """Somebody who was a member before gets their name and their points back."""
        member = self.member(credential_hash)
        if not member:
            name = distinct_name(name, [each.name for each in club.members])
            member = Member(name, credential_hash, self._clock())
        listed = [line.name for line in board.lines] if (board := self.board_for("")) else []
        if len(listed) >= MOST_MEMBERS and member.name not in listed:
            raise NotPlayed(Trouble.CLUB_FULL)
        self._roster.amend(with_member(self._roster.record, member, Membership.ACTIVE))

    def change(self, change: str, name: str) -> None:
        """`name` is the club's new one, or a member's."""
        record, club = self._roster.record, self._roster.record.club
        # A server's operator names its club, and no player can take that from the others.
        is_owner = not self._roster.is_remote(HOST)
        guests = {each.name: each for each in club.active if each.credential_hash} if club else {}
        match change:
            case ClubChange.FOUND if is_owner and name and not club:
                record = replace(record, club=Club(name, record.code, self._founders()))
            case ClubChange.RENAME if is_owner and name and club:
                record = replace(record, club=replace(club, name=name))
            case ClubChange.DISBAND if is_owner and club:
                record = replace(record, club=replace(club, is_disbanded=True))
            case ClubChange.NEW_CODE if club:
                record = replace(record, code=RoomCode.random(self._roster.room_name).characters)
            case ClubChange.CLOSE_SEASON if (
                club and (board := self.board_for("")) and board.has_begun
            ):
                record = replace(record, club=replace(club, season=club.season + 1))
            case ClubChange.REMOVE if name in guests:
                record = with_member(record, guests[name], Membership.REMOVED)
            case _:
                raise Refused(Refusal.NOT_ALLOWED)
        self._roster.amend(record)

    def _draw_up(self, club: Club, code: str, reader: str, stage: object) -> Noticeboard:
        """`stage` is for the cache: the results change only when a session ends."""
        return noticeboard(club, code, self._results.all(), reader)

    def _founders(self) -> tuple[Member, ...]:
        guests = self._roster.guests.values()
        if any(CLUB not in (each.features or ()) for each in guests):
            raise NotPlayed(Trouble.FRIEND_TOO_OLD)
        people = self._roster.record.occupants[HOST], *guests
        return tuple(Member(each.name, each.credential_hash) for each in people)

    def _keep_result(self, session: Session) -> None:
        if places := places_in(session.result):
            club = self._roster.record.club
            # Never before a member's arrival, even if the clock has been set back.
            now = max([self._clock(), *(each.since for each in (club.members if club else ()))])
            result = ContestResult(club.season if club else 1, now, places)
            self._results.add(session.number, result)


def with_member(record: Hosted, member: Member, status: Membership) -> Hosted:
    assert record.club
    members = {each.name: each for each in (*record.club.members, replace(member, status=status))}
    return replace(record, club=replace(record.club, members=tuple(members.values())))
