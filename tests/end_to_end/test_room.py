import json
import subprocess
import time

import pytest

from caribbean_desk.storage.rooms import Rooms
from engine.dealing import dealt_to
from tests.end_to_end.desktop import PROGRAM, wait_for


def hosted_session(host):
    def look(store):
        (room,) = Rooms(store.database).all_hosted()
        return store.games.load(room.game).session

    return host.read(look)


def keep_pressing(desktop, keys, until):
    """A player whose table is still reconnecting tries again, as a person would."""

    def pressed():
        desktop.press(*keys)
        time.sleep(0.4)
        return until()

    wait_for(pressed)


@pytest.mark.parametrize("guest_folder", ["guest", "host"], ids=["two files", "one shared file"])
def test_two_programs_play_a_hand_through_a_kill_and_restart_of_each(new_desktop, guest_folder):
    host, guest = new_desktop("host"), new_desktop(guest_folder)
    host.start("host", "--table", "classic", "--bind", "127.0.0.1", "--name", "Host")
    invite = host.process.stdout.readline()
    assert invite.startswith("caribbean-desk://")
    guest.start("join", invite, "--name", "Guest")
    wait_for(lambda: not hosted_session(host).vacancies)
    keep_pressing(host, ["c", "a", "Return"], lambda: hosted_session(host).seats[0].bet)
    keep_pressing(guest, ["c", "a", "a", "Return"], lambda: hosted_session(host).deck)
    dealt = hosted_session(host)

    host.kill()
    host.start()
    keep_pressing(host, ["r"], lambda: hosted_session(host).seats[0].action)
    guest.kill()
    guest.start()
    keep_pressing(guest, ["f"], lambda: hosted_session(host).last)

    def exported(desktop, seat):
        command = [*PROGRAM, "export", "--json", "--data-dir", desktop.folder]
        hands = map(json.loads, subprocess.check_output(command).splitlines())
        return [hand for hand in hands if hand["cards"] == cards_of(seat)]

    def cards_of(seat):
        return " ".join(map(str, dealt_to(dealt.deck, seat, seats=2)))

    (hosts,), (guests,) = wait_for(lambda: exported(host, 0)), wait_for(lambda: exported(guest, 1))
    assert (hosts["ante"], hosts["action"]) == ("5.00", "raise")
    assert (guests["ante"], guests["action"], guests["net"]) == ("10.00", "fold", "-10.00")
    assert hosts["dealer"] == guests["dealer"]
