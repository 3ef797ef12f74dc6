"""Whether a host's view could have come from a real game.

A guest cannot know that the deal was fair. It can know that the view will not upset its window or
its save file: the cards are whole hands, the sums are the rules' own, and the phase fits the rest.
"""

from engine.advice.position import MOST_SEEN
from engine.advice.review import Result
from engine.chips import Chips
from engine.deal.actions import Move, options
from engine.deal.settlement import Stake, settle
from engine.hands.cards import HAND_SIZE, Card, Cards
from engine.names import tidy_name
from engine.session.policy import MOST_SEATS
from engine.session.result import Standing
from engine.session.state import SeatState
from engine.session.view import OtherResult, OtherSeat, Phase, Reveal, Showdown, View
from engine.tables.table import LARGEST_PRIZE, Bet, Table

_LARGEST_AMOUNT: Chips = 1 << 62
_LARGEST_COUNT = 1 << 31
_LUCK = range(10, 101)


def is_sound(view: View, earlier: View | None = None) -> bool:
    """A finished hand that a sound `earlier` view had too is not settled again."""
    numbers = sorted([view.seat, *(other.seat for other in view.others)])
    return (
        1 < len(numbers) <= MOST_SEATS
        and numbers == list(range(len(numbers)))
        and view.host in numbers
        and view.me.taken
        and all(tidy_name(table.name) for table in (view.table, view.next_table) if table)
        and abs(view.departed_net) < _LARGEST_AMOUNT
        and 0 < view.session < _LARGEST_COUNT
        and 0 < view.hand < _LARGEST_COUNT
        and all(_seat_fits(view, seat) for seat in _seats(view))
        and all(
            _figures_fit(view, each) and abs(each.net) < _LARGEST_AMOUNT for each in view.result
        )
        and all(tidy_name(each.name) == each.name for each in view.result)
        and {len(view.policy.antes), len(view.policy.points)} <= {0, view.policy.deals}
        and _duel_fits(view)
        and (view.ending is not None or view.hand <= (view.policy.deals or view.hand))
        and _phase_fits(view)
        and not (view.last and view.watched)
        and (
            (earlier is not None and _finished(earlier) == _finished(view))
            or (
                _showdown_fits(view, view.showdown)
                if view.showdown
                else view.hand == 1 + len(view.answered)
            )
        )
    )


def _finished(view: View) -> tuple[object, ...]:
    return view.table, view.seat, len(view.others), view.hand, view.last, view.watched


def _seats(view: View) -> list[SeatState | OtherSeat]:
    return [view.me, *view.others]


def _seat_fits(view: View, seat: SeatState | OtherSeat) -> bool:
    least = -_LARGEST_AMOUNT if view.policy.is_tournament else 0
    return (
        least <= seat.balance < _LARGEST_AMOUNT
        and all(abs(amount) < _LARGEST_AMOUNT for amount in (seat.extra_chips, seat.pot_stake))
        and _figures_fit(view, seat)
        and (not seat.bet or (seat.taken and _bet_fits(view, seat.bet)))
    )


def _bet_fits(view: View, bet: Bet) -> bool:
    return bet == Bet(0) if view.policy.is_duel else view.table.objection(bet) is None


def _duel_fits(view: View) -> bool:
    """Any other game has nothing of a duel."""
    policy, hands = view.policy, view.answered
    players: list[SeatState | OtherSeat | Standing] = [*_seats(view), *view.result]
    return (
        not (policy.is_duel and (view.showdown or policy.antes or policy.face_up))
        and len(hands) <= len(policy.points)
        and all(_are_hands(hand[:-1], also=hand[-1:]) for hand in hands)
        and all(len(each.answers) <= len(hands) for each in players)
        and all(
            answer.points in (0, worth) and answer.action in (None, *options(view.table, hand[:-1]))
            for each in players
            for answer, hand, worth in zip(each.answers, hands, policy.points, strict=False)
        )
    )


def _figures_fit(view: View, seat: SeatState | OtherSeat | Standing) -> bool:
    totals = seat.totals
    amounts = (totals.skill, seat.cost or 0, seat.wins, seat.occupant, *seat.net_by_deal)
    return (
        all(abs(amount) < _LARGEST_AMOUNT for amount in amounts)
        and 0 <= totals.unjudged <= totals.hands < view.hand
        and totals.hands * _LUCK[0] <= totals.luck <= totals.hands * _LUCK[-1]
        and len(seat.net_by_deal) <= (view.policy.deals or 0)
        and (not seat.best_hand or _are_hands(seat.best_hand))
    )


