"""Answering a sitting's hands, well or badly."""

from engine.advice.exact import exact


def best(position):
    return exact(position).best


def worst(position):
    solution = exact(position)
    return max(solution.values, key=solution.cost)


def sit(sitting, choose=best, hands=200):
    for _ in range(hands):
        if position := sitting.next():
            sitting.answer(choose(position))
    return sitting
