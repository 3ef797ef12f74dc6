import json
import subprocess
from contextlib import suppress

from caribbean_desk.play.solo import solo_sessions
from caribbean_desk.storage.data_folder import recovery
from engine.deal.dealing import dealt_to
from engine.hands.cards import spell
from tests.end_to_end.desktop import PROGRAM, wait_for
from tests.saves import played_file


def session_at(desktop, table):
    return desktop.read(solo_sessions).get(table)


def is_restored(path, damaged):
    with suppress(FileNotFoundError):
        return path.read_bytes() != damaged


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


def test_losing_the_screen_ends_the_game_and_keeps_the_hand(new_desktop, capfd):
    desktop = new_desktop()
    desktop.start("--table", "classic")
    desktop.press("a", "Return")
    dealt = wait_for(lambda: session_at(desktop, "classic"))
    desktop.lose_the_screen()
    status, errors = desktop.wait(), capfd.readouterr().err
    if status == 1:  # Xlib noticed first, and ended the process itself.
        assert "The X11 connection broke: I/O error" in errors
    else:
        assert status == 2
        assert "caribbean-desk: the screen went away" in errors
    assert "Traceback" not in errors
    assert session_at(desktop, "classic") == dealt


def test_damage_found_while_playing_sets_the_file_aside_and_restores_the_backup(new_desktop):
    desktop = new_desktop()
    path = played_file(desktop.folder, hands=200)
    recovery.back_up(desktop.folder)
    data = bytearray(path.read_bytes())
    data[-3 * 4096 : -4096] = bytes(2 * 4096)  # Old hands, which starting does not read.
    path.write_bytes(data)
    desktop.start("--table", "charron")
    (aside,) = wait_for(lambda: list(desktop.folder.glob(f"damaged-*/{path.name}")))
    wait_for(lambda: desktop.press("Return") or is_restored(path, data))
    wait_for(lambda: desktop.press("ctrl+q") or desktop.process.poll() is not None)
    # The table that was opened before the damage came to light is in the file too.
    assert (desktop.wait(), aside.read_bytes()[len(data) - 20 * 4096 : len(data)]) == (
        0,
        data[-20 * 4096 :],
    )
    assert desktop.read(lambda store: len(list(store.history.hands()))) == 200
