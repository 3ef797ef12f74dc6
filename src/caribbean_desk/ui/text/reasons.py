"""Why a hand went as it did, why a play is best, and why a bet cannot be posted."""

from fractions import Fraction

from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import chips, cost, gain, percent
from caribbean_desk.ui.text.poker import (
    action_name,
    card_sign,
    category_name,
    rank_name,
    ranks_name,
)
from caribbean_desk.ui.text.problems import refusal_sentence
from engine.advice.exact import Solution
from engine.advice.open_hands.causes import Cause, Chance, Group, cause_of_change
from engine.advice.position import Position
from engine.advice.review import Result
from engine.chips import CHIP, Chips
from engine.deal.actions import FOLD, RAISE
from engine.deal.settlement import Outcome, Play, Stake
from engine.errors import Refusal
from engine.hands.cards import Cards
from engine.hands.ranking import Category, category_of, deciding_place, ranks_of, strength
from engine.session.state import LARGEST_BALANCE, Ending
from engine.session.view import OtherResult, View
from engine.tables.table import RAISE_ANTES, Bet, BonusKind, Table

# How many of an arranged hand's cards make its category. The rest are kickers.
MADE_OF = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}


def verdict(result: Play | OtherResult) -> str:
    ledger, outcome = result.ledger, result.outcome
    if ledger.main_net <= 0 < ledger.net:
        return tr("You take the pot") if ledger.returned(Stake.POT) else tr("Your side bet wins")
    return {
        Outcome.FOLD: tr("You folded"),
        Outcome.NO_QUALIFY: tr("You win") if ledger.net > 0 else tr("Dealer does not qualify"),
        Outcome.WIN: tr("You win"),
        Outcome.TIE: tr("A tie"),
        Outcome.LOSS: tr("Dealer wins"),
    }[outcome]


def cost_headline(result: Result, follows_card: bool = False) -> str:
    """The one verdict on a decision. It says so where the deal went the other way."""
    if result.stand_in:
        return tr("A stand-in played for you")
    if result.last_deal:
        return tr("The last deal is not judged")
    if not result.is_mistake:
        return tr("The right play, but unlucky") if result.skill < 0 else tr("You played it right")
    if follows_card:
        return tr("An exception to the count") if result.seen else tr("An exception to the card")
    return tr("A mistake that paid off") if result.skill > 0 else tr("That was a mistake")


def what_open_cards_offered(offered: float | Fraction, took: float | Fraction) -> str:
    return tr(
        "The open cards were worth {offered} to best play, and {took} to yours.",
        offered=gain(offered),
        took=gain(took),
    )


def what_it_gives_back(name: str, share: Fraction) -> str:
    back = percent(share, 1)
    return tr("{bet}: gives back {share} of its stake on average.", bet=name, share=back)


def cap_warning(table: Table, ante: Chips) -> str:
    """Empty unless the cap would cut a prize at this ante."""
    if not (table.max_payout and table.cap_applies(ante)):
        return ""
    cut = (
        hand for hand in Category if RAISE_ANTES * ante * table.raise_pays[hand] > table.max_payout
    )
    return tr(
        "At this ante, the cap of {cap} cuts the prizes from {hand} up.",
        cap=chips(table.max_payout),
        hand=category_name(next(cut)).lower(),
    )


def why_it_ended(outcome: Outcome, final: Cards, dealer: Cards) -> str:
    if outcome is Outcome.FOLD:
        return tr("Folding gives up the ante.")
    if outcome is Outcome.NO_QUALIFY:
        return tr("The dealer has less than ace-king, so your ante wins and your raise comes back.")
    if outcome is Outcome.TIE:
        return tr("All five ranks are equal: the ante and the raise come back.")
    worse, better = sorted(map(strength, (final, dealer)))
    place = deciding_place(better, worse)
    if place is None:
        winner, loser = (category_name(category_of(hand)) for hand in (better, worse))
        return tr("{winner} beats {loser}.", winner=winner, loser=loser.lower())
    high, low = (rank_name(ranks_of(hand)[place]) for hand in (better, worse))
    if place >= MADE_OF.get(category_of(better), len(final)):
        return tr("The kicker decides: {high} against {low}.", high=high, low=low)
    return tr("The higher rank decides: {high} against {low}.", high=high, low=low)


def how_it_ended(view: View) -> str:
    if view.ending is Ending.EXPIRED:
        return tr("The room has expired. Any unfinished hand is void, and its stakes went back.")
    if view.ending is Ending.CLOSED:
        return tr("The room was closed. Any unfinished hand is void, and its stakes went back.")
    if view.ending is Ending.MATCH:
        return tr("That was the last deal.")
    if view.ending is Ending.LIMIT:
        limit = chips(LARGEST_BALANCE)
        return tr("The table pays up to {limit} chips, so the session is over.", limit=limit)
    if view.ending is Ending.BROKE:
        if view.policy.is_open:
            return tr("Nobody has enough chips for another hand.")
        if view.table.can_cover(view.me.balance):
            return tr("Your friend does not have enough chips for another hand.")
        return tr("You do not have enough chips for another hand.")
    return tr("The session is over.") if view.others else tr("A new session brings fresh chips.")


