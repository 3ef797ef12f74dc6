"""What follows by itself once the seats have acted: the deal, the settlement, the end, a rematch.

A seat's balance, plus what it has on the table, is always the chips that it was given plus the
nets of its finished hands.
"""

from msgspec.structs import replace

from engine.advice.review import Result, review
from engine.deal.dealing import dealt_to, upcard
from engine.deal.settlement import Entry, Play, Stake, play_out, settle_side_bets
from engine.hands.cards import Cards
from engine.hands.ranking import strength
from engine.session.absence import without_the_away
from engine.session.duel import scored
from engine.session.events import EventKind
from engine.session.pot import pot_shares, pot_stake
from engine.session.result import MILLION, Exit, placed
from engine.session.seating import resized, vacated, with_companions, without_spare_companions
from engine.session.source import Shuffle, with_cards
from engine.session.state import (
    LARGEST_BALANCE,
    Ending,
    FinishedHand,
    Participant,
    SeatState,
    SeatStatus,
    Session,
)


def advance(session: Session, shuffle: Shuffle) -> Session:
    """Take each next step for which nobody is awaited. `shuffle` is called only for a deal."""
    if session.deck:
        session = without_the_away(session)
    if session.deck and all(seat.action for seat in session.seats if seat.bet):
        session = (scored if session.policy.is_duel else _settle)(session, session.deck)
        session = _after_the_hand(replace(session, hand=session.hand + 1, deck=None))
    if session.deck:
        return session
    session = closed_if_due(without_spare_companions(closed_if_due(session)))
    playing = [seat for seat in session.seats if seat.status is SeatStatus.PLAYING]
    if session.ending:
        here = [seat for seat in playing if not seat.away]
        agreed = any(seat.is_person for seat in here) and all(seat.wants_rematch for seat in here)
        return started(renewed(session)) if agreed else session
    if not any(seat.bet and seat.is_person for seat in playing):
        # Companions never play by themselves, so any bets of theirs go back.
        return replace(session, seats=tuple(s.cleared(session.table) for s in session.seats))
    if not all(seat.bet or seat.away for seat in playing):
        return session
    return advance(_deal(with_cards(without_the_away(session), shuffle)), shuffle)


def closed_if_due(session: Session) -> Session:
    ending = None if session.ending else _ending_due(session)
    return close(session, ending) if ending else session


def started(session: Session) -> Session:
    """Start a contest for those seated, if there are two."""
    return replace(session, started=session.policy.is_contest and not session.is_alone)


def started_if_full(session: Session) -> Session:
    return started(session) if session.is_gathering and not session.vacancies else session


def renewed(session: Session) -> Session:
    """The next session: the same players with fresh chips, under any new rules."""
    policy = session.next_policy or session.policy
    table = policy.as_played(session.next_table or session.table)

    def afresh(seat: SeatState) -> SeatState:
        plays = policy.fixes_bets or not (seat.away or policy.is_open)
        status = SeatStatus.SITTING_OUT if seat.away else seat.status
        return SeatState(
            status=(SeatStatus.PLAYING if plays else status) if seat.taken else SeatStatus.VACANT,
            away=seat.away,
            occupant=seat.occupant,
            name=seat.name,
            companion=seat.companion,
            arrival=seat.arrival,
            wins=seat.wins * seat.taken,
        )

    seats = resized(tuple(map(afresh, session.seats)), policy)
    number, meter = session.number + 1, table.starting_meter
    fresh = Session(table, seats, policy, number, meter=meter, host=session.host)
    return with_companions(replace(fresh, departed_wins=session.departed_wins))


def close(session: Session, ending: Ending, by: int | None = None) -> Session:
    """End the session. An unfinished hand's stakes go back, and a contest's places are fixed."""

    def closed(seat: SeatState) -> SeatState:
        status = SeatStatus.PLAYING if seat.status is SeatStatus.SITTING_OUT else seat.status
        return replace(seat.cleared(session.table), status=status, wants_rematch=False)

    if session.is_contest_running:
        session = with_result(session, ending)
    pot = session.pot - sum(seat.pot_stake for seat in session.seats)
    session = replace(session, seats=tuple(map(closed, session.seats)), deck=None, pot=pot)
    return replace(session, ending=ending, ends_after_hand=False).with_event(EventKind.ENDED, by)


