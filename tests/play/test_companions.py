import random
from contextlib import closing

import pytest
from msgspec.structs import replace

from caribbean_desk.files import RESOURCES
from caribbean_desk.play.companions import companions, first_companions
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import StorageError
from engine.advice.position import Position
from engine.chips import STARTING_BALANCE
from engine.deal.actions import FOLD, RAISE, Move
from engine.deal.dealing import dealt_to, upcard
from engine.hands.cards import DECK, Card, parse_cards
from engine.session.commands import Lock, Post
from engine.session.companions import decide
from engine.session.policy import shared
from engine.session.rules import begin, step
from engine.session.view import view_for
from engine.tables.table import CHARRON, CLASSIC, Bet

FIVE = first_companions(5)


def deck(seed):
    return tuple(random.Random(seed).sample(DECK, len(DECK)))


def play(seat, command):
    with pytest.raises(StopIteration):
        seat.send(command).send(None)


@pytest.mark.parametrize("name", companions())
def test_each_has_a_portrait_and_speaks_both_languages(name):
    one = companions()[name]
    texts = [one.name, one.about, *(line for lines in one.reactions.values() for line in lines)]
    assert all(set(text) == {"en", "fr"} for text in texts)
    assert (RESOURCES / "portraits" / f"{name}.png").is_file()


@pytest.mark.parametrize(
    ("name", "cards", "move"),
    [
        ("parrot", "7s 5h 4c 3d 9s", Move.RAISE),
        ("turtle", "7s 7h Ac Kd 9s", Move.FOLD),
        ("turtle", "8s 8h 4c 3d 9s", Move.RAISE),
        ("octopus", "7s 7h 8c 9d Ts", Move.BUY),
        ("crab", "As Kh Jc 7d 2s", Move.FOLD),
        ("pelican", "As Kh Jc 7d 2s", Move.RAISE),
        ("shark", "Kh Qh Jh Th 4s", Move.BUY),
    ],
)
def test_each_plays_in_its_style(name, cards, move):
    position = Position(CHARRON, Bet(1000), parse_cards(cards), Card.parse("2d"))
    assert companions()[name].style.action(position).move is move


@pytest.mark.parametrize("face_up", [False, True])
@pytest.mark.parametrize("name", companions())
def test_a_move_does_not_change_when_hidden_cards_or_another_seats_lock_do(name, face_up):
    def move(cards, other):
        session = begin(CHARRON, shared(2, companions=(name,), face_up=face_up))
        for seat in (0, 1):
            session = step(session, seat, Post(Bet(1000)), lambda: cards)
        if other:
            session = step(session, 0, Lock(other), lambda: cards)
        return decide(view_for(session, 1), companions()[name].style)

    for seed in range(25):
        cards = deck(seed)
        shown = {*dealt_to(cards, 1, 2), upcard(cards, 2), *dealt_to(cards, 0, 2) * face_up}
        hidden = iter(card for card in deck(seed + 100) if card not in shown)
        other = tuple(card if card in shown else next(hidden) for card in cards)
        assert isinstance(move(cards, None), Lock)
        assert move(cards, None) == move(other, FOLD) == move(other, RAISE)


def test_a_tournament_that_is_reopened_or_fails_to_save_at_every_move_ends_the_same(tmp_path):
    def result(folder, interrupted):
        def sit():
            policy = shared(6, tournament=True, companions=FIVE)
            made = SoloSeat(store, CHARRON, lambda: deck(made.view.hand), policy, "t")
            return made

        def fail(*_):
            raise StorageError(folder, "full")

        with closing(Store(folder)) as store:
            seat = sit()
            while not seat.view.ending:
                command = Lock(RAISE) if seat.view.may_lock else Post(seat.view.fixed_bet)
                if interrupted:
                    store.games.save = fail
                    with pytest.raises(StorageError):
                        play(seat, command)
                    del store.games.save
                    seat.leave()
                    seat = sit()
                play(seat, command)
            seat.leave()
            return replace(seat.view, events=()), len(list(store.history.hands()))

    assert result(tmp_path / "calm", False) == result(tmp_path / "rough", True)


def test_companions_never_keep_a_person_waiting_and_the_pot_ends_empty(tmp_path):
    with closing(Store(tmp_path)) as store:
        policy = shared(6, tournament=True, companions=FIVE)
        seat = SoloSeat(store, CLASSIC, lambda: deck(seat.view.hand), policy, "t")
        for ante in policy.antes:
            play(seat, Post(Bet(ante)))
            assert seat.view.awaited == [0] and len(seat.view.cards) == 5
            play(seat, Lock(FOLD))
        seat.leave()
    view = seat.view
    assert (view.pot, len(view.result)) == (0, 6)
    assert view.me.balance - STARTING_BALANCE == view.me.net_by_deal[-1]
