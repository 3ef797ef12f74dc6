"""One place for learning, at whichever table is chosen along its top."""

import asyncio
from enum import StrEnum, auto
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from caribbean_desk.play.solo import solo_sessions
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.study.edges import ante_in_use, fetch_card, remembered_card
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Tile
from caribbean_desk.ui.kit.labels import CENTRE, Label, ProgressBar
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.tasks import on_new_day
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.learn.bankroll import Bankroll
from caribbean_desk.ui.learn.card import CardSection
from caribbean_desk.ui.learn.daily import daily_section
from caribbean_desk.ui.learn.sections import rating_section, run_section, themes_section
from caribbean_desk.ui.shared.pickers import TableChoice
from caribbean_desk.ui.text.language import tr
from engine.chips import Chips
from engine.tables.table import Table


class Section(StrEnum):
    RUN = auto()
    TODAY = auto()
    RATING = auto()
    THEMES = auto()
    CARD = auto()
    BANKROLL = auto()


SECTION = Setting("learn_section", Section, Section.RUN)
TABLE = Setting("drill_table", str, "")


def _titles() -> dict[Section, tuple[str, str]]:
    return {
        Section.RUN: (tr("The run"), tr("How far can you get?")),
        Section.TODAY: (tr("Today's ten"), tr("One try a day")),
        Section.RATING: (tr("Rating"), tr("Your own house edge")),
        Section.THEMES: (tr("Themes"), tr("Rules, and your mistakes")),
        Section.CARD: (tr("Strategy card"), tr("Rules to take with you")),
        Section.BANKROLL: (tr("Bankroll"), tr("How long chips last")),
    }


class LearnScreen(Page):
    gives_advice = True

    _fitted = Signal(float)
    """With the share of a card's fitting that is done."""

    def __init__(self, context: Context, start: str = "", table: Table | None = None) -> None:
        """`start` is a section's name."""
        self._context, self._settings = context, context.store.settings
        self.tables = TableChoice(context.store, self._choose_table, table or self._settings[TABLE])
        super().__init__(tr("Learn"), context.window.pop, self.tables)
        self.section = Section(start) if start in set(Section) else self._settings[SECTION]
        self.content: QWidget | None = None
        self._page = Refilled()
        self._fitting: asyncio.Task[Any] | None = None
        self.tiles = {section: self._tile(section, *names) for section, names in _titles().items()}
        sections = Holder(column(Scrolled(column(*self.tiles.values(), STRETCH, gap=4))), 176)
        self.fill(row(sections, margin=10).add(Panel(column(self._page, margin=6)), stretch=1))
        on_new_day(self, self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        """Also on the return from a lesson, which has changed what there is to show."""
        if not event.spontaneous():
            self._refresh()

    def choose(self, section: Section) -> None:
        if section is not self.section:
            self.section = self._settings[SECTION] = section
            self._show()
            self.setFocus()
            announce.announce(self, _titles()[section][0])

    def press(self, key: str) -> bool:
        if key not in ("Up", "Down"):
            return super().press(key)
        sections = list(Section)
        step = 1 if key == "Down" else -1
        self.choose(sections[(sections.index(self.section) + step) % len(sections)])
        return True

    def _refresh(self) -> None:
        if not isinstance(self.content, Bankroll):  # Its form would lose what was typed.
            self._show()

    def _tile(self, section: Section, title: str, brief: str) -> Tile:
        words = (Label(title, Type.STRONG), Label(brief, Type.SMALL, theme.MUTED, wrap=True))
        return Tile(title, column(*words, gap=2, margin=(12, 9)), partial(self.choose, section))

    def _choose_table(self, table: Table) -> None:
        self._settings[TABLE] = table.id
        if self._fitting:
            self._fitting.cancel()
            self._fitting = None
        self._show()

    def _show(self) -> None:
        for section, tile in self.tiles.items():
            tile.light(section is self.section)
            tile.update()
        try:
            content = self._build(self.tables.value)
        except StorageError as error:
            self._context.report(error)
            content = column()
        self.content = Holder(content) if isinstance(content, QLayout) else content
        self._page.refill(column(self.content))

    def _build(self, table: Table) -> QWidget | QLayout:
        context = self._context
        match self.section:
            case Section.RUN:
                return run_section(context, table)
            case Section.RATING:
                return rating_section(context, table)
            case Section.TODAY:
                return daily_section(context, table)
            case Section.BANKROLL:
                return Bankroll(self._settings, context.window, context.tasks, table)
        ante = table.usual_ante
        if self.section is Section.CARD:
            ante = ante_in_use(table, solo_sessions(context.store).get(table.id))
        if not (card := remembered_card(self._settings, table, ante)):
            return self._waiting(table, ante)
        if self.section is Section.CARD:
            return CardSection(context, table, card, ante)
        return themes_section(context, table, card)

    def _waiting(self, table: Table, ante: Chips) -> QWidget:
        """The fitting goes on in any section, until another table is chosen."""
        if not self._fitting:
            self._fitting = self._context.tasks.spawn(self._fit(table, ante), self)
        if self._fitting.done():
            return Label(
                tr("The strategy could not be worked out."), colour=theme.LOSS, align=CENTRE
            )
        text = Label(tr("Working out the strategy for this table…"), align=CENTRE, wrap=True)
        bar = ProgressBar(text.text())
        self._fitted.connect(bar.show_share)
        return Holder(column(STRETCH, text, bar, STRETCH, margin=40))

    async def _fit(self, table: Table, ante: Chips) -> None:
        await fetch_card(self._settings, table, ante, self._fitted.emit)
        if remembered_card(self._settings, table, ante):
            self._fitting = None
        if self.section in (Section.CARD, Section.THEMES):
            QTimer.singleShot(0, self, self._show)  # By then this task is done.
