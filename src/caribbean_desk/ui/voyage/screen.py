"""The chart, and beside it the chosen port with the next thing to do there."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.study.sittings.themes import RANKING, WALK
from caribbean_desk.study.voyage import TEST, Port, Voyage, itinerary
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Label, paragraph
from caribbean_desk.ui.kit.layouts import Box, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.shared.sparkle import Sparkle
from caribbean_desk.ui.text.language import in_language, tr
from caribbean_desk.ui.voyage.chart import SeaChart
from caribbean_desk.ui.voyage.logbook import Logbook
from caribbean_desk.ui.voyage.pictures import stars_in_words
from caribbean_desk.ui.voyage.port import STARS_SEEN, play_contest, port_in_full

LAST_PORT = Setting("voyage_berth", str, "")
"""The port where the ship was last seen."""


class VoyageScreen(Page):
    def __init__(self, context: Context) -> None:
        self._context, self._settings = context, context.store.settings
        self._stars, self._page = Label("", Type.STRONG, theme.BRASS_LIGHT), Refilled()
        logbook = Button(tr("Logbook"), self._open_logbook, "L", Look.QUIET)
        super().__init__(tr("The Voyage"), context.window.pop, self._stars, logbook)
        self.voyage = Voyage(context.store)
        ports = self.voyage.ports
        last_port = next((port for port in ports if port.id == self._settings[LAST_PORT]), ports[0])
        self.chart, self.port = SeaChart(ports, last_port), self.voyage.next_port or last_port
        side = Panel(column(self._page, margin=10), 300)
        self.fill(row(margin=8).add(self.chart, stretch=1).add(side))
        self._is_learning = False
        """If so, a lesson that is passed leads straight to the port's next."""
        self._sparkle = Sparkle(self, self._settings)
        zoom.changed.connect(self._show_port)

    def showEvent(self, event: QShowEvent) -> None:
        """Also on the return from a lesson, which may have earned a star or opened a port."""
        if event.spontaneous():
            return
        before, to_pass = self.voyage.next_port, self.voyage.lessons_left(self.port)
        self.voyage = Voyage(self._context.store)
        if (left := self.voyage.lessons_left(self.port)) and left != to_pass and self._is_learning:
            QTimer.singleShot(0, self, partial(self._learn, self.port, left[0]))
        self._is_learning = False
        voyage, stars = self.voyage, self.voyage.star_count
        visited = next((x for x in voyage.ports if x.id == self._settings[LAST_PORT]), self.port)
        self._stars.say(stars_in_words(stars, voyage.most_stars))
        self.chart.show_voyage(voyage, self.choose)
        self.choose(voyage.next_port if voyage.next_port not in (before, None) else self.port)
        if any(self._settings[STARS_SEEN] < back.stars <= stars for back in itinerary().backs):
            self._context.window.tell(
                tr("Your stars have earned a new design for the deck. It is in the logbook.")
            )
        if stars > self._settings[STARS_SEEN]:
            self._context.sounds.play(Sound.BIG_WIN)
            self._sparkle.burst(self.chart.buttons[visited.id], 30)
        self._settings[STARS_SEEN] = stars

    def press(self, key: str) -> bool:
        ports = self.voyage.ports
        if key in ("Left", "Right"):
            self.choose(
                ports[(ports.index(self.port) + (1 if key == "Right" else -1)) % len(ports)]
            )
        elif key.isdecimal() and 0 < int(key) <= len(ports):
            self.choose(ports[int(key) - 1])
        else:
            return super().press(key)
        return True

    def choose(self, port: Port) -> None:
        self.port = port
        self.chart.buttons[port.id].setChecked(True)
        if self.voyage.is_open(port):
            self._settings[LAST_PORT] = port.id
            self.chart.sail_to(port, slowly=self._settings[SPEED] is not Speed.OFF)
        self._show_port()
        self.setFocus()  # So that Enter does the next thing at this port.
        state = self.chart.buttons[port.id].accessibleDescription()
        announce.announce(self, f"{in_language(port.name)}. {in_language(port.teaches)}. {state}")

    def _show_port(self) -> None:
        about = Scrolled(port_in_full(self.voyage, self.port))
        self._page.refill(column(gap=5).add(about, stretch=1).add(self._actions()))

    def _actions(self) -> Box:
        voyage, port = self.voyage, self.port
        if voyage.next_port and not voyage.is_open(port):
            words = tr(
                "Each port opens after the lesson and the contest of the one before, win or lose."
            )
            onward = tr("Back to {port}", port=in_language(voyage.next_port.name))
            back = Button(onward, partial(self.choose, voyage.next_port), "Return")
            return column(paragraph(words, theme.MUTED), back, gap=5)
        left, begun = voyage.lessons_left(port), voyage.under_way(port)
        learn = partial(self._learn, port, left[0] if left else port.lessons[-1])
        play = partial(play_contest, self._context, port)
        if left and not begun:
            label = tr("Take the lesson") if left[0] == port.lessons[0] else tr("Next lesson")
            if left[0] == TEST:
                has_begun = port.sitting(self._context.store, TEST).marks
                label = tr("Continue the test") if has_begun else tr("Take the test")
            main = Button(label, learn, "Return", Look.MAIN)
            ways = row(Button(tr("Contest"), play, "C", Look.QUIET)).add(main, stretch=1)
            card = partial(self._context.navigator.push, "learn", "card", port.table)
            recap = [Button(tr("Go over the rules first"), card, "R")] if left[0] == TEST else []
            return column(*recap, ways, gap=4)
        if begun:
            label = tr("Resume at deal {deal}", deal=begun.hand)
        elif not voyage.next_port and port == voyage.ports[-1]:
            end = Button(tr("Journey's end"), self._open_logbook, "Return", Look.MAIN)
            return row(Button(tr("Play again"), play, "C", Look.QUIET)).add(end, stretch=1)
        else:
            label = tr("Play again") if voyage.record(port).place else tr("Play the contest")
        main = Button(label, play, "Return", Look.MAIN)
        return row(Button(tr("Lesson"), learn, "R", Look.QUIET)).add(main, stretch=1)

    def _learn(self, port: Port, lesson: str) -> None:
        navigator, self._is_learning = self._context.navigator, True
        if lesson == RANKING:
            navigator.show_ranking(port.table)
        elif lesson == WALK:
            navigator.walk_through(port.table)
        else:
            navigator.push("practice", port.sitting(self._context.store, lesson))

    def _open_logbook(self) -> None:
        self._context.window.push(Logbook(self._context, self.voyage))
