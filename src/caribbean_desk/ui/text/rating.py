"""A rating in words."""

from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import chips, percent
from engine.chips import CHIP
from engine.deal.actions import Move
from engine.practice.kinds import Holding, Kind
from engine.practice.rating import FEWEST_ANSWERS, TEST_HANDS, Cost, Habit, Level, Rating
from engine.tables.table import Table


def level_name(level: Level) -> str:
    return {
        Level.MASTER: tr("Master"),
        Level.EXPERT: tr("Expert"),
        Level.ADVANCED: tr("Advanced"),
        Level.INTERMEDIATE: tr("Intermediate"),
        Level.CASUAL: tr("Casual"),
        Level.BEGINNER: tr("Beginner"),
    }[level]


def you_play_like(rating: Rating) -> str:
    if rating.cost and rating.but_for_a_slip is not None:
        return tr("{level}, but for one slip", level=level_name(Level.of(rating.but_for_a_slip)))
    return {
        Level.MASTER: tr("You play like a Master"),
        Level.EXPERT: tr("You play like an Expert"),
        Level.ADVANCED: tr("You play at an Advanced level"),
        Level.INTERMEDIATE: tr("You play at an Intermediate level"),
        Level.CASUAL: tr("You play like a Casual player"),
        Level.BEGINNER: tr("You play like a Beginner"),
        None: tr("Not rated yet"),
    }[rating.level]


def of_the_ante(share: float) -> str:
    return percent(share, 2 if abs(share) < 0.1 else 0)


def own_edge(cost: Cost, edge: float | None) -> str:
    """`edge` is the table's, as a share of the ante, once it is known."""
    if edge is None:
        return tr(
            "Your decisions cost {cost} of the ante on each hand.", cost=of_the_ante(cost.mean)
        )
    return tr(
        "The house's edge against you is {yours}, where perfect play gives {best}.",
        yours=of_the_ante(edge + cost.mean),
        best=of_the_ante(edge),
    )


def range_in_words(rating: Rating, cost: Cost, edge: float | None) -> str:
    low, high = (of_the_ante((edge or 0) + each) for each in (cost.low, cost.high))
    said = tr_n(
        "From {n} answer, it is probably between {low} and {high}.",
        "From {n} answers, it is probably between {low} and {high}.",
        rating.answers,
        low=low,
        high=high,
    )
    if edge is not None:
        said = f"{tr('That is how much of each ante you lose on average.')} {said}"
    if rating.but_for_a_slip is not None:
        slip = tr(
            "Without the slip it is {edge}, and {hands} more answers erase it.",
            edge=of_the_ante((edge or 0) + rating.but_for_a_slip),
            hands=TEST_HANDS,
        )
        return f"{said} {slip}"
    return said


def trend_in_words(now: Cost, before: Cost, edge: float | None) -> str:
    """A direction is named only if the figure has left its earlier range."""
    then = f"{of_the_ante((edge or 0) + before.mean)} (○)"  # As the gauge marks it.
    if now.mean < before.low:
        return tr("▼ You are improving: it used to be {then}.", then=then)
    if now.mean > before.high:
        return tr("▲ Your mistakes cost more than they did: it used to be {then}.", then=then)
    return tr("No clear trend: it used to be {then}.", then=then)


def what_is_missing(rating: Rating) -> str:
    if rating.answers < FEWEST_ANSWERS:
        return tr_n(
            "You have given {n} answer without help. A rating takes at least {needed}.",
            "You have given {n} answers without help. A rating takes at least {needed}.",
            rating.answers,
            needed=FEWEST_ANSWERS,
        )
    unseen = ", ".join([*dict.fromkeys(map(_kind_name, rating.unseen))][:3])
    return tr("Not seen yet: {kinds}.", kinds=unseen) if unseen else ""


def holding_name(holding: Holding) -> str:
    return {
        Holding.NOTHING: tr("Less than ace-king"),
        Holding.IDLE_DRAW: tr("A draw that cannot be bought"),
        Holding.SMALL_PAIR: tr("Small pair"),
        Holding.MADE_HAND: tr("A pair of eights or better"),
        Holding.ACE_KING: tr("Ace-king"),
        Holding.DRAW: tr("Draw", "four to a straight or a flush"),
        Holding.PAIR_WITH_DRAW: tr("A pair with a draw"),
    }[holding]


def _kind_name(kind: Kind) -> str:
    hand = holding_name(kind.holding).lower()
    if kind.holding.is_obvious:
        return hand
    return {
        Move.FOLD: tr("{hand} to fold", hand=hand),
        Move.RAISE: tr("{hand} to raise", hand=hand),
        Move.BUY: tr("{hand} to swap", hand=hand),
    }[kind.best]


def habit_in_words(habit: Habit) -> str:
    what = {
        (Move.FOLD, Move.RAISE): tr("you fold when a raise is best"),
        (Move.FOLD, Move.BUY): tr("you fold when a swap is best"),
        (Move.RAISE, Move.FOLD): tr("you raise when a fold is best"),
        (Move.RAISE, Move.BUY): tr("you raise when a swap is best"),
        (Move.BUY, Move.FOLD): tr("you swap when a fold is best"),
        (Move.BUY, Move.RAISE): tr("you swap when a raise is best"),
    }.get((habit.played, habit.best), tr("you swap the wrong card"))
    return tr("{hand}: {habit}", hand=holding_name(habit.holding), habit=what)


def toll(cost: float, table: Table) -> str:
    """A habit's, in chips."""
    lost = 100 * cost * table.usual_ante
    return tr(
        "{chips} chips in 100 hands, at an ante of {ante}",
        chips=chips(round(lost, -2) if lost >= 10 * CHIP else max(lost, 1)),
        ante=chips(table.usual_ante),
    )
