"""What the signs on the felt say, and which cards and prizes light up."""

from collections.abc import Collection

from msgspec.structs import replace

from caribbean_desk.play.seat import Attendance, Link, Player
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.shared.tables.stakes import Spot
from caribbean_desk.ui.table.presenter.stage import Plate, Text, Tier, Verdict
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import gain, luck
from caribbean_desk.ui.text.poker import (
    card_sign,
    category_name,
    hand_name,
    move_made,
    outcome_name,
)
from caribbean_desk.ui.text.reasons import MADE_OF, verdict
from engine.advice.review import Result
from engine.deal.actions import Move
from engine.deal.settlement import Outcome, Stake
from engine.hands.cards import HAND_SIZE, Card, Cards
from engine.hands.ranking import (
    CATEGORIES,
    Category,
    arranged,
    category_of,
    deciding_place,
    qualifies,
    strength,
)
from engine.session.standings import own_standing
from engine.session.state import SeatStatus
from engine.session.view import OtherResult, OtherSeat, Phase, View
from engine.tables.side_bets import SideKind
from engine.tables.table import Bet, Table

_LOWEST_HAND_OF = {
    Tier.JACKPOT: Category.ROYAL_FLUSH,
    Tier.HUGE: Category.FOUR_OF_A_KIND,
    Tier.BIG: Category.STRAIGHT,
    Tier.GOOD: Category.TWO_PAIR,
    Tier.SMALL: Category.HIGH_CARD,
}


def dealer_caption(dealer: Cards) -> Text:
    if qualifies(strength(dealer)):
        return Text(hand_name(dealer))
    return Text(tr("{hand}: does not qualify", hand=hand_name(dealer)), theme.MUTED)


def verdict_of(table: Table, result: Result | OtherResult) -> Verdict:
    """Its tier is that of the best hand that any bet was paid on."""
    ledger, words = result.ledger, verdict(result)
    if ledger.net <= 0:
        return Verdict(words, ledger.net)
    sides = [side for side in ledger.side_bets if side.net > 0]
    for side in sides:
        rule = table.side_bet(SideKind(side.kind))
        if side.hand and rule and rule.meter and rule.meter.shares[side.hand]:
            prize = tr("Jackpot! {hand}", hand=category_name(side.hand))
            return Verdict(words, ledger.net, Tier.JACKPOT, prize)
    paid, held = [side.hand for side in sides if side.hand], category_of(strength(result.final))
    if result.outcome is Outcome.WIN or ledger.on(Stake.BONUS) > 0:
        paid.append(held)
    best = max(paid, key=CATEGORIES.index, default=Category.HIGH_CARD)
    tier = _tier_of(best)
    if result.outcome is Outcome.NO_QUALIFY and tier < Tier.GOOD <= _tier_of(held):
        best, tier = held, Tier.GOOD  # A fine hand is still cheered when only its ante is paid.
    if tier >= Tier.GOOD and ledger.main_net > 0:
        words = tr("{hand}! You win", hand=category_name(best))
    return Verdict(words, ledger.net, tier, category_name(best))


def victory(view: View) -> Verdict | None:
    """The banner of a contest that this player has just won."""
    mine = own_standing(view) if view.result else None
    if not (mine and mine.won):
        return None
    words = tr("You win the tournament") if view.policy.pot else tr("You win the match")
    if sum(each.won for each in view.result) > 1:
        words = tr("You share first place")
    return Verdict(words, mine.net, Tier.JACKPOT, words)


def _tier_of(hand: Category) -> Tier:
    reached = CATEGORIES[: CATEGORIES.index(hand) + 1]
    return next(tier for tier, lowest in _LOWEST_HAND_OF.items() if lowest in reached)


def paying_hands(
    table: Table, bet: Bet, dealt: Cards, final: Cards, upcard: Card
) -> dict[Spot, Category]:
    """The hand that each of a player's bets stands on."""
    held = {
        Spot(side.kind): side.category(dealt, upcard)
        for side in table.side_bets
        if bet.on(side.kind)
    }
    if qualifies(strength(final)):
        held[Spot.RAISE] = category_of(strength(final))
        if bet.bonus and set(final) == set(dealt):
            held[Spot.BONUS] = held[Spot.RAISE]
    return held


