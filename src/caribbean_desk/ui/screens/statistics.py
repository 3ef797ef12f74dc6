"""What was luck and what was play, for one session or for all time."""

import asyncio
from typing import TYPE_CHECKING

from caribbean_desk.play.statistics import Statistics
from caribbean_desk.storage.catalogue import Catalogue
from caribbean_desk.ui.desk import Desk
from caribbean_desk.ui.history.empty import Placeholder
from caribbean_desk.ui.history.pickers import session_picker
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.statistics.topic import Topic
from caribbean_desk.ui.words.language import tr

if TYPE_CHECKING:
    from caribbean_desk.ui.statistics.report import Report


class StatisticsScreen(Page):
    def __init__(self, desk: Desk) -> None:
        catalogue = Catalogue(desk.store.database)
        sessions = catalogue.sessions()
        topics = {topic: topic.title for topic in Topic}
        topic = Choice(tr("Topic"), topics, Topic.RESULTS, lambda _: self._show(), "123")
        session = session_picker(sessions, lambda _: self._count())
        super().__init__(tr("Statistics"), desk.window.pop, *((topic, session) if sessions else ()))
        self._desk, self._catalogue, self.topic, self.session = desk, catalogue, topic, session
        self.report: Report | None = None
        self.statistics: Statistics | None = None
        if sessions:
            self._waiting = Placeholder(desk.deck, tr("Loading the charts…"))
            desk.spawn(self._load(), owner=self)
        else:
            text = tr("Finish a hand, and you will see here what was luck and what was play.")
            back = Button(tr("Go back"), desk.window.pop, "Return", Look.MAIN)
            self._waiting = Placeholder(desk.deck, tr("No hands yet"), text, back)
        self.fill(self._waiting)

    async def _load(self) -> None:
        await asyncio.sleep(0)
        self.repaint()  # Now, since nothing is painted while the charts' library loads.
        from caribbean_desk.ui.statistics.report import Report

        self.report = Report(self._desk)
        self._count()
        self._waiting.hide()
        self.fill(self.report)

    def _count(self) -> None:
        if hands := self._catalogue.figures(self.session.value):
            self.statistics = Statistics(hands)
            self._show()
        else:
            self._desk.window.tell(tr("Those hands have been erased in another window."))

    def _show(self) -> None:
        if self.report and self.statistics:
            self.report.show_topic(self.topic.value, self.statistics)
