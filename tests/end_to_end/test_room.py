import json
import subprocess
import time
from contextlib import closing
from decimal import Decimal

from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.storage.records.rooms import RoomRecords
from engine.chips import CHIP
from engine.deal.dealing import dealt_to
from tests.end_to_end.desktop import PROGRAM, wait_for
from tools.faults.relay import LoopbackRelay


def hosted_session(host):
    def look(store):
        (room,) = RoomRecords(store.database).all_hosted()
        return store.games.load(room.game).session

    return host.read(look)


def keep_pressing(desktop, keys, until):
    """A player whose table is still reconnecting tries again, as a person would."""

    def pressed():
        desktop.press(*keys)
        time.sleep(0.4)
        return until()

    wait_for(pressed)


def exported(desktop, dealt, seat):
    """The seat's hand of that deal, once it is in the desktop's history."""
    cards = " ".join(map(str, dealt_to(dealt.deck, seat, len(dealt.seats))))
    command = [*PROGRAM, "export", "--json", "--data-dir", desktop.folder]

    def look():
        hands = map(json.loads, subprocess.check_output(command).splitlines())
        return [hand for hand in hands if hand["cards"] == cards]

    (hand,) = wait_for(look)
    assert Decimal(hand["ante"]) * CHIP == dealt.seats[seat].bet.ante
    return hand


def test_three_programs_meet_by_code_and_play_a_hand_through_kills(new_desktop):
    host, early, late = everyone = [new_desktop(name) for name in ("host", "early", "late")]

    def seat(number):
        return hosted_session(host).seats[number]

    with closing(LoopbackRelay()) as relay:
        by_relay = ("--relay", relay.tcp)
        host.start("host", "--table", "classic", "--seats", "3", "--bind", "127.0.0.1", *by_relay)
        code = str(Invite.parse(host.process.stdout.readline()).code)
        early.start("join", code, "--name", "Early", *by_relay)
        wait_for(lambda: seat(1).taken)
        keep_pressing(early, ["alt+c", "alt+a", "alt+a", "Return"], lambda: seat(1).bet)
        late.start("join", code, "--name", "Late", *by_relay)
        wait_for(lambda: seat(2).taken)
        keep_pressing(late, ["alt+c", "alt+a", "alt+a", "alt+a", "Return"], lambda: seat(2).bet)
        keep_pressing(host, ["alt+c", "alt+a", "Return"], lambda: hosted_session(host).deck)
        dealt = hosted_session(host)

        for desktop in (host, late):
            desktop.kill()
            desktop.start()
        keep_pressing(host, ["alt+r"], lambda: seat(0).action)
        keep_pressing(early, ["alt+f"], lambda: seat(1).action)
        keep_pressing(late, ["alt+r"], lambda: hosted_session(host).last)
        hands = [exported(desktop, dealt, number) for number, desktop in enumerate(everyone)]

    assert [hand["action"] for hand in hands] == ["raise", "fold", "raise"]
    assert len({hand["dealer"] for hand in hands}) == 1


def test_two_programs_on_one_file_play_a_hand_through_a_kill_of_each(new_desktop):
    host, guest = new_desktop(), new_desktop()
    host.start("host", "--table", "classic", "--bind", "127.0.0.1", "--name", "Host")
    invite = host.process.stdout.readline()
    assert invite.startswith("caribbean-desk://")
    guest.start("join", invite, "--name", "Guest")
    wait_for(lambda: not hosted_session(host).vacancies)
    keep_pressing(host, ["alt+c", "alt+a", "Return"], lambda: hosted_session(host).seats[0].bet)
    keep_pressing(guest, ["alt+c", "alt+a", "alt+a", "Return"], lambda: hosted_session(host).deck)
    dealt = hosted_session(host)

    host.kill()
    host.start()
    keep_pressing(host, ["alt+r"], lambda: hosted_session(host).seats[0].action)
    guest.kill()
    guest.start()
    keep_pressing(guest, ["alt+f"], lambda: hosted_session(host).last)

    hosts, guests = exported(host, dealt, 0), exported(guest, dealt, 1)
    assert (hosts["action"], guests["action"]) == ("raise", "fold")
    assert guests["net"] == f"-{guests['ante']}"
    assert hosts["dealer"] == guests["dealer"]
