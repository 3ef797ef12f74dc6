"""Profiles: who plays on this computer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit

from caribbean_desk.storage.data_folder import claims
from caribbean_desk.storage.data_folder.profiles import LONGEST_NAME, Profile
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Elided, Label, named, note
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Refilled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.settings.fields import panel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import profile_title
from caribbean_desk.ui.text.problems import capitalised, explain
from engine.errors import InputError


class ProfilesPanel(Refilled):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._profiles = context, context.profiles
        self._window, self._tasks = context.window, context.tasks
        self._list()

    def _list(self) -> None:
        everyone = self._profiles.all()
        lines = [self._line(each) for each in everyone] if len(everyone) > 1 else []
        add = Button(tr("Add a person…"), lambda: self._tasks.spawn(self._add(), self))
        about = note(tr("Each person has their own chips, history, rating, settings and seats."))
        self.refill(column(panel(tr("Profiles"), about, column(*lines, gap=4), row(add, STRETCH))))

    def _line(self, profile: Profile) -> Box:
        def button(text: str, act: Callable[[], object], look: Look = Look.QUIET) -> Button:
            spoken = tr("{action}: {name}", action=text, name=name)
            return named(Button(text, act, look=look), spoken)

        name, spawn = profile_title(profile.name), self._tasks.spawn
        line = row(gap=2).add(Elided(name, Type.STRONG), stretch=1)
        line.add(button(tr("Rename"), lambda: spawn(self._rename(profile))))
        if profile.folder == self._context.store.folder:
            return line.add(row(Label(tr("Playing now"), colour=theme.BRASS), margin=(8, 0)))
        if profile.folder != self._profiles.top:
            line.add(button(tr("Remove"), lambda: spawn(self._remove(profile))))
        switch = partial(self._context.switch_profile, profile.folder)
        return line.add(button(tr("Switch"), switch, Look.PLAIN))

    async def _add(self) -> None:
        first, *others = self._profiles.all()
        title, rename = tr("First, your own name"), partial(self._profiles.rename, first)
        if others or await self._name(title, profile_title(first.name), rename):
            await self._name(tr("The new person's name"), "", self._profiles.create)

    async def _rename(self, profile: Profile) -> None:
        await self._name(tr("A new name"), profile.name, partial(self._profiles.rename, profile))

    async def _name(self, title: str, name: str, use: Callable[[str], object]) -> bool:
        problem = ""
        while True:
            box = named(QLineEdit(name, maxLength=LONGEST_NAME + 1), title)
            box.selectAll()
            QTimer.singleShot(0, box, box.setFocus)
            if await self._window.ask(title, problem, [tr("OK"), tr("Cancel")], box) != 0:
                return False
            try:
                use(name := box.text())
            except InputError as error:
                problem = f"⚠ {capitalised(explain(error))}"
            else:
                self._list()
                return True

    async def _remove(self, profile: Profile) -> None:
        title = tr("Remove {name}?", name=profile.name)
        text = tr("The profile leaves the list. Its files are moved aside, not deleted.")
        if await self._window.ask(title, text, [tr("Keep it"), tr("Remove")]) == 1:
            if claims.sweep(profile.folder / "locks"):
                raise claims.Claimed
            kept = self._profiles.remove(profile)
            self._list()
            self._window.tell(tr("Its files are kept in {path}", path=str(kept)))