def _phase_fits(view: View) -> bool:
    me, seats, ended = view.me, _seats(view), view.phase is Phase.ENDED
    if ended != bool(view.ending) or (not ended and any(seat.wants_rematch for seat in seats)):
        return False
    locks = [(me.bet, bool(me.action)), *((other.bet, other.locked) for other in view.others)]
    if view.phase is Phase.DECIDING:
        return (
            view.upcard is not None
            and any(bet and not locked for bet, locked in locks)
            and all(bet for bet, locked in locks if locked)
            and bool(view.cards) == bool(me.bet or view.policy.is_duel)
            and _are_hands(
                *filter(None, (view.cards, *(o.cards for o in view.others))), also=(view.upcard,)
            )
            and (me.action is None or me.action in options(view.table, view.cards))
        )
    return (
        not (view.cards or view.seen or view.upcard or any(locked for _, locked in locks))
        and (view.phase is Phase.BETTING or not any(seat.bet for seat in seats))
        and not all(seat.bet for seat in seats)
        and (view.phase is not Phase.WAITING or view.hand == 1)
    )


def _are_hands(*hands: Cards, also: tuple[Card, ...] = ()) -> bool:
    cards = [card for hand in (*hands, also) for card in hand]
    return all(len(hand) == HAND_SIZE for hand in hands) and len(set(cards)) == len(cards)


def _showdown_fits(view: View, showdown: Showdown) -> bool:
    results = list(showdown.others)
    hidden: Cards = ()
    if isinstance(showdown, Reveal):
        mine = showdown.mine
        if not _mine_fits(view.table, mine, showdown.dealer[-1:]):
            return False
        shown = mine.bet, mine.action.move, mine.final, mine.outcome, mine.ledger
        results.append(OtherResult(view.seat, *shown, mine.luck, mine.skill))
        hidden = (mine.action.discard,) if mine.action.discard else ()
    seats = {result.seat for result in results}
    return (
        0 < showdown.hand == view.hand - 1
        and 0 < len(results) == len(seats)
        and max(seats) <= len(view.others)
        and _are_hands(showdown.dealer, *(result.final for result in results), also=hidden)
        and all(_result_fits(view.table, showdown.dealer, result) for result in results)
    )


def _mine_fits(table: Table, mine: Result, up: Cards) -> bool:
    return (
        _are_hands(mine.cards)
        and _are_hands(mine.final)
        and mine.action in options(table, mine.cards)
        and all(
            kept == dealt or dealt == mine.action.discard
            for dealt, kept in zip(mine.cards, mine.final, strict=True)
        )
        and len(mine.seen) <= MOST_SEEN
        and len({*mine.seen, *mine.cards, *up}) == len(mine.seen) + HAND_SIZE + 1
        and 0 <= (mine.offered or 0) <= _widest_swing(table, mine.bet)
        and abs(mine.expected) <= _widest_swing(table, mine.bet)
        and 0 <= mine.cost <= _widest_swing(table, mine.bet)
    )


def _result_fits(table: Table, dealer: Cards, result: OtherResult) -> bool:
    bet, move, entries = result.bet, result.move, result.ledger.entries
    if table.objection(bet) or (move is Move.BUY and not table.buying):
        return False
    outcome, main = settle(table, bet, move, result.final, dealer)
    rest = entries[len(main.entries) :]
    return (
        (result.outcome, entries[: len(main.entries)]) == (outcome, main.entries)
        and sorted((e.kind, e.stake) for e in rest if e.kind != Stake.POT)
        == sorted((s.kind, s.amount) for s in bet.side_bets)
        and all(-each.stake <= each.net < _LARGEST_AMOUNT // 4 for each in rest)
        and all(each.hand or 0 <= each.stake <= bet.ante for each in rest)
        and result.luck in _LUCK
        and abs(result.skill) <= _widest_swing(table, bet)
    )


def _widest_swing(table: Table, bet: Bet) -> Chips:
    return table.reserve(bet) * (LARGEST_PRIZE + 1)
