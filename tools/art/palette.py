"""The inks that the deck and the icon are printed with."""

from dataclasses import dataclass

IVORY = "#FBF6E9"
CARD_EDGE = "#D8CDB2"
INK = "#15161F"
GOLD = "#EDBE55"
BRASS = "#D9B566"
BRONZE = "#B5822E"
CORAL = "#E8705A"
RED = "#CE2018"
WINE = "#8E1B26"
NAVY = "#1D2F58"
FELT = "#0B4A4A"
TEAL = "#12807C"
LAGOON = "#56BDB2"
BLUE = "#1449D6"
GREEN = "#007D66"
STEEL = "#BFD0D6"
SILVER = "#E9E6E0"
CHESTNUT = "#6B3219"


@dataclass(frozen=True)
class Livery:
    """A suit's colours: its pips, and what its court wears and stands against."""

    pip: str
    robe: str
    trim: str
    sky: str


@dataclass(frozen=True)
class Skin:
    light: str
    shade: str
    lips: str


SAND = Skin("#F7D5B0", "#E9B88C", "#C4564A")
HONEY = Skin("#E8B37F", "#D69862", "#B2453A")
CINNAMON = Skin("#CE9160", "#B87848", "#96382E")
COCOA = Skin("#B17748", "#985F36", "#7A2C25")

TWO_COLOUR = {
    "spades": Livery(INK, NAVY, LAGOON, "#DCE3E6"),
    "hearts": Livery(RED, RED, NAVY, "#F9DCCB"),
    "diamonds": Livery(RED, RED, TEAL, "#F8E4B8"),
    "clubs": Livery(INK, "#173A3C", CORAL, "#DAE8D6"),
}

# The green leans to blue and the red to orange, which keeps them apart without red or green cones.
FOUR_COLOUR_CHANGES = {
    "diamonds": Livery(BLUE, BLUE, CORAL, "#D6E3F7"),
    "clubs": Livery(GREEN, GREEN, NAVY, "#D3EBD9"),
}