def why_it_is_best(solution: Solution) -> str:
    """One plain sentence, drawn from the computed chances."""
    best, raising = solution.best, solution.chances[RAISE]
    win, loss = percent(raising.win), percent(raising.loss)
    odds = {"win": win, "loss": loss, "unopposed": percent(raising.no_qualify)}
    if best == FOLD:
        return tr(
            "Fold: a raise loses {loss} of the time, and on average costs {cost} more.",
            loss=loss,
            cost=cost(solution.cost(RAISE)),
        )
    if best.discard:
        card, bought = card_sign(best.discard), solution.chances[best]
        if percent(bought.win) == win or bought.win < raising.win:
            return tr("Swap {card}: the chance of a bigger prize is worth the fee.", card=card)
        return tr(
            "Swap {card}: it lifts your chance of beating the dealer from {before} to {after}, "
            "which is worth the fee.",
            card=card,
            before=win,
            after=percent(bought.win),
        )
    if raising.win > raising.loss:
        return tr(
            "Raise: you win {win} of the time and lose {loss}, and the dealer fails to qualify "
            "in {unopposed}.",
            **odds,
        )
    if win == percent(0):
        return tr(
            "Raise: you lose {loss} of the time, but the dealer fails to qualify in {unopposed}, "
            "which beats folding.",
            **odds,
        )
    return tr(
        "Raise: you lose {loss} of the time, but you win {win} and the dealer fails to qualify "
        "in {unopposed}, which beats folding.",
        **odds,
    )


def why_open_cards_change_it(position: Position) -> str:
    """Empty unless the play that is best without the seen cards has become a mistake."""
    if not (cause := position.seen and cause_of_change(position)):
        return ""
    places = next((n for n in (0, 1) if percent(cause.now, n) != percent(cause.usual, n)), 2)
    fields = {
        "cards": _cards_on_the_table(cause, position),
        "now": percent(cause.now, places),
        "usual": percent(cause.usual, places),
        "action": cause.action and action_name(cause.action),
    }
    because = {
        Chance.QUALIFY: tr(
            "{cards}, so the dealer qualifies {now} of the time instead of {usual}.", **fields
        ),
        Chance.DRAW: tr(
            "{cards}, so “{action}” hits {now} of the time instead of {usual}.", **fields
        ),
        Chance.WIN: tr(
            "{cards}, so if the dealer qualifies, “{action}” wins {now} of the time instead of "
            "{usual}.",
            **fields,
        ),
    }[cause.chance]
    blind = tr("Without the open cards, “{action}” would be best.", action=action_name(cause.blind))
    return f"{because} {blind}"


def _cards_on_the_table(cause: Cause, position: Position) -> str:
    if cause.group is None:
        return tr("The open cards change what the dealer can hold")
    of, seen = len(cause.cards), sum(card in position.seen for card in cause.cards)
    group = {
        Group.UPCARD_RANK: tr("other {ranks}", ranks=ranks_name(position.upcard.rank)),
        Group.ACES_AND_KINGS: tr("other aces and kings"),
        Group.OUTS: tr("cards that improve your hand"),
        Group.BELOW_THE_PAIR: tr("cards below your pair"),
    }[cause.group]
    if not seen:
        return tr("The open hands have none of the {cards}", cards=group)
    if seen == of:
        return tr("All the {cards} are on the table", cards=group)
    counted = {"of": of, "cards": group}
    if cause.now > cause.usual and 2 * seen < of:
        return tr_n(
            "Only {n} of the {of} {cards} is on the table",
            "Only {n} of the {of} {cards} are on the table",
            seen,
            **counted,
        )
    return tr_n(
        "{n} of the {of} {cards} is on the table",
        "{n} of the {of} {cards} are on the table",
        seen,
        **counted,
    )


def why_not_posted(table: Table, bet: Bet, balance: Chips) -> str:
    """What is wrong with a bet and what would do instead. Empty if nothing is."""
    objection = table.objection(bet, balance)
    if objection is Refusal.ANTE_STEP:
        step = table.ante_step(bet.bonus)
        nearest = chips(max(step, table.min_ante, bet.ante - bet.ante % step))
        if step == CHIP:
            return tr("This table takes whole chips only. Try {nearest}.", nearest=nearest)
        return tr(
            "With the bonus, the ante must be a multiple of {step}. Try {nearest}.",
            step=chips(step),
            nearest=nearest,
        )
    if objection is Refusal.BELOW_MINIMUM:
        return tr("The smallest ante here is {limit}.", limit=chips(table.min_ante))
    if objection is Refusal.ABOVE_MAXIMUM and table.max_ante:
        return tr("The largest ante is {limit}.", limit=chips(table.max_ante))
    if objection is not Refusal.RESERVE_SHORT:
        return refusal_sentence(objection) if objection else ""
    reserve = chips(table.reserve(bet))
    if largest := table.largest_ante(balance - bet.side_stakes, bet.bonus):
        return tr(
            "You need {reserve} chips to play this bet out. "
            "You can afford an ante of {largest} (Max).",
            reserve=reserve,
            largest=chips(largest),
        )
    if bet.bonus and table.bonus_kind is BonusKind.FIFTH:
        return tr("You need {reserve} chips for this bet. Take the bonus off.", reserve=reserve)
    return tr("You need {reserve} chips for this bet. Take the side bet off.", reserve=reserve)
