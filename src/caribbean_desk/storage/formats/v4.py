"""The JSON of save format 4, where it differs from format 3. Once released it never changes.

Tables and policies are keyed data, so a new rule needs no new format.
"""

from typing import Any

from caribbean_desk.storage.formats import v3

Rules = Any


class Contest(v3.Contest, frozen=True, tag=4):
    policy: Rules


class Session(v3.Session, frozen=True, kw_only=True, tag=4):
    table: Rules
    policy: Rules
    next_table: Rules = None
    next_policy: Rules = None


class View(v3.View, frozen=True, kw_only=True, tag=4):
    table: Rules
    policy: Rules
    next_table: Rules = None
    next_policy: Rules = None
