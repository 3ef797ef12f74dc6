"""What the player can set, and what the window remembers."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from caribbean_desk.storage.records.settings import Setting


class Speed(StrEnum):
    OFF = auto()
    FAST = auto()
    NORMAL = auto()
    SLOW = auto()


class AdviceMode(StrEnum):
    ALWAYS = auto()
    ON_REQUEST = auto()
    AFTER_HAND = auto()


_Percent = Annotated[int, Meta(ge=0, le=100)]

SPEED = Setting("speed", Speed, Speed.NORMAL)
ADVICE = Setting("advice", AdviceMode, AdviceMode.ON_REQUEST)
LANGUAGE = Setting("language", str, "system")
TEXT_SIZE = Setting("text_size", Annotated[int, Meta(ge=100, le=200)], 100)
"""In per cent."""
VOLUME = Setting("volume", _Percent, 60)
MUTED = Setting("muted", bool, False)
FOUR_COLOURS = Setting("four_colours", bool, False)
DECK_FOLDER = Setting("deck_folder", str, "")
CARD_BACK = Setting("card_back", Annotated[str, Meta(pattern=r"^\w*$")], "")
TUTOR_PERCENT = Setting("tutor_percent", _Percent, 0)
"""The tutor speaks up before a decision that costs more than this share of the ante. 0 is off."""

PLAYER_NAME = Setting("player_name", str, "")
HINTS = Setting("hints", bool, True)
"""On for a newcomer's first hands, when hints come unasked."""
SHOWS_NUMBERS = Setting("shows_numbers", bool, False)
"""Whether a hint's table of values is unfolded."""
MUTED_COMPANIONS = Setting[tuple[str, ...]]("muted_companions", tuple[str, ...], ())
CHOSEN_CHIP = Setting("chosen_chip", int, 500)
WINDOW_PLACE = Setting("window_place", bytes, b"")

# Where the player last was. A launch resumes at the first of these four that is not empty.
LAST_ROOM = Setting("last_room", str, "")
OPEN_SITTING = Setting("open_sitting", tuple[str, str, str], ("", "", ""))
"""The activity, table and topic of the practice that is on screen."""
LAST_GAME = Setting("last_game", str, "")
"""A game with companions, a challenge, or a feature whose screen to open."""
LAST_TABLE = Setting("last_table", str, "")

FIRST_SCREEN = "start"
"""The feature that is left as `LAST_GAME` on entering a room."""
