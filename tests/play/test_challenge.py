"""A duel as a code: what it gives, what it survives, and what it refuses."""

import asyncio
import base64
import json
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.play import challenge as codes
from caribbean_desk.play.challenge import LINK, Challenge
from caribbean_desk.play.challenge_seat import ChallengeSeat
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.catalogue import Catalogue
from caribbean_desk.storage.records.duels import Duels
from engine import make_table
from engine.advice.exact import exact
from engine.deal.actions import FOLD, RAISE
from engine.errors import InputError, Refused
from engine.hands.cards import spell
from engine.practice.selection import duel_hands
from engine.session.commands import Lock, Post, Rematch
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC, Bet

FROZEN = Path(__file__).parents[1] / "fixtures" / "challenges.jsonl"
OWN_TABLE = make_table("Café", "charron", max_payout=60, min_ante=20, raise_pays={"flush": 9})
SAMPLE = Challenge(CLASSIC, (), 2**47 + 5, "Ana", (1, 2, 0) * 4)


def best(position):
    return exact(position).best


def play(seat, player, hands=12, advised=False):
    for _ in range(hands):
        if seat.view.may_post:
            asyncio.run(seat.send(Post(Bet(0))))
        asyncio.run(seat.send(Lock(player(seat.view.position), advised)))
    seat.leave()
    return seat.view


def duel(store, player, table=CHARRON, themes=()):
    policy = shared(2, duel=True, themes=themes, companions=("parrot",))
    return play(SoloSeat(store, table, policy=policy, game_id="duel"), player)


def points(view):
    return [sum(answer.points for answer in seat.answers) for seat in (view.me, *view.others)]


def rated(store):
    return store.database.row("SELECT count(*), count(lead) FROM answers")


@pytest.fixture
def friend(tmp_path):
    with closing(Store(tmp_path / "friend")) as opened:
        yield opened


@pytest.mark.parametrize(
    ("table", "themes"), [(CHARRON, ()), (OWN_TABLE, ()), (CLASSIC, ("classic:2", "classic:1"))]
)
def test_a_friend_plays_the_same_hands_and_sends_the_result_back(store, friend, table, themes):
    mine = duel(store, lambda _: RAISE, table, themes)
    code = Challenge.find(f"Beat this!\n{Challenge.of(mine, 'Ana')} good luck")
    theirs = play(ChallengeSeat(friend, code), best)
    assert (theirs.answered, theirs.others[0].answers) == (mine.answered, mine.me.answers)
    assert [(each.name, each.won) for each in theirs.result] == [("", True), ("Ana", False)]

    back = ChallengeSeat(store, Challenge.find(str(Challenge.of(theirs, "Ben"))))
    assert back.was_played_before and points(back.view) == points(theirs)[::-1] != [24, 24]
    back.leave()


def test_a_duels_hands_are_rated_once_and_are_in_no_history(store):
    mine = duel(store, best)
    ChallengeSeat(store, Challenge.of(mine, "Ben")).leave()
    assert rated(store) == (12, 12)
    assert (Catalogue(store.database).count(), store.history.contests()) == (0, [])
    assert dict(Duels(store.database).records()) == {"parrot": {1: 1}}


def test_an_answer_given_with_help_scores_but_is_not_rated(store):
    assert points(play(ChallengeSeat(store, SAMPLE), best, advised=True))[0] == 24
    assert rated(store) == (12, 0)


def test_only_the_first_try_counts_even_under_another_senders_code(store):
    first = play(ChallengeSeat(store, SAMPLE), lambda _: FOLD, hands=5)
    other = ChallengeSeat(store, msgspec.structs.replace(SAMPLE, name="Ben"))
    assert (other.view.hand, other.view.me.answers) == (6, first.me.answers)
    finished = play(other, best, hands=7)
    again = ChallengeSeat(store, SAMPLE)
    assert (again.view.me.answers, again.view.ending) == (finished.me.answers, finished.ending)
    with pytest.raises(Refused):
        asyncio.run(again.send(Rematch()))
    again.leave()


def test_the_senders_answer_is_hidden_until_the_players_is_in(store):
    seat = ChallengeSeat(store, SAMPLE)
    asyncio.run(seat.send(Post(Bet(0))))
    assert (seat.view.others[0].locked, seat.view.others[0].answers) == (True, ())
    assert [a.action for a in play(seat, best, hands=3).others[0].answers] == [FOLD, RAISE, None]


@pytest.mark.parametrize("line", FROZEN.read_text("utf-8").splitlines())
def test_what_a_code_gives_never_changes(line):
    frozen = json.loads(line)
    code = Challenge.find(frozen["code"])
    hands = duel_hands(code.table, code.seed, code.themes)
    assert [spell((*hand.cards, hand.upcard)) for hand in hands] == frozen["hands"]
    assert [str(code.answer(at, hand.cards)) for at, hand in enumerate(hands)] == frozen["answers"]
    assert (code.name, str(code)) == (frozen["name"], frozen["code"])


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda code: f"<{code}>.",
        lambda code: "\r\n> ".join(code[at : at + 19] for at in range(0, len(code), 19)),
        lambda code: LINK + code.removeprefix(LINK).replace("0", "O").replace("1", "l"),
    ],
)
def test_a_code_survives_a_chat_program_and_a_typist(retype):
    assert len(str(SAMPLE)) < 75
    assert Challenge.find(retype(str(SAMPLE))) == SAMPLE


def test_any_slip_or_cut_is_caught():
    letters = str(SAMPLE).removeprefix(LINK)
    for at, letter in enumerate(letters):
        before, after = letters[:at], letters[at + 1 :]
        for damaged in before, before + after, before + "xy"[letter == "x"] + after:
            with pytest.raises(InputError, match="mistyped or cut"):
                Challenge.find(LINK + damaged)


def sealed(data):
    letters = base64.b32encode(codes._sealed(data)).decode()
    return LINK + letters.translate(str.maketrans(codes._BASE32, codes._WRITTEN))


@pytest.mark.parametrize(
    "change",
    [
        {0: 2},
        {1: 9},
        {1: {"name": "X", "based_on": "classic", "wild_cards": 2}},
        {1: {"name": "X", "based_on": "classic", "raise_pays": {"pair": 2**62}}},
        {1: {"name": ["X"], "based_on": {}}},
        {2: ["classic:99"]},
        {2: ["classic:1"] * 13},
        {4: b"\xff" * 5},
        {5: "x" * 33},
        {5: "x" * 5000},
    ],
)
def test_a_well_sealed_code_that_no_duel_gives_is_refused(change):
    fields = dict(enumerate([1, 1, [], bytes(6), bytes(5), "Ana"]))
    assert Challenge.find(sealed(msgspec.msgpack.encode([*fields.values()]))).name == "Ana"
    with pytest.raises(InputError):
        Challenge.find(sealed(msgspec.msgpack.encode([*(fields | change).values()])))


@given(st.binary(max_size=60) | st.just(b"\x96\x01" + b"\x91" * 900))
def test_any_bytes_are_refused_with_a_message(data):
    with pytest.raises(InputError):
        Challenge.find(sealed(data))


def test_a_name_is_tidied_and_other_text_is_no_challenge():
    code = msgspec.structs.replace(SAMPLE, name="<b>A\u202e\nb")
    assert Challenge.find(str(code)).name == "<b>A b"
    assert Challenge.find("caribbean-desk://K7MX-4PWA-C9DH/duel") is None
