"""The names of drills and lessons, which Learn lists and practice opens."""

from caribbean_desk.study.drills import Drill
from caribbean_desk.ui.text.language import tr


def drill_title(drill: Drill) -> str:
    return {
        Drill.ACE_KING: tr("Ace-king"),
        Drill.SMALL_PAIRS: tr("Small pairs"),
        Drill.FLUSH_DRAWS: tr("Flush draws"),
        Drill.STRAIGHT_DRAWS: tr("Straight draws"),
    }[drill]


def drill_in_brief(drill: Drill) -> str:
    return {
        Drill.ACE_KING: tr(
            "Ace-king high against each upcard: the closest calls in the game. Your other three "
            "cards matter."
        ),
        Drill.SMALL_PAIRS: tr("Pairs from twos to sevens. They look weak, but are they?"),
        Drill.FLUSH_DRAWS: tr("Four cards of one suit, alone or with something to fall back on."),
        Drill.STRAIGHT_DRAWS: tr(
            "Four cards to a straight, alone or with something to fall back on."
        ),
    }[drill]


def mistakes_in_brief() -> str:
    return tr(
        "Hands that you misplayed at the table, the costliest first. Each comes back until "
        "you get it right."
    )


def rule_title(place: int) -> str:
    return tr("Rule {number}", number=place + 1)


def todays_ten_in_brief() -> str:
    return tr(
        "Ten close decisions, the same for everyone today. There is no advice, and one try at each."
    )
