"""The line that says what to do next, and what is read aloud."""

from collections.abc import Mapping
from fractions import Fraction

from caribbean_desk.play.seat import Link, Player
from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.shared.commands import Do
from caribbean_desk.ui.shared.tables.stakes import Spot, spot_name, stakes_of
from caribbean_desk.ui.table.presenter import captions, contest
from caribbean_desk.ui.table.presenter.stage import Plate, Text
from caribbean_desk.ui.table.presenter.status import Animation, Status
from caribbean_desk.ui.text import reasons
from caribbean_desk.ui.text.language import isolated, listed, tr
from caribbean_desk.ui.text.numbers import chips, gain
from caribbean_desk.ui.text.poker import action_name, card_sign, hand_name
from caribbean_desk.ui.text.policies import absence_words
from caribbean_desk.ui.text.problems import explain
from engine.advice.open_hands.causes import Group
from engine.deal.actions import Action, Move
from engine.hands.cards import Cards
from engine.session.events import EventKind
from engine.session.state import Ending, SeatStatus
from engine.session.view import Phase, Showdown, View
from engine.tables.table import Bet, BonusKind, Table


def prompt(
    status: Status, returns: Mapping[Spot, Fraction], key_cards: Mapping[Group, Cards]
) -> Text:
    view = status.view
    if view.me.away and (away := about_the_room(status)):
        return away
    if status.animation is Animation.REVEAL_WITH_BUY:
        return Text(tr("Drag the new card to squeeze it."), theme.MUTED)
    if status.animation:
        return Text()
    if urgent := about_the_room(status):
        return urgent
    if view.ending:
        outcome = f"{won}." if (won := contest.winner(status)) else reasons.how_it_ended(view)
        return Text(f"{contest.about_the_pot(status)} {outcome}".strip())
    if view.me.bet and status.selected:
        return Text(_consequences(view.table, view.me.bet, status.selected))
    if key_cards:
        return Text(_key_cards(key_cards))
    if view.me.bet:
        return Text(_how_to_decide(status), theme.MUTED)
    if view.fixed_bet:
        return Text(contest.before_the_deal(status, view.fixed_bet))
    return _about_the_bet(status, returns) if status.has_bet else _before_the_bet(status)


def about_the_room(status: Status) -> Text | None:
    """What holds the game up, if anything does."""
    if status.link is Link.LOST and not status.view.ending:
        return Text(explain(status.trouble or ""), theme.LOSS)
    awaited = (status.offer is None or not status.animation) and _what_is_awaited(status)
    return Text(awaited, theme.BRASS_LIGHT) if awaited else None


def _what_is_awaited(status: Status) -> str:
    view = status.view
    if status.link is Link.CONNECTING:
        return f"{explain(status.trouble or '')} {tr('Reconnecting…')}".strip()
    if status.is_unanswered:
        return tr("Waiting for the host…")
    if status.offer is Do.START:
        return tr("Press Start when everybody is here.")
    if status.offer is None:
        return _why_waiting(status)
    if view.ending and (keen := [status.name_of(s.seat) for s in view.others if s.wants_rematch]):
        return tr("Ready for a rematch: {names}.", names=listed(keen))
    if not (view.is_awaited and status.presence) or status.has_bet or status.selected:
        return ""
    if status.deadline and view.me.bet:
        return absence_words(view.policy).warning
    if status.deadline and not view.fixed_bet:
        return tr("Bet in time, or you will sit this hand out.")
    return "" if status.awaited else tr("The table is waiting for you.")


def _key_cards(groups: Mapping[Group, Cards]) -> str:
    names = {
        Group.UPCARD_RANK: tr("the dealer's rank"),
        Group.ACES_AND_KINGS: tr("aces and kings"),
        Group.OUTS: tr("cards for your draw"),
    }
    shown = (at for at in names if groups[at] or at is not Group.OUTS)
    counts = " · ".join(f"{names[at]} ×{len(groups[at])}" for at in shown)
    return tr("In the other hands: {counts}", counts=counts)


def _how_to_decide(status: Status) -> str:
    view = status.view
    if view.table.buying:
        words = tr("Choose Fold, Raise or a card to swap (1–5), then Lock.")
    else:
        words = tr("Raise to play against the dealer, or fold and lose your ante.")
    is_hidden = not (view.policy.advice or view.policy.is_tournament)
    return f"{words} {tr('The host has turned hints off.')}" if is_hidden else words


def _before_the_bet(status: Status) -> Text:
    table, balance = status.view.table, status.view.me.balance
    if status.offer is Do.FRESH_CHIPS:
        least = max(table.min_ante, RACK[0] if status.view.may_post else 0)
        short = tr(
            "You have {balance} left, and an ante of {ante} takes {needed} to play out.",
            balance=chips(balance),
            ante=chips(least),
            needed=chips(table.reserve(Bet(least))),
        )
        way_on = tr("Take fresh chips, or press Max for a smaller ante.")
        return Text(f"{short} {way_on}" if status.view.may_post else short, theme.LOSS)
    if status.is_nearly_broke:
        return Text(tr("You are nearly out of chips. Fresh chips are on offer at the top."))
    if status.view.me.status is SeatStatus.SITTING_OUT:
        return Text(tr("You are sitting out. Place a bet, or press Z, to play again."))
    if not status.next_bet:
        return Text(tr("You cannot afford your last bet. Put a smaller one on the Ante (A)."))
    return Text(tr("To change your bet, pick a chip and click the Ante (A)."), theme.MUTED)