def telling_cards(hand: Cards, against: Cards = ()) -> set[Card]:
    """The cards that make a hand, and any whose rank settled a close contest."""
    hand, rank = arranged(hand), strength(hand)
    if not qualifies(rank):
        return set()
    made = hand[: max(MADE_OF.get(category_of(rank), HAND_SIZE), 2)]  # Ace-king is two cards.
    place = deciding_place(rank, strength(against)) if against else None
    return {*made, *(card for card in hand if place is not None and card.rank == hand[place].rank)}


def seating(view: View) -> tuple[int, ...]:
    """The friends' seats, clockwise from the player's. A lone player faces one empty seat."""
    seats = [other.seat for other in view.others if other.taken]
    seats = seats or [other.seat for other in view.others[:1]]
    return tuple(sorted(seats, key=lambda seat: (seat < view.seat, seat)))


def plate_of(status: Status, other: OtherSeat, muted: Collection[str]) -> Plate:
    view, name = status.view, status.name_of(other.seat)
    plate = Plate(name, theme.player_colour(name), other.balance)
    if other.companion:
        return replace(plate, companion=other.companion, status=Text(tr("Computer"), theme.MUTED))
    player = status.presence.player(other.seat) if status.presence else None
    if not (other.taken and player):
        gone = other.occupant or view.hand > 1
        return Plate(name, status=Text(tr("Has left") if gone else tr("Not here yet"), theme.MUTED))
    is_waiting = status.offer is None and status.link is Link.ONLINE and not view.ending
    awaited, absence = is_waiting and other.seat in view.awaited, _absence(status, other, player)
    doing = absence or Text(_doing(view, other), theme.BRASS_LIGHT if awaited else theme.MUTED)
    absent = bool(absence and absence.words)
    return replace(plate, status=doing, awaited=awaited, absent=absent, muted=name in muted)


def with_result(plate: Plate, result: OtherResult, view: View) -> Plate:
    played = move_made(result.move)
    if result.move is not Move.FOLD and result.outcome is not Outcome.NO_QUALIFY:
        played = f"{played} · {outcome_name(result.outcome)}"
    details = tr("Luck {luck} · Skill {skill}", luck=luck(result.luck), skill=gain(result.skill))
    if view.policy.is_contest:
        details = ""
    if result.stand_in:
        played = tr("{move} (stand-in)", move=played)
        details = tr("A stand-in played this hand for them.")
    hand, net = hand_name(result.final), result.ledger.net
    if result.discard:
        played = f"{played} · {tr('Discard: {card}', card=card_sign(result.discard))}"
    kind = category_of(strength(result.final))
    brief = hand if kind in CATEGORIES[:2] else category_name(kind)
    if result.move is Move.FOLD:
        brief = move_made(result.move)
    elif result.move is Move.BUY:
        brief = tr("Swap → {hand}", hand=category_name(kind))
    return replace(plate, in_brief=brief, hand=hand, net=net, played=played, details=details)


def _absence(status: Status, other: OtherSeat, player: Player) -> Text | None:
    if status.view.ending and not status.view.ending.allows_rematch:
        return Text(tr("Session over"), theme.MUTED)
    if other.status is SeatStatus.LEAVING:
        return Text(tr("Leaving"), theme.MUTED)
    if status.link is not Link.ONLINE:
        return Text()  # It is this player who is cut off, and nothing is known of the others.
    if player.attendance is Attendance.LOST:
        return Text(tr("Connection lost"), theme.LOSS)
    if player.attendance is Attendance.QUIT:
        return Text(tr("Has closed the game"), theme.LOSS)
    if other.away:
        return Text(tr("Away"), theme.MUTED)
    if player.attendance is Attendance.ELSEWHERE:
        return Text(tr("At another screen"), theme.MUTED)
    return None


def _doing(view: View, other: OtherSeat) -> str:
    if view.phase is Phase.ENDED:
        return tr("Wants a rematch") if other.wants_rematch else tr("Session over")
    if other.status is SeatStatus.SITTING_OUT:
        if other.latecomer:
            return tr("Watching")
        return tr("Sitting out") if view.table.can_cover(other.balance) else tr("Out of chips")
    if view.phase is not Phase.DECIDING:
        return tr("Ready") if other.bet else tr("Not ready") if view.fixed_bet else tr("Betting…")
    if not other.bet:
        return tr("Watching")
    return tr("Has decided") if other.locked else tr("Deciding…")
