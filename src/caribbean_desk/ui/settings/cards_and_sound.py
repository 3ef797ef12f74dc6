"""The deck in use, and the volume."""

import asyncio
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.art.deck import unusable_faces
from caribbean_desk.ui.art.sounds import Sound, Sounds
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.files import pick_folder
from caribbean_desk.ui.kit.labels import Elided, named, note
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Panel
from caribbean_desk.ui.preferences import DECK_FOLDER, FOUR_COLOURS, MUTED, VOLUME
from caribbean_desk.ui.settings.fields import choice, field, panel
from caribbean_desk.ui.shared.cards.strip import card_strip
from caribbean_desk.ui.text.language import tr
from engine.hands.cards import DECK, parse_cards

_MOST_FILES_NAMED = 6


class CardsPanel(Holder):
    def __init__(self, context: Context) -> None:
        settings, deck, tasks = context.store.settings, context.deck, context.tasks
        self._settings, self._deck, self._tasks = settings, deck, tasks
        preview = card_strip(deck, [*parse_cards("As Kh Qd Jc 7d"), None], 52)
        suits = {False: tr("Two colours"), True: tr("Four colours")}
        self._suits = Holder(choice(settings, tr("Suits"), suits, FOUR_COLOURS, self._choose_deck))
        self._folder, self._problem = Elided(colour=theme.MUTED), note()
        choose = Button(tr("Choose a folder…"), lambda: tasks.spawn(self._choose_folder(), self))
        self._ours = Button(tr("Use our deck"), lambda: self.use_folder(""))
        folder = field(tr("Deck"), row(choose, self._ours, gap=4), self._folder, self._problem)
        cards = panel(tr("Cards"), row(STRETCH, preview, STRETCH), self._suits, folder)
        super().__init__(column(cards))
        self.use_folder(settings[DECK_FOLDER])

    def use_folder(self, folder: str) -> None:
        self._settings[DECK_FOLDER] = folder
        self._choose_deck()
        self._folder.say(folder or tr("Any folder of PNG files named like 10_of_hearts.png"))
        self._ours.setEnabled(bool(folder))
        self._suits.setEnabled(not folder)  # Only our deck comes in four colours.
        self._problem.say("")
        if folder:
            self._tasks.spawn(self._check_folder(folder), owner=self)

    def _choose_deck(self) -> None:
        self._deck.choose(self._settings[DECK_FOLDER], self._settings[FOUR_COLOURS])

    async def _choose_folder(self) -> None:
        if folder := await pick_folder(self, tr("Choose a folder of cards")):
            self.use_folder(str(folder))

    async def _check_folder(self, folder: str) -> None:
        unusable = await asyncio.to_thread(unusable_faces, Path(folder))
        if not unusable or folder != self._settings[DECK_FOLDER]:
            return
        files = ", ".join(unusable[:_MOST_FILES_NAMED]) + "…" * (len(unusable) > _MOST_FILES_NAMED)
        if len(unusable) == len(DECK):
            problem = tr("This folder has no cards named like 10_of_hearts.png, so ours are used.")
        else:
            problem = tr("These cards are missing or broken, so we use ours: {files}", files=files)
        self._problem.say(f"⚠ {problem}", theme.LOSS)


def sound_panel(settings: Settings, sounds: Sounds) -> Panel:
    def sample() -> None:
        sounds.prepare()
        sounds.play(Sound.CHIP)

    def change_volume(level: int) -> None:
        settings[VOLUME] = level
        sample()

    volume = QSlider(Qt.Orientation.Horizontal)
    volume.setRange(0, 100)
    volume.setSingleStep(5)
    volume.setTracking(False)
    volume.setValue(settings[VOLUME])
    volume.valueChanged.connect(change_volume)
    muting = choice(settings, tr("Sound"), {False: tr("On"), True: tr("Muted")}, MUTED, sample)
    return panel(tr("Sound"), muting, field(tr("Volume"), named(volume, tr("Volume"))))
