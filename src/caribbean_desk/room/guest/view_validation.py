"""Whether a host's view could have come from a real game.

A guest cannot know that the deal was fair. It can know that the view will not upset its window or
its save file: the cards are whole hands, the sums are the rules' own, and the phase fits the rest.
"""

from engine.actions import Move, options
from engine.cards import HAND_SIZE, Card, Cards
from engine.chips import Chips
from engine.house_rules import can_be_shown
from engine.settlement import settle
from engine.state import Totals
from engine.tables import LARGEST_PRIZE, Bet, Table
from engine.view import OtherResult, OtherSeat, Phase, Reveal, View

_LARGEST_AMOUNT: Chips = 1 << 62
_LARGEST_COUNT = 1 << 31
_LUCK = range(10, 101)


def is_sound(view: View) -> bool:
    other = next(iter(view.others), None)
    return (
        other is not None
        and view.seat in (0, 1)
        and can_be_shown(view.table.name)
        and 0 < view.session < _LARGEST_COUNT
        and 0 < view.hand < _LARGEST_COUNT
        and all(0 <= seat.balance < _LARGEST_AMOUNT for seat in (view.me, other))
        and all(_totals_fit(seat.totals, view.hand - 1) for seat in (view.me, other))
        and all(_bet_fits(view.table, bet) for bet in (view.me.bet, other.bet) if bet)
        and _phase_fits(view, other)
        and (_reveal_fits(view, view.last) if view.last else view.hand == 1)
    )


def _totals_fit(totals: Totals, hands: int) -> bool:
    return (
        totals.hands == hands
        and hands * _LUCK[0] <= totals.luck <= hands * _LUCK[-1]
        and abs(totals.skill) < _LARGEST_AMOUNT
    )


def _bet_fits(table: Table, bet: Bet) -> bool:
    return table.objection(bet) is None


def _phase_fits(view: View, other: OtherSeat) -> bool:
    me, ended = view.me, view.phase is Phase.ENDED
    if ended != bool(view.ending) or (not ended and (me.wants_rematch or other.wants_rematch)):
        return False
    posted = bool(me.bet) + bool(other.bet)
    if view.phase is Phase.DECIDING:
        return (
            posted == 2
            and view.upcard is not None
            and _are_hands(view.cards, also=(view.upcard,))
            and (me.action is None or me.action in options(view.table, view.cards))
            and not (me.action and other.locked)
        )
    return (
        not (view.cards or view.upcard or me.action or other.locked)
        and posted <= (view.phase is Phase.BETTING)
        and (view.phase is not Phase.WAITING or view.hand == 1)
    )


def _are_hands(*hands: Cards, also: tuple[Card, ...] = ()) -> bool:
    cards = [card for hand in (*hands, also) for card in hand]
    return all(len(hand) == HAND_SIZE for hand in hands) and len(set(cards)) == len(cards)


def _reveal_fits(view: View, reveal: Reveal) -> bool:
    table, mine, other = view.table, reveal.mine, next(iter(reveal.others), None)
    if other is None or not 0 < reveal.hand == view.hand - 1:
        return False
    discard = mine.action.discard
    as_shown = OtherResult(
        view.seat,
        mine.bet,
        mine.action.move,
        mine.final,
        mine.outcome,
        mine.ledger,
        mine.luck,
        mine.skill,
    )
    return (
        _are_hands(reveal.dealer, mine.final, other.final, also=(discard,) if discard else ())
        and _are_hands(mine.cards)
        and mine.action in options(table, mine.cards)
        and all(
            kept == dealt or dealt == discard
            for dealt, kept in zip(mine.cards, mine.final, strict=True)
        )
        and all(_result_fits(table, reveal.dealer, each) for each in (as_shown, other))
        and abs(mine.expected) <= _widest_swing(table, mine.bet)
        and 0 <= mine.cost <= _widest_swing(table, mine.bet)
    )


def _result_fits(table: Table, dealer: Cards, result: OtherResult) -> bool:
    bet, move = result.bet, result.move
    return (
        _bet_fits(table, bet)
        and (table.buying or move is not Move.BUY)
        and (result.outcome, result.ledger) == settle(table, bet, move, result.final, dealer)
        and result.luck in _LUCK
        and abs(result.skill) <= _widest_swing(table, bet)
    )


def _widest_swing(table: Table, bet: Bet) -> Chips:
    return table.reserve(bet) * (LARGEST_PRIZE + 1)
