"""A duel in words: the stakes, what a player needs, and how it came out."""

from caribbean_desk.play.companions import companions
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.companions import companion_name
from caribbean_desk.ui.text.language import in_language, listed, tr, tr_n
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import action_name
from engine.session.result import Answer, Standing
from engine.session.standings import own_standing, standings
from engine.session.state import Ending
from engine.session.view import View


def points(number: int) -> str:
    return tr_n("{n} point", "{n} points", number)


def choice(answer: Answer) -> str:
    return action_name(answer.action) if answer.action else tr("No answer")


def closeness(view: View) -> str:
    """Of the hand in play. Hands on a theme do not keep to the three bands."""
    bands = tr("A clear choice"), tr("A close choice"), tr("A very close choice")
    worth = view.policy.points[view.hand - 1]
    return tr("A chosen hand") if view.policy.themes or worth > len(bands) else bands[worth - 1]


def what_comes_next(view: View) -> str:
    done, worths = len(view.answered), view.policy.points
    if 0 < done < len(worths) and worths[done] > worths[done - 1]:
        return tr("The stakes rise: {points} a hand.", points=points(worths[done]))
    return ""


def what_is_needed(status: Status) -> str:
    """Against the nearest rival, once only the dearest hands are left."""
    view, mine = status.view, own_standing(status.view)
    left = view.policy.points[len(view.answered) :]
    rivals = [each for each in standings(view) if not status.is_mine(each)]
    if view.ending or len(set(left)) != 1 or not (mine and rivals):
        return ""
    lead, name = mine.points - rivals[0].points, status.name_in(rivals[0])
    if lead > sum(left):
        return tr("Nobody can catch you now. Can you keep it up?")
    if -lead > sum(left):
        return tr("{name} is out of reach, but these hands count in your rating.", name=name)
    if lead > 0:
        return tr_n(
            "You lead {name} by {lead}. Get {n} more right and you win.",
            "You lead {name} by {lead}. Get {n} more right and you win.",
            (sum(left) - lead) // left[0] + 1,
            name=name,
            lead=count(lead),
        )
    if lead == 0:
        return tr("You are level with {name}. One slip could decide it.", name=name)
    return tr_n(
        "You are {gap} behind {name}. You need {n} hand that they miss.",
        "You are {gap} behind {name}. You need {n} hands that they miss.",
        -(lead // left[0]),
        name=name,
        gap=count(-lead),
    )


def remark(view: View, muted: tuple[str, ...]) -> str:
    """A companion may speak when it and the player have answered a hand differently."""
    if not view.me.answers or len(view.answered) % 2:
        return ""
    for other in (each for each in view.others if each.answers and each.companion not in muted):
        known, scored = companions().get(other.companion or ""), other.answers[-1].points
        said = known and known.reactions.get("scores" if scored else "misses")
        if said and bool(scored) != bool(view.me.answers[-1].points):
            words = in_language(said[view.hand // 2 % len(said)])
            return tr(
                "{friend}: {words}", friend=companion_name(other.companion or ""), words=words
            )
    return ""


def has_matched_the_best(view: View) -> bool:
    """Level with a companion who never errs."""
    known = (companions().get(each.companion or "") for each in view.result if each.won)
    mine = own_standing(view)
    return bool(mine and mine.won) and any(each and each.perfect for each in known)


def headline(status: Status) -> str:
    view, mine = status.view, own_standing(status.view)
    winners = [each for each in view.result if each.won]
    others = [status.name_in(each) for each in winners if each != mine]
    if not winners:
        return tr("The duel was ended early")
    if has_matched_the_best(view):
        return tr("You matched {name}!", name=listed(others))
    if mine in winners:
        return tr("Level with {name}", name=listed(others)) if others else tr("You win!")
    if len(others) > 1:
        return tr("{names} share first place", names=listed(others))
    return tr("{name} wins", name=others[0])


def tribute(view: View) -> str:
    mine = own_standing(view)
    if not mine or view.ending is not Ending.MATCH:
        return ""
    if has_matched_the_best(view) and not view.me.aided:
        return tr("Twelve out of twelve, against an opponent who never errs. Nobody can do better.")
    right = sum(bool(answer.points) for answer in mine.answers)
    if right == len(mine.answers) and not view.me.aided:
        return tr("A perfect duel: twelve out of twelve.")
    return tr("You got {right} of {all} right.", right=count(right), all=count(len(mine.answers)))


def place(status: Status, standing: Standing) -> str:
    name = tr("You") if status.is_mine(standing) else status.name_in(standing)
    return tr("{name} (left)", name=name) if standing.exit else name
