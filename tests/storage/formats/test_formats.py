"""A file of each format version opens whole, and play goes on from it.

Every fixture holds the same games: three solo tables with one hand in play, practice, settings,
and both seats of a room in mid-hand. From format 2 they also hold casino tables, the course, and
two seats of a match of three; from format 3, a port of the Voyage, a tournament and open hands;
from format 4, two duels, a challenge, a run, a rating test, and both sides of a club.
The rooms' codes and key were made for them alone.
"""

import asyncio
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from caribbean_desk.cli.main import main
from caribbean_desk.play.challenge import Challenge
from caribbean_desk.play.challenge_seat import ChallengeSeat
from caribbean_desk.play.solo import CHALLENGE, CompanionGame, SoloSeat, solo_sessions
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.storage.codec import decode, encode
from caribbean_desk.storage.data_folder.store import SAVE_FILE, Store
from caribbean_desk.storage.formats import v3
from caribbean_desk.storage.records.answers import Answers, Score
from caribbean_desk.storage.records.duels import Duels
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.run import Run
from caribbean_desk.study.sittings.sitting import mistakes_in
from caribbean_desk.study.voyage import Voyage
from caribbean_desk.ui import preferences
from engine.deal.actions import FOLD
from engine.hands.cards import spell
from engine.session.commands import Lock
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC, VEGAS

FIXTURES = Path(__file__).parents[2] / "fixtures"
SAVED_AT = 1_798_185_600
RELEASED = (1, 2, 3, 4)

since_format_2 = pytest.mark.parametrize("version", RELEASED[1:])
since_format_3 = pytest.mark.parametrize("version", RELEASED[2:])
since_format_4 = pytest.mark.parametrize("version", RELEASED[3:])


@pytest.fixture(params=RELEASED)
def version(request):
    return request.param


@pytest.fixture
def old(tmp_path, version):
    shutil.copy(FIXTURES / f"save-format-{version}.sqlite3", tmp_path / SAVE_FILE)
    with closing(Store(tmp_path)) as store:
        yield store


def test_every_hand_is_exported_as_it_was(old, version, capfd):
    assert main(["export", "--json", "--data-dir", str(old.folder)]) == 0
    now = map(json.loads, capfd.readouterr().out.splitlines())
    then = (FIXTURES / f"save-format-{version}.export.jsonl").read_text("utf-8").splitlines()
    for hand, expected in zip(now, map(json.loads, then), strict=True):
        for other in hand["others"] if version < 3 else ():
            assert other.pop("computer") is False
        assert {key: hand[key] for key in expected} == expected


def test_sessions_settings_and_practice_are_kept(old, version):
    sessions = solo_sessions(old)
    balances = {"charron": 98_100, "classic": 95_900, "named:Older French scale": 99_600}
    assert {name: sessions[name].seats[0].balance for name in balances} == balances
    assert sessions["named:Older French scale"].table.raise_pays.straight == 5
    assert (old.settings[preferences.SPEED], old.settings[preferences.LANGUAGE]) == ("fast", "fr")
    assert mistakes_in(old).count() == {1: 7, 2: 12, 3: 12, 4: 23}[version]
    assert sum(hand.corrected for hand in old.history.hands()) == 1
    (drill,) = Answers(old.database).theme_scores().values()
    assert drill == Score(drill.name, 1, 1, 1)


def test_the_solo_hand_goes_on_with_the_same_cards(old):
    seat = SoloSeat(old, CHARRON)
    assert spell(seat.view.cards) == "9s Qh Ah 8s 8d"
    asyncio.run(seat.send(Lock(FOLD)))
    assert seat.view.last.mine.ledger.net == -1500


def after_the_guest_folds(store, seats):
    """The host's and the guest's views of the room that has this many seats."""

    async def finish(guests_store):
        lobbies = [
            Lobby(each, lambda: SAVED_AT, find=find_nowhere) for each in (store, guests_store)
        ]
        try:
            rooms = (each for each in lobbies[0].rooms() if len(each.view.others) + 1 == seats)
            keys = {entry.is_hosted: entry.key for entry in rooms}
            host, guest = lobbies[0].reopen(keys[True]), lobbies[1].reopen(keys[False])
            async with asyncio.timeout(30):
                while not guest.presence.player(0).is_connected:
                    await asyncio.sleep(0.01)
                await guest.send(Lock(FOLD))
            return host.view, guest.view
        finally:
            for lobby in lobbies:
                await lobby.close()

    with closing(Store(store.folder)) as guests_store:
        return asyncio.run(finish(guests_store))


