"""The journey's end: the player's level beside how they began, and what they take away."""

from functools import partial

from PySide6.QtGui import QShowEvent

from caribbean_desk.study.edges import remembered_edge
from caribbean_desk.study.rating import level_at, rating_at
from caribbean_desk.study.voyage import Voyage, itinerary
from caribbean_desk.ui.art.portraits import portrait
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label, note, paragraph
from caribbean_desk.ui.kit.layouts import Box, Item, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Rule
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.kit.tile import Tile
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.shared.rating import gauge
from caribbean_desk.ui.shared.sparkle import Sparkle
from caribbean_desk.ui.text.language import listed, tr, tr_n
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.rating import level_name, of_the_ante, own_edge, range_in_words
from caribbean_desk.ui.voyage.pictures import postcard
from caribbean_desk.ui.voyage.port import play_contest
from engine.hands.ranking import arranged
from engine.practice.rating import Cost, Level
from engine.strategy.card import StrategyCard, strategy_card
from engine.tables.table import Table


class Arrival(Holder):
    def __init__(self, context: Context, voyage: Voyage) -> None:
        self._context, store, table = context, context.store, voyage.ports[-1].table
        self._title = Fitted(tr("You have crossed the sea"), Type.TITLE, theme.BRASS, CENTRE)
        body = column(
            *[] if zoom.compact else [postcard(voyage.ports[-1], 160)], self._title, gap=6
        )
        level_at(store, table)  # It brings the latest hands into the rating.
        rating, known = rating_at(store, table), remembered_edge(store.settings, table)
        edge, self._said = known.percent / 100 if known else 0, ""
        if now := rating.cost:
            began, caption = voyage.first_rating().cost, tr("When you set out")
            if began is None:
                began, caption = Cost(*[itinerary().first_rule_cost] * 3), tr("With one rule")
            then = _standing(caption, began, edge, theme.MUTED)
            arrow = Label("→", Type.DISPLAY, theme.BRASS, CENTRE)
            today = _standing(tr("Now"), now, edge, theme.BRASS_LIGHT)
            self._said = f"{own_edge(now, edge)} {range_in_words(rating, now, edge)}"
            body.add(row().add(then, stretch=1).add(arrow).add(today, stretch=1))
            body.add(gauge(now, began), paragraph(f"{table_title(table.name)} · {self._said}"))
        else:
            test = partial(context.navigator.push, "learn", "rating", table)
            body.add(Button(tr("Take the test"), test, "T"))
        super().__init__(body)

    def showEvent(self, event: QShowEvent) -> None:
        if self._said and (screen := self._context.window.top):
            announce.announce(self, f"{self._title.text()}. {self._said}")
            self._said = ""
            self._context.sounds.play(Sound.JACKPOT)
            Sparkle(screen, self._context.store.settings).burst(self._title, 80)


def _standing(caption: str, cost: Cost, edge: float, ink: str) -> Box:
    against = tr("House edge {share}", share=of_the_ante(edge + cost.mean))
    return column(
        Label(caption, Type.SMALL, theme.MUTED, CENTRE),
        Fitted(
            level_name(Level.of(cost.mean)),
            Type.TITLE if zoom.compact else Type.DISPLAY,
            ink,
            CENTRE,
        ),
        Fitted(against, Type.HEADING, ink, CENTRE),
        gap=0,
    )


def cards_and_last_duel(context: Context, voyage: Voyage) -> list[Item]:
    """The strategy card of each table on the way, and the last duel."""
    cards: dict[StrategyCard, list[Table]] = {}
    for table in dict.fromkeys(port.table for port in voyage.ports):
        cards.setdefault(strategy_card(table), []).append(table)
    finale = itinerary().finale
    dare = tr("One opponent is left, and it never makes a mistake.")
    if voyage.record(finale).flawless:
        dare = f"★ {tr('You have matched Shark.')}"
    duel = Button(
        tr("Duel with Shark"), partial(play_contest, context, finale), "Return", Look.MAIN
    )
    return [
        Label(tr("Your strategy cards, to keep"), Type.STRONG),
        *(_card_tile(context, *each) for each in cards.items()),
        Rule(),
        row(portrait(finale.companions[0], 48)).add(paragraph(dare), stretch=1),
        duel,
    ]


def _card_tile(context: Context, card: StrategyCard, tables: list[Table]) -> Tile:
    names = listed([table_title(table.name) for table in tables])
    hand, upcard = card.lines[1].position()
    picture = SmallCards(context.deck).picture(
        arranged(hand), upcard, card.lines[1].rule.discard(hand)
    )
    rules = tr_n("{n} rule", "{n} rules", len(card.lines))
    content = column(
        Label(names, Type.STRONG, theme.BRASS_LIGHT),
        row(picture, note(rules)),
        gap=2,
        margin=(10, 6),
    )
    return Tile(
        f"{names}. {rules}", content, partial(context.navigator.push, "learn", "card", tables[0])
    )
