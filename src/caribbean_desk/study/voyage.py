"""The Voyage: ports, each with a lesson and then a contest, and their stars."""

from enum import Enum, auto
from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from caribbean_desk.files import RESOURCES
from caribbean_desk.play.companions import Words
from caribbean_desk.play.game import Order, Shuffle, shuffled_deck
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.storage.records.voyage import PortRecord, port_records, save_port
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.sitting import Sitting
from caribbean_desk.study.sittings.themes import OPEN_HANDS, Lesson, topic_name
from engine.advice.open_hands.counting import counted_action
from engine.deal.actions import FOLD, RAISE
from engine.hands.ranking import WEAKEST_QUALIFIER, strength
from engine.practice.themes import Theme
from engine.session.commands import Rematch
from engine.session.events import EventKind
from engine.session.policy import TOURNAMENT_ANTES, Policy, shared
from engine.session.state import Ending, Session
from engine.session.view import Reveal, view_for
from engine.strategy.rules import ANY_PAIR
from engine.tables.table import TABLES, Table

FOLDER = RESOURCES / "voyage"

TEST = "test"
_PREFIX = "voyage:"
Degrees = tuple[float, float]
"""East and north."""


class Goal(Enum):
    LESSON = auto()
    FLAWLESS = auto()
    WIN = auto()


class Port(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    id: str
    name: Words
    teaches: Words
    table_id: str = msgspec.field(name="table")
    lessons: Annotated[tuple[str, ...], Meta(min_length=1)]
    companions: tuple[str, ...]
    open_deals: Annotated[int, Meta(ge=1, le=50)] | None = None
    """The length of a match with open hands and fixed antes. With none, it is a tournament."""
    felt: tuple[str, str, str]
    at: Degrees
    via: tuple[Degrees, ...] = ()
    label: Literal["below", "left", "right"] = "below"

    @property
    def table(self) -> Table:
        return TABLES[self.table_id]

    @property
    def rules(self) -> list[Theme]:
        """Those that its lessons teach."""
        return [Theme.named(lesson) for lesson in self.lessons if ":" in lesson]

    def pass_name(self, lesson: str) -> str:
        if lesson == TEST:
            return f"exam@{self.table_id}"
        return topic_name(Theme.named(lesson)) if ":" in lesson else lesson

    def sitting(self, store: Store, lesson: str) -> Sitting:
        """For any lesson but the walk and the ranking, which ask nothing."""
        if lesson == TEST:
            return RatingTest(store, self.table)
        return Lesson(store, self.table, None if lesson == OPEN_HANDS else Theme.named(lesson))

    @property
    def game_id(self) -> str:
        return _PREFIX + self.id

    @property
    def policy(self) -> Policy:
        policy = shared(len(self.companions) + 1, tournament=True, companions=self.companions)
        if not self.open_deals:
            return policy
        antes = TOURNAMENT_ANTES[:1] * self.open_deals
        return replace(policy, deals=self.open_deals, antes=antes, pot=False, face_up=True)


class Back(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: Words
    stars: int


class Itinerary(Struct, frozen=True, forbid_unknown_fields=True):
    ports: tuple[Port, ...]
    backs: tuple[Back, ...]


@cache
def itinerary() -> Itinerary:
    return msgspec.toml.decode((FOLDER / "voyage.toml").read_bytes(), type=Itinerary)


class Voyage:
    """The player's progress, as it stood when this was made."""

    def __init__(self, store: Store) -> None:
        self._store, self.ports = store, itinerary().ports
        self._records = port_records(store.database)
        self._passes = Answers(store.database).passes()

    def record(self, port: Port) -> PortRecord:
        return self._records.get(port.id, PortRecord())

    def lessons_left(self, port: Port) -> list[str]:
        return [lesson for lesson in port.lessons if port.pass_name(lesson) not in self._passes]

    def stars(self, port: Port) -> dict[Goal, bool]:
        record = self.record(port)
        return {
            Goal.LESSON: not self.lessons_left(port),
            Goal.FLAWLESS: record.flawless,
            Goal.WIN: record.place == 1,
        }

    @property
    def star_count(self) -> int:
        return sum(sum(self.stars(port).values()) for port in self.ports if self.is_open(port))

    @property
    def most_stars(self) -> int:
        return len(Goal) * len(self.ports)

    @property
    def next_port(self) -> Port | None:
        """The first whose lesson or contest is still to finish. None at the journey's end."""
        ahead = (at for at in self.ports if self.lessons_left(at) or not self.record(at).place)
        return next(ahead, None)

    def is_open(self, port: Port) -> bool:
        return self.ports.index(port) <= self.ports.index(self.next_port or port)

    def deal_in_play(self, port: Port) -> int | None:
        saved = self._store.games.load(port.game_id)
        under_way = saved and saved.session.has_begun and not saved.session.ending
        return saved.session.hand if saved and under_way else None


def breaks_the_lesson(port: Port, hand: Reveal) -> bool:
    """In a contest for chips. Neither best play nor the lesson's does, unless it was looked up."""
    mine = hand.mine
    if port.open_deals:
        taught = counted_action(hand.position(port.table))
    else:
        taught = RAISE if strength(mine.cards) >= ANY_PAIR else FOLD
        if WEAKEST_QUALIFIER <= strength(mine.cards) < ANY_PAIR:  # That is the next port's lesson.
            return bool(mine.advised)
    return bool(mine.advised) or (mine.is_mistake and mine.action != taught)


class PortSeat(SoloSeat):
    """Resumes the port's contest, or begins another. A star is saved with its hand."""

    def __init__(self, store: Store, port: Port, shuffle: Shuffle = shuffled_deck) -> None:
        self._database, self._port = store.database, port
        super().__init__(store, port.table, shuffle, port.policy, port.game_id)
        self._game.recording.listen(self._record)
        if self.view.ending:
            self._game.submit(0, Order.on(self.view, Rematch()))

    def _record(self, session: Session) -> None:
        hand = view_for(session, 0).last
        if not (hand and any(event.kind is EventKind.SETTLED for event in session.events)):
            return
        record = port_records(self._database).get(self._port.id, PortRecord())
        mistakes = tuple(deal for deal in record.mistakes if deal < hand.hand)
        mistakes += (hand.hand,) * breaks_the_lesson(self._port, hand)
        best = max(filter(None, (record.best_hand, hand.mine.final)), key=strength)
        record = replace(record, mistakes=mistakes, best_hand=best)
        if session.ending is Ending.MATCH:
            # Seats are placed by what their decisions cost, and the lesson's own play is free.
            costs = {each.companion: each.mean_cost or 0 for each in session.result}
            place = 1 + sum(cost < costs[None] for cost in costs.values() if mistakes)
            flawless = record.flawless or not mistakes
            record = replace(record, place=min(place, record.place or place), flawless=flawless)
        save_port(self._database, self._port.id, record)
