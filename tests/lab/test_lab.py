import os
import re
import subprocess
import sys

import pytest

from tools.lab.supplies import PROJECT, is_root, obstacle

# One case for each way of meeting, and a few of routers. `python -m tools.lab` plays all.
CASES = (
    *("relay-two-nats", "relay-only-443", "same-network", "upnp"),
    *("carrier-nat-upnp", "port-follows-nat-pmp", "loopback-bind"),
)


def test_each_case_is_one_of_the_labs():
    listed = subprocess.check_output([sys.executable, "-m", "tools.lab", "--help"], cwd=PROJECT)
    assert set(CASES) <= set(re.findall(r"[\w-]+", re.sub(r"-\s+", "-", listed.decode())))


def test_the_game_is_played_across_homes_and_routers():
    if reason := obstacle():
        (pytest.fail if os.environ.get("CI") == "true" and is_root() else pytest.skip)(reason)
    # The lab's machines must reach each other. Its own fence is that it has no link out.
    environment = os.environ | {"PYTHONPATH": str(PROJECT / "src")}
    lab = subprocess.run(
        [sys.executable, "-m", "tools.lab", *CASES],
        cwd=PROJECT,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )
    assert lab.returncode == 0, lab.stdout
    assert " passed, 0 failed" in lab.stdout
