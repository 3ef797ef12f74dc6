"""The rules that depend on time: absences and the clock. The engine has no clock of its own.

Nor has this: it is told how much time has passed, so none does while the host is off or asleep.
"""

from collections.abc import Callable

from caribbean_desk.play.game import Game
from caribbean_desk.room.host.attendance import Register
from caribbean_desk.room.protocol.limits import Limits
from engine.commands import SitOut
from engine.session import step, time_out
from engine.state import Status

Turn = tuple[int, int, bool]
"""What the clock is timing: a session, a hand, and whether it is dealt."""


class Timekeeper:
    def __init__(
        self,
        game: Game,
        register: Register,
        is_remote: Callable[[int], bool],
        limits: Limits,
        used: tuple[Turn, float] | None,
    ) -> None:
        self.used = used
        """The seconds that the clock has given to a turn."""
        self._game = game
        self._register = register
        self._is_remote = is_remote
        self._limits = limits

    @property
    def clock_left(self) -> float | None:
        if not (turn := self._turn):
            return None
        used = self.used[1] if self.used and self.used[0] == turn else 0
        return max((self._game.session.setup.clock or 0) - used, 0)

    @property
    def is_running(self) -> bool:
        """Whether the passing of time could change anything."""
        gone_for, overdue = self._register.gone_for, self._limits.overdue_after
        waiting = (
            gone_for[seat] < overdue or self._should_sit_out(seat) for seat in self._absent()
        )
        return bool(self._turn) or any(waiting)

    def pass_time(self, seconds: float) -> bool:
        """Returns whether a seat's two minutes have just run out. Raises `StorageError`."""
        game, gone_for, turn = self._game, self._register.gone_for, self._turn
        absent, limit = self._absent(), self._limits.overdue_after
        ran_out = any(gone_for[seat] < limit <= gone_for[seat] + seconds for seat in absent)
        for seat in absent:
            gone_for[seat] += seconds
        # A turn's first moment is not counted, since the turn may have begun within it.
        same_turn = self.used and self.used[0] == turn
        self.used = turn and (turn, self.used[1] + seconds if self.used and same_turn else 0)
        if self.clock_left == 0:
            game.apply(time_out(game.session, game.shuffle))
        for seat in absent:
            if self._should_sit_out(seat):
                game.apply(step(game.session, seat, SitOut(), game.shuffle))
        return ran_out

    def is_overdue(self, seat: int, asker: int) -> bool:
        """Whether the asker may go on without this seat."""
        session, register = self._game.session, self._register
        if register.gone_for[seat] < self._limits.overdue_after or seat not in self._absent():
            return False
        theirs, in_the_hand = session.seats[seat], session.posted
        if not session.deck:
            return not session.is_large and in_the_hand == [asker]
        # With everyone in the hand gone, a watcher may, or the table could never move on.
        deserted = set(in_the_hand) <= set(self._absent())
        return bool(theirs.bet and not theirs.action) and (asker in in_the_hand or deserted)

    @property
    def _turn(self) -> Turn | None:
        session = self._game.session
        running = session.setup.clock and session.posted
        return (session.number, session.hand, bool(session.deck)) if running else None

    def _absent(self) -> list[int]:
        return [
            at
            for at, seat in enumerate(self._game.session.seats)
            if seat.taken and at not in self._register.listeners and self._is_remote(at)
        ]

    def _should_sit_out(self, seat: int) -> bool:
        session = self._game.session
        state = session.seats[seat]
        holds_up = state.status is Status.PLAYING and not (state.bet or state.wants_rematch)
        is_open = not session.ending or session.ending.allows_rematch
        gone = self._register.gone_for[seat] >= self._limits.sit_out_after
        return (
            session.is_large and is_open and holds_up and gone and not session.awaits_a_second_seat
        )
