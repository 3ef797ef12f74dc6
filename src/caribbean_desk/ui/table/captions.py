"""What the signs on the felt say, and which cards light up."""

from caribbean_desk.play.seat import Link, Presence
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.table.stage import Text
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, gain, luck
from caribbean_desk.ui.text.poker import friend_name, hand_name, move_made, outcome_name
from caribbean_desk.ui.text.reasons import MADE_OF, verdict
from engine.actions import Move
from engine.advice.review import Result
from engine.cards import HAND_SIZE, Card, Cards
from engine.ranking import Category, arranged, category_of, deciding_place, qualifies, strength
from engine.settlement import Outcome
from engine.view import OtherResult, Phase, Reveal, View

_BIG_HANDS = list(Category)[list(Category).index(Category.STRAIGHT) :]


def dealer_caption(dealer: Cards) -> Text:
    if qualifies(strength(dealer)):
        return Text(hand_name(dealer))
    return Text(tr("{hand}: not qualified", hand=hand_name(dealer)), colour=theme.MUTED)


def verdict_caption(result: Result) -> Text:
    net = result.ledger.net
    paid = result.outcome is Outcome.WIN or result.ledger.bonus > 0
    grand = paid and category_of(strength(result.final)) in _BIG_HANDS
    return Text(verdict(result.outcome), figure=gain(net), colour=theme.tone(net), grand=grand)


def friend_result_caption(result: OtherResult) -> Text:
    net = result.ledger.net
    played = move_made(result.move)
    if result.move is not Move.FOLD and result.outcome is not Outcome.NO_QUALIFY:
        played = f"{played} · {outcome_name(result.outcome)}"
    figures = tr("Luck {luck} · Skill {skill}", luck=luck(result.luck), skill=gain(result.skill))
    return Text(played, figures, gain(net), theme.tone(net))


def friend_caption(view: View, presence: Presence | None, link: Link) -> Text:
    if not (view.other and presence):
        return Text()
    name, balance = friend_name(presence.friend), chips(view.other.balance)
    if presence.friend is None:
        return Text(name, tr("Not here yet"), colour=theme.MUTED)
    if view.ending and not view.ending.allows_rematch:
        return Text(name, tr("Session over"), balance, theme.MUTED)
    host_is_away = view.seat and not presence.friend_present  # But their program answers.
    if link is Link.ONLINE and (host_is_away or presence.friend_away):
        return Text(name, tr("Away from the table"), balance, theme.MUTED)
    if link is not Link.ONLINE or not presence.friend_present:
        return Text(name, tr("Connection lost"), balance, theme.LOSS)
    if view.phase is Phase.ENDED:
        status = tr("Wants a rematch") if view.other.wants_rematch else tr("Session over")
    elif view.phase is Phase.DECIDING:
        status = tr("Locked") if view.other.locked else tr("Deciding…")
    else:
        status = tr("Posted") if view.other.bet else tr("Betting…")
    return Text(name, status, balance, theme.MUTED)


def deciding_cards(reveal: Reveal) -> set[Card]:
    """The cards that make the winning hand, and those whose ranks settled a close one."""
    mine, dealer = arranged(reveal.mine.final), arranged(reveal.dealer)
    if reveal.mine.outcome not in (Outcome.WIN, Outcome.LOSS):
        return set(mine) if reveal.mine.ledger.bonus > 0 else set()
    winner = mine if reveal.mine.outcome is Outcome.WIN else dealer
    lit = set(winner[: MADE_OF.get(category_of(strength(winner)), HAND_SIZE)])
    if (place := deciding_place(strength(mine), strength(dealer))) is not None:
        for hand in (mine, dealer):
            lit |= {card for card in hand if card.rank == hand[place].rank}
    return lit
