"""What the table asks before going on."""

from enum import Enum, auto

from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, percent
from caribbean_desk.ui.text.poker import action_name
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.deal.actions import Action
from engine.session.view import View


class Tutor(Enum):
    RETHINK = auto()
    SHOW = auto()
    PLAY = auto()
    SILENT = auto()


async def consult_tutor(
    window: Window, position: Position, action: Action, tolerated: int
) -> Tutor:
    """Query an action that costs more than `tolerated` percent of the ante."""
    solution, _ = both_advisers(position)
    cost = solution.cost(action)
    if 100 * cost <= tolerated * position.bet.ante:
        return Tutor.SILENT
    answers = {
        Tutor.RETHINK: tr("Rethink"),
        Tutor.SHOW: tr("Show me"),
        Tutor.PLAY: tr("Play anyway"),
    }
    from caribbean_desk.ui.text.strategy import rule_feedback  # Not needed for the first frame.

    price = tr(
        "“{action}” costs {cost} more on average, which is {share} of your ante.",
        action=action_name(action),
        cost=chips(cost, decimals=True),
        share=percent(cost / position.bet.ante),
    )
    text = f"{price}\n\n{rule_feedback(position, solution)}".strip()
    answer = await window.ask(tr("There is a better play"), text, list(answers.values()))
    return list(answers)[answer or 0]


async def confirm_end(window: Window, view: View, in_room: bool) -> bool:
    if in_room and view.policy.is_open:
        text = tr("It ends for everyone. You will all see how it went, and can have a rematch.")
    elif in_room:
        text = tr(
            "It ends for your friend too. You will both see how it went, and can have a rematch."
        )
    else:
        text = tr("You will see how it went, and can start again with fresh chips.")
    if view.policy.is_contest:
        text = f"{tr('You will not win a contest that you end early.')} {text}"
    answers = [tr("End session"), tr("Keep playing")]
    if in_room:  # It ends for the others too, so a second Enter must not be enough.
        answers.reverse()
    return await window.ask(tr("End this session?"), text, answers) == int(in_room)


async def confirm_fresh_chips(window: Window) -> bool:
    text = tr("You go back to 1,000 chips. What you have lost still counts in the standings.")
    answers = [tr("Fresh chips"), tr("Not now")]
    return await window.ask(tr("Take fresh chips?"), text, answers) == 0
