"""The journey's end: how far the player has come, who sees them off, and what they take away."""

from functools import partial

from caribbean_desk.study.edges import remembered_edge
from caribbean_desk.study.rating import level_at, rating_at
from caribbean_desk.study.voyage import Voyage, itinerary
from caribbean_desk.ui.art.pictures import portrait
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Item, column, row
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.rating import level_name, of_the_ante
from caribbean_desk.ui.voyage.pictures import face
from engine.practice.rating import Level
from engine.strategy.card import strategy_card


def arrival(context: Context, voyage: Voyage) -> Box:
    rivals = dict.fromkeys(name for port in voyage.ports for name in port.companions)
    # One table stands for all those that share its card.
    tables = {strategy_card(port.table): port.table for port in reversed(voyage.ports)}.values()
    show_card = partial(context.navigator.push, "learn", "card")
    cards = (Button(table_title(table.name), partial(show_card, table)) for table in tables)
    dare = tr("One opponent is left, and it never makes a mistake.")
    if voyage.record(voyage.finale).flawless:
        dare = f"★ {tr('You have matched Shark.')}"
    return column(
        Fitted(tr("You have crossed the sea"), Type.TITLE, theme.BRASS, CENTRE),
        row(STRETCH, *(face(name, 36 if zoom.compact else 48) for name in rivals), STRETCH, gap=4),
        Label(tr("Every rival has come down to the quay to see you off."), align=CENTRE, wrap=True),
        STRETCH,
        *_then_and_now(context, voyage),
        STRETCH,
        note(tr("Your strategy cards, to keep")),
        row(*cards, gap=4),
        row(portrait(voyage.finale.companions[0], 36)).add(paragraph(dare), stretch=1),
        gap=3 if zoom.compact else 8,
    )


def _then_and_now(context: Context, voyage: Voyage) -> list[Item]:
    store, table = context.store, voyage.ports[-1].table
    level, known = level_at(store, table), remembered_edge(store.settings, table)
    if not (level and known and (now := rating_at(store, table).cost)):
        test = partial(context.navigator.push, "learn", "rating", table)
        return [Button(tr("Take the test"), test, "T")]
    first, edge = voyage.first_rating().cost, known.percent / 100
    began = first.mean if first else itinerary().first_rule_cost
    shares = {"then": of_the_ante(edge + began), "now": of_the_ante(edge + now.mean)}
    story = tr(
        "When you set out, the house kept {then} of your antes. Now it keeps {now}.", **shares
    )
    if not first:
        story = tr(
            "With one rule, the house kept {then} of your antes. Now it keeps {now}.", **shares
        )
    levels = dict.fromkeys(map(level_name, (Level.of(began), level)))
    return [
        Fitted(" → ".join(levels), Type.DISPLAY, theme.BRASS_LIGHT, CENTRE),
        Label(story, align=CENTRE, wrap=True),
    ]
