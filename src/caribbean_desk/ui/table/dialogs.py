"""What the table asks before going on."""

from enum import Enum, auto

from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, percent
from caribbean_desk.ui.text.poker import action_name
from engine.actions import Action
from engine.advice.position import Position
from engine.advice.review import both_advisers


class Tutor(Enum):
    RETHINK = auto()
    SHOW = auto()
    PLAY = auto()


async def consult_tutor(
    window: Window, position: Position, action: Action, tolerated: int
) -> Tutor:
    """Query an action that costs more than `tolerated` percent of the ante. 0 never asks."""
    if not tolerated:
        return Tutor.PLAY
    solution, _ = both_advisers(position)
    cost = solution.cost(action)
    if 100 * cost <= tolerated * position.bet.ante:
        return Tutor.PLAY
    answers = {
        Tutor.RETHINK: tr("Rethink"),
        Tutor.SHOW: tr("Show me"),
        Tutor.PLAY: tr("Play anyway"),
    }
    answer = await window.ask(
        tr("There is a better play"),
        tr(
            "Your choice ({action}) gives up {cost} on average, which is {share} of your ante.",
            action=action_name(action),
            cost=chips(cost, decimals=True),
            share=percent(cost / position.bet.ante),
        ),
        list(answers.values()),
    )
    return list(answers)[answer or 0]


async def confirm_end(window: Window, in_room: bool) -> bool:
    text = (
        tr("It ends for your friend too. You will both see how it went, and can have a rematch.")
        if in_room
        else tr("You will see how it went, and can start again with fresh chips.")
    )
    answers = [tr("End session"), tr("Keep playing")]
    return await window.ask(tr("End this session?"), text, answers) == 0
