"""What stands in the place of hands when there are none to show."""

from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, Label
from caribbean_desk.ui.kit.layouts import STRETCH, Item, column, row
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.cards.strip import card_strip
from engine.hands.cards import HAND_SIZE


class Placeholder(Holder):
    def __init__(self, art: DeckArt, title: str, text: str = "", *below: Item) -> None:
        backs = card_strip(art, [None] * HAND_SIZE, 72, step=0.5)
        backs.setAccessibleName("")
        words = column(
            Label(title, Type.TITLE, theme.BRASS, CENTRE, wrap=True),
            Label(text, Type.BODY, theme.MUTED, CENTRE, wrap=True),
        )
        middle = (backs, Holder(words, 460), *below)
        super().__init__(
            column(STRETCH, *(row(STRETCH, each, STRETCH) for each in middle), STRETCH, gap=16)
        )
