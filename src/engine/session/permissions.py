"""What a seat may do. The rules enforce this check, and the window enables its controls by it.

It reads only the seat's view, so a guest can make it too.
"""

from engine.deal.actions import Action, Move
from engine.errors import Refusal
from engine.session import commands as ask
from engine.session.policy import Seating
from engine.session.state import SeatStatus
from engine.session.view import Phase, View
from engine.tables.table import Bet

Needs = list[tuple[object, Refusal]]
"""Conditions in the order in which they are checked, each with the refusal if it fails."""

_BETWEEN_SESSIONS = ask.Rematch | ask.Start | ask.SitOut | ask.Leave | ask.Remove


def allows(view: View, command: ask.Command) -> bool:
    return refusal(view, command) is None


def refusal(view: View, command: ask.Command) -> Refusal | None:
    if view.ending and not (view.ending.allows_rematch and isinstance(command, _BETWEEN_SESSIONS)):
        return Refusal.SESSION_OVER
    if view.me.status not in (SeatStatus.PLAYING, SeatStatus.SITTING_OUT):
        return Refusal.SEAT_VACANT
    match command:
        case ask.Post(bet):
            return view.why_not_post or _objection_to_bet(view, bet)
        case ask.Lock(action):
            return view.why_not_lock or _objection_to_action(view, action)
    return next((reason for holds, reason in _needs(view, command) if not holds), None)


def _objection_to_bet(view: View, bet: Bet) -> Refusal | None:
    if view.fixed_bet:
        return None if bet == view.fixed_bet else Refusal.NOT_ALLOWED
    return view.table.objection(bet, view.me.balance)


def _objection_to_action(view: View, action: Action) -> Refusal | None:
    if action.move is Move.BUY and not view.table.buying:
        return Refusal.NO_BUYING
    return Refusal.CARD_NOT_HELD if action.discard not in (None, *view.cards) else None


def _needs(view: View, command: ask.Command) -> Needs:
    me, policy, is_host = view.me, view.policy, view.seat == view.host
    uncommitted = not me.bet, Refusal.COMMITTED
    match command:
        case ask.Start():
            coming = view.next_policy or policy
            return [
                (is_host, Refusal.NOT_HOST),
                (view.phase in (Phase.WAITING, Phase.ENDED), Refusal.SESSION_RUNNING),
                (not view.is_alone or coming.companions, Refusal.SEAT_VACANT),
            ]
        case ask.End():
            return [
                uncommitted,
                (is_host or not policy.is_open, Refusal.NOT_HOST),
                (view.phase is not Phase.DECIDING, Refusal.HAND_IN_PLAY),
            ]
        case ask.Rematch():
            return [(view.ending, Refusal.SESSION_RUNNING)]
        case ask.SitOut(False) if not me.away:
            return [
                uncommitted,
                (view.ending or not me.latecomer, Refusal.WATCHING),
                (view.ending or view.table.can_cover(me.balance), Refusal.RESERVE_SHORT),
            ]
        case ask.SitOut() | ask.Leave():
            return [(policy.seating is not Seating.SOLO, Refusal.NOT_ALLOWED)]
        case ask.Remove(seat):
            other = next((each for each in view.others if each.seat == seat), None)
            return [
                (is_host, Refusal.NOT_HOST),
                (other and other.taken and not other.companion, Refusal.NOT_ALLOWED),
                (other and not other.bet, Refusal.COMMITTED),
            ]
    is_offered = policy.is_open and not (policy.fixes_bets or me.latecomer)  # Fresh chips.
    return [uncommitted, (is_offered and me.is_nearly_broke(view.table), Refusal.NOT_ALLOWED)]