def with_result(session: Session, ending: Ending) -> Session:
    gone = {(each.seat, each.occupant) for each in session.departed}
    finishers = [
        seat.standing(at, session.table)
        for at, seat in enumerate(session.seats)
        if seat.taken and not seat.latecomer and (at, seat.occupant) not in gone
    ]
    # Whoever is left alone wins, but not by removing the last rival.
    abandoned = len(finishers) == 1 and any(e.exit is Exit.LEFT for e in session.departed[-1:])
    has_winner = abandoned if ending is Ending.LEFT else ending.allows_rematch
    result = placed((*finishers, *session.departed), has_winner)
    for winner in (each for each in result if each.won):
        scored = replace(session.seats[winner.seat], wins=winner.wins)
        session = session.with_seat(winner.seat, scored)
    return replace(session, result=result, departed=())


def _ending_due(session: Session) -> Ending | None:
    policy, table = session.policy, session.table
    players = [seat for seat in session.seats if seat.taken and not seat.latecomer]
    deserted = len(players) < 2 or not any(seat.is_person for seat in players)
    short = [not (seat.bet or table.can_cover(seat.balance)) for seat in players]
    if policy.deals and session.hand > policy.deals:
        return Ending.MATCH
    if session.ends_after_hand or (session.started and deserted):
        return Ending.LEFT
    if any(seat.balance > LARGEST_BALANCE for seat in players):
        return Ending.LIMIT
    if any(short) and (all(short) or not policy.is_open) and not policy.fixes_bets:
        return Ending.BROKE
    return None


def _deal(session: Session) -> Session:
    meter, pot = session.meter, session.pot
    for number, seat in enumerate(session.seats):
        if bet := seat.bet:
            meter += sum(side.contribution(bet.on(side.kind)) for side in session.table.side_bets)
            stake = pot_stake(bet.ante) if session.policy.pot else 0
            paid = replace(seat, balance=seat.balance - stake, pot_stake=stake)
            session, pot = session.with_seat(number, paid), pot + stake
    return replace(session, meter=meter, pot=pot).with_event(EventKind.DEALT)


def _settle(session: Session, deck: Cards) -> Session:
    session, plays = _plays(session, deck)
    table, dealt, face_up = session.table, session.posted, session.policy.face_up
    players = tuple(
        Participant(at, session.seats[at].occupant, session.seats[at].companion) for at in dealt
    )
    results = tuple(review(table, deck, plays, place, face_up) for place in range(len(dealt)))
    for number, result in zip(dealt, results, strict=True):
        paid = session.seats[number].cleared(table, result.ledger.net)
        session = session.with_seat(number, _with_figures(paid, result))
    return replace(session, last=FinishedHand(deck, players, results))


def _plays(session: Session, deck: Cards) -> tuple[Session, list[Play]]:
    """Each posted seat's play, and the session with what they leave on the meter and in the pot."""
    table, meter = session.table, session.meter
    seats = [session.seats[number] for number in session.posted]
    actions = [seat.action for seat in seats if seat.action]
    last_deal = session.policy.pot and session.hand == session.policy.deals
    hands = [dealt_to(deck, place, len(seats)) for place in range(len(seats))]
    shares, plays = pot_shares(session.pot, hands, last_deal), []
    for place, (seat, share) in enumerate(zip(seats, shares, strict=True)):
        assert seat.bet is not None
        play = play_out(table, deck, place, seat.bet, actions)
        play, meter = settle_side_bets(table, play, upcard(deck, len(seats)), meter)
        if session.policy.pot:
            play = play.with_entry(Entry(Stake.POT, seat.pot_stake, share - seat.pot_stake))
        plays.append(
            replace(play, advised=seat.advised, stand_in=seat.stand_in, last_deal=last_deal)
        )
    return replace(session, meter=meter, pot=session.pot - sum(shares)), plays


def _with_figures(seat: SeatState, result: Result) -> SeatState:
    cost = round(result.cost * MILLION / result.bet.ante) if result.is_judged else 0
    best = max(filter(None, (seat.best_hand, result.final)), key=strength)
    totals = seat.totals.plus(result)
    return replace(seat, totals=totals, cost=seat.cost + cost, best_hand=tuple(sorted(best)))


def _after_the_hand(session: Session) -> Session:
    table, policy = session.table, session.policy
    session = session.with_event(EventKind.SETTLED)
    for number, seat in enumerate(session.seats):
        if policy.is_contest and not policy.is_duel and seat.taken and not seat.latecomer:
            seat = replace(seat, net_by_deal=(*seat.net_by_deal, seat.net(table)))
        can_play = policy.fixes_bets or (table.can_cover(seat.balance) and not seat.away)
        if seat.status is SeatStatus.PLAYING and not can_play:
            seat = replace(seat, status=SeatStatus.SITTING_OUT)
        session = session.with_seat(number, seat)
        if seat.status is SeatStatus.LEAVING:
            session = vacated(session, number)
    return session
