"""The mistakes that are still to correct, from the history and from practice."""

from collections.abc import Callable, Collection

from msgspec import Struct

from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import Damaged, typed_errors
from caribbean_desk.storage.formats.values import read_reveal, read_table
from caribbean_desk.storage.records.answers import AnswerKey, Answers
from caribbean_desk.storage.records.catalogue import IS_MISTAKE
from engine.advice.position import Position
from engine.deal.actions import Action
from engine.errors import InputError
from engine.hands.cards import HAND_SIZE, parse_cards
from engine.tables.table import Bet, Table

ACTIVITY = "mistakes"

_AT_A_TIME = 50
_AT_THE_TABLE = f"""
    FROM hands INDEXED BY costly_hands LEFT JOIN practised_hands ON hand = hands.id
    WHERE {IS_MISTAKE} AND NOT unjudged AND corrected IS NOT 1
        AND +session IN (SELECT id FROM counted_sessions)
"""
_IN_PRACTICE = f"""
    SELECT table_id, cards, action, sitting FROM answers AS miss INDEXED BY missed_answers
    WHERE NOT is_right AND hand IS NULL AND cards IS NOT NULL AND activity != '{ACTIVITY}'
        AND NOT EXISTS (
            SELECT 1 FROM answers INDEXED BY answers_by_cards
            WHERE cards = miss.cards AND table_id = miss.table_id AND is_right AND id > miss.id
        )
    ORDER BY id DESC LIMIT {_AT_A_TIME}
"""


class Mistake(Struct, frozen=True):
    position: Position
    played: Action
    sitting: str = ""
    """The one in which it was made, or else:"""
    hand: int | None = None
    saved: bytes = b""
    """The hand as stored, to check its identity: ids are reused once the history is erased."""


class Mistakes:
    def __init__(self, database: Database, find_table: Callable[[str], Table | None]) -> None:
        self._database, self._find_table = database, find_table

    def count(self) -> int:
        [(hands,)] = self._database.rows(f"SELECT count(*) {_AT_THE_TABLE}")
        return int(hands) + len(self.in_practice())

    def at_the_table(self, ids: Collection[int] = ()) -> list[Mistake]:
        """The costliest in antes first: of these hands, corrected or not, or else of those left."""
        left = f"SELECT hands.id {_AT_THE_TABLE} ORDER BY cost / ante DESC LIMIT {_AT_A_TIME}"
        rows = self._database.rows(
            "SELECT hands.id, rules, reveal, seat FROM hands JOIN sessions ON sessions.id = session"
            f" WHERE hands.id IN ({', '.join('?' * len(ids)) or left}) ORDER BY cost / ante DESC",
            list(ids),
        )
        found = []
        for hand, rules, saved, seat in rows:
            with typed_errors(self._database.path):
                table = read_table(rules)
                reveal = read_reveal(saved, table, seat)
            found.append(Mistake(reveal.position(table), reveal.mine.action, "", hand, saved))
        return found

    def in_practice(self) -> list[Mistake]:
        """The latest fifty, the latest first, less those of a table that is gone."""
        rows = self._database.typed_rows(tuple[str, str, str, str], _IN_PRACTICE)
        tables, found = {name: self._find_table(name) for name in {row[0] for row in rows}}, []
        for table_id, text, action, sitting in rows:
            try:
                cards, played = parse_cards(text), Action.parse(action)
                mine, (upcard, *seen) = cards[:HAND_SIZE], cards[HAND_SIZE:]
            except (InputError, ValueError) as error:
                raise Damaged(self._database.path, str(error)) from error
            if (table := tables[table_id]) and (table.buying or not played.discard):
                position = Position(table, Bet(table.usual_ante), mine, upcard, tuple(seen))
                found.append(Mistake(position, played, sitting))
        return found

    def record_retry(self, mistake: Mistake, place: AnswerKey, action: Action) -> None:
        unchanged = "SELECT 1 FROM hands WHERE id = ? AND reveal = ?"
        with self._database.transaction():
            if not mistake.hand or self._database.row(unchanged, [mistake.hand, mistake.saved]):
                Answers(self._database).record(place, mistake.position, action, False, mistake.hand)
