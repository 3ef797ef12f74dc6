"""The dealer's cards over the player's, each under a caption."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, write
from caribbean_desk.ui.kit.labels import CENTRE, Fitted
from caribbean_desk.ui.kit.layouts import STRETCH, column
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.shared.cards.felt_panel import CardPlace, CardRow
from caribbean_desk.ui.shared.cards.small import HEIGHT, SmallCards
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import card_name, card_names, card_sign, hand_name
from engine.advice.open_hands.causes import Group, cards_that_matter
from engine.advice.position import Position
from engine.deal.actions import Action, buy
from engine.hands.cards import HAND_SIZE, Card
from engine.hands.ranking import arranged

_CAPTION = 16


class TwoHands(QWidget):
    def __init__(self, art: DeckArt, press: Callable[[int], object] | None = None) -> None:
        """With `press`, the player's cards are buttons, each with a tag under it."""
        super().__init__()
        places = range(HAND_SIZE)
        self.tags = [Fitted(style=Type.STRONG, align=CENTRE) for _ in places if press]
        self.dealer = CardRow([CardPlace(art, None) for _ in places], 82)
        self.mine = CardRow(
            [CardPlace(art, press and partial(press, at)) for at in places], 92, self.tags
        )
        self._theirs = Fitted("", Type.STRONG, theme.BRASS_LIGHT, CENTRE)
        self._ours = Fitted("", Type.STRONG, theme.BRASS_LIGHT, CENTRE)
        self.seen = _SeenCards(art)
        hands = (self._theirs, self.dealer, STRETCH, self.seen, STRETCH, self._ours, self.mine)
        self.setLayout(column(STRETCH, *hands, STRETCH, gap=2))
        self.seen.hide()

    def lay_seen(self, position: Position, marked: bool) -> None:
        """The other seats' open cards, if any. `marked` picks out those to count."""
        self.seen.show_position(position, marked)

    def lay(
        self, mine: Sequence[Card], upcard: Card | None, dealer: Sequence[Card] = (), play: str = ""
    ) -> None:
        """Cards that are not given lie face down. `play` says what the player did."""
        backs: list[Card | None] = [None] * HAND_SIZE
        self.mine.lay_plain(arranged(tuple(mine)) if mine else backs)
        self.dealer.lay_plain(arranged(tuple(dealer)) if dealer else [*backs[1:], upcard])
        for place in self.dealer.places:
            place.setChecked(bool(dealer) and place.card == upcard)
        shown = tr("Upcard: {card}", card=card_sign(upcard)) if upcard else ""
        self._theirs.say(_caption(tr("Dealer"), dealer, shown))
        self._ours.say(_caption(tr("You"), mine, play))

    def lay_to_answer(
        self, held: Sequence[Card], may_swap: bool, chosen: Action | None, best: Action | None
    ) -> None:
        """After `lay`. `held` are the player's face-up cards, in the order in which they lie."""
        spots = zip_longest(held, self.mine.places, self.tags)
        for number, (card, place, tag) in enumerate(spots, start=1):
            place.setEnabled(may_swap)
            tag.say(str(number) if may_swap else " ", theme.MUTED)
            if not card:
                continue
            name = tr("Your card {number}: {card}", number=number, card=card_name(card))
            place.lay(card, name, ringed=buy(card) == (best or chosen))
            if buy(card) == best:
                tag.say(f"★ {tr('Best', 'the best card to swap')}", theme.BRASS_LIGHT)
            elif buy(card) == chosen:
                tag.say(tr("Chosen", "the card chosen to swap"), theme.IVORY)


class _SeenCards(Drawing):
    """In one row and by rank, so that they are easy to count."""

    def __init__(self, art: DeckArt) -> None:
        super().__init__(self._paint, _CAPTION + HEIGHT + 4)
        self._art = art
        self._cards: dict[Card, bool] = {}

    def show_position(self, position: Position, marked: bool) -> None:
        groups = cards_that_matter(position)
        matter = groups[Group.UPCARD_RANK] + groups[Group.OUTS] if marked else position.seen
        self._cards = {card: card in matter for card in sorted(position.seen, reverse=True)}
        self.setAccessibleName(tr("Open cards: {cards}", cards=card_names(tuple(self._cards))))
        self.setHidden(not position.seen)
        self.update()

    def _paint(self, painter: QPainter, where: QRectF) -> None:
        top, small = px(_CAPTION), SmallCards(self._art)
        caption = QRectF(0, 0, where.width(), top)
        write(painter, caption, tr("The other players' cards"), Type.SMALL, px(11), theme.MUTED)
        step = min(where.width() / (len(self._cards) or 1), px(23))
        left = (where.width() - step * len(self._cards)) / 2
        for place, (card, matters) in enumerate(self._cards.items()):
            painter.setOpacity(1 if matters else 0.6)
            small.paint_one(painter, card, QRectF(left + place * step, top, step - 1, px(HEIGHT)))


def _caption(who: str, cards: Sequence[Card], more: str) -> str:
    return " · ".join(filter(None, (who, hand_name(tuple(cards)) if cards else "", more)))
