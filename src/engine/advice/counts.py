"""What a count of every deal gives back."""

from collections import Counter

from engine.actions import Move
from engine.ranking import Category
from engine.settlement import Outcome

Endings = Counter[tuple[Move, Outcome, Category]]
"""Deals by move, outcome and final hand."""
