"""The manual's recipes for a side bet and a table option, followed on a copy of the engine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import engine

HERE = Path(__file__).parent
AFTER_THE_LAST_KIND = "\n    @property\n    def usual("
NEW_KIND = """
    LUCKY_PAIR = (
        "lucky_pair",
        SideRules(
            name=Phrase("Lucky pair"),
            about=Phrase("The lucky pair pays if you are dealt a pair or two."),
            shortcut="Y",
            pays=Pays(pair=2, two_pair=5),
            stake=2 * CHIP,
        ),
    )
"""


AFTER_THE_LAST_FIELD = "\n    def __post_init__("
NEW_OPTION = """
    min_payout: Annotated[
        Amount | None,
        Option(
            name=Phrase("Least that a raise wins"),
            about=Phrase("A smaller prize is made up to this."),
            brief=Phrase("At least"),
            prize=max,
        ),
    ] = None
"""


@pytest.mark.parametrize(
    ("file", "place", "record", "tests"),
    [
        ("side_bets.py", AFTER_THE_LAST_KIND, NEW_KIND, "lucky_pair.py"),
        ("table.py", AFTER_THE_LAST_FIELD, NEW_OPTION, "consolation.py"),
    ],
    ids=["a side bet", "a table option"],
)
def test_a_rule_added_in_one_place_works_everywhere(tmp_path, file, place, record, tests):
    shutil.copytree(Path(engine.__file__).parent, tmp_path / "engine")
    source = tmp_path / "engine" / "tables" / file
    before, after = source.read_text("utf-8").split(place)
    source.write_text(before + record + place + after, "utf-8")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", HERE / tests],
        env=os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "3 passed" in run.stdout, run.stdout + run.stderr
