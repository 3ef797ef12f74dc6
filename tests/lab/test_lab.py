import os
import subprocess
import sys

import pytest

from tools.lab.cases import CASES
from tools.lab.supplies import PROJECT, is_root, obstacle

# These wait for a minute, or for a dead link to be noticed. `python -m tools.lab` plays them too.
SLOW = {"partition", "relay-cuts", "relay-new-addresses", "host-changes-address"}


def test_the_game_is_played_across_homes_and_routers():
    if reason := obstacle():
        (pytest.fail if os.environ.get("CI") == "true" and is_root() else pytest.skip)(reason)
    # The lab's machines must reach each other. Its own fence is that it has no link out.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    lab = subprocess.run(
        [sys.executable, "-m", "tools.lab", *(name for name in CASES if name not in SLOW)],
        cwd=PROJECT,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )
    assert lab.returncode == 0, lab.stdout
    assert " passed, 0 failed" in lab.stdout
