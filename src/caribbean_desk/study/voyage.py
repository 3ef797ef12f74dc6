"""The Voyage: ports, each with a lesson of the course and then a contest, and their stars."""

from enum import Enum, auto
from fractions import Fraction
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
from caribbean_desk.storage.records.catalogue import Catalogue, HandFigures
from caribbean_desk.storage.records.voyage import PortRecord, port_records, save_port
from caribbean_desk.study.course import EXAM, Course, Lesson
from caribbean_desk.study.rating import Assessment, Rating, is_obvious
from engine.hands.ranking import strength
from engine.session.commands import Rematch
from engine.session.events import EventKind
from engine.session.policy import TOURNAMENT_ANTES, Policy, shared
from engine.session.state import Ending, Session
from engine.session.view import Reveal, view_for
from engine.strategy.card import strategy_card
from engine.strategy.rules import OTHERWISE_FOLD, Rule
from engine.tables.table import TABLES, Table

FOLDER = RESOURCES / "voyage"
OPEN_HANDS_TOLERANCE = Fraction(1, 5)
"""Of the ante. Nobody can count open cards exactly, so only a costlier decision is a mistake."""

_PREFIX = "voyage:"
_MOST_RATED = 500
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
    lessons: Annotated[tuple[Lesson, ...], Meta(min_length=1)]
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
        tables = {port.table for port in self.ports}
        self._courses = {at: Course(store.database, at, strategy_card(at)) for at in tables}
        self._lessons_left = {
            port.id: [x for x in port.lessons if not self._courses[port.table].standing(x).passed]
            for port in self.ports
        }

    def record(self, port: Port) -> PortRecord:
        return self._records.get(port.id, PortRecord())

    def lessons_left(self, port: Port) -> list[Lesson]:
        return self._lessons_left[port.id]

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

    def rules(self, port: Port) -> list[Rule]:
        """Those that this port's lessons teach."""
        course = self._courses[port.table]
        rules = [course.card.lines[at].rule for at in course.order]
        if EXAM in port.lessons:
            return rules
        return [rules[lesson - 1] for lesson in port.lessons if isinstance(lesson, int)]

    def is_mistake(self, port: Port, hand: Reveal) -> bool:
        """In what has been taught up to this port. Neither best play nor the card's ever is."""
        mine, card, upcard = hand.mine, strategy_card(port.table), hand.dealer[-1]
        if not mine.is_mistake:
            return False
        if port.open_deals:
            return mine.cost > OPEN_HANDS_TOLERANCE * mine.bet.ante
        so_far = self.ports[: self.ports.index(port) + 1]
        taught = {rule for each in so_far for rule in self.rules(each)}
        rule = card.lines[card.deciding(mine.cards, upcard)].rule
        # Folding an ace-king or a draw makes sense only to a player who knows every other rule.
        knows_the_rest = taught >= {line.rule for line in card.lines[:-1]}
        if rule == OTHERWISE_FOLD and (knows_the_rest or is_obvious(port.table, mine.cards)):
            taught.add(rule)
        return rule in taught and mine.action != rule.action(mine.cards)

    def decisions(self) -> list[HandFigures]:
        """Those of the finished contests that the history still has, oldest first."""
        contests, catalogue = self._store.history.contests(), Catalogue(self._store.database)
        ours = (each.session for each in reversed(contests) if each.game.startswith(_PREFIX))
        return [hand for each in ours for hand in catalogue.of_session(each) if not hand.unjudged]

    def rating(self) -> Rating | None:
        assessment = Assessment(lambda *_: None)
        rated = [hand.id for hand in self.decisions() if hand.is_rated][-_MOST_RATED:]
        for hand in self._store.history.fetch(rated).values():
            assessment.rate(hand)
        return assessment.rating


class PortSeat(SoloSeat):
    """Resumes the port's contest, or begins another. A star is saved with its hand."""

    def __init__(self, store: Store, port: Port, shuffle: Shuffle = shuffled_deck) -> None:
        self._database, self._port, self._voyage = store.database, port, Voyage(store)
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
        mistakes += (hand.hand,) * self._voyage.is_mistake(self._port, hand)
        best = max(filter(None, (record.best_hand, hand.mine.final)), key=strength)
        record = replace(record, mistakes=mistakes, best_hand=best)
        if session.ending is Ending.MATCH:
            place = next(each.place for each in session.result if not each.companion)
            flawless = record.flawless or not mistakes
            record = replace(record, place=min(place, record.place or place), flawless=flawless)
        save_port(self._database, self._port.id, record)
