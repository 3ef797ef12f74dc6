"""Finished hands. Each belongs to a seat, and holds only what that seat saw."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from msgspec import Struct

from caribbean_desk.storage.codec import decode, encode, recast
from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import Damaged, Unavailable, typed_errors
from caribbean_desk.storage.formats.values import read_contest, read_reveal, read_table, write
from engine.hands.cards import DECK, Cards
from engine.hands.ranking import strength
from engine.session.result import Standing
from engine.session.standings import Contest
from engine.session.view import Reveal, View
from engine.tables.table import Table


class Names(Struct, frozen=True):
    player: str = ""
    friend: str | None = None
    """Who the session is with, as one label. None in solo play."""
    seats: tuple[str | None, ...] = ()
    """By seat, at this hand. Empty in solo play and for hands from version 1."""

    def of(self, seat: int) -> str | None:
        """Another seat's name."""
        return self.seats[seat] if seat < len(self.seats) else self.friend


class PastHand(Struct, frozen=True):
    id: int
    session: int
    table: Table
    seat: int
    names: Names
    counted: bool
    """False where an earlier seat that played the same hands is in this file too."""
    played_at: float
    reveal: Reveal
    deck: Cards | None
    corrected: bool = False
    """Whether it has since been played right in practice."""
    contest: "PastContest | None" = None
    """The one that it was part of, once that has ended."""


class PastContest(Struct, frozen=True, array_like=True):
    session: int
    game: str
    table_name: str
    started_at: float
    seat: int
    occupant: int
    contest: Contest

    @property
    def mine(self) -> Standing:
        me = self.seat, self.occupant
        return next(each for each in self.contest.result if (each.seat, each.occupant) == me)


