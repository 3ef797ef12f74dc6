"""The palette and the type scale. Every colour and size of type is defined here."""

import sys
from collections.abc import Callable, Iterable
from enum import Enum
from fractions import Fraction
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QGuiApplication

from engine.tables.table import Table

FELT_LIGHT = "#0F5C58"
FELT = "#0B4A4A"
FELT_DARK = "#062E31"
NIGHT = "#061E22"
PANEL = "#0A2C30"
RAISED = "#143F43"
LINE = "#3E7372"
WOOD_LIGHT = "#5E3A21"
WOOD = "#2A170E"
WOOD_DARK = "#170C07"
BRASS_LIGHT = "#F3DA9B"
BRASS = "#E6C77E"
BRASS_DARK = "#B58F42"
IVORY = "#FBF6E9"
MUTED = "#BFD6D0"
FAINT = "#86A39E"
INK = "#1C1408"
GAIN = "#9BEBB4"
LOSS = "#FFBBA8"
CORAL = "#E8705A"
BAR = "#1D5C5E"
GAUGE = "#5FA8A2"
_PLAYER_COLOURS = (
    *("#F2B84B", "#6CC4F5", "#F58FB4", "#A5DE6B"),
    *("#C2A3FA", "#FF9A6B", "#5FE0CE", "#DDE3EA"),
)

SMALLEST_WINDOW = (800, 440)
ROOMY_WINDOW = (1024, 600)
"""The least that the full layouts need. Both sizes are at a zoom of 1."""

_SERIF = {"win32": "Palatino Linotype", "darwin": "Palatino"}.get(sys.platform, "P052")


class Type(Enum):
    """Pixel size at a zoom of 1, whether it is set in the serif, and whether bold."""

    SMALL = (11, False, False)
    BODY = (12, False, False)
    STRONG = (12, False, True)
    HEADING = (17, True, True)
    TITLE = (24, True, True)
    DISPLAY = (42, True, True)


class Zoom(QObject):
    """The scale of everything. It grows with the window, in steps, and with the size of text."""

    changed = Signal()
    factor = 1.0
    compact = False
    """Whether there is too little room, at this scale, for the full layouts."""
    text_size = 1.0
    """The player's setting."""
    text = 1.0
    """The scale of text, which follows that setting in full. The layouts follow it only as far as
    the window has room, so that the cards keep theirs."""

    def watch(self, rescale: Callable[[], object]) -> None:
        """Call a widget's method now, and whenever the scale changes."""
        rescale()
        self.changed.connect(rescale)

    def fit(self, width: int, height: int) -> None:
        def room(size: tuple[int, int]) -> float:
            return min(width / size[0], height / size[1])

        def stepped(scale: float) -> float:
            return max(1.0, int(scale * 10 + 0.01) / 10)

        full = room(ROOMY_WINDOW)
        usual = stepped(min(max(full**0.85, system_text_size()), room(SMALLEST_WINDOW)))
        text = usual * self.text_size
        factor = stepped(min(text, max(usual, full)))
        fitting = factor, text, full + 0.001 < factor
        if fitting != (self.factor, self.text, self.compact):
            self.factor, self.text, self.compact = fitting
            self.changed.emit()

    @property
    def squeeze(self) -> float:
        """How far a line of text may shrink where it lacks room. It is 1 at the usual size."""
        return self.factor / self.text


def system_text_size() -> float:
    """How much larger than our body text the desktop's font is."""
    return max(1.0, QFontInfo(QGuiApplication.font()).pixelSize() / Type.BODY.value[0])


zoom = Zoom()


def px(size: float) -> int:
    """A length given for a zoom of 1, at the present zoom."""
    return round(size * zoom.factor)


def text_px(size: float) -> int:
    """A length that goes with the size of text."""
    return round(size * zoom.text)


def text_font(style: Type) -> QFont:
    """At the player's size of text. Titles are large already, and grow less."""
    usual = style.value[0]
    return font(style, max(px(usual), text_px(min(usual, 14))))


def font(style: Type, size: int | None = None) -> QFont:
    """A style at the present zoom, or at a size in pixels or table units."""
    usual, serif, bold = style.value
    chosen = QFont()
    if serif:
        chosen.setFamily(_SERIF)
        chosen.setStyleHint(QFont.StyleHint.Serif)
    chosen.setPixelSize(size or px(usual))
    chosen.setBold(bold)
    return chosen


def fitted(usual: QFont, text: str, width: float) -> QFont:
    """The font, made smaller if that is what it takes for the text to fit."""
    smaller = QFont(usual)
    while smaller.pixelSize() > 6 and QFontMetricsF(smaller).horizontalAdvance(text) > width:
        smaller.setPixelSize(smaller.pixelSize() - 1)
    return smaller


def colour(name: str, opacity: float = 1.0) -> QColor:
    made = QColor(name)
    made.setAlphaF(opacity)
    return made


def tone(amount: float | Fraction) -> str:
    """The colour of a gain or a loss. Its sign must be shown too."""
    return GAIN if amount > 0 else LOSS if amount < 0 else IVORY


_colour_by_name: dict[str, str] = {}
"""The name that was drawn longest ago comes first."""


def give_out_colours(names: Iterable[str]) -> None:
    """Afresh, on coming into a room. In seat order they are the same on every screen."""
    _colour_by_name.clear()
    for name in names:
        player_colour(name)


def player_colour(name: str) -> str:
    """It goes with the name, in any seat and on any evening, unless another player has it."""
    if name not in _colour_by_name:
        if len(_colour_by_name) == len(_PLAYER_COLOURS):
            del _colour_by_name[next(iter(_colour_by_name))]
        first = crc32(name.encode(errors="replace")) % len(_PLAYER_COLOURS)
        wanted = _PLAYER_COLOURS[first:] + _PLAYER_COLOURS[:first]
        _colour_by_name[name] = next(at for at in wanted if at not in _colour_by_name.values())
    _colour_by_name[name] = _colour_by_name.pop(name)
    return _colour_by_name[name]


class Felt(NamedTuple):
    light: str
    middle: str
    dark: str


_FELTS = {
    "charron": Felt(FELT_LIGHT, FELT, FELT_DARK),
    "classic": Felt("#15623A", "#0F4E2F", "#08301E"),
    "vegas": Felt("#7A1F2E", "#611725", "#380D16"),
    "live": Felt("#1C4580", "#153669", "#0B1F41"),
}
_OTHER_FELTS = (
    Felt("#51307F", "#402566", "#25153E"),
    Felt("#6B4217", "#553312", "#321E0A"),
    Felt("#3C4A5A", "#2F3B48", "#1B222B"),
    Felt("#4C5A1C", "#3C4716", "#232A0C"),
    Felt("#6E2358", "#581B46", "#341029"),
)


def felt_of(table: Table) -> Felt:
    """Each table keeps its colour, on every computer."""
    return _FELTS.get(table.id) or _OTHER_FELTS[crc32(table.id.encode()) % len(_OTHER_FELTS)]
