"""What follows by itself once the seats have acted: the deal, the settlement, the end, a rematch.

A seat's balance, plus what it has on the table, is always the chips that it was given plus the
nets of its finished hands.
"""

from collections.abc import Callable

from msgspec.structs import replace

from engine.advice.review import Result, review
from engine.cards import Cards
from engine.dealing import upcard
from engine.ranking import strength
from engine.settlement import play_out, settle_side_bets
from engine.state import (
    MILLION,
    Ending,
    FinishedHand,
    Player,
    SeatState,
    Session,
    SettledHand,
    Status,
)

Shuffle = Callable[[], Cards]


def advance(session: Session, shuffle: Shuffle) -> Session:
    """Take the next step, if nobody is awaited for it. `shuffle` is called only for a deal."""
    playing = [seat for seat in session.seats if seat.status is Status.PLAYING]
    if session.ending:
        agreed = playing and all(seat.wants_rematch for seat in playing)
        return _rematch(session) if agreed else session
    if session.deck:
        locked = all(seat.action for seat in session.seats if seat.bet)
        return _settle(session, session.deck) if locked else session
    if playing and all(seat.bet for seat in playing):
        return _deal(session, shuffle())
    return close(session, Ending.BROKE) if _is_broke(session) else session


def reviewed(session: Session) -> Session:
    """The step after a settlement: the advisers add each seat's luck, skill and cost."""
    if (hand := session.unreviewed) is None:
        return session
    places = range(len(hand.plays))
    results = tuple(review(session.table, hand.deck, hand.plays, place) for place in places)
    for player, result in zip(hand.players, results, strict=True):
        session = session.with_seat(player.seat, _counting(session.seats[player.seat], result))
    return replace(session, last=FinishedHand(hand.deck, hand.players, results), unreviewed=None)


def close(session: Session, ending: Ending) -> Session:
    """End the session. The stakes of an unfinished hand go back, and the leaders score a win."""
    table = session.table
    nets = [seat.net(table) for seat in session.seats if seat.taken]
    scores = not session.ending and ending.allows_rematch and session.hand > 1 and len(nets) > 1

    def closed(seat: SeatState) -> SeatState:
        won = scores and seat.taken and seat.net(table) == max(nets)
        status = Status.PLAYING if seat.status is Status.SITTING_OUT else seat.status
        return replace(
            seat.cleared(table), status=status, wins=seat.wins + won, wants_rematch=False
        )

    seats = tuple(map(closed, session.seats))
    return replace(session, seats=seats, deck=None, ending=ending, last_hand=False)


def vacate(session: Session, seat: int) -> Session:
    """Free a seat. Its figures stay until it is taken again, for the summary of a room of two."""
    state = session.seats[seat].cleared(session.table)
    gone = replace(state, status=Status.VACANT, person=state.person + 1, wants_rematch=False)
    session = session.with_seat(seat, gone)
    if seat != session.host:
        return session
    return replace(session, host=next((n for n, s in enumerate(session.seats) if s.taken), seat))


def _deal(session: Session, deck: Cards) -> Session:
    bets = [seat.bet for seat in session.seats if seat.bet]
    sides = session.table.side_bets
    gained = sum(side.contribution(bet.on(side.kind)) for bet in bets for side in sides)
    return replace(session, deck=deck, meter=session.meter + gained)


def _settle(session: Session, deck: Cards) -> Session:
    table, meter, dealt = session.table, session.meter, session.posted
    actions = [seat.action for seat in session.seats if seat.action]
    players, plays = [], []
    for place, number in enumerate(dealt):
        seat = session.seats[number]
        assert seat.bet is not None
        play = play_out(table, deck, place, seat.bet, actions)
        play, meter = settle_side_bets(table, play, upcard(deck, len(dealt)), meter)
        players.append(Player(number, seat.person))
        plays.append(replace(play, advised=seat.advised, by_basic=seat.by_basic))
        session = session.with_seat(number, seat.cleared(table, play.ledger.net))
    hand = SettledHand(deck, tuple(players), tuple(plays))
    session = replace(session, hand=session.hand + 1, deck=None, meter=meter, unreviewed=hand)
    return _after_the_hand(session)


def _after_the_hand(session: Session) -> Session:
    table, deals = session.table, session.setup.deals
    for number, seat in enumerate(session.seats):
        if deals and seat.taken:
            seat = replace(seat, course=(*seat.course, seat.net(table)))
        if seat.status is Status.PLAYING and not table.can_cover(seat.balance):
            seat = replace(seat, status=Status.SITTING_OUT)
        session = session.with_seat(number, seat)
        if seat.status is Status.LEAVING:
            session = vacate(session, number)
    if deals and session.hand > deals:
        return close(session, Ending.MATCH)
    if session.last_hand:
        return close(session, Ending.LEFT)
    return close(session, Ending.BROKE) if _is_broke(session) else session


def _is_broke(session: Session) -> bool:
    table = session.table
    short = [not (s.bet or table.can_cover(s.balance)) for s in session.seats if s.taken]
    return any(short) and (all(short) or not session.is_large)


def _counting(seat: SeatState, result: Result) -> SeatState:
    cost = 0 if result.by_basic else round(result.cost * MILLION / result.bet.ante)
    best = max(filter(None, (seat.best_hand, result.final)), key=strength)
    totals = seat.totals.plus(result)
    return replace(seat, totals=totals, cost=seat.cost + cost, best_hand=tuple(sorted(best)))


def _rematch(session: Session) -> Session:
    table = session.next_table or session.table
    seats = tuple(
        SeatState(status=seat.status, person=seat.person, wins=seat.wins * seat.taken)
        for seat in session.seats
    )
    return Session(
        table,
        seats,
        session.setup,
        number=session.number + 1,
        meter=table.starting_meter,
        host=session.host,
    )
