"""The editor: a table's rules on one side, and their exact price on the other."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker

from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.storage.tables.file import table_text
from caribbean_desk.storage.tables.library import ListedTable
from caribbean_desk.study.child import CountFailed
from caribbean_desk.study.edges import Pricer
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.editor.form import Contents, RulesForm
from caribbean_desk.ui.editor.price_panel import Priced, PricePanel
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.files import pick_new_file, pick_table_file, write_file
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Centred, Panel, Refilled, Scrolled
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.shared.pickers import Picker
from caribbean_desk.ui.shared.tables.picker import remove_table
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.tables import titles_of
from engine.tables.table import LONGEST_NAME, Table


class EditorScreen(Page):
    def __init__(self, context: Context, identity: str | None = None) -> None:
        self._context, self._library = context, context.store.tables
        self._picker = Refilled()
        opener = Button(tr("Open a file…"), self._doing(self._open), "Ctrl+O", Look.QUIET)
        super().__init__(tr("Table editor"), self._doing(self._leave), self._picker, opener)
        self._pricer = Pricer(context.store.settings)
        self._pricing: asyncio.Task[Any] | None = None
        self.form, self.prices = RulesForm(), PricePanel(self._reprice)
        self.form.edited.connect(self._reprice)
        self._remove = Button(tr("Remove"), self._doing(self._confirm_removal), look=Look.QUIET)
        self._send = Button(tr("Save to a file…"), self._doing(self._export), look=Look.QUIET)
        self._copy = Button(tr("Save as new"), self._doing(partial(self._save, as_new=True)))
        self._keep = Button(tr("Save"), self._doing(self._save), "Ctrl+S")
        self._play = Button(tr("Play here"), self._doing(self._sit_down), "Ctrl+P", Look.MAIN)
        panels = row()
        for part, share in ((self.form, 4), (self.prices, 3)):
            scrolled = Scrolled(column(part, STRETCH, margin=(8, 4)))
            panels.add(Panel(column(scrolled, margin=5)), stretch=share)
        buttons = row(self._remove, self._send, STRETCH, self._copy, self._keep, self._play, gap=6)
        self.fill(Centred(column(gap=6, margin=(10, 6)).add(panels, stretch=1).add(buttons), 1060))
        self._list(identity or context.store.settings[LAST_TABLE])

    async def may_close(self) -> bool:
        if not self.has_unsaved_work:
            return True
        answers = [tr("Keep editing"), tr("Discard the changes")]
        if isinstance(self.form.table(), Table):
            answers.append(tr("Save"))
        text = tr("Your changes to “{table}” are not saved.", table=self.form.name.text())
        answer = await self._context.window.ask(tr("Save your changes?"), text, answers)
        if answer == 1:
            self._list(self._source.id)
        return answer == 1 or (answer == 2 and await self._save() is not None)

    def closed(self) -> None:
        """Some ways out cannot wait for an answer, such as logging out. They leave a draft."""
        self._pricer.close()
        if self.has_unsaved_work:
            self._context.store.settings[self._draft] = self.form.contents()
            self._context.window.tell(tr("Your unsaved changes are kept in the table editor."))

    @property
    def _draft(self) -> Setting[Contents | None]:
        return Setting(f"editor-draft/{self._source.id}", Contents | None, None)

    def _doing(self, work: Callable[[], Coroutine[Any, Any, object]]) -> Callable[[], object]:
        return lambda: self._context.tasks.spawn(work(), self)

    def _list(self, identity: str) -> None:
        """List the tables afresh, and edit the one with this identity, or else the first."""
        entries = {each.table: each for each in self._library.entries() if each.table}
        tables = list(entries)
        self._source = next((table for table in tables if table.id == identity), tables[0])
        self._entry: ListedTable = entries[self._source]
        titles = titles_of(tables)
        self.tables = Picker(tr("Table"), titles, self._picked, 220, self._source)
        self._picker.refill(row(self.tables))
        self.prices.offer(tables, self._source)
        name = table_title(self._source.name)
        copy = tr("My {table}", table=name)[:LONGEST_NAME]
        self.form.show_table(self._source, name if self._entry.path else copy)
        self._as_opened = self.form.table()
        if draft := self._context.store.settings[self._draft]:
            self._context.store.settings[self._draft] = None
            self.form.show_contents(draft)
            self._context.window.tell(tr("Here are the changes that you had not saved."))
        for own in (self._remove, self._copy):
            own.setVisible(self._entry.path is not None)
        self._reprice()

    def _picked(self, table: Table) -> None:
        async def switch() -> None:
            if await self.may_close():
                self._list(table.id)
                self.tables.setFocus()
            else:
                with QSignalBlocker(self.tables):
                    self.tables.choose(self._source)

        self._context.tasks.spawn(switch(), self)

    def _reprice(self) -> None:
        if self._pricing:
            self._pricing.cancel()
        table = self.form.table()
        for button in (self._send, self._copy, self._keep, self._play):
            button.setEnabled(isinstance(table, Table))
        if isinstance(table, str):
            self.prices.show_problem(table)
        else:
            self.prices.show_counting()
            self._pricing = self._context.tasks.spawn(self._price(table), self)

    async def _price(self, table: Table) -> None:
        pricer, prices = self._pricer, self.prices
        try:
            mine, other = [
                Priced(each, await pricer.edge(each, on_progress=prices.show_counting))
                for each in (table, prices.other.value)
            ]
            prices.show_prices(mine, other)
            prices.show_chart(await pricer.edges_by_ante(table) if table.max_payout else ())
            await pricer.prepare(table)  # So that the next edit is priced at once.
        except CountFailed:
            prices.show_problem(tr("The house edge could not be counted."))

    @property
    def has_unsaved_work(self) -> bool:
        return self.form.table() != self._as_opened

    async def _leave(self) -> None:
        if await self.may_close():
            self._context.window.drop(self)

    async def _open(self) -> None:
        if await self.may_close() and (path := await pick_table_file(self)):
            self._list(self._library.add(path).id)

    async def _save(self, as_new: bool = False) -> Table | None:
        table, path = self.form.table(), None if as_new else self._entry.path
        if isinstance(table, str):
            return None
        if path and not self._library.made_here(path):
            text = tr("{path} will be rewritten, and its comments will be lost.", path=str(path))
            answers = [tr("Rewrite it"), tr("Cancel")]
            if await self._context.window.ask(tr("Rewrite the file?"), text, answers) != 0:
                return None
        saved = self._library.save(table, path)
        self._pricer.remember(saved)
        self._list(saved.id)
        self._context.window.tell(tr("{table} is now one of your tables.", table=saved.name))
        return saved

    async def _sit_down(self) -> None:
        if table := (await self._save() if self.has_unsaved_work else self._source):
            self._context.navigator.play_solo(table)

    async def _export(self) -> None:
        table = self.form.table()
        if isinstance(table, str):
            return
        name = "".join(each if each.isalnum() else "-" for each in table.name)
        if path := await pick_new_file(self, tr("Save a table file"), f"{name}.toml"):
            saved = tr("Saved in {path}. A friend can drop it on their game.", path=str(path))
            await write_file(self._context.window, path, [table_text(table).encode()], saved)

    async def _confirm_removal(self) -> None:
        path = self._entry.path
        assert path is not None
        if self._library.made_here(path):
            text = tr("Its rules are deleted. Its finished hands stay in your history.")
        else:
            text = tr("It leaves your list. Its file and its finished hands are kept.")
        title = tr("Remove {table}?", table=self._source.name)
        if await self._context.window.ask(title, text, [tr("Keep it"), tr("Remove")]) == 1:
            remove_table(self._context.store, path)
            self._list("")
