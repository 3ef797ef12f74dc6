"""Solo play: games that need no network. Each table keeps one that is played alone."""

import time
from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from caribbean_desk.play.companions import first_companions
from caribbean_desk.play.game import Game, Order, Shuffle, shuffled_deck, unplayed
from caribbean_desk.play.seat import Link, Presence
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.history import Names
from caribbean_desk.storage.records.settings import Setting
from engine.session.commands import Command
from engine.session.policy import MOST_SEATS, SOLO, Policy, shared
from engine.session.rules import begin
from engine.session.state import Session
from engine.session.view import View
from engine.tables.table import CHARRON, CLASSIC, Table

_PREFIX = "solo:"
CHALLENGE = "challenge:"
"""How the id of a challenge's game begins."""


class CompanionGame(StrEnum):
    """The games with companions. Each keeps one session, apart from the tables' own."""

    DUEL = auto()
    TOURNAMENT = auto()
    OPEN_HANDS = auto()

    @property
    def id(self) -> str:
        return f"companions:{self}"

    @staticmethod
    def with_id(game_id: str) -> "CompanionGame | None":
        return next((each for each in CompanionGame if each.id == game_id), None)

    @property
    def lineup(self) -> Setting["Lineup"]:
        usual = {
            CompanionGame.DUEL: Lineup(CHARRON.id, first_companions(1)),
            CompanionGame.TOURNAMENT: Lineup(CLASSIC.id, first_companions(3)),
            CompanionGame.OPEN_HANDS: Lineup(CHARRON.id, first_companions(5)),
        }[self]
        return Setting(self.id, Lineup, usual)

    def seat(self, store: Store) -> "SoloSeat":
        table, company = store.settings[self.lineup]
        policy = shared(
            len(company) + 1,
            duel=self is CompanionGame.DUEL,
            tournament=self is CompanionGame.TOURNAMENT,
            face_up=self is CompanionGame.OPEN_HANDS,
            companions=company,
        )
        return SoloSeat(store, saved_table(store, table) or CLASSIC, policy=policy, game_id=self.id)


class Lineup(NamedTuple):
    table: str
    companions: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_SEATS - 1)]


class SoloSeat:
    """Resumes the table's session, or begins one. Raises `Claimed` if another window has it."""

    link = Link.ONLINE
    trouble = None
    presence: Presence | None = None
    room = None

    def __init__(
        self,
        store: Store,
        table: Table,
        shuffle: Shuffle = shuffled_deck,
        policy: Policy = SOLO,
        game_id: str | None = None,
    ) -> None:
        """A game with companions has an id of its own, and leaves the table's session alone."""
        game_id = game_id or _PREFIX + table.id
        with store.claim(game_id).released_on_failure() as self._claim:
            saved = store.games.load(game_id) or unplayed(begin(table, policy), time.time())
        session = _with_rules(saved.session, policy.as_played(table), policy)
        self._game = Game(store, game_id, replace(saved, session=session), shuffle=shuffle)
        self._game.local_seats[0] = Names()
        self.game_id = self._game.id
        self.changed = self._game.changed

    @property
    def view(self) -> View:
        return self._game.view(0)

    async def send(self, command: Command) -> None:
        self._game.submit(0, Order.on(self.view, command))

    def leave(self) -> None:
        self._claim.release()


def is_taken(store: Store, table: Table) -> bool:
    return store.is_claimed(_PREFIX + table.id)


def solo_sessions(store: Store) -> dict[str, Session]:
    """The saved solo sessions, by their table's identity."""
    games = filter(None, map(store.games.load, store.games.ids(_PREFIX)))
    return {saved.session.table.id: saved.session for saved in games}


def saved_table(store: Store, identity: str) -> Table | None:
    """The table as it now is or, if its file has gone, as its solo session has kept it."""
    if table := store.tables.find(identity):
        return table
    saved = store.games.load(_PREFIX + identity)
    return saved.session.table if saved else None


def _with_rules(session: Session, table: Table, policy: Policy) -> Session:
    """A new name counts at once, and another table or company starts afresh between hands.

    A table's new rules wait, if the session has begun under the old.
    """
    if session.table.plays_like(table) and session.policy == policy:
        return replace(session, table=table, next_table=None, next_policy=None)
    if not (session.has_begun or session.ending):
        return replace(begin(table, policy), number=session.number)
    if (session.table.id, session.policy) != (table.id, policy) and not session.deck:
        return replace(begin(table, policy), number=session.number + 1)
    return replace(
        session, next_table=table, next_policy=None if policy == session.policy else policy
    )
