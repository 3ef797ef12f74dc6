"""The three questions that the statistics answer."""

from enum import Enum, auto

from caribbean_desk.ui.text.language import tr


class Topic(Enum):
    RESULTS = auto()
    DECISIONS = auto()
    FAIRNESS = auto()

    @property
    def title(self) -> str:
        return {
            Topic.RESULTS: tr("Results"),
            Topic.DECISIONS: tr("Decisions"),
            Topic.FAIRNESS: tr("Is the deck fair?"),
        }[self]
