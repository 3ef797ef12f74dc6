"""python -m tools.faults [--long] [--seed N] [PART ...]

The seed fixes the cards, the choices and the odds of each fault. Where exactly a fault lands also
depends on the computer's timing.
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tools.faults.audit import Findings
from tools.faults.kills import Plan, kill_players
from tools.faults.links import break_links
from tools.faults.loopback import stop_at_any_logged_error

_SHOWN = 20
# Each part, short and long. A number stands for that many hands through bad connections.
_PARTS: dict[str, tuple[Plan, Plan] | tuple[int, int]] = {
    "solo": (Plan(1, kills=3), Plan(1, kills=150)),
    "two-seats": (Plan(2, kills=6), Plan(2, kills=350)),
    "six-seats": (Plan(6, kills=6), Plan(6, 0, hands=5000, longest_gap=4)),
    "six-by-relay": (Plan(6, 6, relayed=True), Plan(6, 0, 5000, relayed=True, longest_gap=6)),
    "solo-tournaments": (
        Plan(1, 3, companions=3, contests=2),
        Plan(1, 0, companions=3, contests=200),
    ),
    "room-tournaments": (
        Plan(3, 6, companions=2, contests=2),
        Plan(3, 0, companions=2, contests=200, longest_gap=1),
    ),
    "solo-duels": (
        Plan(1, 3, companions=2, contests=2, duel=True),
        Plan(1, 0, companions=2, contests=50, longest_gap=3, duel=True),
    ),
    "room-duels": (
        Plan(3, 6, companions=1, contests=2, duel=True),
        Plan(3, 0, companions=1, contests=50, longest_gap=2, duel=True),
    ),
    "bad-connections": (60, 3000),
}
_SECONDS = (90, 3600)


def _report(title: str, tally: Counter[str], findings: Findings, began: float) -> None:
    print(f"{title}: " + ", ".join(f"{count:,} {what}" for what, count in sorted(tally.items())))
    print(
        f"  {findings.hands:,} hands ({findings.plays:,} counting each seat's), "
        f"{findings.commands:,} acknowledged commands, "
        f"{len(findings.faults)} faults, {time.monotonic() - began:.0f} s",
        *findings.faults[:_SHOWN],
        sep="\n  ",
        flush=True,
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.faults", description=__doc__)
    parser.add_argument("--long", action="store_true", help="with 10,000 hands at six seats")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(_PARTS)}")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parts if name not in _PARTS]:
        parser.error(f"there is no part called {unknown[0]}")
    stop_at_any_logged_error()
    faults = 0
    for name in arguments.parts or _PARTS:
        with tempfile.TemporaryDirectory(prefix="caribbean-desk-faults-") as scratch:
            began, chance = time.monotonic(), random.Random(f"{arguments.seed} {name}")
            plan, deadline = _PARTS[name][arguments.long], began + _SECONDS[arguments.long]
            if isinstance(plan, Plan):
                tally, findings = kill_players(Path(scratch, name), plan, chance, deadline)
            else:
                tally, findings = break_links(Path(scratch), plan, chance, deadline)
            _report(name, tally, findings, began)
            faults += len(findings.faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
