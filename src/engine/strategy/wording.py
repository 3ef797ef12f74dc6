"""Rules as sentences. Each function is given `tr`, so the window can have them in any language."""

from collections.abc import Sequence
from typing import Protocol

from engine.deal.actions import Move
from engine.hands.cards import ACE, JACK, KING, RANKS, Card, Cards
from engine.hands.ranking import (
    WEAKEST_QUALIFIER,
    Category,
    Strength,
    category_of,
    ranks_of,
    strength,
)
from engine.strategy.rules import (
    ANY_PAIR,
    Draw,
    Rule,
    Upcard,
    UpcardFacts,
    facts_by_upcard,
    first_to_apply,
    weakest,
)


class Translate(Protocol):
    def __call__(self, text: str, meaning: str | None = None, /, **fields: object) -> str: ...


def english(text: str, meaning: str | None = None, /, **fields: object) -> str:
    return text.format(**fields)


def sentence(rule: Rule, tr: Translate = english) -> str:
    """
    >>> sentence(Rule(Move.BUY, Draw.FLUSH, below=ANY_PAIR, upcard=Upcard(highest=8)))
    'With four to a flush and no pair, swap the odd card if the upcard is 10 or lower.'
    >>> sentence(Rule(Move.BUY, Draw.HIGHEST, at_least=ANY_PAIR, below=2 * ANY_PAIR))
    'With exactly a pair, swap your lowest unpaired card.'
    """
    if rule.move is Move.FOLD:
        return tr("Otherwise, fold.")
    action = tr("swap the odd card") if rule.draw else tr("raise", "imperative")
    if rule.draw is Draw.HIGHEST:
        action = tr("swap your lowest unpaired card")
    hand = _both([text for text in (_draw(rule, tr), _holding(rule, tr)) if text], tr)
    hand = hand or tr("any hand")
    if demands := [_demand(rule, clause, tr)[0] for clause in rule.upcard.clauses()]:
        parts = {"hand": hand, "action": action, "condition": _both(demands, tr)}
        return tr("With {hand}, {action} if the upcard {condition}.", **parts)
    return tr("With {hand}, {action}.", hand=hand, action=action)


def reason(rules: Sequence[Rule], cards: Cards, upcard: Card, tr: Translate = english) -> str:
    """The rule that decides this position. For a fold, what kept the other rules from applying."""
    place = first_to_apply(rules, cards, upcard)
    rule, swaps = rules[place], [each for each in rules[:place] if each.discard(cards)]
    if rule.move is Move.RAISE and swaps:
        return f"{sentence(rule, tr)} {_why_no_swap(swaps[0], cards, upcard, tr)}"
    if rule.move is not Move.FOLD:
        return sentence(rule, tr)
    near_misses = ((each, each.facts(cards, upcard)) for each in rules[:-1])
    if faults := [_fault(each, facts, tr) for each, facts in near_misses if facts]:
        fault = _both([*dict.fromkeys(faults)][:2], tr)
        if needed := _ace_king_needed(rules, cards, upcard):
            parts = {"hand": _hand(needed, tr), "fault": fault}
            return tr("You have less than {hand} and the upcard {fault}, so fold.", **parts)
        return tr("The upcard {fault}, so fold.", fault=fault)
    least = _hand(min((each.at_least for each in rules[:-1] if not each.draw), default=0), tr)
    if any(each.draw for each in rules):
        return tr("You have less than {hand} and no draw worth a swap, so fold.", hand=least)
    return tr("You have less than {hand}, so fold.", hand=least)


def _ace_king_needed(rules: Sequence[Rule], cards: Cards, upcard: Card) -> Strength | None:
    """The weakest ace-king that would raise against this upcard, for one that falls short."""
    hand, facts = strength(cards), facts_by_upcard(cards, None)[upcard.rank]
    allowed = (at.at_least for at in rules if at.move is Move.RAISE and at.upcard.allows(facts))
    return min((x for x in allowed if WEAKEST_QUALIFIER <= hand < x < ANY_PAIR), default=None)


def _why_no_swap(swap: Rule, cards: Cards, upcard: Card, tr: Translate) -> str:
    if facts := swap.facts(cards, upcard):
        return tr("The upcard {fault}, so do not swap.", fault=_fault(swap, facts, tr))
    return tr("This draw is worth a swap only with {hand}.", hand=_holding(swap, tr))


def conditions(rule: Rule, tr: Translate = english) -> list[tuple[str, Rule]]:
    """A rule as a checklist: each thing that it asks, with a rule that asks only that."""
    asked = []
    if draw := _draw(rule, tr):
        asked.append((tr("You have {hand}", hand=draw), rule.play))
    if holding := _holding(rule, tr):
        bounds = Rule(Move.RAISE, at_least=rule.at_least, below=rule.below)
        asked.append((tr("You have {hand}", hand=holding), bounds))
    for clause in rule.upcard.clauses():
        text = tr("The upcard {condition}", condition=_demand(rule, clause, tr)[0])
        if clause.matches:
            text = tr("The upcard has the rank of one of your cards")
        elif clause.beats_pair:
            text = tr("You have no pair, or one lower than the upcard")
        about_the_four = clause.higher or clause.spares_outs
        asked.append((text, (rule.play if about_the_four else Rule(rule.move)).with_upcard(clause)))
    return asked


