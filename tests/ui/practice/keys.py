"""Answering practice's hands at the keyboard."""

from engine.hands.ranking import arranged
from tests.study.answering import best


def key_for(position, action):
    if action.discard:
        return str(arranged(position.cards).index(action.discard) + 1)
    return action.move[0].upper()


async def answer(game, choose=best, hands=50):
    screen = game.screen
    for _ in range(hands):
        if screen.position:
            await game.press(key_for(screen.position, choose(screen.position)))
            if screen.sitting.activity == "run" and screen.sitting.marks[-1]:
                await game.until(lambda: screen.answer is None)
            else:
                await game.press("Return")
