"""A contest in words: the pot, what the last deal calls for, and who has won."""

from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import listed, tr
from caribbean_desk.ui.text.numbers import chips
from engine.chips import Chips
from engine.deal.actions import Move
from engine.deal.settlement import Outcome, Stake, ledger
from engine.hands.ranking import Category
from engine.session.pot import pot_stake
from engine.session.standings import standings
from engine.session.view import Reveal, Showdown, View
from engine.tables.table import Bet


def pot_winnings(view: View, showdown: Showdown) -> dict[int, Chips]:
    """What each seat that won some of the pot took."""
    ledgers = {each.seat: each.ledger for each in showdown.others}
    if isinstance(showdown, Reveal):
        ledgers[view.seat] = showdown.mine.ledger
    return {seat: taken for seat, each in ledgers.items() if (taken := each.returned(Stake.POT))}


def before_the_deal(status: Status, bet: Bet) -> str:
    view, ante = status.view, chips(bet.ante)
    coming = tr("Everybody antes {ante}.", ante=ante)
    if view.hand > 1 and bet != view.policy.fixed_bet(view.hand - 1):
        coming = tr("The ante rises to {ante}.", ante=ante)
    if view.policy.pot and not status.shows_result:
        coming += " " + tr("Each also pays {stake} into the pot.", stake=chips(pot_stake(bet.ante)))
    return f"{about_the_pot(status)} {coming}".strip()


def about_the_pot(status: Status) -> str:
    view = status.view
    if not (view.policy.pot and view.showdown and status.shows_result):
        return ""
    shares = pot_winnings(view, view.showdown)
    if not shares:
        return tr("Nobody was dealt a pair of jacks or better, so the pot grows.")
    pot = chips(sum(shares.values()))
    if view.seat in shares and len(shares) == 1:
        return tr("You take the pot of {pot}.", pot=pot)
    others = {each.seat: status.who_played(each) for each in view.showdown.others}
    names = listed([others.get(seat) or status.name_of(seat) for seat in shares])
    return tr("The pot of {pot} goes to {names}.", pot=pot, names=names)


def what_the_last_deal_needs(status: Status) -> str:
    view = status.view
    if view.hand != view.policy.deals or view.ending or view.me.latecomer:
        return ""
    found = standings(view)
    if not (rivals := [each for each in found if not status.is_mine(each)]):
        return ""
    gap, name = view.me.net(view.table) - rivals[0].net, status.name_in(rivals[0])
    if gap > 0:
        words = tr("Last deal. You lead {name} by {gap}.", name=name, gap=chips(gap))
    elif gap < 0:
        words = tr("Last deal. You are {gap} behind {name}.", name=name, gap=chips(-gap))
    else:
        words = tr("Last deal. You are level with {name}.", name=name)
    if not (bet := view.fixed_bet):
        return words
    pair = ledger(view.table, bet, Move.RAISE, Outcome.WIN, Category.PAIR).net
    words += " " + tr("Winning with a pair pays {pair}.", pair=chips(pair))
    if view.policy.pot:
        pot = view.pot + (0 if view.upcard else pot_stake(bet.ante) * len(found))
        words += " " + tr("The best hand takes the pot, which comes to {pot}.", pot=chips(pot))
    return words


def winner(status: Status) -> str:
    """Empty unless a contest has been won."""
    found = standings(status.view)
    first = [each for each in found if each.won]
    if len(first) != 1:
        names = [status.name_in(each) for each in first]
        return tr("{names} share first place", names=listed(names)) if first else ""
    is_me, name = status.is_mine(first[0]), status.name_in(first[0])
    lead = next((first[0].net - each.net for each in found[1:] if not each.exit), 0)
    if lead <= 0:
        return tr("You win: the others have left") if is_me else tr("{name} wins", name=name)
    if is_me:
        return tr("You win by {lead}", lead=chips(lead))
    return tr("{friend} wins by {lead}", friend=name, lead=chips(lead))
