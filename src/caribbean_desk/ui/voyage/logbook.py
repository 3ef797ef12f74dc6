"""The logbook: places and best hands port by port, the rating, and what there is to keep."""

from functools import partial

from PySide6.QtWidgets import QWidget

from caribbean_desk.study.voyage import Back, Port, Voyage, itinerary
from caribbean_desk.ui.art.deck import ASPECT
from caribbean_desk.ui.art.pictures import paint_picture
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, Item, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Panel, Rule, Scrolled
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.kit.tile import Tile
from caribbean_desk.ui.preferences import CARD_BACK
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.shared.rating import RatingPanel
from caribbean_desk.ui.text.language import in_language, tr, tr_n
from caribbean_desk.ui.text.numbers import NOTHING_YET
from caribbean_desk.ui.text.poker import hand_name
from caribbean_desk.ui.voyage.arrival import Arrival, cards_and_last_duel
from caribbean_desk.ui.voyage.pictures import postcard, stars_in_words, stars_picture
from engine.hands.ranking import arranged


class Logbook(Page):
    def __init__(self, context: Context, voyage: Voyage) -> None:
        stars = stars_in_words(voyage.star_count, voyage.most_stars)
        total = Label(stars, Type.STRONG, theme.BRASS_LIGHT)
        super().__init__(tr("Logbook"), context.window.pop, total)
        self._context, self._voyage, self._small = context, voyage, SmallCards(context.deck)
        titles = [*[""] * (not zoom.compact), tr("Port"), "", tr("Best place"), tr("Best hand")]
        log = Grid(
            tuple(Fitted(title, Type.SMALL, theme.MUTED) for title in titles),
            *map(self._entry, voyage.ports),
            gap=(14, 3 if zoom.compact else 8),
            wide=0 if zoom.compact else 1,
        )
        ours = Back("", {"en": tr("Classic")}, 0)
        self.backs = {back.id: self._back(back) for back in (ours, *itinerary().backs)}
        backs = (
            Label(tr("Card backs"), Type.STRONG),
            row(gap=3).add(*self.backs.values(), stretch=1),
        )
        if voyage.next_port:
            side = column(RatingPanel(context, voyage.next_port.table), Rule(), *backs, STRETCH)
            pages = column(STRETCH, log, STRETCH)
        else:
            side = column(*cards_and_last_duel(context, voyage), Rule(), *backs, STRETCH)
            pages = column(Arrival(context, voyage), Rule(), log, gap=10)
        left, right = (column(Scrolled(each), margin=12) for each in (pages, side))
        self.fill(row(margin=8).add(Panel(left), stretch=1).add(Panel(right, 330)))

    def _entry(self, port: Port) -> tuple[Item, ...]:
        record, reached = self._voyage.record(port), self._voyage.is_open(port)
        place = record.place and tr("No. {place}", place=record.place)
        hand: QWidget = Drawing(lambda *_: None, 34)
        if port.contest == "duel":
            hand = Label(tr("A duel"), Type.SMALL, theme.FAINT, CENTRE)
        if record.best_hand:
            hand = self._small.picture(arranged(record.best_hand))
            hand.setToolTip(hand_name(record.best_hand))
        return (
            *([] if zoom.compact else [postcard(port, 50, 190)]),
            Label(in_language(port.name), Type.HEADING, theme.IVORY if reached else theme.FAINT),
            stars_picture([reached and star for star in self._voyage.stars(port).values()], 18),
            Label(place or NOTHING_YET, Type.STRONG, align=CENTRE),
            hand,
        )

    def _back(self, back: Back) -> Tile:
        earned, name = self._voyage.star_count >= back.stars, in_language(back.name)
        price = tr_n("{n} star", "{n} stars", back.stars)
        picture = f"backs/{back.id}" if back.id else "../cards/back"
        draw = partial(paint_picture, picture, opacity=1 if earned else 0.3)
        content = column(
            row(Drawing(draw, round(44 * ASPECT), 44)),
            Fitted(name if earned else price, Type.SMALL, theme.MUTED, CENTRE),
            gap=2,
            margin=(3, 5),
        )
        in_use = self._context.store.settings[CARD_BACK] == back.id
        tile = Tile(
            name if earned else f"{name}, {price}", content, partial(self._use, back), in_use
        )
        tile.setEnabled(earned)
        tile.setCheckable(True)
        tile.setChecked(in_use)
        return tile

    def _use(self, back: Back) -> None:
        self._context.store.settings[CARD_BACK] = back.id
        self._context.deck.choose_back(back.id)
        for identity, tile in self.backs.items():
            tile.lit = identity == back.id
            tile.setChecked(tile.lit)
            tile.update()
