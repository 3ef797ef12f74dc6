"""Who is playing? Asked at launch, and only where there are several profiles."""

import asyncio
from functools import partial
from pathlib import Path

from caribbean_desk.storage.data_folder.profiles import Profiles
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.arrows import move_focus_by_arrows
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.surfaces import Scrolled
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import profile_title

_KEYED = 9


class Chooser(Screen):
    def __init__(self, profiles: Profiles) -> None:
        super().__init__()
        self.answer: asyncio.Future[Path] = asyncio.get_running_loop().create_future()
        self.setAccessibleName(tr("Who is playing?"))
        names = column(Label(self.accessibleName(), Type.TITLE, theme.BRASS, CENTRE), gap=10)
        for number, profile in enumerate(profiles.all(), start=1):
            key = str(number) if number <= _KEYED else ""
            button = Button(profile_title(profile.name), partial(self._choose, profile.folder), key)
            names.add(button)
            button.setMinimumSize(max(px(300), button.sizeHint().width()), px(44))
            if profile == profiles.last_used:
                usual = button
        middle = column(STRETCH, row(STRETCH, names, STRETCH), STRETCH, margin=14)
        self.setLayout(column(Scrolled(middle)))
        usual.set_look(Look.MAIN)
        self.setFocusProxy(usual)
        move_focus_by_arrows(self, lambda: usual)

    def _choose(self, folder: Path) -> None:
        if not self.answer.done():
            self.answer.set_result(folder)


async def choose_profile(window: Window, profiles: Profiles) -> Path:
    window.go(chooser := Chooser(profiles))
    window.show()
    try:
        return await chooser.answer
    finally:
        window.clear()
