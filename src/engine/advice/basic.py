"""BASIC: every option played out in the same 160 sampled worlds.

The worlds come from a hash of the cards, so the answer is the same on every computer. Luck and
skill are defined by it, so it must never change.
"""

import hashlib
import struct
from collections import Counter
from fractions import Fraction
from itertools import cycle
from operator import add, mod

from engine.advice.position import Advice, Position
from engine.chips import Chips
from engine.deal.actions import Action, Move, options
from engine.deal.settlement import Outcome, ledger, showdown
from engine.hands.cards import DECK, Card, Cards, spell
from engine.hands.ranking import CARD_KEYS, Strength, category_of, key_of, strength_of_key

WORLDS = 160
_DRAWN = 6  # The dealer's four hidden cards, a burnt card and the replacement.
_WORDS = struct.Struct(f">{WORLDS * _DRAWN}I")


class Estimate(Advice, frozen=True):
    luck: int
    """In tenths, from 10 to 100: how often the best option makes a profit."""


def basic(position: Position) -> Estimate:
    dealers, replacements = _sample_worlds(position.cards, position.upcard)
    nets = {
        action: _nets(position, action, dealers, replacements)
        for action in options(position.table, position.cards)
    }
    values = {
        action: Fraction(sum(net * count for net, count in counts.items()), WORLDS)
        for action, counts in nets.items()
    }
    return Estimate(values, _luck(nets[Advice(values).best]))


def _sample_worlds(cards: Cards, upcard: Card) -> tuple[list[Strength], list[int]]:
    """For each world: the dealer's hand, and the key of the card that a buy would get."""
    seed = f"basic-v1|{spell(sorted(cards))}|{upcard}".encode()
    words = _WORDS.unpack(hashlib.shake_256(seed).digest(_WORDS.size))
    unseen = [CARD_KEYS[card] for card in DECK if card != upcard and card not in cards]
    places = range(_DRAWN)
    offsets = map(mod, words, cycle([len(unseen) - place for place in places]))
    swaps = map(add, offsets, cycle(places))
    dealers, replacements = [], []
    for _ in range(WORLDS):
        keys = unseen.copy()
        for place in places:
            other = next(swaps)
            keys[place], keys[other] = keys[other], keys[place]
        dealers.append(strength_of_key(sum(keys[:4], CARD_KEYS[upcard])))
        replacements.append(keys[5])
    return dealers, replacements


def _nets(
    position: Position, action: Action, dealers: list[Strength], replacements: list[int]
) -> Counter[Chips]:
    """In how many worlds the action ends with each net."""
    held = key_of(position.cards)
    if action.discard is None:
        hands = [strength_of_key(held)] * WORLDS
    else:
        kept = held - CARD_KEYS[action.discard]
        made = {key: strength_of_key(kept + key) for key in set(replacements)}
        hands = [made[key] for key in replacements]
    if action.move is Move.FOLD:
        outcomes = [Outcome.FOLD] * WORLDS
    else:
        outcomes = list(map(showdown, hands, dealers))
    nets = Counter[Chips]()
    results = Counter(zip(outcomes, map(category_of, hands), strict=True))
    for (outcome, category), count in results.items():
        nets[ledger(position.table, position.bet, action.move, outcome, category).net] += count
    return nets


def _luck(nets: Counter[Chips]) -> int:
    halves = sum(2 * count for net, count in nets.items() if net > 0) + nets[0]
    return 10 + (90 * halves + WORLDS) // (2 * WORLDS)
