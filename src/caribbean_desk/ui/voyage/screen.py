"""The chart, and beside it the chosen port with the next thing to do there."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.study.sittings.themes import RANKING, WALK
from caribbean_desk.study.voyage import TEST, Port, Voyage, itinerary
from caribbean_desk.ui.art.sounds import RISING, Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Label, heading, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.shared.sparkle import Sparkle
from caribbean_desk.ui.text.language import in_language, tr
from caribbean_desk.ui.voyage.arrival import arrival
from caribbean_desk.ui.voyage.backs import card_backs
from caribbean_desk.ui.voyage.chart import SeaChart
from caribbean_desk.ui.voyage.pictures import stars_in_words
from caribbean_desk.ui.voyage.port import STARS_SEEN, play_contest, port_in_full

LAST_PORT = Setting("voyage_berth", str, "")
"""The port where the ship was last seen."""


class VoyageScreen(Page):
    def __init__(self, context: Context) -> None:
        self._context, self._settings = context, context.store.settings
        self._stars = Label("", Type.STRONG, theme.BRASS_LIGHT)
        self.backs, self._page = Refilled(), Refilled()
        super().__init__(tr("The Voyage"), context.window.pop, self._stars, self.backs)
        voyage = self.voyage = Voyage(context.store)
        self._stops = (*voyage.ports, voyage.finale)
        last = self._last_port() or voyage.ports[0]
        self.port = voyage.next_port or (voyage.finale if last == voyage.ports[-1] else last)
        self.chart = SeaChart(self._stops, last)
        self.chart.reached.connect(self._salute)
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
        before, to_pass = self.voyage.next_port, self.voyage.next_lesson(self.port)
        voyage = self.voyage = Voyage(self._context.store)
        if self._is_learning and (lesson := voyage.next_lesson(self.port)) and lesson != to_pass:
            QTimer.singleShot(0, self, partial(self._learn, self.port, lesson))
        self._is_learning = False
        stars, visited = voyage.star_count, self._last_port() or self.port
        self._stars.say(stars_in_words(stars, voyage.most_stars))
        self.backs.refill(row(*card_backs(self._context, stars), gap=1))
        self.chart.show_voyage(voyage, self.choose)
        self.choose(self.port if voyage.next_port == before else voyage.next_port or voyage.finale)
        if any(self._settings[STARS_SEEN] < back.stars <= stars for back in itinerary().backs):
            self._context.window.tell(tr("Your stars have earned a card back, above the chart."))
        if stars > self._settings[STARS_SEEN]:
            self._context.sounds.play(Sound.BIG_WIN)
            self._sparkle.burst(self.chart.buttons[visited.id], 30)
        self._settings[STARS_SEEN] = stars

    def press(self, key: str) -> bool:
        ports = self._stops
        if step := {"Left": -1, "Right": 1}.get(key):
            self.choose(ports[(ports.index(self.port) + step) % len(ports)])
        elif key.isdecimal() and 0 < int(key) <= len(ports):
            self.choose(ports[int(key) - 1])
        else:
            return super().press(key)
        return True

    def choose(self, port: Port) -> None:
        self.port = port
        self.chart.buttons[port.id].setChecked(True)
        if self.voyage.is_open(port):
            arrives = port == self.voyage.finale != self._last_port()
            self._settings[LAST_PORT] = port.id
            self.chart.sail_to(port, self._settings[SPEED] is not Speed.OFF, retracing=arrives)
        self._show_port()
        self.setFocus()  # So that Enter does the next thing at this port.
        state = self.chart.buttons[port.id].accessibleDescription()
        said = [f"{in_language(port.name)}. {in_language(port.teaches)}. {state}"]
        if self._has_arrived:
            said = [x.text() for x in self._page.findChildren(Label) if x.isVisibleTo(self)]
        announce.announce(self, "\n".join(said))

    @property
    def _has_arrived(self) -> bool:
        return self.port == self.voyage.finale and not self.voyage.next_port

    def _last_port(self) -> Port | None:
        return next((port for port in self._stops if port.id == self._settings[LAST_PORT]), None)

    def _salute(self, port: Port) -> None:
        """At the journey's end, each port sends up its stars as the ship goes by."""
        if self._has_arrived:
            place, is_last = self._stops.index(port), port == self.port
            note = RISING[place * len(RISING) // len(self._stops)]
            self._context.sounds.play(Sound.JACKPOT if is_last else note)
            self._sparkle.burst(self.chart.buttons[port.id], 90 if is_last else 12)

    def _show_port(self) -> None:
        if self._has_arrived:
            about = arrival(self._context, self.voyage)
        elif self.port == self.voyage.finale:
            about = column(heading(in_language(self.port.name)), STRETCH)
        else:
            about = port_in_full(self.voyage, self.port)
        self._page.refill(column(gap=5).add(Scrolled(about), stretch=1).add(self._actions()))

    def _actions(self) -> Box:
        voyage, port = self.voyage, self.port
        if voyage.next_port and not voyage.is_open(port):
            words = tr(
                "Each port opens after the lesson and the contest of the one before, win or lose."
            )
            onward = tr("Back to {port}", port=in_language(voyage.next_port.name))
            back = Button(onward, partial(self.choose, voyage.next_port), "Return")
            return column(paragraph(words, theme.MUTED), back, gap=5)
        play, begun = partial(play_contest, self._context, port), voyage.under_way(port)
        if port == voyage.finale:  # Not by Enter: one press too many would skip the ending.
            return row(Button(tr("Duel with Shark"), play, "C", Look.MAIN))
        lesson = voyage.next_lesson(port)
        learn = partial(self._learn, port, lesson or port.lessons[-1])
        if lesson and not begun:
            label = tr("Take the lesson") if lesson == port.lessons[0] else tr("Next lesson")
            main = Button(label, learn, "Return", Look.MAIN)
            return row(Button(tr("Contest"), play, "C", Look.QUIET)).add(main, stretch=1)
        label = tr("Play again") if voyage.record(port).place else tr("Play the contest")
        label = tr("Resume at deal {deal}", deal=begun.hand) if begun else label
        main = Button(label, play, "Return", Look.MAIN)
        if TEST not in port.lessons:
            return row(Button(tr("Lesson"), learn, "R", Look.QUIET)).add(main, stretch=1)
        card = partial(self._context.navigator.push, "learn", "card", port.table)
        recap = Button(tr("The rules"), card, "R", Look.QUIET)
        has_begun = port.sitting(self._context.store, TEST).marks
        label = tr("Continue the test") if has_begun else tr("Take the test")
        return column(row(recap, Button(label, learn, "T", Look.QUIET), gap=0), main, gap=4)

    def _learn(self, port: Port, lesson: str) -> None:
        navigator, self._is_learning = self._context.navigator, True
        if lesson == RANKING:
            navigator.show_ranking(port.table)
        elif lesson == WALK:
            navigator.walk_through(port.table)
        else:
            navigator.push("practice", port.sitting(self._context.store, lesson))
