"""The strategy card's rules, in the player's language."""

from itertools import takewhile

from msgspec.structs import replace

from caribbean_desk.study.edges import known_card
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import cost
from caribbean_desk.ui.text.poker import action_name
from engine.advice.exact import Solution
from engine.advice.open_hands.counting import counted_action
from engine.advice.position import Position
from engine.advice.review import is_mistake
from engine.deal.actions import Action, Move
from engine.strategy.card import StrategyCard
from engine.strategy.rules import ANY_PAIR, Rule
from engine.strategy.wording import conditions, reason, sentence


def rule_in_words(rule: Rule, card: StrategyCard) -> str:
    return sentence(_narrowed(rule, card), tr)


def _narrowed(rule: Rule, card: StrategyCard) -> Rule:
    """Once the card has raised every pair, "A-K or better" covers only hands without one."""
    before = takewhile(rule.__ne__, (line.rule for line in card.lines))
    reads_too_wide = rule.move is Move.RAISE and rule.at_least < ANY_PAIR and not rule.below
    if reads_too_wide and Rule(Move.RAISE, at_least=ANY_PAIR) in before:
        return replace(rule, below=ANY_PAIR)
    return rule


def checklist(rule: Rule, card: StrategyCard) -> list[tuple[str, Rule]]:
    return [] if rule.move is Move.FOLD else conditions(_narrowed(rule, card), tr)


def rule_feedback(position: Position, solution: Solution) -> str:
    """The rule that decides a position, and whether EXACT makes an exception of it.

    It is empty with seen cards, which the card knows nothing of, and at a custom table until
    `study.edges.fetch_card` has fetched its card.
    """
    card = known_card(position.table, position.bet.ante)
    if card is None or position.seen:
        return ""
    rules = [_narrowed(line.rule, card) for line in card.lines]
    said = reason(rules, position.cards, position.upcard, tr)
    given_up = solution.cost(card.action(position.cards, position.upcard))
    if is_mistake(given_up, position.bet.ante):
        return tr(
            "An exception to the card: “{best}” is better by {cost}. The card says: {rule}",
            cost=cost(given_up),
            best=action_name(solution.best),
            rule=said,
        )
    if given_up:
        return tr(
            "The card's play is as good, to within {cost}: {rule}", cost=cost(given_up), rule=said
        )
    return said


def follows_the_card(position: Position, action: Action) -> bool:
    """With open hands, the count stands in for the card."""
    if position.seen:
        return action == counted_action(position)
    card = known_card(position.table, position.bet.ante)
    return card is not None and card.action(position.cards, position.upcard) == action
