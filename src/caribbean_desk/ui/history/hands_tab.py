"""The list of hands: filtered, sorted, replayed, exported or erased."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.data_folder.recovery import back_up
from caribbean_desk.storage.errors import Unavailable
from caribbean_desk.storage.records.catalogue import Catalogue, Filter, SortKey
from caribbean_desk.study.sittings.mistakes import OwnMistakes
from caribbean_desk.study.sittings.sitting import mistakes_in
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.history.hands_view import HandsView
from caribbean_desk.ui.history.model import COLUMNS, HistoryModel
from caribbean_desk.ui.history.replay import open_hand
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Elided
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.shared.cards.placeholder import Placeholder
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import count

_PRACTISED_AT_ONCE = 50


class HandsTab(QWidget):
    def __init__(
        self, context: Context, unfilter: Callable[[], object], erased: Callable[[], object]
    ) -> None:
        super().__init__()
        self._context, self._erased, tasks = context, erased, context.tasks
        self.hands = HistoryModel(context.store)
        self.hands.failed.connect(context.report)
        self.view = HandsView(self.hands, SmallCards(context.deck))
        self.view.doubleClicked.connect(self._open)
        self.view.sort_requested.connect(self._sort_by)
        why = tr("None of your hands matches these filters.")
        show_all = Button(tr("Show every hand"), unfilter, "A")
        self._no_match = Placeholder(context.deck, tr("No hands match"), why, show_all)
        self._shown = Elided(colour=theme.MUTED)
        export = Button(tr("Export…"), context.navigator.export_hands, "E", Look.QUIET)
        erase = Button(tr("Erase…"), lambda: tasks.spawn(self._erase(), self), "Del", Look.QUIET)
        self._practise = Button(tr("Practise these"), self._open_practice, "P")
        self._replay = Button(tr("Replay"), self._open, "Return", Look.MAIN)
        footer = row().add(self._shown, stretch=1).add(export, erase, self._practise, self._replay)
        listed = Panel(column(self.view, self._no_match, margin=(8, 6)))
        self.setLayout(column(gap=6).add(listed, stretch=1).add(footer))

    def show_hands(self, wanted: Filter) -> None:
        if wanted.mistakes_only != self.hands.wanted.mistakes_only:
            self.hands.key = SortKey.COST if wanted.mistakes_only else SortKey.PLAYED
            self.hands.descending = True
        self.hands.show(wanted)
        self._refresh()
        if self.isVisible():
            announce.announce(self, self._shown.text())

    def showEvent(self, event: QShowEvent) -> None:
        self.hands.reread()  # Practice may have corrected some.

    def _sort_by(self, place: int) -> None:
        """Figures start from the largest and words from A. Asking again reverses the order."""
        key = COLUMNS[place]
        in_words = key in (SortKey.TABLE, SortKey.MOVE, SortKey.OUTCOME)
        descending = not (self.hands.descending if key is self.hands.key else in_words)
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        self.hands.sort(place, order)
        self._refresh()

    def _refresh(self) -> None:
        found, total = len(self.hands.ids), self.hands.total
        self.view.setHidden(not found)
        self._no_match.setHidden(bool(found))
        self._replay.setEnabled(bool(found))
        self._practise.setHidden(not (found and self.hands.wanted.mistakes_only))
        self.view.setCurrentIndex(self.hands.index(0, COLUMNS.index(self.hands.key)))
        self._shown.say(
            tr_n("{n} hand", "{n} hands", found)
            if found == total
            else tr("{found} of {total} hands", found=count(found), total=count(total))
        )

    def _open_practice(self) -> None:
        """Unfiltered, it goes on with the mistakes that are still to correct."""
        store, hands = self._context.store, self.hands
        mistakes, is_unfiltered = mistakes_in(store), hands.wanted == Filter(mistakes_only=True)
        left = mistakes.at_the_table() if is_unfiltered else []
        chosen = left or mistakes.at_the_table(hands.ids[:_PRACTISED_AT_ONCE])
        self._context.navigator.push("practice", OwnMistakes(store, chosen))

    def _open(self) -> None:
        if replay := open_hand(self._context, self.hands.ids, self.view.currentIndex().row()):
            replay.moved.connect(self.view.go_to)

    async def _erase(self) -> None:
        text = tr(
            "This erases every finished hand for good, whatever the filters show. Your "
            "statistics and mistakes go too. Your chips and games in progress stay.\n\n"
            "Hands to erase: {hands}",
            hands=count(Catalogue(self._context.store.database).count()),
        )
        answers = [tr("Keep them"), tr("Erase every hand")]
        if await self._context.window.ask(tr("Erase the history?"), text, answers) != 1:
            return
        self._context.store.history.erase()
        self._erased()
        self._context.window.tell(tr("The history is erased."))
        self._context.tasks.spawn(_renew_backup(self._context))


async def _renew_backup(context: Context) -> None:
    """The old backup still holds the erased hands."""
    with suppress(Unavailable):  # The regular backup will try again.
        await asyncio.to_thread(back_up, context.store.folder)
