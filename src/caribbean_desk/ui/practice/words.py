"""What practice says."""

from caribbean_desk.study.course import RuleQuiz, Sitting
from caribbean_desk.study.daily import TodaysTen
from caribbean_desk.study.drills import Draw, Drill, Held
from caribbean_desk.study.open_hands import OpenHandsLesson
from caribbean_desk.study.practice import Grade, Question, Quiz
from caribbean_desk.study.quizzes import DrillQuiz, OwnMistakes
from caribbean_desk.ui.text.language import isolated, tr
from caribbean_desk.ui.text.lessons import (
    drill_in_brief,
    drill_title,
    lesson_in_brief,
    lesson_title,
    mistakes_in_brief,
    todays_ten_in_brief,
)
from caribbean_desk.ui.text.numbers import chips, percent
from caribbean_desk.ui.text.poker import (
    action_name,
    bonus_name,
    table_title,
)
from caribbean_desk.ui.text.reasons import why_it_is_best, why_open_cards_change_it
from caribbean_desk.ui.text.strategy import why_it_does_not_decide
from engine.advice.position import Position
from engine.advice.review import MISTAKE_PERCENT

_MOST_SPELT_OUT = 3


def introduction(quiz: Quiz) -> tuple[str, str]:
    """A title, and what it is about."""
    match quiz:
        case DrillQuiz():
            return drill_title(quiz.drill), drill_in_brief(quiz.drill)
        case OpenHandsLesson():
            return tr("Open hands"), tr(
                "Count the open aces, kings and cards of the upcard's rank. If there are many, the "
                "dealer seldom qualifies, so even a weak hand can raise. If there are few, be "
                "careful with a small pair."
            )
        case TodaysTen():
            return tr("Today's ten"), todays_ten_in_brief()
        case RuleQuiz(sitting=Sitting.LESSON):
            return lesson_title(quiz.course, quiz.rule), lesson_in_brief(quiz.course, quiz.rule)
        case RuleQuiz(sitting=Sitting.REVIEW):
            return tr("Review", "of missed rules"), tr("The rules that you got wrong before.")
        case RuleQuiz():
            return tr("Exam"), tr("Every rule of the card, in any order.")
    return tr("My mistakes"), mistakes_in_brief()


def example(quiz: Quiz, question: Question) -> tuple[str, str, str, str]:
    """A lesson's rule, whether this hand falls under it, the best play, and why."""
    if not isinstance(quiz, RuleQuiz):
        changed = why_open_cards_change_it(question.position)
        caption = (
            tr("The same hand, with other open cards:")
            if changed
            else tr("Here they change nothing:")
        )
        why = changed or why_it_is_best(question.solution)
        return introduction(quiz)[1], caption, action_name(question.solution.best), why
    position, card = question.position, quiz.course.card
    deal, play = (position.cards, position.upcard), action_name(question.solution.best)
    rule, deciding = lesson_in_brief(quiz.course, quiz.rule), card.deciding(*deal)
    if deciding == quiz.rule:
        why = tr(
            "This rule decides {share} of all hands.", share=percent(card.lines[deciding].share, 1)
        )
        return rule, tr("In this hand, the rule applies:"), play, why
    why = why_it_does_not_decide(card.lines[quiz.rule].rule, card, *deal)
    return rule, tr("In this one, it does not:"), play, why


def way_on(quiz: Quiz) -> str:
    """The button that leads to a quiz's sequel."""
    if quiz.pass_mark is None:
        return tr("Practise the ones you missed")
    if not (quiz.passed and isinstance(quiz, RuleQuiz)):
        return tr("Try again")
    return tr("Take the exam") if quiz.rule == quiz.course.order[-1] else tr("Next lesson")


def ending(quiz: Quiz) -> tuple[str, str]:
    """A verdict, and what comes of it."""
    if isinstance(quiz, OwnMistakes):
        some = quiz.corrections().mistakes
        verdict = tr("Every mistake is corrected") if some else tr("No mistakes to correct")
        return verdict, tr(
            "When a decision at the table costs you chips, that hand will wait here."
        )
    score = tr("{right} out of {all}", right=sum(quiz.marks), all=len(quiz.marks))
    if quiz.pass_mark is None:
        return score, tr("There will be ten more tomorrow.")
    passed, failed = (
        tr("Passed, with {score}", score=score),
        tr("Not passed yet: {score}", score=score),
    )
    verdict = passed if quiz.passed else failed
    if not isinstance(quiz, RuleQuiz):
        return verdict, ""
    course = quiz.course
    back = [lesson_in_brief(course, rule) for rule in quiz.missed]
    if len(back) > _MOST_SPELT_OUT:
        back = [", ".join(lesson_title(course, r) for r in course.order if r in quiz.missed)]
    advice = "\n".join([tr("To review tomorrow:"), *back]) if back else ""
    return score if quiz.sitting is Sitting.REVIEW else verdict, advice


def topics_caption(drill: Drill) -> str:
    by_rank = {Drill.ACE_KING: tr("By upcard"), Drill.SMALL_PAIRS: tr("By pair")}
    return by_rank.get(drill, tr("By kind of hand"))


def topic_name(topic: str) -> str:
    names: dict[str, str] = {
        Draw.BARE: tr("Draw alone"),
        Draw.OPEN: tr("Open-ended"),
        Draw.INSIDE: tr("Inside"),
        Draw.WITH_ACE_KING: tr("With ace-king"),
        Draw.WITH_PAIR: tr("With a pair"),
        Held.NOTHING: tr("Less than ace-king"),
        Held.ACE_KING: tr("Ace-king"),
        Held.SMALL_PAIR: tr("Small pair"),
        Held.DRAW: tr("Draw", "four to a straight or a flush"),
        "T": "10",
    }
    return names.get(topic, topic)


def pass_mark(quiz: Quiz) -> str:
    if quiz.pass_mark is not None:
        sides = tr("Watch out: the rule applies to only half of these hands.")
        needed = tr("Get {right} out of {all} to pass.", right=quiz.pass_mark, all=quiz.length)
        is_review = isinstance(quiz, RuleQuiz) and quiz.sitting is Sitting.REVIEW
        return sides if is_review else f"{sides} {needed}"
    return tr(
        "An answer is right if it costs no more than {share} of the ante.",
        share=percent(MISTAKE_PERCENT / 100),
    )


def stakes(position: Position) -> str:
    table, bet = position.table, position.bet
    parts = [isolated(table_title(table.name)), tr("Ante {amount}", amount=chips(bet.ante))]
    if bet.bonus:
        parts.append(f"{bonus_name(table)} {chips(table.bonus_stake(bet))}")
    return " · ".join(parts)


def grade_headline(grade: Grade) -> str:
    return {
        Grade.BEST: f"✓ {tr('You played it right')}",
        Grade.CLOSE: f"✓ {tr('Close enough')}",
        Grade.MISS: f"✗ {tr('That was a mistake')}",
    }[grade]


def what_follows(quiz: Quiz) -> str:
    if not quiz.marks:  # The day has turned under the question.
        return ""
    passed = quiz.marks[-1]
    if isinstance(quiz, OwnMistakes) and quiz.mistake:
        if quiz.mistake.played is None:
            return "" if passed else tr("This hand will come back.")
        then = action_name(quiz.mistake.played)
        if passed:
            return tr("Corrected. At the table you chose: {action}.", action=then)
        return tr("This hand will come back. At the table you chose: {action}.", action=then)
    if quiz.length:
        return tr("Hand {number} of {all}", number=len(quiz.marks), all=quiz.length)
    return "" if passed else tr("Hands like this one will come up more often.")
