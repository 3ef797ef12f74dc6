"""From the code to a seat: by a relay 80 ms away, and directly against version 1.0.0.

Each join is a new process, so it pays for loading the network's libraries and hashing the code.
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from statistics import median

from benchmarks.servers import distant_relay, serving
from tools.release import NoHistory, unpack_release

_JOINS = 9
_SCRIPT = Path(__file__).with_name("join_once.py")


async def _join(*words: str, environment: Mapping[str, str] = os.environ) -> tuple[float, float]:
    guest = await asyncio.create_subprocess_exec(
        sys.executable, "-P", _SCRIPT, *words, stdout=asyncio.subprocess.PIPE, env=environment
    )
    printed, _ = await guest.communicate()
    seconds, used = map(float, printed.split())
    return seconds, used


async def _measure(folder: Path) -> None:
    async with (
        distant_relay() as (_, relay),
        serving(folder / "ours", _JOINS, "--relay", relay) as (_, invites),
    ):
        await asyncio.sleep(3)  # For every room to be waiting at the relay.
        times = [(await _join(str(invite.code), relay))[0] for invite in invites]
        print(f"By relay: median {median(times):.2f} s, slowest {max(times):.2f} (target 2)")
        release = unpack_release(folder / "release")
        async with serving(folder / "old", _JOINS + 1, environment=release) as (_, old_invites):
            await _join(str(old_invites.pop()), environment=release)  # This compiles its modules.
            pairs = [
                (await _join(str(new), relay), await _join(str(old), environment=release))
                for new, old in zip(invites, old_invites, strict=True)
            ]
    for at, kind in enumerate(("elapsed", "of the guest's processor")):
        now, then = (median(pair[side][at] for pair in pairs) for side in (0, 1))
        print(
            f"Directly, with a relay allowed: {now * 1000:.0f} ms {kind}, "
            f"against {then * 1000:.0f} in 1.0.0: {now / then:.2f}× (target 1×)"
        )


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # A player's copy is compiled.
    with tempfile.TemporaryDirectory() as folder:
        try:
            asyncio.run(_measure(Path(folder)))
        except NoHistory as reason:
            print(f"Not compared: {reason}")


if __name__ == "__main__":
    main()
