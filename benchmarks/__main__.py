"""Runs every benchmark, each in a process of its own, or only those that are named."""

import argparse
import os
import subprocess
import sys

from benchmarks.scale import TINY

BENCHMARKS = (
    *("solver", "open_hands", "companions", "duels", "rating", "launch", "frames"),
    *("room_latency", "history", "long_history"),
    *("load", "joining", "reconnection", "soak", "shuffle", "simulation", "installed"),
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--tiny", action="store_true", help="only check that they still run")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}")
    arguments = parser.parse_args()
    if arguments.tiny:
        os.environ[TINY] = "1"
        print("These runs are tiny, so their figures mean nothing.")
    failed = []
    for name in arguments.names or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
            failed.append(name)
    if failed:
        print(f"\nThese did not finish: {', '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
