"""python -m tools.faults [--long] [--seed N]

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
from tools.faults.kills import kill_players
from tools.faults.links import break_links

_SHOWN = 20


def _report(title: str, tally: Counter[str], findings: Findings, began: float) -> None:
    print(f"{title}: " + ", ".join(f"{count:,} {what}" for what, count in sorted(tally.items())))
    print(
        f"  {findings.hands:,} hands, {findings.commands:,} acknowledged commands, "
        f"{len(findings.faults)} faults, {time.monotonic() - began:.0f} s",
        *findings.faults[:_SHOWN],
        sep="\n  ",
        flush=True,
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.faults", description=__doc__)
    parser.add_argument("--long", action="store_true", help="500 kills and 10,000 room hands")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    kills, hands, seconds = (500, 10_000, 1200) if arguments.long else (12, 100, 60)
    chance = random.Random(arguments.seed)
    with tempfile.TemporaryDirectory(prefix="caribbean-desk-faults-") as folder:
        began = time.monotonic()
        killed, after_kills = kill_players(Path(folder), kills, chance, began + seconds)
        if killed.total() < kills:
            after_kills.faults.append(f"time ran out before {kills} kills")
        _report(f"{killed.total()} kills", killed, after_kills, began)

        began = time.monotonic()
        tally, after_cuts = break_links(Path(folder), hands, chance, began + seconds)
        if after_cuts.hands < hands:
            after_cuts.faults.append(f"time ran out before {hands} hands")
        _report("Bad connections", tally, after_cuts, began)
    return 1 if after_kills.faults or after_cuts.faults else 0


if __name__ == "__main__":
    sys.exit(main())
