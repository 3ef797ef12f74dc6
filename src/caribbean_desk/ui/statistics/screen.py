"""What was luck and what was play, for one session or for all time."""

import asyncio
from typing import TYPE_CHECKING

from caribbean_desk.storage.catalogue import Catalogue
from caribbean_desk.study.statistics import Statistics
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.shared.pickers import session_picker
from caribbean_desk.ui.shared.placeholder import Placeholder
from caribbean_desk.ui.shared.small_cards import SmallCards
from caribbean_desk.ui.statistics.hand_tile import PastHands
from caribbean_desk.ui.statistics.topic import Topic
from caribbean_desk.ui.text.language import tr

if TYPE_CHECKING:
    from caribbean_desk.ui.statistics.report import Report


class StatisticsScreen(Page):
    def __init__(self, context: Context) -> None:
        catalogue = Catalogue(context.store.database)
        sessions = catalogue.sessions()
        topics = {topic: topic.title for topic in Topic}
        topic = Choice(tr("Topic"), topics, Topic.RESULTS, lambda _: self._show(), "123")
        session = session_picker(sessions, lambda _: self._count())
        super().__init__(
            tr("Statistics"), context.window.pop, *((topic, session) if sessions else ())
        )
        self._context, self._catalogue, self.topic, self.session = (
            context,
            catalogue,
            topic,
            session,
        )
        self.report: Report | None = None
        self.statistics: Statistics | None = None
        if sessions:
            self._waiting = Placeholder(context.deck, tr("Loading the charts…"))
            context.tasks.spawn(self._load(), owner=self)
        else:
            text = tr("Finish a hand, and you will see here what was luck and what was play.")
            back = Button(tr("Go back"), context.window.pop, "Return", Look.MAIN)
            self._waiting = Placeholder(context.deck, tr("No hands yet"), text, back)
        self.fill(self._waiting)

    async def _load(self) -> None:
        await asyncio.sleep(0)
        self.repaint()  # Now, since nothing is painted while the charts' library loads.
        from caribbean_desk.ui.statistics.report import Report

        context = self._context
        self.report = Report(
            PastHands(context.store.history, SmallCards(context.deck), context.navigator.replay)
        )
        self._count()
        self._waiting.hide()
        self.fill(self.report)

    def _count(self) -> None:
        if hands := self._catalogue.figures(self.session.value):
            self.statistics = Statistics(hands)
            self._show()
        else:
            self._context.window.tell(tr("Those hands have been erased in another window."))

    def _show(self) -> None:
        if self.report and self.statistics:
            self.report.show_topic(self.topic.value, self.statistics)
