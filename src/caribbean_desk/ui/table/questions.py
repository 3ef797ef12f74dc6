"""What the table asks before going on."""

from enum import Enum, auto
from fractions import Fraction

from caribbean_desk.ui.desk import Desk
from caribbean_desk.ui.preferences import TUTOR_PERCENT
from caribbean_desk.ui.words.language import tr
from caribbean_desk.ui.words.numbers import chips, percent, typed_chips
from caribbean_desk.ui.words.poker import action_name
from engine.actions import Action
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.chips import AmbiguousAmount, Chips
from engine.view import View


class Tutor(Enum):
    RETHINK = auto()
    SHOW = auto()
    PLAY = auto()


async def consult_tutor(desk: Desk, position: Position, action: Action) -> Tutor:
    tolerated = Fraction(desk.store.settings[TUTOR_PERCENT], 100)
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
    answer = await desk.window.ask(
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


async def confirm_end(desk: Desk, view: View) -> bool:
    text = (
        tr("It ends for your friend too. You will both see how it went, and can have a rematch.")
        if view.other
        else tr("You will see how it went, and can start again with fresh chips.")
    )
    answers = [tr("End session"), tr("Keep playing")]
    return await desk.window.ask(tr("End this session?"), text, answers) == 0


async def which_amount(desk: Desk, typed: str, doubt: AmbiguousAmount) -> Chips | None:
    readings = sorted(doubt.readings)  # Enter takes the smaller.
    answer = await desk.window.ask(
        tr("Which amount?"),
        tr("“{typed}” can be read in two ways.", typed=typed),
        [tr("Ante of {amount}", amount=typed_chips(reading)) for reading in readings],
    )
    return None if answer is None else readings[answer]
