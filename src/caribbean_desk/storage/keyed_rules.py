"""Tables and policies as keyed data, for the save file and the wire. The keys are their fields.

A rule at its default is left out. One that this version does not know is refused, never dropped.
"""

from typing import Any, TypeVar

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from caribbean_desk.storage.codec import Undecodable, recast
from engine.session.policy import Policy
from engine.tables.side_bets import SideKind
from engine.tables.table import Table

R = TypeVar("R", Table, Policy)
S = TypeVar("S", bound=Struct)

_FIELDS = {"table": Table, "next_table": Table, "policy": Policy, "next_policy": Policy}
"""Where sessions, views and results hold rules."""


class UnknownRule(Undecodable):
    """A later version wrote it."""


def keyed(rules: Table | Policy) -> dict[str, Any]:
    data: dict[str, Any] = to_builtins(rules)
    return data


def read_rules(data: object, kind: type[R]) -> R:
    """Raises `Undecodable`."""
    given = recast(data, dict[str, Any])
    given.pop("format", None)
    sides = recast(given.get("side_bets", ()), list[dict[str, Any]])
    unknown = [key for key in given if key not in kind.__struct_fields__]
    unknown += [str(side.get("kind")) for side in sides if side.get("kind") not in list(SideKind)]
    if unknown:
        raise UnknownRule(f"unknown rule {unknown[0][:40]!r}")
    return recast(given, kind)


def with_rules_read(holder: S) -> S:
    """For `recast` alone, since its fields then hold the engine's types."""
    found = {name: getattr(holder, name, None) for name in _FIELDS}
    read: Any = read_rules
    return replace(holder, **{k: read(v, _FIELDS[k]) for k, v in found.items() if v is not None})
