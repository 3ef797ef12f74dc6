"""From the code to a seat: by a relay 80 ms away, and directly against version 3.0.0.

Each join is a new process. A cold one, as by the `join` command, has yet to load the
network's libraries. The Join screen loads them while the code is typed.
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.scale import sized
from benchmarks.servers import distant_relay, serving
from tools.release import NoHistory, unpack_release

_JOINS = sized(9, 1)
_SCRIPT = Path(__file__).with_name("join_once.py")


async def _join(
    *words: str, script: Path = _SCRIPT, environment: Mapping[str, str] = os.environ
) -> float:
    guest = await asyncio.create_subprocess_exec(
        sys.executable, "-P", script, *words, stdout=asyncio.subprocess.PIPE, env=environment
    )
    printed, _ = await guest.communicate()
    return float(printed)


async def _measure(folder: Path) -> None:
    async with (
        distant_relay() as (_, relay),
        serving(folder / "ours", _JOINS, "--seats", "3", "--relay", relay) as (_, invites),
    ):
        await asyncio.sleep(3)  # For every room to be waiting at the relay.
        times = [await _join("cold", str(invite.code), relay) for invite in invites]
        print(f"By relay, cold: median {median(times):.2f} s, slowest {max(times):.2f} (target 2)")
        release = unpack_release(folder / "release", "3.0.0")
        script = folder / "release" / "benchmarks" / _SCRIPT.name
        join_old = partial(_join, "cold", script=script, environment=release)
        async with serving(folder / "old", _JOINS + 1, environment=release) as (_, old_invites):
            # This one only compiles its modules.
            await join_old(str(old_invites.pop()))
            rounds = [
                [
                    await join_old(str(old)),
                    await _join("prepared", str(new), relay),
                    await _join("cold", str(new), relay),
                ]
                for new, old in zip(invites, old_invites, strict=True)
            ]
    then, *now = map(median, zip(*rounds, strict=True))
    print(f"Directly, in 3.0.0, cold: {then * 1000:.0f} ms")
    for how, seconds in zip(("from the Join screen", "cold"), now, strict=True):
        print(f"Directly, {how}: {seconds * 1000:.0f} ms, {seconds / then:.2f}× (target 1×)")


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # A player's copy is compiled.
    with tempfile.TemporaryDirectory() as folder:
        try:
            asyncio.run(_measure(Path(folder)))
        except NoHistory as reason:
            print(f"Not compared: {reason}")


if __name__ == "__main__":
    main()
