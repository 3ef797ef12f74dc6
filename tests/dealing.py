"""Stacked decks and the published examples, for any test."""

import json
from itertools import chain
from pathlib import Path

from engine.hands.cards import DECK, parse_cards

VECTORS = Path(__file__).with_name("vectors")


def vectors(name):
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def stacked(*seats, dealer, then=""):
    """A deck that deals these hands, followed by the cards in `then` (burn, replacement, …)."""
    hands = [parse_cards(hand, count=5) for hand in (*seats, dealer)]
    top = (*chain.from_iterable(zip(*hands, strict=True)), *parse_cards(then))
    assert len(set(top)) == len(top), "a card is dealt twice"
    return (*top, *(card for card in DECK if card not in top))
