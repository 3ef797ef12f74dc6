"""What the two ends of protocol 2 say that they support.

A rule is a feature too. A guest that lacks one of a room's rules is refused, at both ends, so no
rule is ever silently ignored.
"""

from collections.abc import Callable

from engine.session.policy import Policy
from engine.session.state import Ending
from engine.session.view import View
from engine.tables.side_bets import SideKind
from engine.tables.table import OPTIONS, Table

CHAT, CLUB = "chat", "club"
_OF_POLICIES: dict[str, Callable[[Policy], object]] = {
    "seats": lambda policy: policy.is_open,
    "clock": lambda policy: policy.clock,
    "match": lambda policy: policy.is_contest,
    "hidden_advice": lambda policy: not policy.advice,
    "tournament": lambda policy: policy.is_tournament,
    "duel": lambda policy: policy.is_duel,
    "companions": lambda policy: policy.companions,
    "open_hands": lambda policy: policy.face_up,
}
_BALANCE_LIMIT = "balance_limit"
_OF_OPTIONS = {each: each.feature or each.key for each in OPTIONS if each.feature is not None}
RULES = frozenset({*_OF_POLICIES, _BALANCE_LIMIT, *_OF_OPTIONS.values(), "no_bonus", *SideKind})
FEATURES = tuple(sorted({*map(str, RULES), CHAT, CLUB}))


def rules_of(view: View) -> set[str]:
    """Those beyond a plain room of two, the next session's included."""
    policies = [each for each in (view.policy, view.next_policy) if each]
    used = {rule for rule, has in _OF_POLICIES.items() if any(map(has, policies))}
    used |= {"companions" for other in view.others if other.companion}
    used |= {_BALANCE_LIMIT} if view.ending is Ending.LIMIT else set()
    return used.union(*map(rules_of_table, filter(None, (view.table, view.next_table))))


def rules_of_table(table: Table) -> set[str]:
    used = {_OF_OPTIONS[option] for option in table.options if option in _OF_OPTIONS}
    used |= set() if table.has_bonus else {"no_bonus"}
    return used | {each.kind.value for each in table.side_bets}


def can_follow(features: tuple[str, ...], view: View) -> bool:
    """Whether a guest with these features can be sent this view."""
    return rules_of(view) <= set(features)
