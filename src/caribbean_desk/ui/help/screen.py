"""Help: the rules, the pay tables, strategy, the figures, the keys, and About."""

from functools import partial

from caribbean_desk.ui.context import Context
from caribbean_desk.ui.help import manual
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.labels import RIGHT, Elided, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, Item, column, row
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.tabs import TabbedPage
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.shared.tables.stakes import Spot, side_spots_at, spot_name
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import pay_line_name, table_title
from caribbean_desk.ui.text.tables import options_explained, prizes_of
from engine.hands.ranking import CATEGORIES
from engine.tables.table import CHARRON, Table


class HelpScreen(TabbedPage):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Help"), context.window.pop)
        tables = context.store.tables.tables()
        usual = context.store.tables.find(context.store.settings[LAST_TABLE]) or CHARRON
        hands = partial(context.navigator.show_ranking, usual)
        card = partial(context.navigator.push, "learn", "card")
        rules, strategy = _essays("rules"), _essays("strategy")
        rules[1].append(row(Button(tr("The ten hands, in pictures"), hands), STRETCH))
        strategy[0].append(row(Button(tr("Open the strategy card"), card), STRETCH))
        chapters: dict[str, list[list[Item]]] = {
            tr("Rules"): rules,
            tr("Pay tables"): [_pay_table(table) for table in tables],
            tr("Friends"): _essays("friends"),
            tr("Advice"): strategy,
            tr("Keys"): [_keys(*each) for each in manual.key_lists(context.window.commands)],
            tr("About"): _essays("about"),
        }
        self.fill_tabs({title: list(map(_panel, parts)) for title, parts in chapters.items()})


def _panel(section: list[Item]) -> Panel:
    return Panel(column(*section, STRETCH, gap=6, margin=(16, 12)))


def _essays(chapter: str) -> list[list[Item]]:
    sections = manual.chapter(chapter)
    return [[heading(title), *map(paragraph, text.split("\n"))] for title, text in sections]


def _pay_table(table: Table) -> list[Item]:
    bets = (spot_name(table, spot) for spot in (Spot.RAISE, *side_spots_at(table)))
    titles = (None, *(Label(bet, Type.STRONG, align=RIGHT) for bet in bets))
    prizes = {pay_line_name(hand): prizes_of(table, hand, _odds) for hand in reversed(CATEGORIES)}
    lines = ((Label(hand), *(Label(each, align=RIGHT) for each in prizes[hand])) for hand in prizes)
    title = Elided(table_title(table.name), Type.HEADING, theme.BRASS)
    notes = map(note, [*options_explained(table), *manual.about_table(table)])
    return [title, Grid(titles, *lines, gap=(14, 4)), *notes]


def _odds(prize: int) -> str:
    return tr("{odds} to 1", odds=count(prize))


def _keys(title: str, keys: list[tuple[str, str]]) -> list[Item]:
    lines = [(Label(key, Type.STRONG, theme.BRASS), paragraph(does)) for key, does in keys]
    return [heading(title), Grid(*lines, gap=(16, 5), wide=1)]
