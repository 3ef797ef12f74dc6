"""What is done for a player whom the others do not wait for."""

from msgspec.structs import replace

from engine.deal.actions import FOLD, RAISE
from engine.hands.ranking import Category, category_of, strength
from engine.session.state import SeatStatus, Session
from engine.session.view import awaits, cards_of, phase_of


def awaited(session: Session) -> list[int]:
    """The seats that have yet to post, to lock, or to agree to a rematch."""
    phase = phase_of(session)
    return [at for at, seat in enumerate(session.seats) if awaits(seat, phase, session.ending)]


def with_away(session: Session, seat: int, away: bool) -> Session:
    """A seat that does not have to play sits out while its player is away."""
    mine, fixed = replace(session.seats[seat], away=away), session.policy.fixes_bets
    if not (mine.bet or (mine.latecomer and not session.ending)):
        can_pay = session.ending or session.table.can_cover(mine.balance)
        plays = (fixed and not session.ending) or (can_pay and not away)
        mine = replace(mine, status=SeatStatus.PLAYING if plays else SeatStatus.SITTING_OUT)
    return session.with_seat(seat, replace(mine, wants_rematch=mine.wants_rematch and not away))


def passed_over(session: Session, seat: int) -> Session:
    """A stand-in locks for the seat, or posts where bets are fixed. Otherwise it sits out."""
    mine = session.seats[seat]
    if session.deck:
        has_a_pair = category_of(strength(cards_of(session, seat))) is not Category.HIGH_CARD
        mine = mine.having_locked(RAISE if has_a_pair else FOLD, stand_in=True)
    elif not session.ending and (fixed := session.policy.fixed_bet(session.hand)):
        mine = mine.having_posted(fixed, session.table)
    else:
        mine = replace(mine, status=SeatStatus.SITTING_OUT)
    return session.with_seat(seat, mine)


def without_the_away(session: Session) -> Session:
    """Their stand-ins act once nobody else is awaited. Until then they can come back and play."""
    if not awaited(session):
        for at, seat in enumerate(session.seats):
            has_to_act = seat.bet and not seat.locked if session.deck else not seat.bet
            if seat.away and seat.status is SeatStatus.PLAYING and has_to_act:
                session = passed_over(session, at)
    return session