_LARGEST_INTEGER = (1 << 63) - 1
# A retake's game is the first one's, a line break and a number. No id holds a line break.
_RETAKES = "game BETWEEN ?1 AND ?1 || char(11) AND number = ?2 AND seat = ?3"
_PLAYED = """
    SELECT ante, move, net, dealt_strength, final_strength, dealer_strength
    FROM hands WHERE session = ? AND number = ?
"""
_NEW_SESSION = f"""
    INSERT INTO sessions
        (game, number, seat, table_name, rules, table_id, player, friend, started_at)
    VALUES (?{", ?" * 8})
"""
_NEW_HAND = f"""
    INSERT INTO hands (
        session, number, ante, move, net, dealt_strength, final_strength, dealer_strength,
        played_at, outcome, luck, skill, cost, expected, reveal, deck, balance, advised, unjudged,
        extras, offered, names
    ) VALUES (?{", ?" * 21})
"""
_PAST_HANDS = """
    SELECT hands.id, session, rules, seat, player, friend,
        EXISTS (SELECT 1 FROM counted_sessions WHERE id = session), played_at, reveal, deck, names,
        corrected, game, table_name, started_at, seat, occupant, contest
    FROM hands JOIN sessions ON sessions.id = session LEFT JOIN practised_hands ON hand = hands.id
"""
_WAS_ERASED = """
    SELECT 1 FROM erased_sessions WHERE game = ? AND number = ? AND seat = ? AND last_hand >= ?
"""
_NOTE_ERASED = """
    REPLACE INTO erased_sessions SELECT game, sessions.number, seat, max(hands.number)
    FROM hands JOIN sessions ON sessions.id = session GROUP BY session
"""


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(
        self, game: str, view: View, names: Names, now: float, deck: Cards | None = None
    ) -> None:
        """Keep a view's finished hand and its contest's result. Doing so again changes nothing."""
        with self._database.transaction():
            if view.policy.is_duel:
                from caribbean_desk.storage.records.duels import Duels  # Slow to import.

                Duels(self._database).record(game, view, now)
            if view.last:
                self._record_hand(game, view, view.last, names, now, deck)
            if view.ending and view.result and not view.me.latecomer:
                contest = write(Contest(view.policy, view.ending, view.result))
                self._database.write(
                    "UPDATE sessions SET contest = ?, occupant = ? WHERE id = ?",
                    [contest, view.me.occupant, self.session_of(game, view)],
                )

    def session_of(self, game: str, view: View) -> int | None:
        """The id here of the session at this seat. None until it has finished a hand."""
        return max(self._retakes(game, view), default=None)

    def contests(self) -> list[PastContest]:
        """Those that this player played in and saw the end of, the latest first."""
        rows = self._database.rows(
            "SELECT id, game, table_name, started_at, seat, occupant, contest FROM counted_sessions"
            " WHERE contest IS NOT NULL ORDER BY id DESC"
        )
        with typed_errors(self._database.path):
            return [_past_contest(*row) for row in rows]

    def hands(self) -> Generator[PastHand, None, None]:
        """Every hand, oldest first, read as it is asked for."""
        for row in self._database.stream(f"{_PAST_HANDS} ORDER BY hands.id"):
            yield self._past_hand(row)

    def fetch(self, ids: Sequence[int]) -> dict[int, PastHand]:
        """A few hands by their ids, less any that another window has erased."""
        wanted = f"{_PAST_HANDS} WHERE hands.id IN ({', '.join('?' * len(ids))})"
        return {hand.id: hand for hand in map(self._past_hand, self._database.rows(wanted, ids))}

    def erase(self) -> None:
        """Forget every finished hand. Games in progress and their balances are untouched."""
        with self._database.transaction():
            self._database.write(_NOTE_ERASED)
            self._database.write("DELETE FROM hands")
            self._database.write("DELETE FROM sessions")
            self._database.write("DELETE FROM duels")
        with suppress(Unavailable):  # They are gone already: this only gives the space back.
            self._database.compact()

    def _retakes(self, game: str, view: View) -> list[int]:
        """A host that goes back to a backup plays hand numbers again. Each retake is a session."""
        rows = self._database.rows(f"SELECT id FROM sessions WHERE {_RETAKES}", _key(game, view))
        return [session for (session,) in rows]

    def _record_hand(
        self, game: str, view: View, reveal: Reveal, names: Names, now: float, deck: Cards | None
    ) -> None:
        if self._database.row(_WAS_ERASED, [*_key(game, view), reveal.hand]):
            return
        mine, retakes = reveal.mine, self._retakes(game, view)
        played = (
            *(mine.bet.ante, mine.action.move, mine.ledger.net),
            *map(strength, (mine.cards, mine.final, reveal.dealer)),
        )
        same_number = [self._database.row(_PLAYED, [each, reveal.hand]) for each in sorted(retakes)]
        if played in same_number:
            return
        if not retakes or same_number[-1]:
            self._database.write(
                _NEW_SESSION,
                [
                    *_key(f"{game}\n{len(retakes)}" if retakes else game, view),
                    *(view.table.name, write(view.table), view.table.id),
                    *(names.player, names.friend, now),
                ],
            )
        extras = {each.kind: each.net for each in mine.ledger.extras}
        self._database.write(
            _NEW_HAND,
            [
                *(self.session_of(game, view), reveal.hand, *played, now, mine.outcome, mine.luck),
                *((mine.skill, float(mine.cost)) if mine.is_judged else (0, 0)),
                float(mine.expected),
                *(write(reveal), bytes(deck) if deck else None),
                min(view.me.balance + view.me.staked(view.table), _LARGEST_INTEGER),
                *(mine.advised, not mine.is_judged, encode(extras).decode() if extras else None),
                None if mine.offered is None else float(mine.offered),
                encode(names.seats) if names.seats else None,
            ],
        )

    def _past_hand(self, row: Any) -> PastHand:
        hand, session, rules, seat, player, friend, counted, played_at, reveal, deck = row[:10]
        seats, corrected, *contest = row[10:]
        if deck is not None and sorted(deck) != list(DECK):
            raise Damaged(self._database.path, "a stored deck is not whole")
        with typed_errors(self._database.path):
            table = read_table(rules)
            return PastHand(
                id=hand,
                session=session,
                table=table,
                seat=seat,
                names=Names(player, friend, decode(seats, tuple[str | None, ...]) if seats else ()),
                counted=bool(counted),
                played_at=played_at,
                reveal=read_reveal(reveal, table, seat),
                deck=tuple(DECK[card] for card in deck) if deck else None,
                corrected=bool(corrected),
                contest=contest[-1] and _past_contest(session, *contest),
            )


@lru_cache(maxsize=4)
def _past_contest(*row: Any) -> PastContest:
    return recast((*row[:-1], read_contest(row[-1])), PastContest)


def _key(game: str, view: View) -> list[object]:
    return [game, view.session, view.seat]
