"""Duels. Their hands are answers, so they count in the rating and never in the history of hands."""

from collections import Counter, defaultdict

from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import typed_errors
from caribbean_desk.storage.formats.values import read_view, write
from caribbean_desk.storage.records.answers import AnswerKey, Answers
from engine.hands.cards import spell
from engine.session.standings import own_standing
from engine.session.state import Ending
from engine.session.view import View


class Duels:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, game: str, view: View, now: float) -> None:
        """Keep this seat's answers so far, and the duel once it ends. A repeat changes nothing."""
        answers = Answers(self._database)
        for at, (position, answer) in enumerate(zip(view.positions, view.me.answers, strict=False)):
            # Its first hand names a duel, so the same hands count once, wherever they are met.
            place = AnswerKey("duel", spell(view.answered[0]), at)
            if answer.action:
                answers.record(
                    place, position, answer.action, at + 1 not in view.me.aided, when=now
                )
        if view.seed is not None and view.me.answers:
            self._database.write(
                "INSERT OR IGNORE INTO duels VALUES (?, ?, ?, ?, ?, ?)",
                [game, view.session, view.seat, view.seed, now, write(view)],
            )

    def views(self, seed: int | None = None) -> list[View]:
        """The last view of each, or of each from this seed, the earliest first."""
        listed = "SELECT view FROM duels WHERE ?1 IS NULL OR seed = ?1 ORDER BY rowid"
        with typed_errors(self._database.path):
            return [read_view(view) for (view,) in self._database.rows(listed, [seed])]

    def records(self) -> defaultdict[str, Counter[int]]:
        """By companion, how often the player finished above it (1), level (0) and below (-1)."""
        found = defaultdict[str, Counter[int]](Counter)
        for view in self.views():
            if view.ending is Ending.MATCH and (mine := own_standing(view)):
                for rival in (each for each in view.result if each.companion):
                    sign = (mine.points > rival.points) - (mine.points < rival.points)
                    found[rival.companion or ""][sign] += 1
        return found