def test_both_seats_of_the_room_come_back_and_finish_the_hand(old):
    hosts, guests = (view.last for view in after_the_guest_folds(old, seats=2))
    assert (hosts.hand, hosts.mine.action.move, guests.mine.ledger.net) == (2, "buy", -3000)


@since_format_2
def test_the_match_of_three_comes_back_and_finishes_the_hand(old):
    _, guests = after_the_guest_folds(old, seats=4)
    assert (guests.policy, guests.last.hand) == (shared(4, deals=10, advice=False), 2)
    assert (spell(guests.last.mine.final), guests.last.mine.ledger.net) == ("4s 5d Kh 5c 4c", -600)


@since_format_2
def test_the_jackpot_hand_and_the_course_are_kept(old):
    view = SoloSeat(old, VEGAS).view
    assert (spell(view.cards), view.me.balance, view.meter) == ("Ac Js 4d 5h Qh", 95_600, 1_000_280)
    answers = Answers(old.database)
    assert "walk" in answers.passes()
    assert answers.marks("daily", "classic", "", "2026-12-25") == [True, False]


@since_format_3
def test_the_voyage_the_tournament_and_open_hands_are_kept(old):
    voyage = Voyage(old)
    assert (voyage.star_count, voyage.record(voyage.ports[0]).place) == (2, 2)
    tournament, open_hands = (
        game.seat(old).view for game in (CompanionGame.TOURNAMENT, CompanionGame.OPEN_HANDS)
    )
    assert (tournament.hand, spell(tournament.cards), tournament.pot) == (3, "3h 2h Tc 6d Td", 1600)
    assert (spell(open_hands.cards), len(open_hands.seen)) == ("9h 4s 7h Kc 6d", 25)


def points(view):
    return [sum(answer.points for answer in seat.answers) for seat in (view.me, *view.others)]


@since_format_4
def test_the_finished_duel_is_kept_and_the_next_goes_on(old):
    duels, seat = Duels(old.database), CompanionGame.DUEL.seat(old)
    (finished,) = duels.views()
    assert (len(finished.positions), points(finished)) == (12, [24, 5])
    assert duels.records() == {"parrot": {1: 1}}
    assert (seat.view.hand, spell(seat.view.cards)) == (4, "5c 3h Tc 6s 4h")
    assert (points(seat.view), seat.view.me.aided) == ([3, 0], (2,))
    asyncio.run(seat.send(Lock(FOLD)))
    assert len(seat.view.me.answers) == 4


@since_format_4
def test_the_challenge_goes_on_from_its_id(old):
    (game,) = old.games.ids(CHALLENGE)
    seat = ChallengeSeat(old, Challenge.find(game))
    assert (seat.game_id, seat.view.policy.themes) == (game, ("classic:2", "classic:1"))
    assert (seat.view.hand, spell(seat.view.cards)) == (6, "7c Kd Jh 3h 2h")
    assert points(seat.view) == [2, 0]
    asyncio.run(seat.send(Lock(FOLD)))
    assert len(seat.view.others[0].answers) == 6


@since_format_4
def test_rated_answers_are_kept_and_the_sitting_goes_on(old):
    assert (len(Answers(old.database).decisions()), Run(old, CLASSIC).to_beat) == (31, 4)
    sitting = RatingTest(old, CHARRON)
    assert sitting.marks == [True, True, False, True, True]
    sitting.answer(FOLD)
    assert len(RatingTest(old, CHARRON).marks) == 6


@since_format_4
def test_the_club_and_its_match_are_kept_by_host_and_member(old):
    rooms = Lobby(old, lambda: SAVED_AT, find=find_nowhere).rooms()
    boards = {entry.is_hosted: entry.club for entry in rooms if entry.club}
    assert (boards[True].reader, boards[False].reader) == ("Host", "Member")
    for board in boards.values():
        lines = [(line.name, line.half_points, line.played) for line in board.lines]
        assert (board.name, lines) == ("Club", [("Member", 2, 1), ("Host", 0, 1)])
    match = old.history.contests()[0].contest
    assert match.policy == shared(3, deals=10)
    assert [(each.name, each.net) for each in match.result] == [("Member", 400), ("Host", -50_000)]


def test_every_field_that_format_3_was_released_with_is_read():
    for line in (FIXTURES / "save-format-3.values.txt").read_bytes().splitlines():
        shape, value = line.split(b" ", 1)
        assert encode(decode(value, getattr(v3, shape.decode()))) == value
