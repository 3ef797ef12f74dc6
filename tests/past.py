"""Putting finished hands into a history, by the real rules."""

from functools import partial

from msgspec.structs import replace

from caribbean_desk.storage.records.catalogue import Catalogue, Filter
from caribbean_desk.storage.records.history import Names
from engine.deal.actions import Action
from engine.hands.cards import DECK
from engine.session.commands import Lock, Post
from engine.session.policy import SOLO, shared
from engine.session.rules import begin, step
from engine.session.state import SeatState
from engine.session.view import view_for
from engine.tables.table import CHARRON, Bet
from tests.dealing import stacked

NOON = 1_767_268_800
"""On 1 January 2026, in UTC."""

WINNING_PAIR = stacked("8c 8s Kc 6c 4s", dealer="Ad Kh 4d 3h 2d", then="9h Kd")
LOSING_PAIR = stacked("9c 9s Kc 6c 4s", dealer="Qd Qh 4d 3h 2d")
RUBBISH = stacked("Jc 8s 6d 4c 2s", dealer="Ad Qh 4d 3h 9d")
FLUSH = stacked("Ah Jh 8h 6h 2h", dealer="Qd Qs 4d 3c 2d")
FOR_TWO = stacked("8c 8s Kc 6c 4s", "Qc Qs Jd 7h 5d", dealer="Ad Kh 4d 3h 2d", then="9h Td")


class Past:
    """One session, whose hands are recorded for the seats in `names`."""

    def __init__(
        self, store, game="solo", table=CHARRON, names=None, seats=1, balance=100_000, **policy
    ):
        self.store, self.game, self.names = store, game, names or {0: Names()}
        self.session = replace(
            begin(table, shared(seats, **policy) if seats > 1 else SOLO),
            seats=(SeatState(balance),) * seats,
        )

    def play(self, deck, *actions, ante=1000, bonus=False, sides=(), advised=None):
        for seat in range(len(actions)):
            self.session = step(
                self.session, seat, Post(Bet(ante, bonus, sides)), partial(tuple, deck)
            )
        for seat, action in enumerate(actions):
            self.session = step(
                self.session,
                seat,
                Lock(Action.parse(action), advised=advised),
                partial(tuple, deck),
            )
        self.record(deck if len(actions) == 1 else None)
        return self

    def record(self, deck=None):
        for seat, names in self.names.items():
            now = NOON + self.session.hand
            self.store.history.record(self.game, view_for(self.session, seat), names, now, deck)


def four_hands(store):
    """Nets of +30, −30, −10 and −10. The last folds a flush, and is the only mistake."""
    past = Past(store).play(WINNING_PAIR, "raise").play(LOSING_PAIR, "raise")
    return past.play(RUBBISH, "fold").play(FLUSH, "fold")


def room(store, host="Host", guest="Guest", both=False, ante=1000, balance=100_000):
    """One hand, in which the guest swaps the five of diamonds."""
    names = {0: Names(host, guest)} | ({1: Names(guest, host)} if both else {})
    past = Past(store, "room", names=names, seats=2, balance=balance)
    return past.play(FOR_TWO, "raise", "buy 5d", ante=ante)


def figures(store, **scope):
    catalogue, scope = Catalogue(store.database), Filter(**scope)
    summary = catalogue.summary(scope)
    return (
        [hand for batch in catalogue.figures(scope, summary) for hand in batch] if summary else []
    )


SIX = ("Ana", "Bo", "=Cy", "Di", "Ed", "Flo")


def six_seats(store):
    """One hand, which everyone folds, as the first seat saw it."""
    past = Past(store, "room", names={0: Names(SIX[0], "five friends", SIX)}, seats=len(SIX))
    return past.play(DECK, *["fold"] * len(SIX))


SIX_OPEN = stacked(
    *("Ah Jh 8h 6h 2h", "2c 3c 4c 5c 7d", "2d 3d 4d 5d 7c", "2s 3s 4s 5s 7h"),
    *("8c 9c Tc Jc Kd", "8d 9d Td Jd Kc"),
    dealer="Qd Qs 4h 3h 9s",
)


async def with_companions(store, game, deals):
    """Raises every hand, and returns the last view."""
    seat = game.seat(store)
    for _ in range(deals):
        await seat.send(Post(seat.view.fixed_bet or Bet(1000)))
        await seat.send(Lock(Action.parse("raise"), advised=False))
    seat.leave()
    return seat.view
