"""What the table asks before going on."""

from enum import Enum, auto
from fractions import Fraction

from caribbean_desk.ui.context import Context
from caribbean_desk.ui.preferences import TUTOR_PERCENT
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, percent
from caribbean_desk.ui.text.poker import action_name
from engine.actions import Action
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.view import View


class Tutor(Enum):
    RETHINK = auto()
    SHOW = auto()
    PLAY = auto()


async def consult_tutor(context: Context, position: Position, action: Action) -> Tutor:
    tolerated = Fraction(context.store.settings[TUTOR_PERCENT], 100)
    if not tolerated:
        return Tutor.PLAY
    solution, _ = both_advisers(position)
    cost = solution.cost(action)
    if cost <= tolerated * position.bet.ante:
        return Tutor.PLAY
    answers = {
        Tutor.RETHINK: tr("Rethink"),
        Tutor.SHOW: tr("Show me"),
        Tutor.PLAY: tr("Play anyway"),
    }
    answer = await context.window.ask(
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


async def confirm_end(context: Context, view: View) -> bool:
    text = (
        tr("It ends for your friend too. You will both see how it went, and can have a rematch.")
        if view.other
        else tr("You will see how it went, and can start again with fresh chips.")
    )
    answers = [tr("End session"), tr("Keep playing")]
    return await context.window.ask(tr("End this session?"), text, answers) == 0
