"""The long form, with a million shuffles, is `python -m benchmarks.shuffle`."""

import random
import secrets

import pytest

from benchmarks.shuffle import SUSPICIOUS, bias, naive_shuffle
from caribbean_desk.play.game import shuffled_deck
from engine.hands.cards import DECK

SHUFFLES = 30_000


def test_the_shuffle_draws_on_the_operating_systems_source(monkeypatch):
    draws = []
    real = random.SystemRandom.getrandbits
    monkeypatch.setattr(
        random.SystemRandom, "getrandbits", lambda *given: draws.append(1) or real(*given)
    )
    assert sorted(shuffled_deck()) == list(DECK)
    assert len(draws) >= len(DECK) - 1


@pytest.fixture
def seeded(monkeypatch):
    source = random.Random(1)
    monkeypatch.setattr(secrets, "SystemRandom", lambda: source)


def test_no_card_favours_any_position(seeded):
    assert abs(bias(shuffled_deck, SHUFFLES)) < SUSPICIOUS


def test_the_same_check_catches_a_biased_shuffle(seeded):
    assert bias(naive_shuffle, SHUFFLES) > SUSPICIOUS
