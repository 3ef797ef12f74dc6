"""Runs every benchmark, each in a process of its own, or only those that are named."""

import subprocess
import sys

BENCHMARKS = (
    *("solver", "launch", "frames", "room_latency", "history", "long_history"),
    *("load", "joining", "reconnection", "soak", "shuffle", "simulation", "installed"),
)


def main() -> int:
    failed = []
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
            failed.append(name)
    if failed:
        print(f"\nThese did not finish: {', '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
