"""Where deal N comes from: a fair shuffle or, in a duel, the hands that a hidden seed chooses."""

from collections.abc import Callable
from hashlib import shake_256

from msgspec.structs import replace

from engine.hands.cards import Cards
from engine.session.state import SEED_BYTES, Session

Shuffle = Callable[[], Cards]
"""The engine's only source of chance."""


def with_cards(session: Session, shuffle: Shuffle) -> Session:
    """The session with the cards of its next deal."""
    if not session.policy.is_duel:
        return replace(session, deck=shuffle())
    from engine.practice.selection import duel_hand  # Not needed for the first frame.

    seed = session.seed
    if seed is None:
        seed = int.from_bytes(shake_256(bytes(shuffle())).digest(SEED_BYTES))
    hand = duel_hand(session.table, seed, session.policy.themes, session.hand - 1)
    return replace(session, seed=seed, deck=(*hand.cards, hand.upcard))
