import asyncio

import pytest
from msgspec.structs import replace

from caribbean_desk.play.game import Game, Order, unplayed
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.data_folder.claims import Claimed
from caribbean_desk.storage.errors import Obstacle, Unavailable
from engine.deal.actions import FOLD, RAISE
from engine.errors import Refusal, Refused
from engine.session.commands import End, Lock, Post, Rematch
from engine.session.rules import begin
from engine.session.state import Ending, SeatState
from engine.tables.table import CHARRON, CLASSIC, Bet, Pays
from tests.dealing import stacked

TEN = Post(Bet(1000))


def send(seat, *commands):
    for command in commands:
        asyncio.run(seat.send(command))


def test_a_command_is_on_disk_before_anyone_is_told(store):
    seat, on_disk = SoloSeat(store, CHARRON), []
    seat.changed.listen(lambda: on_disk.append(store.games.load("solo:charron").session.deck))
    send(seat, TEN)
    assert on_disk[0][:10:2] == seat.view.cards


def test_each_table_keeps_its_own_session_and_its_cards(store):
    seat = SoloSeat(store, CHARRON)
    send(seat, TEN)
    seat.leave()
    assert SoloSeat(store, CLASSIC).view.me.balance == 100_000
    assert SoloSeat(store, CHARRON).view == replace(seat.view, events=())


def test_a_seat_has_one_window(store):
    first = SoloSeat(store, CHARRON)
    with pytest.raises(Claimed):
        SoloSeat(store, CHARRON)
    first.leave()
    assert SoloSeat(store, CHARRON).view == first.view


def test_a_session_keeps_its_rules_and_the_next_takes_the_new_ones(store):
    seat = SoloSeat(store, CHARRON)
    send(seat, TEN, Lock(FOLD))
    seat.leave()
    changed = replace(CHARRON, raise_pays=Pays(*[1] * 10))
    seat = SoloSeat(store, changed)
    assert seat.view.table == CHARRON
    send(seat, End(), Rematch(), TEN, Lock(FOLD))
    assert [hand.table for hand in store.history.hands()] == [CHARRON, changed]


def test_a_repeated_order_is_not_applied_twice_and_a_stale_one_is_refused(store):
    game = Game(store, "game", unplayed(begin(CHARRON), 0))
    post, late = Order.on(game.view(0), TEN), Order.on(game.view(0), TEN)
    game.submit(0, post)
    game.submit(0, Order.on(game.view(0), Lock(FOLD)))
    game.submit(0, post)
    with pytest.raises(Refused) as refusal:
        game.submit(0, late)
    assert (refusal.value.reason, game.view(0).me.balance) == (Refusal.STALE, 99_000)


def test_two_writers_never_overwrite_each_other(store):
    one, other = (Game(store, "game", unplayed(begin(CHARRON), 0)) for _ in range(2))
    one.submit(0, Order.on(one.view(0), TEN))
    with pytest.raises(Unavailable) as failure:
        other.submit(0, Order.on(other.view(0), Post(Bet(500))))
    assert failure.value.obstacle is Obstacle.CHANGED
    assert store.games.load("game") == one.saved


def test_a_session_that_an_earlier_version_let_outgrow_the_save_file_can_be_finished(store):
    deck = stacked("8c 8s Kc 6c 4s", dealer="Ad Kh 4d 3h 2d")
    rich = replace(begin(CHARRON), seats=(SeatState(2**63 - 1002, Bet(1000)),), deck=deck)
    store.games.save("solo:charron", unplayed(rich, 0))
    seat = SoloSeat(store, CHARRON)
    asyncio.run(seat.send(Lock(RAISE)))
    assert (seat.view.ending, len(list(store.history.hands()))) == (Ending.LIMIT, 1)
