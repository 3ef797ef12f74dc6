"""The first screen: Play, then friends, then today's ten."""

from functools import partial
from itertools import pairwise

from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.storage.records.catalogue import Catalogue
from caribbean_desk.study.sittings.themes import WALK
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.arrows import move_focus_by_arrows
from caribbean_desk.ui.kit.buttons import Button, Look, Menu, Pressable
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.surfaces import Centred, Holder, Refilled, Scrolled
from caribbean_desk.ui.kit.tasks import on_new_day
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.kit.window import TITLE
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.start import entries
from caribbean_desk.ui.start.fan import fan
from caribbean_desk.ui.start.room_list import RoomList
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import profile_title
from engine.tables.table import CHARRON

_NEW_FOR_HANDS = 200
_KEYS_OF_THE_TABLES = {*"123456789EO"}


class StartScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setAccessibleName(TITLE)
        self._context, navigator = context, context.navigator
        self._solo, self._daily = Refilled(), Refilled()
        self.rooms = RoomList(context)
        self.host, self.join = entries.friends(context)
        friends = row().add(self.host, self.join, stretch=1)
        offers = column(STRETCH, self._solo, friends, self.rooms, self._daily, STRETCH)
        masthead = column(
            STRETCH,
            fan(context.deck),
            Fitted(TITLE, Type.DISPLAY, theme.BRASS, CENTRE),
            Label(tr("Caribbean Stud poker, for virtual chips"), colour=theme.MUTED, align=CENTRE),
            STRETCH,
            gap=6,
        )
        middle = Centred(row(Holder(masthead, 320), gap=28).add(Scrolled(offers), stretch=1), 840)
        name = profile_title(context.profiles.at(context.store.folder).name)
        label = tr("Profile: {name} ▾", name=name)
        self.profile = Button(label, self._offer_profiles, "P", Look.QUIET)
        self.profile.setAccessibleName(tr("Playing as {name}", name=name))
        elsewhere = (
            Button(title(), partial(navigator.visit, feature), key, Look.QUIET)
            for feature, key, title in navigator.destinations
        )
        body = column(row(STRETCH, self.profile), gap=2, margin=(16, 6)).add(middle, stretch=1)
        self.setLayout(body.add(row(STRETCH, *elsewhere, STRETCH, gap=6)))
        move_focus_by_arrows(self, lambda: self.play)
        on_new_day(self, self._refresh)

    def closed(self) -> None:
        self.rooms.stop_listening()

    def press(self, key: str) -> bool:
        if key in _KEYS_OF_THE_TABLES:
            return self._show_tables().press(key)
        return super().press(key)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._refresh()  # Whatever was in front may have changed a table, or the day's score.

    def _refresh(self) -> None:
        context, store = self._context, self._context.store
        table = store.tables.find(store.settings[LAST_TABLE] or CHARRON.id) or CHARRON
        self.play = entries.play_button(context, table)
        under = row(Button(tr("Other tables"), self._show_tables, "T", Look.QUIET), STRETCH, gap=0)
        walked = WALK in Answers(store.database).passes()
        if not walked and Catalogue(store.database).count() < _NEW_FOR_HANDS:
            walk = partial(context.navigator.walk_through, table, then_play=True)
            under.add(Button(tr("New here? Walk through a hand"), walk, "W", Look.QUIET))
        games = row().add(entries.voyage(context), entries.contests(context), stretch=1)
        self._solo.refill(column(self.play, under, games, gap=2))
        self._daily.refill(column(entries.todays_ten(context, table)))
        # Tab follows them as they stand on screen, not as they were last built.
        parts = (self._solo, self.host.parentWidget(), self)
        found = (button for part in parts if part for button in part.findChildren(Pressable))
        for before, after in pairwise(dict.fromkeys(found)):
            self.setTabOrder(before, after)

    def _show_tables(self) -> Screen:
        from caribbean_desk.ui.start.tables import TablesScreen

        self._context.window.push(screen := TablesScreen(self._context))
        return screen

    def _offer_profiles(self) -> None:
        context, menu = self._context, Menu(self)
        for profile in context.profiles.all():
            if profile.folder != context.store.folder:
                text = tr("Switch to {name}", name=profile_title(profile.name)).replace("&", "&&")
                menu.addAction(text, partial(context.switch_profile, profile.folder))
        manage = partial(context.navigator.push, "settings", 1)
        menu.addAction(tr("Add or rename a person…"), manage)
        menu.open_at(self.profile)
