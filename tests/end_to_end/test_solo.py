import json
import subprocess

from caribbean_desk.play.solo import solo_sessions
from engine.cards import spell
from engine.dealing import dealt_to
from tests.end_to_end.desktop import PROGRAM, wait_for


def session_at(desktop, table):
    return desktop.read(solo_sessions).get(table)


def test_a_hand_killed_midway_comes_back_and_is_played_to_its_end(new_desktop):
    desktop = new_desktop()
    desktop.start()
    desktop.press("1", "a", "a", "b", "Return")
    dealt = wait_for(lambda: session_at(desktop, "charron"))
    desktop.kill()

    desktop.start()
    desktop.press("r", "Return")
    wait_for(lambda: session_at(desktop, "charron").last)
    desktop.press("ctrl+q")
    assert desktop.wait() == 0

    command = [*PROGRAM, "export", "--json", "--data-dir", desktop.folder]
    (hand,) = map(json.loads, subprocess.check_output(command).splitlines())
    assert hand["cards"] == spell(dealt_to(dealt.deck, seat=0, seats=1))
    assert (hand["ante"], hand["bonus"], hand["action"]) == ("10.00", True, "raise")
