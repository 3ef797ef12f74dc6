"""The Voyage: ports, each with a lesson and then a contest, and their stars."""

from enum import Enum, auto
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.files import RESOURCES
from caribbean_desk.play.companions import Words
from caribbean_desk.play.game import Order, Shuffle, shuffled_deck
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.storage.records.catalogue import Catalogue
from caribbean_desk.storage.records.voyage import PortRecord, port_records, save_port
from caribbean_desk.study.rating import rating_at
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.sitting import Sitting
from caribbean_desk.study.sittings.themes import OPEN_HANDS, Lesson, topic_name
from engine.advice.open_hands.counting import counted_action
from engine.chips import CHIP
from engine.hands.ranking import WEAKEST_QUALIFIER, strength
from engine.practice.rating import Rating
from engine.practice.themes import Theme
from engine.session.commands import Rematch
from engine.session.events import EventKind
from engine.session.policy import Policy, shared
from engine.session.state import Ending, Session
from engine.session.view import Reveal, View, view_for
from engine.strategy.rules import ANY_PAIR
from engine.tables.table import TABLES, Table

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
    lessons: tuple[str, ...]
    companions: tuple[str, ...]
    antes: tuple[int, ...] = ()
    """In chips, for each deal. With none, the contest is a duel."""
    open_hands: bool = False
    themes: tuple[str, ...] = ()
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
        seats, company = len(self.companions) + 1, self.companions
        if not self.antes:
            return shared(seats, duel=True, themes=self.themes, companions=company)
        return replace(
            shared(seats, tournament=True, companions=company),
            deals=len(self.antes),
            antes=tuple(CHIP * ante for ante in self.antes),
            pot=not self.open_hands,
            face_up=self.open_hands,
        )


class Back(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: Words
    stars: int


class Itinerary(Struct, frozen=True, forbid_unknown_fields=True):
    ports: tuple[Port, ...]
    finale: Port
    first_rule_cost: float
    backs: tuple[Back, ...]


@cache
def itinerary() -> Itinerary:
    return msgspec.toml.decode((RESOURCES / "voyage" / "voyage.toml").read_bytes(), type=Itinerary)


class Voyage:
    """The player's progress, as it stood when this was made."""

    def __init__(self, store: Store) -> None:
        self._store, self.ports, self.finale = store, itinerary().ports, itinerary().finale
        self._records = port_records(store.database)
        self._passes = Answers(store.database).passes()

    def record(self, port: Port) -> PortRecord:
        return self._records.get(port.id, PortRecord())

    def lessons_left(self, port: Port) -> list[str]:
        return [lesson for lesson in port.lessons if port.pass_name(lesson) not in self._passes]

    def next_lesson(self, port: Port) -> str | None:
        """The first that must still be passed to sail on. The test is only for its star."""
        return next((lesson for lesson in self.lessons_left(port) if lesson != TEST), None)

    def has_lesson(self, sitting: Sitting) -> bool:
        """Whether it is a lesson, or the test, of a port that is open."""
        ports = (port for port in self.ports if self.is_open(port) and port.table == sitting.table)
        lessons = (port.pass_name(lesson) for port in ports for lesson in port.lessons)
        return sitting.pass_mark is not None and sitting.lesson in lessons

    def stars(self, port: Port) -> dict[Goal, bool]:
        if port == self.finale:
            return {}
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
        ahead = (at for at in self.ports if self.next_lesson(at) or not self.record(at).place)
        return next(ahead, None)

    def is_open(self, port: Port) -> bool:
        stops = (*self.ports, self.finale)
        return stops.index(port) <= stops.index(self.next_port or port)

    def under_way(self, port: Port) -> Session | None:
        saved = self._store.games.load(port.game_id)
        return (
            saved.session
            if saved and saved.session.has_begun and not saved.session.ending
            else None
        )

    def first_rating(self) -> Rating:
        """As it stood before the first lesson, at the last port's table."""
        set_out = Answers(self._store.database).first_answered(Lesson.activity)
        return rating_at(self._store, self.ports[-1].table, before=set_out or 0)


class PortSeat(SoloSeat):
    """Resumes the port's contest, or begins another. A star is saved with its hand."""

    def __init__(self, store: Store, port: Port, shuffle: Shuffle = shuffled_deck) -> None:
        self._store, self._port = store, port
        begun = Voyage(store).under_way(port)  # Perhaps in a version that had another contest here.
        super().__init__(store, port.table, shuffle, (begun or port).policy, port.game_id)
        self._game.recording.listen(self._record)
        if self.view.ending:
            self._game.submit(0, Order.on(self.view, Rematch()))

    def _record(self, session: Session) -> None:
        if not any(event.kind is EventKind.SETTLED for event in session.events):
            return
        view, database = view_for(session, 0), self._store.database
        record = port_records(database).get(self._port.id, PortRecord())
        record = _with_latest_hand(record, view)
        if view.ending is Ending.MATCH:
            place = _place_in_duel(view) if view.policy.is_duel else self._place(record, view)
            flawless = record.flawless or not record.mistakes
            record = replace(record, place=min(place, record.place or place), flawless=flawless)
        save_port(database, self._port.id, record)

    def _place(self, record: PortRecord, view: View) -> int:
        """By what decisions cost. A rival may have had easier hands, so no mistake is enough."""
        if not record.mistakes:
            return 1
        session = self._store.history.session_of(self.game_id, view)
        assert session is not None
        if any(hand.advised for hand in Catalogue(self._store.database).of_session(session)):
            return len(view.result)
        costs = {each.companion: each.mean_cost or 0 for each in view.result}
        return 1 + sum(cost < costs[None] for cost in costs.values())


def _unaided_points(view: View) -> dict[int, int]:
    """By hand. For the stars, an aided one scores nothing."""
    answers = enumerate(view.me.answers, start=1)
    return {hand: answer.points * (hand not in view.me.aided) for hand, answer in answers}


def _place_in_duel(view: View) -> int:
    mine = sum(_unaided_points(view).values())
    return 1 + sum(each.points > mine for each in view.result if each.companion)


def _with_latest_hand(record: PortRecord, view: View) -> PortRecord:
    if view.policy.is_duel:
        missed = (hand for hand, points in _unaided_points(view).items() if not points)
        return replace(record, mistakes=tuple(missed))
    hand = view.last
    assert hand
    mistakes = tuple(deal for deal in record.mistakes if deal < hand.hand)
    mistakes += (hand.hand,) * (bool(hand.mine.advised) or _breaks_the_lesson(view.table, hand))
    best = max(filter(None, (record.best_hand, hand.mine.final)), key=strength)
    return replace(record, mistakes=mistakes, best_hand=best)


def _breaks_the_lesson(table: Table, hand: Reveal) -> bool:
    mine, held = hand.mine, strength(hand.mine.cards)
    if mine.seen:
        return mine.is_mistake and mine.action != counted_action(hand.position(table))
    return mine.is_mistake and not WEAKEST_QUALIFIER <= held < ANY_PAIR  # That is taught later.
