"""What the real Orca says, by its own log."""

import os
import re

import pytest

from tests.end_to_end.orca import AVAILABLE, Orca

CARD = r"\w+ of (?:clubs|diamonds|hearts|spades)"


def test_orca_speaks_a_hand_and_a_lesson(new_desktop, tmp_path):
    """One test, as Orca refuses to run twice under one account."""
    if not AVAILABLE:
        (pytest.fail if os.environ.get("NEEDS_ORCA") else pytest.skip)("it needs Orca")
    desktop = new_desktop()
    with Orca(desktop, tmp_path / "orca") as orca:
        desktop.start("--table", "classic")
        orca.hear("Table|Caribbean Desk")
        desktop.press("Return")
        orca.hear(rf"Your cards: (?:{CARD}, ){{4}}{CARD}\. .* The dealer shows the {CARD}")
        reached = ""
        for _ in range(8):
            desktop.press("Tab")
            reached += orca.hear(".+?button")
        assert re.search(f"Dealer's cards: .*{CARD}.*Your card 1: {CARD}.*Your card 5:", reached)
        desktop.press("f")
        orca.hear("You folded")
        orca.hear("played it right|right play|mistake|exception")

        desktop.press("F5")
        orca.hear("Learn")
        desktop.press("Down")
        orca.hear("Today's ten")
        desktop.press("Return")
        orca.hear(f"The dealer shows the {CARD}")
        desktop.press("f")
        orca.hear("against 100 dealers")

        for key in ("Escape", "Escape", "Escape", "v"):
            desktop.press(key)
        orca.hear("Nassau")
        desktop.press("Return")
        orca.hear("The ten hands")
        desktop.press("Return")
        orca.hear("You play against the dealer")
        desktop.press("Return")
        orca.hear("Two jacks make a pair")