def _about_the_bet(status: Status, returns: Mapping[Spot, Fraction]) -> Text:
    table, bet = status.view.table, status.bet
    if not bet.ante:
        return Text(tr("Now put a chip on the Ante (A)."))
    if problem := reasons.why_not_posted(table, bet, status.view.me.balance):
        return Text(f"⚠ {problem}", theme.LOSS)
    if warning := reasons.cap_warning(table, bet.ante):
        return Text(f"⚠ {warning}", theme.BRASS_LIGHT)
    posted, stake = chips(table.posted(bet)), chips(Move.RAISE.stake(bet))
    words = [tr("You bet {posted}. Raising would cost {stake} more.", posted=posted, stake=stake)]
    made = [spot for spot in returns if stakes_of(table, bet)[spot]]
    words += [reasons.what_it_gives_back(spot_name(table, at), returns[at]) for at in made[-1:]]
    return Text(" ".join(words), theme.MUTED)


def _consequences(table: Table, bet: Bet, action: Action) -> str:
    stake, bonus = chips(action.move.raise_stake(bet)), chips(table.bonus_stake(bet))
    if action.move is Move.RAISE:
        return tr("Raise: you bet {stake} more against the dealer.", stake=stake)
    if action.discard:
        text = tr(
            "Swap {card}: a raise of {stake}, and a fee of {fee} that never comes back.",
            card=card_sign(action.discard),
            stake=stake,
            fee=chips(action.move.fee(bet)),
        )
    else:
        text = tr("Fold: you give up your ante of {ante}.", ante=chips(bet.ante))
    if not bet.bonus:
        return text
    if table.bonus_kind is BonusKind.FIFTH:
        return f"{text} {tr('Your bonus of {bonus} is lost.', bonus=bonus)}"
    return f"{text} {tr('Your side bet of {bonus} is lost.', bonus=bonus)}"


def _why_waiting(status: Status) -> str:
    view, awaited = status.view, status.awaited
    if view.phase is Phase.WAITING:
        if view.policy.is_contest and any(other.taken for other in view.others):
            return tr("The host has not started yet.")
        return tr("Betting opens when your friend arrives.")
    if view.me.away and not view.ending:
        if view.me.bet or (view.policy.fixes_bets and not view.me.latecomer):
            return absence_words(view.policy).while_away
        return tr("You are away. Nobody waits for you until you are back.")
    if view.me.latecomer and not view.ending:
        return tr("You are watching this contest, and will play in the next.")
    if status.overdue:
        return tr(
            "{friend} has kept the table waiting for two minutes.", friend=_names([status.overdue])
        )
    if not awaited:
        return ""
    names = _names(awaited)
    if not any(each.is_connected for each in awaited):
        if status.deadline:
            return tr("Not at the table: {names}. The clock is running.", names=names)
        return tr("Not at the table: {names}. The game waits.", names=names)
    if view.phase is Phase.ENDED:
        return tr("Waiting for {friend} to accept the rematch.", friend=names)
    if view.phase is Phase.BETTING and view.fixed_bet:
        return tr("Waiting for {friend} to be ready.", friend=names)
    if view.phase is Phase.BETTING:
        return tr("Waiting for {friend} to bet.", friend=names)
    waiting = tr("Waiting for {friend} to decide.", friend=names)
    if action := view.me.action:
        return f"{tr('You chose “{action}”.', action=action_name(action))} {waiting}"
    return waiting if view.me.bet else f"{tr('You are watching this hand.')} {waiting}"


def _names(players: list[Player]) -> str:
    return listed([player.name for player in players])


def notice_for_change(status: Status, before: View, view: View) -> str:
    """What the clock or a friend has just done to this player, if anything."""
    if view.event(EventKind.TIMED_OUT, view.seat) or view.event(EventKind.PASSED_OVER, view.seat):
        if before.may_lock:
            return absence_words(view.policy).missed
        return "" if view.me.bet else tr("The table could not wait, so you are sitting out.")
    ended = view.event(EventKind.ENDED)
    if view.ending is Ending.CLOSED and before.ending is not Ending.CLOSED:
        is_club = status.presence and status.presence.is_club
        words = tr("The evening is over.") if is_club else tr("The host has closed the room.")
    elif ended and ended.seat is not None and ended.seat != view.seat:
        words = tr(
            "{friend} has ended the session.", friend=listed([status.name_of(ended.seat)], 8)
        )
    else:
        return ""
    if staked := before.me.staked(before.table):
        return f"{words} {tr('Your bet of {amount} has come back.', amount=chips(staked))}"
    return words


def result_aloud(status: Status, showdown: Showdown) -> str:
    said = [tr("Dealer: {dealer}.", dealer=hand_name(showdown.dealer))]
    if last := status.view.last:
        from caribbean_desk.ui.text.strategy import follows_the_card  # Slow to import.

        mine, position = last.mine, last.position(status.view.table)
        said[0] = tr(
            "You: {mine}. Dealer: {dealer}. {verdict}. {why} Net {net}, balance {balance}. {cost}.",
            mine=hand_name(mine.final),
            dealer=hand_name(last.dealer),
            verdict=reasons.verdict(mine),
            why=reasons.why_it_ended(mine.outcome, mine.final, last.dealer),
            net=gain(mine.ledger.net),
            balance=chips(status.view.me.balance),
            cost=reasons.cost_headline(mine, follows_the_card(position, mine.action)),
        )
    for result in showdown.others:
        theirs = captions.with_result(Plate(), result, status.view)
        name = isolated(status.who_played(result))
        said.append(f"{name}: {theirs.hand}, {theirs.played}, {gain(result.ledger.net)}.")
    return " ".join(said)
