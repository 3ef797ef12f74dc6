"""The titles, prompts and verdicts of practice."""

from caribbean_desk.study.sittings.daily import TodaysTen
from caribbean_desk.study.sittings.mistakes import OwnMistakes
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.run import Run, RunStage
from caribbean_desk.study.sittings.sitting import Sitting
from caribbean_desk.study.sittings.themes import Lesson, ThemeSitting
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.shared.run import stage_name
from caribbean_desk.ui.text.language import isolated, tr, tr_n
from caribbean_desk.ui.text.lessons import theme_in_words, what_the_count_says, why_it_holds
from caribbean_desk.ui.text.numbers import chips
from caribbean_desk.ui.text.poker import action_name, bonus_name, table_title
from caribbean_desk.ui.text.rating import habit_in_words
from caribbean_desk.ui.text.reasons import why_it_is_best, why_open_cards_change_it
from caribbean_desk.ui.text.strategy import follows_the_card, rule_feedback
from engine.advice.exact import exact
from engine.advice.open_hands.counting import Case, case_of, counted_action
from engine.advice.position import Position
from engine.advice.review import is_mistake
from engine.deal.actions import Action
from engine.practice.rating import Habit
from engine.practice.themes import Theme
from engine.strategy.rules import OTHERWISE_FOLD


def title(sitting: Sitting) -> str:
    match sitting:
        case Run():
            return tr("The run")
        case TodaysTen():
            return tr("Today's ten")
        case RatingTest():
            return tr("The test")
        case ThemeSitting(about=None):
            return tr("Open hands")
        case Lesson():
            return tr("Lesson")
        case ThemeSitting():
            return tr("Theme")
    return tr("My mistakes")


def about(sitting: Sitting) -> str:
    match sitting:
        case TodaysTen():
            return tr("Ten close calls, the same for everyone today. You get one try at each.")
        case RatingTest():
            return tr("Forty hands of every kind, to find your level and your own house edge.")
        case ThemeSitting(about=Habit() as habit):
            name = habit_in_words(habit)
            return tr("{habit}. Only half of these hands are like that.", habit=name)
    return tr("Hands that you got wrong. Each comes back until you get it right.")


def footnote(sitting: Sitting) -> str:
    if isinstance(sitting, OwnMistakes):
        return tr("No chips are at stake in practice.")
    if isinstance(sitting, Run) and RunStage.at(sitting.score) is RunStage.OPEN:
        return tr(
            "Count the cards in sight that match the upcard. The more, the weaker the dealer."
        )
    chosen = tr("These hands are chosen, and no chips are at stake.")
    if sitting.pass_mark is None:
        return chosen
    needed = tr("Get {right} out of {all} to pass.", right=sitting.pass_mark, all=sitting.length)
    return f"{needed} {chosen}"


def table_and_bet(position: Position) -> str:
    table, bet = position.table, position.bet
    parts = [isolated(table_title(table.name)), tr("Ante {amount}", amount=chips(bet.ante))]
    if bet.bonus:
        parts.append(f"{bonus_name(table)} {chips(table.bonus_stake(bet))}")
    return " · ".join(parts)


def verdict(position: Position, action: Action) -> tuple[str, str]:
    """The text and its colour."""
    if not is_mistake(exact(position).cost(action), position.bet.ante):
        return f"✓ {tr('You played it right')}", theme.GAIN
    if follows_the_card(position, action):
        by_count, by_card = tr("An exception to the count"), tr("An exception to the card")
        return f"✗ {by_count if position.seen else by_card}", theme.LOSS
    return f"✗ {tr('That was a mistake')}", theme.LOSS


def reason(position: Position) -> str:
    """With open hands, the count where it finds the best play, and otherwise what moved it."""
    solution = exact(position)
    counts = position.seen and case_of(position) is not Case.SAFE_PAIR
    if counts and not solution.cost(counted_action(position)):
        return what_the_count_says(position)
    named = why_open_cards_change_it(position) or rule_feedback(position, solution)
    return named or why_it_is_best(solution)


def instead(missed: Theme, position: Position) -> str:
    """The rule that takes over from one that does not decide this hand."""
    deal = position.cards, position.upcard
    other = Theme(missed.card, missed.card.deciding(*deal))
    if other.rule == OTHERWISE_FOLD:
        return f"{tr('So fold.')} {why_it_holds(other)}"
    rule = theme_in_words(other)
    return tr("This comes first: {rule}", rule=rule) if missed.rule.applies(*deal) else rule


def lives_left(run: Run) -> str:
    return tr_n("{n} life left", "{n} lives left", run.lives)


def best_to_beat(run: Run) -> str:
    if run.score > run.to_beat > 0:
        return tr("★ New best!")
    return tr("★ Best: {score}", score=run.to_beat) if run.to_beat else ""


def after_an_answer(sitting: Sitting) -> str:
    if isinstance(sitting, Run):
        if not sitting.marks[-1]:
            return tr("That was the third mistake.") if sitting.is_over else lives_left(sitting)
        if sitting.score in list(RunStage):
            return tr("Next stage: {stage}", stage=stage_name(RunStage(sitting.score)))
        return tr("Right! That makes {score}.", score=sitting.score)
    if isinstance(sitting, OwnMistakes) and sitting.last:
        then = action_name(sitting.last.played)
        if sitting.marks[-1]:
            return tr("Corrected. The first time you chose: {action}.", action=then)
        return tr("This hand will come back.")
    return tr("Hand {number} of {all}", number=len(sitting.marks), all=sitting.length)


def ending(sitting: Sitting) -> tuple[str, str, bool]:
    """A headline, a line under it, and whether it is something to celebrate."""
    if isinstance(sitting, OwnMistakes):
        done = tr("Every mistake is corrected") if sitting.marks else tr("No mistakes to correct")
        return done, tr("When a decision costs you chips, that hand will wait here."), False
    if isinstance(sitting, Run):
        return _end_of_a_run(sitting)
    score = tr("{right} out of {all}", right=sum(sitting.marks), all=len(sitting.marks))
    if isinstance(sitting, TodaysTen):
        perfect = all(sitting.marks)
        tomorrow = tr("There will be ten more tomorrow.")
        return tr("A perfect ten!") if perfect else score, tomorrow, perfect
    if sitting.pass_mark is None:
        return score, "", all(sitting.marks)
    if sitting.passed:
        return tr("Passed!"), score, True
    return score, tr("Not passed yet: it takes {right}.", right=sitting.pass_mark), False


def _end_of_a_run(run: Run) -> tuple[str, str, bool]:
    score, best = run.score, run.to_beat
    if score > best > 0:
        return tr("A new best: {score}!", score=score), tr("It was {best}.", best=best), True
    said = tr("Your best is {best}.", best=best) if best else tr("Now you have a score to beat.")
    if score == best > 0:
        said = tr("That equals your best.")
    return tr_n("A run of {n}", "A run of {n}", score), said, False
