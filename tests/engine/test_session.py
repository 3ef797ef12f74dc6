import pytest
from msgspec.structs import replace

from engine.deal.actions import FOLD, RAISE, buy
from engine.errors import Refusal, Refused
from engine.hands.cards import Card
from engine.session.commands import End, Lock, Post, Rematch
from engine.session.policy import PAIR
from engine.session.rules import admit, begin, expire, step
from engine.session.state import LARGEST_BALANCE, Ending, SeatState
from engine.session.view import view_for
from engine.tables.table import CHARRON, CLASSIC, LARGEST_ANTE, Bet
from tests.dealing import stacked

SOLO_DECK = stacked("8c 8s Kc 6c 4s", dealer="Ad Kh 4d 3h 2d")
ROOM_DECK = stacked("8c 8s Kc 6c 4s", "Qs Js Ts 9s 3d", dealer="Ad Kh 4d 3h 2d")
FOR_TWO = begin(CHARRON, PAIR, ["Ana", "Ben"])
TEN = Post(Bet(1000))


def play(session, *turns):
    deck = SOLO_DECK if len(session.seats) == 1 else ROOM_DECK
    for seat, command in turns:
        session = step(session, seat, command, lambda: deck)
    return session


def balances(session):
    return [seat.balance for seat in session.seats]


@pytest.mark.parametrize(
    ("table", "earlier", "command", "reason"),
    [
        (CHARRON, [], Post(Bet(0)), Refusal.NO_ANTE),
        (CHARRON, [], Post(Bet(101, bonus=True)), Refusal.ANTE_STEP),
        (CLASSIC, [], Post(Bet(150)), Refusal.ANTE_STEP),
        (CHARRON, [], Post(Bet(25_001)), Refusal.RESERVE_SHORT),
        (CHARRON, [], Post(Bet(LARGEST_ANTE + 1)), Refusal.ANTE_TOO_LARGE),
        (CHARRON, [], Lock(RAISE), Refusal.NOT_DEALT),
        (CHARRON, [], Rematch(), Refusal.SESSION_RUNNING),
        (CHARRON, [TEN], TEN, Refusal.ALREADY_POSTED),
        (CHARRON, [TEN], End(), Refusal.COMMITTED),
        (CHARRON, [TEN], Lock(buy(Card.parse("2c"))), Refusal.CARD_NOT_HELD),
        (CLASSIC, [TEN], Lock(buy(Card.parse("4s"))), Refusal.NO_BUYING),
        (CHARRON, [End()], TEN, Refusal.SESSION_OVER),
    ],
)
def test_each_refusal_has_its_reason(table, earlier, command, reason):
    session = play(begin(table), *((0, each) for each in earlier))
    with pytest.raises(Refused) as refusal:
        play(session, (0, command))
    assert refusal.value.reason is reason


def test_only_real_bets_leave_the_balance_each_when_it_is_made():
    session = play(FOR_TWO, (0, Post(Bet(1000, bonus=True))), (1, TEN))
    assert balances(session) == [98_800, 99_000]
    session = play(session, (0, Lock(buy(Card.parse("4s")))))
    assert balances(session) == [95_800, 99_000]


def test_the_other_seat_sees_the_same_whatever_was_locked():
    dealt = play(FOR_TWO, (0, TEN), (1, TEN))
    actions = (FOLD, RAISE, buy(Card.parse("4s")))
    assert len({view_for(play(dealt, (0, Lock(action))), 1) for action in actions}) == 1


def test_nobody_posts_until_the_second_seat_is_taken():
    waiting = begin(CHARRON, PAIR)
    with pytest.raises(Refused, match="still empty"):
        play(waiting, (0, TEN))
    assert play(admit(waiting), (0, TEN)).deck is None
    assert play(waiting, (0, End())).ending is Ending.CLOSED


def test_ending_gives_back_the_bet_that_the_other_had_posted():
    session = play(FOR_TWO, (0, TEN), (1, End()))
    assert (session.ending, balances(session)) == (Ending.LEFT, [100_000, 100_000])


def test_expiry_voids_the_hand_and_allows_no_rematch():
    session = expire(play(FOR_TWO, (0, TEN), (1, TEN), (0, Lock(RAISE))))
    assert (session.deck, balances(session)) == (None, [100_000, 100_000])
    with pytest.raises(Refused, match="is over"):
        play(session, (0, Rematch()))


@pytest.mark.parametrize(("balance", "ending"), [(400, None), (399, Ending.BROKE)])
def test_the_session_is_over_when_the_smallest_reserve_is_not_covered(balance, ending):
    session = replace(begin(CLASSIC), seats=(SeatState(balance),))
    assert play(session, (0, Post(Bet(100))), (0, Lock(FOLD))).ending is ending


def test_a_rematch_takes_both_seats_and_brings_fresh_chips():
    hand = [(0, TEN), (1, TEN), (0, Lock(RAISE)), (1, Lock(FOLD))]
    asked = play(FOR_TWO, *hand, (0, End()), (1, Rematch()))
    assert asked.ending is Ending.LEFT
    assert play(asked, (0, Rematch())) == replace(FOR_TWO, number=2)


def test_the_session_ends_when_a_balance_passes_the_limit():
    session = replace(begin(CHARRON), seats=(SeatState(LARGEST_BALANCE - 3000),))
    session = play(session, (0, TEN), (0, Lock(RAISE)))
    assert (balances(session), session.ending) == ([LARGEST_BALANCE], None)
    session = play(session, (0, TEN), (0, Lock(RAISE)))
    assert session.ending is Ending.LIMIT
    assert balances(play(session, (0, Rematch()))) == [100_000]
