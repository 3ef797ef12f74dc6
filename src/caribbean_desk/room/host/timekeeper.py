"""The rules that depend on time: absences and the clock. The engine has no clock of its own.

Nor has this: it is told how much time has passed, so none does while the host is off or asleep.
"""

from collections.abc import Callable

from msgspec.structs import replace

from caribbean_desk.play.seat import Attendance
from caribbean_desk.room.host.roster import Roster
from caribbean_desk.room.protocol.limits import Limits
from engine.errors import Refusal, Refused
from engine.session.commands import Leave
from engine.session.rules import awaited, go_on_without, step, time_out
from engine.session.seating import longest_seated


class _Stopwatch:
    """Times one turn at a time. A turn's first moment is not counted: it may have begun within."""

    def __init__(self, turn: Callable[[], object]) -> None:
        self.turn = turn
        """Names the turn that is being timed, and is false while there is none."""
        self.reset()

    @property
    def seconds(self) -> float:
        return self._seconds if self._timed == self.turn() else 0

    def reset(self) -> None:
        self._timed: object = None
        self._seconds = 0.0

    def add(self, seconds: float) -> None:
        turn = self.turn()
        self._seconds = self._seconds + seconds if turn and turn == self._timed else 0
        self._timed = turn


class Timekeeper:
    def __init__(self, roster: Roster, limits: Limits) -> None:
        self._roster, self._game = roster, roster.game
        self._limits = limits
        self._clock = _Stopwatch(lambda: self._is_on_the_clock and self._turn)
        self._wait = _Stopwatch(lambda: any(map(self._is_waiting, self._people)) and self._turn)

    @property
    def clock_left(self) -> float | None:
        if not self._is_on_the_clock:
            return None
        return max((self._game.session.policy.clock or 0) - self._clock.seconds, 0)

    @property
    def wait_left(self) -> float | None:
        if self._is_on_the_clock or not self._wait.turn():
            return None
        return max(self._limits.overdue_after - self._wait.seconds, 0)

    @property
    def is_running(self) -> bool:
        """Whether the passing of time could change anything."""
        gone_for, limit = self._roster.gone_for, self._limits.overdue_after
        return bool(
            self._is_on_the_clock
            or (self._wait.turn() and self._wait.seconds < limit)
            or any(gone_for[seat] < limit for seat in self._absent)
            or self._to_pass_over()
            or self._absent_members()
            or self._next_host() is not None
        )

    @property
    def is_hostless(self) -> bool:
        """Whether the seat with the host's powers has been gone for two minutes."""
        host = self._game.session.host
        return host in self._absent and self._roster.gone_for[host] >= self._limits.overdue_after

    def start_afresh(self) -> None:
        """After the host has slept, nobody has had the time that it seems."""
        self._clock.reset()
        self._wait.reset()

    def pass_time(self, seconds: float) -> bool:
        """Returns whether the others' two minutes have just run out. Raises `StorageError`."""
        game, had_run_out = self._game, self._has_run_out
        for seat in self._absent:
            self._roster.gone_for[seat] += seconds
        self._clock.add(seconds)
        self._wait.add(seconds)
        if self.clock_left == 0:
            game.apply(time_out(game.session, game.shuffle))
        self.unseat_absent_members()
        if seats := self._to_pass_over():
            game.apply(go_on_without(game.session, seats, game.shuffle, away=False))
        if (host := self._next_host()) is not None:
            game.apply(replace(game.session, host=host))
        return self._has_run_out and not had_run_out

    def unseat_absent_members(self, at_once: bool = False) -> None:
        """A club's members hold no seat while absent. A link that drops has a while to mend."""
        game, roster, limits = self._game, self._roster, self._limits
        for seat in self._absent_members():
            if game.session.has_begun and not game.session.ending:
                grace = limits.overdue_after  # Their chips are still in play.
            else:
                grace = 0 if roster.attendance[seat] is Attendance.QUIT else limits.sit_out_after
            if at_once or roster.gone_for[seat] >= grace:
                game.apply(step(game.session, seat, Leave(), game.shuffle))

    def overdue_for(self, asker: int) -> list[int]:
        """The seats that the asker may go on without."""
        return self._awaited if self._has_run_out and self._is_waiting(asker) else []

    def go_on_without(self, seat: int, asker: int) -> None:
        if seat not in self.overdue_for(asker):
            raise Refused(Refusal.NOT_ALLOWED)
        self._game.apply(go_on_without(self._game.session, [seat], self._game.shuffle))

    @property
    def _turn(self) -> object:
        session = self._game.session
        return session.number, session.hand, bool(session.deck), session.ending

    @property
    def _is_on_the_clock(self) -> bool:
        return bool(self._game.session.policy.clock and self._game.session.posted)

    @property
    def _has_run_out(self) -> bool:
        return self._wait.seconds >= self._limits.overdue_after

    @property
    def _people(self) -> list[int]:
        return longest_seated(self._game.session)

    @property
    def _absent(self) -> list[int]:
        return [at for at in self._people if at not in self._roster.listeners]

    @property
    def _awaited(self) -> list[int]:
        people = self._people
        return [at for at in awaited(self._game.session) if at in people]

    def _is_waiting(self, seat: int) -> bool:
        """Whether this person has done their part of a turn that somebody else holds up."""
        session = self._game.session
        state = session.seats[seat]
        if session.ending:
            done = state.wants_rematch and session.policy.is_open
        elif session.deck:
            done = state.locked or not (state.bet or seat in self._absent)
        else:
            done = state.bet is not None
        return done and not state.away and bool(self._awaited)

    def _absent_members(self) -> list[int]:
        """Less any whose seat is needed for a hand or a contest."""
        session = self._game.session
        if not self._roster.record.club or session.is_contest_running:
            return []
        return [at for at in self._absent if not session.seats[at].bet]

    def _to_pass_over(self) -> list[int]:
        """The awaited seats that have no link, and that play goes on without by itself."""
        session, roster, absent = self._game.session, self._roster, self._absent
        late = [seat for seat in self._awaited if seat in absent]
        gone = [at for at in late if roster.gone_for[at] >= self._limits.sit_out_after]
        if session.ending or not session.policy.fixes_bets:
            return gone if session.policy.is_open and not session.deck else []
        players_here = (at for at in session.posted if at in self._people and at not in absent)
        if late != self._awaited or next(players_here, None) is None:
            return []
        if not session.deck:
            return late
        # A link that has only just dropped may be back in time for its player to decide.
        return [at for at in late if at in gone or roster.attendance[at] is Attendance.QUIT]

    def _next_host(self) -> int | None:
        present = (seat for seat in self._people if seat not in self._absent)
        return next(present, None) if self.is_hostless else None
