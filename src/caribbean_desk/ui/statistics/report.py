"""The headline figures, over one of the three tabs."""

from caribbean_desk.study.statistics import Statistics
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import Figure
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.surfaces import Panel, Scrolled
from caribbean_desk.ui.statistics.decisions import DecisionsTab, antes
from caribbean_desk.ui.statistics.fairness import FairnessTab
from caribbean_desk.ui.statistics.hand_tile import PastHands
from caribbean_desk.ui.statistics.results import ResultsTab
from caribbean_desk.ui.statistics.topic import Topic
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count, gain, mean_luck, percent, skill_per_hand

Tab = ResultsTab | DecisionsTab | FairnessTab


class Report(Scrolled):
    """A tab is built when it is first shown, and filled again only when the hands change."""

    def __init__(self, past: PastHands) -> None:
        body = column(margin=12)
        super().__init__(body)
        self.tabs: dict[Topic, Tab] = {}
        self._past, self._body = past, body
        self._filled: dict[Topic, Statistics] = {}
        meanings = {
            tr("Hands"): "",
            tr("Net"): "",
            tr("Mean luck"): tr("How good your deals were, from 1 to 10."),
            tr("Skill per hand"): tr(
                "In chips, against BASIC on the same deals. It measures decisions' effects, "
                "not expertise."
            ),
            tr("Best decisions"): tr("The share of hands in which nothing did better on average."),
            tr("Cost per hand, in antes"): tr("What your decisions gave up against best play."),
        }
        self._figures = [Figure(caption) for caption in meanings]
        for figure, meaning in zip(self._figures, meanings.values(), strict=True):
            figure.setToolTip(meaning)
            figure.value.setAccessibleDescription(meaning)
        body.add(Panel(row(*self._figures, margin=(12, 7))))

    def show_topic(self, topic: Topic, statistics: Statistics) -> None:
        self._headline(statistics)
        if topic not in self.tabs:
            self.tabs[topic] = self._build(topic)
            self._body.add(self.tabs[topic], stretch=1)
        if self._filled.get(topic) is not statistics:
            self.tabs[topic].fill(statistics)
            self._filled[topic] = statistics
        for each in sorted(self.tabs, key=lambda each: each is topic):  # Hide, and then show.
            self.tabs[each].setVisible(each is topic)

    def _build(self, topic: Topic) -> Tab:
        match topic:
            case Topic.RESULTS:
                return ResultsTab(self._past)
            case Topic.DECISIONS:
                return DecisionsTab(self._past)
            case Topic.FAIRNESS:
                return FairnessTab()

    def _headline(self, statistics: Statistics) -> None:
        hands, net, luck, skill, best, cost = self._figures
        totals = statistics.totals
        hands.say(count(totals.hands))
        net.say(gain(statistics.net), theme.tone(statistics.net))
        luck.say(mean_luck(totals))
        skill.say(skill_per_hand(totals), theme.tone(round(totals.skill / totals.hands)))
        # One mistake in thousands must not round up to a perfect score.
        share = statistics.best_share
        best.say(percent(share if share == 1 else min(share, 0.999), 1))
        cost.say(antes(statistics.cost_in_antes))
