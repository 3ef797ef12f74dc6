"""What the two ends of protocol 2 say that they support.

A rule is a feature too. A guest that lacks one of a room's rules is refused, at both ends, so no
rule is ever silently ignored.
"""

from engine.side_bets import SideKind
from engine.tables import Table
from engine.view import View

CHAT = "chat"
RULES = frozenset(
    {"seats", "clock", "match", "hidden_advice", "limits", "cap", "no_bonus", *SideKind}
)
FEATURES = tuple(sorted({*map(str, RULES), CHAT}))


def rules_of(view: View) -> set[str]:
    """Those beyond protocol 1, the next session's included."""
    setup = view.setup
    used = {
        "seats": view.is_large,
        "clock": setup.clock,
        "match": setup.deals,
        "hidden_advice": not setup.advice,
    }
    tables = filter(None, (view.table, view.next_table))
    return {rule for rule, on in used.items() if on}.union(*map(rules_of_table, tables))


def rules_of_table(table: Table) -> set[str]:
    used = {
        "limits": table.max_ante or table.min_ante != table.ante_unit,
        "cap": table.max_payout,
        "no_bonus": not table.has_bonus,
    }
    return {rule for rule, on in used.items() if on} | {each.kind.value for each in table.side_bets}


def can_follow(features: tuple[str, ...] | None, view: View) -> bool:
    """Whether a guest with these features can be sent this view. None stands for protocol 1."""
    if features is not None:
        return rules_of(view) <= set(features)
    # Protocol 1 knows of nobody who joins a session after its first hand.
    totals = [view.me.totals, *(other.totals for other in view.others)]
    return not rules_of(view) and all(each.hands == view.hand - 1 for each in totals)
