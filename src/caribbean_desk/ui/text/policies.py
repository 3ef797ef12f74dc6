"""What a host has chosen, in words."""

from typing import NamedTuple

from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import count
from engine.session.policy import Policy


def policy_in_words(policy: Policy) -> list[str]:
    words = (
        policy.is_duel and tr("Duel"),
        policy.is_tournament and tr("Tournament"),
        not policy.fixes_bets and policy.deals and match_in_words(policy.deals),
        policy.face_up and tr("Open hands"),
        policy.clock and tr("{seconds} to act", seconds=seconds_in_words(policy.clock)),
        not (policy.advice or policy.fixes_bets) and tr("Advice hidden"),
    )
    return [each for each in words if each]


def seconds_in_words(seconds: int) -> str:
    return tr("{seconds} s", seconds=count(seconds))


def match_in_words(deals: int) -> str:
    return tr("Match of {deals}", deals=tr_n("{n} deal", "{n} deals", deals))


class AbsenceWords(NamedTuple):
    """What becomes of a seat that has to play, when the table does not wait for it."""

    warning: str
    missed: str
    while_away: str
    to_the_others: str


def absence_words(policy: Policy) -> AbsenceWords:
    if policy.is_duel:
        return AbsenceWords(
            tr("Answer in time, or this hand scores nothing."),
            tr("The table could not wait, so this hand scores nothing."),
            tr("You are away, and score nothing until you are back."),
            tr("They score nothing until they are back, and keep their seat."),
        )
    return AbsenceWords(
        tr("Decide in time, or a stand-in will play for you."),
        tr("The table could not wait, so a stand-in played your hand."),
        tr("You are away. A stand-in plays for you until you are back."),
        tr("A stand-in plays for them until they are back. They keep their seat."),
    )
