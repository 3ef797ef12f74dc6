"""The line that says what to do next, the first hand's hints, and what is read aloud."""

from caribbean_desk.play.seat import Link, Presence
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.table.captions import friend_result_caption
from caribbean_desk.ui.table.status import Offer, Status
from caribbean_desk.ui.text import reasons
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, gain
from caribbean_desk.ui.text.poker import card_sign, friend_name, hand_name
from caribbean_desk.ui.text.problems import explain
from engine.actions import Action, Move
from engine.tables import Bet, BonusKind, Table
from engine.view import Phase, Reveal, View


def prompt(status: Status) -> tuple[str, str]:
    """The text and its colour."""
    view = status.view
    if status.coming:
        return "", theme.MUTED
    if status.offer is Offer.WAIT:
        return _why_waiting(status), theme.BRASS_LIGHT
    if view.phase is Phase.ENDED:
        if view.other and view.other.wants_rematch:
            return tr("Your friend wants a rematch."), theme.BRASS_LIGHT
        return f"{tr('The session is over.')} {reasons.how_it_ended(view)}".strip(), theme.IVORY
    if view.me.bet:
        if status.selected:
            return _consequences(view.table, view.me.bet, status.selected), theme.IVORY
        if view.table.buying:
            return tr("Choose Fold, Raise or a card to swap (1–5), then Lock."), theme.MUTED
        return tr("Raise by twice the ante, or fold."), theme.MUTED
    if status.bet.ante:
        if problem := reasons.why_not_posted(view.table, status.bet, view.me.balance):
            return f"⚠ {problem}", theme.LOSS
        return tr(
            "Deal posts {posted}. A raise would be {stake} more.",
            posted=chips(view.table.posted(status.bet)),
            stake=chips(Move.RAISE.stake(status.bet)),
        ), theme.MUTED
    if status.bet.bonus:
        return tr("Now put a chip on the Ante (A)."), theme.IVORY
    if status.short_of_chips:
        return tr("Not even the smallest chip can be played. Max bets what is left."), theme.LOSS
    fifth = view.table.bonus_kind is BonusKind.FIFTH
    extra = tr("B adds the bonus.") if fifth else tr("B adds the side bet.")
    return f"{tr('Pick a chip (1–5), then click the Ante (A).')} {extra}", theme.MUTED


def _consequences(table: Table, bet: Bet, action: Action) -> str:
    stake, bonus = chips(action.move.raise_stake(bet)), chips(table.bonus_stake(bet))
    if action.move is Move.RAISE:
        return tr("Raise: you stake {stake} more against the dealer.", stake=stake)
    if action.discard:
        text = tr(
            "Swap {card}: a raise of {stake}, and a fee of {fee} that never comes back.",
            card=card_sign(action.discard),
            stake=stake,
            fee=chips(action.move.fee(bet)),
        )
    else:
        text = tr("Fold: you give up your ante of {ante}.", ante=chips(bet.ante))
    return f"{text} {tr('Your bonus of {bonus} is lost.', bonus=bonus)}" if bet.bonus else text


def _why_waiting(status: Status) -> str:
    view = status.view
    if status.link is Link.CONNECTING:
        return f"{explain(status.trouble or '')} {tr('Reconnecting…')}".strip()
    if status.trouble:
        return explain(status.trouble)
    if not status.presence or status.presence.friend is None:
        return tr("Betting opens when your friend arrives.")
    friend = friend_name(status.presence.friend)
    if not status.presence.friend_present:
        return tr(
            "{friend} is not at the table. The game waits for them, unless you forget this room "
            "under Tables.",
            friend=friend,
        )
    if view.phase is Phase.ENDED:
        return tr("Waiting for {friend} to accept the rematch.", friend=friend)
    if view.phase is Phase.DECIDING:
        return tr("Waiting for {friend} to lock.", friend=friend)
    return tr("Waiting for {friend} to post.", friend=friend)


def hint(view: View, bet: Bet) -> str:
    """For a player's first hand."""
    if view.upcard:
        return tr("As a rule, raise with a pair or better, and fold less than ace-king.")
    if bet.ante:
        return tr("Add more chips if you like, then press Deal.")
    if view.last:
        return tr("That was a whole hand. Enter plays the same bet again.")
    return tr("Start here: click the Ante circle to put a chip on it.")


def friend_ended_it(presence: Presence | None, before: View) -> str:
    friend = friend_name(presence.friend if presence else None)
    ended = tr("{friend} has ended the session.", friend=friend)
    if staked := before.me.staked(before.table):
        return f"{ended} {tr('Your bet of {amount} has come back.', amount=chips(staked))}"
    return ended


def result_aloud(view: View, reveal: Reveal) -> str:
    mine = reveal.mine
    said = tr(
        "You: {mine}. Dealer: {dealer}. {verdict}. {why} Net {net}, balance {balance}. {cost}.",
        mine=hand_name(mine.final),
        dealer=hand_name(reveal.dealer),
        verdict=reasons.verdict(mine.outcome),
        why=reasons.why_it_ended(mine.outcome, mine.final, reveal.dealer),
        net=gain(mine.ledger.net),
        balance=chips(view.me.balance),
        cost=reasons.cost_headline(mine),
    )
    if reveal.other:
        theirs = f"{hand_name(reveal.other.final)}, {friend_result_caption(reveal.other)}"
        return f"{said} {tr('Your friend')}: {theirs}."
    return said
