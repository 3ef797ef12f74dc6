"""A past hand laid out on a patch of felt, as it stood at the decision or at the showdown."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.storage.history import PastHand
from caribbean_desk.ui.art.deck import ASPECT, DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, Elided, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.card_strip import CardStrip
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import gain
from caribbean_desk.ui.text.poker import card_name, card_sign, friend_name, hand_name, move_made
from engine.advice.review import Result
from engine.cards import HAND_SIZE, Card
from engine.ranking import arranged

_SMALLEST_CARD = 40
_STEP = 1.06


class Moment(Enum):
    DECISION = auto()
    SHOWDOWN = auto()


class _Spread(CardStrip):
    """As large as the felt has room for."""

    def __init__(self, art: DeckArt) -> None:
        super().__init__(art, _SMALLEST_CARD)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = int(min(self.height() / ASPECT, self.width() / HAND_SIZE / _STEP))
        step, height = round(width * _STEP), round(width * ASPECT)
        left = (self.width() - width - step * (HAND_SIZE - 1)) // 2
        with QPainter(self) as painter:
            for place, face in enumerate(self.faces):
                where = QRectF(left + place * step, (self.height() - height) // 2, width, height)
                self._art.paint(painter, face, where)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # No taller than its cards, so that the captions stay close to them.
        self.setMaximumHeight(int(self.width() / HAND_SIZE / _STEP * ASPECT) + 1)


class _Place(QWidget):
    def __init__(self, art: DeckArt) -> None:
        super().__init__()
        self.cards = _Spread(art)
        self._who = Elided("", Type.STRONG, theme.BRASS, CENTRE)
        self._what = Label(align=CENTRE, wrap=True)
        self.setLayout(
            column(STRETCH, self._who, gap=4).add(self.cards, stretch=100).add(self._what, STRETCH)
        )

    def lay(self, who: str, faces: Sequence[Card | None], what: str) -> None:
        self._who.say(who)
        self.cards.lay(faces)
        self._what.say(what)


class PastFelt(QWidget):
    def __init__(self, art: DeckArt) -> None:
        super().__init__()
        self.dealer, self.mine, self.friend = _Place(art), _Place(art), _Place(art)
        self.setLayout(column().add(self.dealer, self.mine, stretch=4).add(self.friend, stretch=3))

    def lay(self, hand: PastHand, moment: Moment) -> None:
        dealer, mine, other = hand.reveal.dealer, hand.reveal.mine, hand.reveal.other
        friend = friend_name(hand.names.friend)
        self.friend.setVisible(other is not None)
        if moment is Moment.DECISION:
            upcard = tr("Upcard: {card}", card=card_name(dealer[-1]))
            self.dealer.lay(tr("Dealer"), [*[None] * (HAND_SIZE - 1), dealer[-1]], upcard)
            self.mine.lay(tr("You"), arranged(mine.cards), hand_name(mine.cards))
            self.friend.lay(friend, [None] * HAND_SIZE, tr("Hidden until the showdown"))
            return
        self.dealer.lay(tr("Dealer"), arranged(dealer), hand_name(dealer))
        self.mine.lay(tr("You"), arranged(mine.final), f"{hand_name(mine.final)} · {_play(mine)}")
        if other:
            story = (hand_name(other.final), move_made(other.move), gain(other.ledger.net))
            self.friend.lay(friend, arranged(other.final), " · ".join(story))


def _play(mine: Result) -> str:
    if mine.action.discard is None:
        return move_made(mine.action.move)
    (bought,) = set(mine.final) - set(mine.cards)
    return tr("Swapped {old} for {new}", old=card_sign(mine.action.discard), new=card_sign(bought))
