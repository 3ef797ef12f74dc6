"""A past hand laid out on a patch of felt, as it stood at the decision or at the showdown."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.history import PastHand
from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, Elided, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.panels.cards import CardStrip
from caribbean_desk.ui.words.language import tr
from caribbean_desk.ui.words.numbers import gain
from caribbean_desk.ui.words.poker import card_name, card_sign, hand_name, move_made
from engine.advice.review import Result
from engine.cards import HAND_SIZE, Card
from engine.ranking import arranged


class Moment(Enum):
    DECISION = auto()
    SHOWDOWN = auto()


class _Place(QWidget):
    def __init__(self, art: DeckArt, width: int) -> None:
        super().__init__()
        self.cards = CardStrip(art, width)
        self._who = Elided("", Type.STRONG, theme.BRASS, CENTRE)
        self._what = Label(align=CENTRE, wrap=True)
        self.setLayout(column(self._who, row(STRETCH, self.cards, STRETCH), self._what, gap=4))

    def lay(self, who: str, faces: Sequence[Card | None], what: str) -> None:
        self._who.say(who)
        self.cards.lay(faces)
        self._what.say(what)


class PastFelt(QWidget):
    def __init__(self, art: DeckArt) -> None:
        super().__init__()
        self.dealer, self.mine, self.friend = _Place(art, 68), _Place(art, 68), _Place(art, 40)
        places = (self.dealer, STRETCH, self.mine, STRETCH, self.friend)
        self.setLayout(column(STRETCH, *places, gap=2))

    def lay(self, hand: PastHand, moment: Moment) -> None:
        dealer, mine, other = hand.reveal.dealer, hand.reveal.mine, hand.reveal.other
        friend = hand.names.friend or tr("Your friend")
        self.friend.setVisible(other is not None)
        if moment is Moment.DECISION:
            upcard = tr("Upcard: {card}", card=card_name(dealer[-1]))
            self.dealer.lay(tr("Dealer"), [*[None] * (HAND_SIZE - 1), dealer[-1]], upcard)
            self.mine.lay(tr("You"), arranged(mine.cards), hand_name(mine.cards))
            self.friend.lay(friend, [None] * HAND_SIZE, tr("Hidden until the showdown"))
            return
        self.dealer.lay(tr("Dealer"), arranged(dealer), hand_name(dealer))
        self.mine.lay(tr("You"), arranged(mine.final), f"{hand_name(mine.final)} · {_deed(mine)}")
        if other:
            story = (hand_name(other.final), move_made(other.move), gain(other.ledger.net))
            self.friend.lay(friend, arranged(other.final), " · ".join(story))


def _deed(mine: Result) -> str:
    if mine.action.discard is None:
        return move_made(mine.action.move)
    (bought,) = set(mine.final) - set(mine.cards)
    return tr("Swapped {old} for {new}", old=card_sign(mine.action.discard), new=card_sign(bought))