def _fault(rule: Rule, facts: UpcardFacts, tr: Translate) -> str:
    return next(_demand(rule, x, tr)[1] for x in rule.upcard.clauses() if not x.allows(facts))


def _both(parts: Sequence[str], tr: Translate) -> str:
    if len(parts) < 2:
        return "".join(parts)
    return tr("{one} and {other}", one=parts[0], other=_both(parts[1:], tr))


def _sign(rank: int) -> str:
    return RANKS[rank].replace("T", "10")


def _draw(rule: Rule, tr: Translate) -> str:
    if rule.kept_from:
        return tr("four to a straight, all {rank} or higher", rank=_sign(rule.kept_from))
    return {
        Draw.ROYAL_FLUSH: tr("four to a royal flush"),
        Draw.STRAIGHT_FLUSH: tr("four to a straight flush"),
        Draw.FLUSH: tr("four to a flush"),
        Draw.OPEN_STRAIGHT: tr("four to a straight, open at both ends"),
        Draw.STRAIGHT: tr("four to a straight"),
        Draw.HIGHEST: "",
        None: "",
    }[rule.draw]


def _holding(rule: Rule, tr: Translate) -> str:
    least = tr("{hand} or better", hand=_hand(rule.at_least, tr)) if rule.at_least else ""
    if rule.below is None:
        return least
    if rule.at_least >= ANY_PAIR and rule.below - rule.at_least == ANY_PAIR:  # One category.
        return tr("exactly {hand}", hand=_hand(rule.at_least, tr))
    if rule.below == ANY_PAIR and (ace_king := _ace_king(rule.at_least, tr)):
        return ace_king
    most = tr("less than {hand}", hand=_hand(rule.below, tr))
    most = tr("no pair") if rule.below == ANY_PAIR else most
    return tr("{least} but {most}", least=least, most=most) if least else most


def _ace_king(least: Strength, tr: Translate) -> str:
    """The usual ranges of unpaired hands, as a player would say them. Empty for any other."""
    return {
        weakest(Category.HIGH_CARD, ACE, KING): tr("ace-king high"),
        weakest(Category.HIGH_CARD, ACE, KING, JACK): tr("ace-king high and a jack or a queen"),
        weakest(Category.HIGH_CARD, ACE, KING, JACK + 1): tr("ace-king high and a queen"),
    }.get(least, "")


def _hand(bound: Strength, tr: Translate) -> str:
    category, ranks = category_of(bound), ranks_of(bound)
    if category is Category.HIGH_CARD:
        return "-".join(_sign(rank) for rank in ranks if rank)
    if category is Category.PAIR:
        return (
            *(tr("a pair"), tr("a pair of threes"), tr("a pair of fours"), tr("a pair of fives")),
            *(tr("a pair of sixes"), tr("a pair of sevens"), tr("a pair of eights")),
            *(tr("a pair of nines"), tr("a pair of tens"), tr("a pair of jacks")),
            *(tr("a pair of queens"), tr("a pair of kings"), tr("a pair of aces")),
        )[ranks[0]]
    return {
        Category.TWO_PAIR: tr("two pair"),
        Category.THREE_OF_A_KIND: tr("three of a kind"),
        Category.STRAIGHT: tr("a straight"),
        Category.FLUSH: tr("a flush"),
        Category.FULL_HOUSE: tr("a full house"),
        Category.FOUR_OF_A_KIND: tr("four of a kind"),
        Category.STRAIGHT_FLUSH: tr("a straight flush"),
        Category.ROYAL_FLUSH: tr("a royal flush"),
    }[category]


def _demand(rule: Rule, clause: Upcard, tr: Translate) -> tuple[str, str]:
    """What follows "the upcard" when this one clause is met, and when it is not."""
    if clause.matches:
        return tr("matches one of your cards"), tr("matches none of your cards")
    if clause.beats_pair:
        return tr("is higher than any pair you have"), tr("is no higher than your pair")
    if clause.spares_outs:
        return tr("would not complete your straight"), tr("would complete your straight")
    if clause.higher:
        cards = (_of_draw if rule.draw else _nth_highest)(clause.higher, tr)
        return tr("is below {cards}", cards=cards), tr("is not below {cards}", cards=cards)
    rest = (clause.highest + 1, ACE) if clause.highest < ACE else (0, clause.lowest - 1)
    return _span(clause.lowest, clause.highest, tr), _span(*rest, tr)


def _nth_highest(place: int, tr: Translate) -> str:
    return (
        *(tr("your highest card"), tr("your second-highest card"), tr("your third-highest card")),
        *(tr("your fourth-highest card"), tr("your lowest card")),
    )[place - 1]


def _of_draw(cards: int, tr: Translate) -> str:
    return (
        *(tr("the highest of the four"), tr("two of the four that you keep")),
        *(tr("three of the four that you keep"), tr("all four")),
    )[cards - 1]


def _span(lowest: int, highest: int, tr: Translate) -> str:
    courts = (tr("a jack"), tr("a queen"), tr("a king"), tr("an ace"))
    low, high = (courts[rank - JACK] if rank >= JACK else _sign(rank) for rank in (lowest, highest))
    if lowest == highest:
        return tr("is {rank}", rank=low)
    if lowest + 1 == highest:
        return tr("is {low} or {high}", low=low, high=high)
    if highest == ACE:
        return tr("is {rank} or higher", rank=low)
    if not lowest:
        return tr("is {rank} or lower", rank=high)
    return tr("is between {low} and {high}", low=low, high=high)
