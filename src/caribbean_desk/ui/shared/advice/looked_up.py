"""The hands that the calculator last showed. Any of them that is then played was aided."""

from caribbean_desk.storage.records.settings import Setting, Settings
from engine.advice.position import Position
from engine.hands.cards import RANKS

_LOOKED_UP = Setting[tuple[str, ...]]("looked_up", tuple[str, ...], ())
_REMEMBERED = 16


def note_looked_up(settings: Settings, position: Position) -> None:
    others = [each for each in settings[_LOOKED_UP] if each != _ranks(position)]
    settings[_LOOKED_UP] = (*others, _ranks(position))[-_REMEMBERED:]


def was_looked_up(settings: Settings, position: Position | None) -> bool:
    return position is not None and _ranks(position) in settings[_LOOKED_UP]


def _ranks(position: Position) -> str:
    """Other suits would mostly have given the same answer."""
    return "".join(RANKS[card.rank] for card in (*sorted(position.cards), position.upcard))
