import pytest

from caribbean_desk.ui.text.language import speak
from caribbean_desk.ui.text.reasons import why_open_cards_change_it
from engine.api import read_position


@pytest.mark.parametrize(
    ("language", "cards", "up", "seen", "begins"),
    [
        ("en", "Js 9h 6c 4c 2d", "Qd", "Qc Qh Qs Ac Ad Kh Ks", "All the other queens are on the"),
        (
            "en",
            "4s 7h 6c 5c Ks",
            "9d",
            "3c 3d 8h 8s",
            "4 of the 8 cards that improve your hand are on the table, so “Swap",
        ),
        (
            "fr",
            "4s 7h 6c 5c Ks",
            "9d",
            "3c 3d 8h 8s",
            "La table montre 4 des 8 cartes qui améliorent votre main",
        ),
    ],
)
def test_the_cards_that_change_the_best_play_are_named(game, language, cards, up, seen, begins):
    speak(language)
    position = read_position(cards, up, "charron", 10, False, seen)
    assert why_open_cards_change_it(position).startswith(begins)


def test_nothing_is_said_if_the_best_play_stands(game):
    position = read_position("As Ad 6c 5c Ks", "9d", "charron", 10, False, "3c 3d")
    assert why_open_cards_change_it(position) == ""
