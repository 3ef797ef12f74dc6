"""Settings. Each takes effect as it is changed."""

import asyncio
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from caribbean_desk.storage.settings import Setting
from caribbean_desk.ui import preferences
from caribbean_desk.ui.art.deck import unusable_faces
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.files import pick_folder
from caribbean_desk.ui.kit.labels import Elided, Label, heading, note
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Item, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.preferences import AdviceMode, Speed
from caribbean_desk.ui.shared.card_strip import CardStrip
from caribbean_desk.ui.text.language import SYSTEM, languages, speak, tr
from caribbean_desk.ui.text.numbers import percent
from engine.cards import DECK, parse_cards

T = TypeVar("T")

_MOST_FILES_NAMED = 6


class SettingsScreen(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Settings"), context.window.pop)
        self._context, self._settings = context, context.store.settings
        self.folder, self.folder_problem = Elided(colour=theme.MUTED), note()
        self._our_deck = Button(tr("Use our deck"), lambda: self.use_folder(""))
        columns = row(STRETCH, self._play_panel(), self._look_panel(), STRETCH, gap=14)
        self.fill(Scrolled(column(STRETCH, columns, STRETCH, margin=14)))
        self.use_folder(self._settings[preferences.DECK_FOLDER])

    def use_folder(self, folder: str) -> None:
        self._settings[preferences.DECK_FOLDER] = folder
        self._choose_deck()
        self.folder.say(folder or tr("Any folder of PNG files named like 10_of_hearts.png"))
        self._our_deck.setEnabled(bool(folder))
        self._suits.setEnabled(not folder)  # Only our deck comes in four colours.
        self.folder_problem.say("")
        if folder:
            self._context.tasks.spawn(self._check_folder(folder), owner=self)

    def _play_panel(self) -> QWidget:
        advice = {
            AdviceMode.ALWAYS: tr("Always"),
            AdviceMode.ON_REQUEST: tr("On request"),
            AdviceMode.AFTER_HAND: tr("After the hand"),
        }
        tutor = {0: tr("Off")} | {share: percent(share / 100) for share in (1, 5, 10, 25)}
        speeds = {
            Speed.OFF: tr("Off", "animation"),
            Speed.FAST: tr("Fast"),
            Speed.NORMAL: tr("Normal"),
            Speed.SLOW: tr("Slow"),
        }
        hints = {True: tr("On", "hints"), False: tr("Off", "hints")}
        about_tutor = tr(
            "It stops you before a decision that costs more than this share of the ante."
        )
        return _panel(
            tr("Play"),
            self._choice(tr("Advice"), advice, preferences.ADVICE),
            self._choice(tr("Tutor"), tutor, preferences.TUTOR_PERCENT).add(note(about_tutor)),
            self._choice(tr("Animation"), speeds, preferences.SPEED),
            self._choice(tr("Hints"), hints, preferences.HINTS),
            self._choice(
                tr("Language"),
                {SYSTEM: tr("As the system"), **languages()},
                preferences.LANGUAGE,
                self._change_language,
            ),
        )

    def _look_panel(self) -> QWidget:
        preview = CardStrip(self._context.deck, 66, places=6)
        preview.lay([*parse_cards("As Kh Qd Jc 7d"), None])
        suits = {False: tr("Two colours"), True: tr("Four colours")}
        self._suits = Holder(
            self._choice(tr("Suits"), suits, preferences.FOUR_COLOURS, self._choose_deck)
        )
        choose = Button(
            tr("Choose a folder…"), lambda: self._context.tasks.spawn(self._choose_folder(), self)
        )
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setAccessibleName(tr("Volume"))
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setValue(self._settings[preferences.VOLUME])
        self.volume.valueChanged.connect(self._change_volume)
        muting = {False: tr("On"), True: tr("Muted")}
        return _panel(
            tr("Cards and sound"),
            row(STRETCH, preview, STRETCH),
            self._suits,
            _field(
                tr("Deck"), row(choose, self._our_deck, gap=4), self.folder, self.folder_problem
            ),
            self._choice(tr("Sound"), muting, preferences.MUTED, self._sample_sound),
            _field(tr("Volume"), self.volume),
        )

    def _choice(
        self,
        name: str,
        options: Mapping[T, str],
        setting: Setting[T],
        then: Callable[[], object] | None = None,
    ) -> Box:
        def chosen(value: T) -> None:
            self._settings[setting] = value
            if then:
                then()

        return _field(name, Choice(name, options, self._settings[setting], chosen))

    def _choose_deck(self) -> None:
        settings = self._settings
        self._context.deck.choose(
            settings[preferences.DECK_FOLDER], settings[preferences.FOUR_COLOURS]
        )

    def _change_language(self) -> None:
        speak(self._settings[preferences.LANGUAGE])
        self._context.navigator.rebuild()  # Screens are written in a language as they are built.
        self._context.navigator.visit("settings")

    def _change_volume(self, volume: int) -> None:
        self._settings[preferences.VOLUME] = volume
        self._sample_sound()

    def _sample_sound(self) -> None:
        self._context.sounds.prepare()
        self._context.sounds.play(Sound.CHIP)

    async def _choose_folder(self) -> None:
        if folder := await pick_folder(self, tr("Choose a folder of cards")):
            self.use_folder(str(folder))

    async def _check_folder(self, folder: str) -> None:
        unusable = await asyncio.to_thread(unusable_faces, Path(folder))
        if not unusable or folder != self._settings[preferences.DECK_FOLDER]:
            return
        named = ", ".join(unusable[:_MOST_FILES_NAMED]) + "…" * (len(unusable) > _MOST_FILES_NAMED)
        if len(unusable) == len(DECK):
            problem = tr("This folder has no cards named like 10_of_hearts.png, so ours are used.")
        else:
            problem = tr("Missing or broken, so ours are used: {files}", files=named)
        self.folder_problem.say(f"⚠ {problem}", theme.LOSS)


def _field(name: str, *controls: Item) -> Box:
    return column(Label(name, Type.STRONG), *controls, gap=4)


def _panel(title: str, *fields: Item) -> Panel:
    return Panel(column(heading(title), *fields, STRETCH, gap=12, margin=18), 470)
