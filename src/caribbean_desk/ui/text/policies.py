"""What a host has chosen, in words."""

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
