"""Where each card of a shuffled deck goes."""

from collections.abc import Sequence

from engine.deal.actions import Action
from engine.hands.cards import HAND_SIZE, Card, Cards


def dealt_to(deck: Cards, seat: int, seats: int) -> Cards:
    """A seat's five cards. The dealer is served last, as if in the seat numbered `seats`."""
    return deck[seat : HAND_SIZE * (seats + 1) : seats + 1]


def others_cards(deck: Cards, seat: int, seats: int) -> Cards:
    """What a seat has seen when hands are open."""
    others = (each for each in range(seats) if each != seat)
    return tuple(card for each in others for card in dealt_to(deck, each, seats))


def dealer_hand(deck: Cards, seats: int) -> Cards:
    return dealt_to(deck, seats, seats)


def upcard(deck: Cards, seats: int) -> Card:
    return dealer_hand(deck, seats)[-1]


def final_hands(deck: Cards, actions: Sequence[Action]) -> list[Cards]:
    """Each seat's hand once the buys are served, in seat order, each after one burnt card."""
    seats = len(actions)
    replacements = iter(deck[HAND_SIZE * (seats + 1) + 1 :: 2])
    return [
        tuple(
            next(replacements) if card == action.discard else card
            for card in dealt_to(deck, seat, seats)
        )
        for seat, action in enumerate(actions)
    ]
