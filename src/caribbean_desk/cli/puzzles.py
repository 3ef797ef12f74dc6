"""`puzzles`: print the hands of a test, or of a duel."""

import argparse
import json

from caribbean_desk.storage.tables.file import find_table
from caribbean_desk.study.sittings.sitting import new_seed
from engine.hands.cards import spell
from engine.practice import DUEL_POINTS
from engine.practice.rating import TEST_HANDS
from engine.practice.selection import duel_hands, hand_of_a_test
from engine.tables.table import CHARRON


def run(arguments: argparse.Namespace) -> None:
    table = CHARRON if arguments.table is None else find_table(arguments.table)
    seed = new_seed() if arguments.seed is None else arguments.seed
    test = (hand_of_a_test(table, seed, number) for number in range(TEST_HANDS))
    for number, hand in enumerate(duel_hands(table, seed) if arguments.duel else test):
        cards, up = spell(hand.cards), str(hand.upcard)
        worth = {"points": DUEL_POINTS[number]} if arguments.duel else {}
        if arguments.json:
            print(json.dumps({"table": table.name, "seed": seed, "cards": cards, "up": up} | worth))
        else:
            print(f"{cards} --up {up}", *(f" # {name}: {n}" for name, n in worth.items()))
