"""The companions that come with the game, and the one driver that moves them, solo or hosted."""

from functools import cache

import msgspec
from msgspec import Struct

from caribbean_desk.files import RESOURCES
from engine.deal.actions import Move
from engine.hands.cards import RANKS
from engine.hands.ranking import Category, Strength
from engine.session.companions import Style, decide
from engine.session.rules import step
from engine.session.source import Shuffle
from engine.session.state import Session
from engine.session.view import view_for
from engine.strategy.rules import Draw, Rule, weakest

FOLDER = RESOURCES / "companions"
Words = dict[str, str]
"""By language."""


class _Habit(Struct, frozen=True, forbid_unknown_fields=True):
    move: Move
    draw: Draw | None = None
    below: str | None = None
    """A hand, such as `pair 8` for a pair of eights."""


class Companion(Struct, frozen=True, forbid_unknown_fields=True):
    order: int
    """Where it comes when a table is filled."""
    name: Words
    about: Words
    habits: tuple[_Habit, ...] = ()
    buys: bool = True
    perfect: bool = False
    suits: tuple[str, ...] = ()
    """The levels of player to whom it is offered in a duel."""
    reactions: dict[str, tuple[Words, ...]] = {}
    """By occasion."""

    @property
    def style(self) -> Style:
        habits = (Rule(each.move, each.draw, below=_strength(each.below)) for each in self.habits)
        return Style(tuple(habits), self.buys, self.perfect)


@cache
def companions() -> dict[str, Companion]:
    """By id, which is the name of its file."""
    found = {
        path.stem: msgspec.toml.decode(path.read_bytes(), type=Companion)
        for path in FOLDER.glob("*.toml")
    }
    return dict(sorted(found.items(), key=lambda each: each[1].order))


def first_companions(count: int) -> tuple[str, ...]:
    return tuple(companions())[:count]


def opponent_for(level: str) -> str:
    suited = (name for name, each in companions().items() if level in each.suits)
    return next(suited, first_companions(1)[0])


def with_companions_moved(session: Session, shuffle: Shuffle) -> Session:
    """Every move that is open to a companion, so that they are saved with the move before them."""
    for seat, state in enumerate(session.seats):
        if state.companion:
            known = companions().get(state.companion)
            if command := decide(view_for(session, seat), known.style if known else Style()):
                return with_companions_moved(step(session, seat, command, shuffle), shuffle)
    return session


def _strength(hand: str | None) -> Strength | None:
    if hand is None:
        return None
    category, *ranks = hand.split()
    return weakest(Category(category), *map(RANKS.index, ranks))
