import asyncio
import signal
import socket
import subprocess
import sys

import pytest

from caribbean_desk.cli.main import main
from caribbean_desk.cli.serve import describe
from caribbean_desk.room.lobby import ClubChange
from caribbean_desk.room.network.status import Forwarding, NetworkStatus
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.storage.data_folder.recovery import backup_time
from engine.errors import Refused
from engine.session.policy import shared
from tests.room.world import World, online, until

# Without Qt to be had, as on a server that has none of its libraries.
WITHOUT_QT = (
    "import sys; sys.modules['PySide6'] = None;"
    "from caribbean_desk.cli.main import main; sys.exit(main())"
)


def serve(folder, *flags):
    return ["serve", "--data-dir", str(folder), "--bind", "127.0.0.1", *flags]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
def test_it_prints_an_invite_for_each_room_stops_cleanly_and_resumes_them(tmp_path):
    flags = serve(tmp_path, "--rooms", "2", "--port", "0", "--public-host", "Example.org:4000")
    runs = []
    for stop, status in (signal.SIGKILL, -9), (signal.SIGTERM, 0), (signal.SIGINT, 0):
        with subprocess.Popen(
            [sys.executable, "-W", "error", "-c", WITHOUT_QT, *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as server:
            runs.append([server.stdout.readline(), server.stdout.readline()])
            server.send_signal(stop)
            rest, notes = server.communicate(timeout=20)
        assert (server.returncode, rest, len(notes.splitlines())) == (status, "", 3), notes
    first, second = map(Invite.parse, runs[0])
    assert first.code != second.code
    assert first.addresses == (("example.org", 4000),)
    assert runs[0] == runs[1] == runs[2]
    assert f"Room {first.code.room}, at charron: both seats are free." in notes
    assert str(first.code) not in notes


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
def test_it_serves_the_rooms_asked_for_logs_who_comes_and_goes_and_makes_a_backup(tmp_path):
    async def visit(invite):
        async with World(tmp_path) as world:
            return (await world.window("ben").join(invite, "Ben")).view

    folder = tmp_path / "server"
    flags = serve(folder, "--port", "0", "--seats", "5", "--clock", "60", "--match", "25")
    command = [sys.executable, "-c", WITHOUT_QT, *flags]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            view = asyncio.run(visit(invite := server.stdout.readline()))
            asyncio.run(until(lambda: backup_time(folder)))
        finally:
            server.terminate()
        _, notes = server.communicate(timeout=20)
    assert (len(view.others), view.policy) == (4, shared(5, clock=60, deals=25))
    assert (
        "5 of 5 seats free" in notes and "'Ben' has arrived" in notes and "'Ben' has quit" in notes
    )
    assert str(Invite.parse(invite).code)[5:] not in notes


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
def test_a_club_of_duels_outlives_a_kill_and_whoever_hosts_can_change_its_code(tmp_path):
    async def visit(server):
        async with World(tmp_path) as world:
            seat = await world.window("ben").join(server.stdout.readline(), "Ben")
            await online(seat)
            await seat.change_club(ClubChange.NEW_CODE)
            assert Invite.parse(server.stdout.readline()).code == seat.invite.code
            with pytest.raises(Refused):
                await seat.change_club(ClubChange.DISBAND)
            return seat.view.policy, seat.club.name, [line.name for line in seat.club.lines]

    flags = serve(tmp_path / "server", "--port", "0", "--club", " Tuesday  night", "--duel")
    for _ in range(2):
        command = [sys.executable, "-c", WITHOUT_QT, *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                seen = asyncio.run(visit(server))
            finally:
                server.kill()
        assert seen == (shared(6, duel=True), "Tuesday night", ["Ben"])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--seats", "7"], "'7' is not a number from 2 to 6"),
        (["--clock", "45"], "30"),
        (["--companions", "6"], "'6' is not a number from 0 to 5"),
        (["--companions", "3", "--seats", "3"], "3 seats take at most 2 companions"),
        (["--tournament", "--match", "10"], "cannot also be a match"),
        (["--tournament", "--open-hands"], "cannot be played with open hands"),
        (["--duel", "--tournament"], "cannot also be a match or a tournament"),
        (["--duel", "--open-hands"], "a duel cannot be played with open hands"),
        (["--club", "Tuesdays", "--rooms", "2"], "--club cannot go with --rooms"),
        (["--club", " "], "a club's name has 1 to 32 characters"),
        (["--club", "W" * 33], "a club's name has 1 to 32 characters"),
        (["--relay", "my relay"], "my relay"),
        (["--rooms", "201"], "'201' is not a number from 1 to 200"),
        (["--table", "clasic"], "there is no table or table file called clasic"),
        (["--public-host", "my house"], "'my house' is not a name or an address"),
        (["--public-host", ""], "'' is not a name or an address"),
        (["--bind", "é..é"], "'é..é' is not an IP address"),
        (["--bind", "203.0.113.9"], "cannot listen"),
    ],
)
def test_what_cannot_be_served_is_refused_in_one_line(tmp_path, capsys, flags, cause):
    assert main(serve(tmp_path, *flags)) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


def test_a_second_server_on_one_data_folder_is_refused(store, capsys):
    first = store.claim("server")
    assert main(serve(store.folder)) == 2
    first.release()
    assert "another server is using" in capsys.readouterr().err


def test_a_port_in_use_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(serve(tmp_path, "--port", str(port))) == 2
    assert f"in use by another program (port {port})" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ({"local": ()}, "Only players on this computer"),
        ({"forwarding": Forwarding.NOT_NEEDED}, "has a public address"),
        ({"forwarding": Forwarding.OPEN, "outside": ("203.0.113.9", 5)}, "forwards 203.0.113.9:5"),
        ({"forwarding": Forwarding.NO_ANSWER}, "No router answered a request for a port. Forward"),
        ({"forwarding": Forwarding.REFUSED}, "refused to forward a port. Forward TCP port 4000"),
        ({"forwarding": Forwarding.PRIVATE_OUTSIDE}, "carrier or double NAT"),
    ],
)
def test_it_says_who_can_reach_it(facts, said):
    assert said in describe(NetworkStatus(4000, **{"local": ("192.168.1.5",)} | facts))


def test_one_who_gave_a_public_name_is_not_told_to_give_one():
    status = NetworkStatus(4000, forwarding=Forwarding.NO_ANSWER, public=("example.org", 4000))
    assert describe(status) == "Listening on port 4000. Invites name example.org:4000."
