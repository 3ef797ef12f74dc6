"""Help: the rules, the pay tables, strategy, the figures, the keys, and About."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollBar, QStackedLayout

from caribbean_desk import __version__
from caribbean_desk.play.solo import solo_sessions
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.help import manual
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, Item, column, row
from caribbean_desk.ui.kit.screen import Page, key_name
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.pays import pay_lines
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import bonus_name, table_title
from engine.tables import TABLES, BonusKind, Table

_SCROLLING = {
    "Up": QScrollBar.SliderAction.SliderSingleStepSub,
    "Down": QScrollBar.SliderAction.SliderSingleStepAdd,
    "PgUp": QScrollBar.SliderAction.SliderPageStepSub,
    "PgDown": QScrollBar.SliderAction.SliderPageStepAdd,
}


class HelpScreen(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Help"), context.window.pop)
        saved = {name: session.table for name, session in solo_sessions(context.store).items()}
        chapters: dict[str, list[list[Item]]] = {
            tr("Rules"): _essays(manual.rules),
            tr("Pay tables"): [_pay_table(table) for table in (TABLES | saved).values()],
            tr("Strategy"): _essays(manual.strategy),
            tr("Luck and skill"): _essays(manual.figures),
            tr("Keys"): [_keys(title, keys) for title, keys in manual.key_lists()],
            tr("About"): _essays(lambda: manual.about(__version__)),
        }
        self.chapters = [_chapter(sections) for sections in chapters.values()]
        self._pages = QStackedLayout()
        for chapter in self.chapters:
            self._pages.addWidget(chapter)
        self.tabs = Choice(tr("Help"), dict(enumerate(chapters)), 0, self._pages.setCurrentIndex)
        body = column(row(STRETCH, self.tabs, STRETCH), gap=12, margin=12)
        self.fill(body.add(Holder(self._pages), stretch=1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key in _SCROLLING:
            self.chapters[self.tabs.value].verticalScrollBar().triggerAction(_SCROLLING[key])
        elif key in ("Left", "Right"):
            self.tabs.choose((self.tabs.value + (1 if key == "Right" else -1)) % len(self.chapters))
        else:
            super().keyPressEvent(event)


def _chapter(sections: list[list[Item]]) -> Scrolled:
    panels = [Panel(column(*section, STRETCH, gap=6, margin=(18, 14)), 480) for section in sections]
    pairs = [row(STRETCH, *panels[at : at + 2], STRETCH, gap=12) for at in range(0, len(panels), 2)]
    return Scrolled(column(*pairs, STRETCH, gap=12))


def _essays(source: Callable[[], list[tuple[str, str]]]) -> list[list[Item]]:
    return [[heading(title), *map(paragraph, text.split("\n"))] for title, text in source()]


def _pay_table(table: Table) -> list[Item]:
    def cells(hand: str, *prizes: str, style: Type = Type.BODY) -> tuple[Item, ...]:
        return Label(hand, style), *(Label(prize, style, align=RIGHT) for prize in prizes)

    lines = [
        cells(
            line.name,
            tr("{odds} to 1", odds=count(line.raise_pays)),
            count(line.bonus_pays) if line.bonus_pays else "",
        )
        for line in pay_lines(table)
    ]
    titles = cells("", tr("Raise", "the stake"), bonus_name(table), style=Type.STRONG)
    if table.bonus_kind is BonusKind.FIFTH:
        bonus = tr(
            "The bonus is a fifth of the ante. It pays this many to 1, and its stake returns."
        )
    else:
        bonus = tr("The side bet is one chip, which the slot keeps. It pays this many chips.")
    return [heading(table_title(table.name)), Grid(titles, *lines, gap=(36, 7)), note(bonus)]


def _keys(title: str, keys: list[tuple[str, str]]) -> list[Item]:
    lines = [(Label(key, Type.STRONG, theme.BRASS), paragraph(does)) for key, does in keys]
    return [heading(title), Grid(*lines, gap=(16, 5), wide=1)]
