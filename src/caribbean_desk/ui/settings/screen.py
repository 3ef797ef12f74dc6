"""Settings. Each takes effect as it is changed."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui import preferences
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.choices import Dropdown
from caribbean_desk.ui.kit.labels import note
from caribbean_desk.ui.kit.tabs import TabbedPage
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.preferences import AdviceMode, Speed
from caribbean_desk.ui.settings.cards_and_sound import CardsPanel, sound_panel
from caribbean_desk.ui.settings.fields import choice, field, panel
from caribbean_desk.ui.settings.people import ProfilesPanel
from caribbean_desk.ui.settings.progress import progress_panel
from caribbean_desk.ui.shared.cards.order import AS_IN_A_CASINO
from caribbean_desk.ui.shared.relay_setting import RelaySetting
from caribbean_desk.ui.text.language import SYSTEM, languages, speak, tr
from caribbean_desk.ui.text.numbers import percent


class SettingsScreen(TabbedPage):
    def __init__(self, context: Context, page: int = 0) -> None:
        super().__init__(tr("Settings"), context.window.pop)
        self._context, settings = context, context.store.settings
        self._choice = partial(choice, settings)
        self.cards = CardsPanel(context)
        relays = RelaySetting(settings, lambda *chosen: context.rooms.choose_relays(*chosen))
        sound = sound_panel(settings, context.sounds)
        game = [self._play_panel(), self._display_panel(), self.cards, sound]
        people = [ProfilesPanel(context), progress_panel(context), panel(tr("Rooms"), relays)]
        self.fill_tabs({tr("Game"): game, tr("Profiles and rooms"): people})
        self.tabs.choose(page)

    def _play_panel(self) -> QWidget:
        settings = self._context.store.settings
        modes = {
            AdviceMode.ALWAYS: tr("A hint on every hand"),
            AdviceMode.ON_REQUEST: tr("A hint when I ask"),
            AdviceMode.AFTER_HAND: tr("No hints"),
        }

        def in_words(mode: AdviceMode, tolerated: int) -> str:
            warning = tr(
                "{hints}, and a warning before a mistake of over {share} of the ante",
                hints=modes[mode],
                share=percent(tolerated / 100),
            )
            return warning if tolerated else modes[mode]

        def chosen(kind: tuple[AdviceMode, int]) -> None:
            settings[preferences.ADVICE], settings[preferences.TUTOR_PERCENT] = kind
            settings[preferences.HINTS] = False

        saved = settings[preferences.ADVICE], settings[preferences.TUTOR_PERCENT]
        kinds = (*((mode, 0) for mode in modes), (AdviceMode.ON_REQUEST, 5), saved)
        picker = Dropdown(tr("Help"), {kind: in_words(*kind) for kind in kinds}, saved, chosen)
        picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        about = note(tr("Whatever you choose, each result says whether you played it right."))
        orders = {False: tr("Sorted and named"), True: tr("As in a casino")}
        cards = self._choice(tr("Your cards"), orders, AS_IN_A_CASINO)
        cards.add(note(tr("In a casino they come unsorted, and are not named until you decide.")))
        return panel(tr("Play"), field(tr("Help"), picker, about), cards)

    def _display_panel(self) -> QWidget:
        speeds = {
            Speed.OFF: tr("Off", "animation"),
            Speed.FAST: tr("Fast"),
            Speed.NORMAL: tr("Normal"),
            Speed.SLOW: tr("Slow"),
        }
        sizes = {size: percent(size / 100) for size in (100, 125, 150, 200)}
        offered = {SYSTEM: tr("Automatic"), **languages()}
        return panel(
            tr("Display"),
            self._choice(tr("Animation"), speeds, preferences.SPEED),
            self._choice(tr("Text size"), sizes, preferences.TEXT_SIZE, self._resize_text),
            self._choice(tr("Language"), offered, preferences.LANGUAGE, self._change_language),
        )

    def _resize_text(self) -> None:
        zoom.text_size = self._context.store.settings[preferences.TEXT_SIZE] / 100
        self._context.window.fit_zoom()

    def _change_language(self) -> None:
        speak(self._context.store.settings[preferences.LANGUAGE])
        self._context.navigator.rebuild()  # Screens are written in a language as they are built.
        self._context.navigator.visit("settings")
