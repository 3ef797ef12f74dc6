from PySide6.QtGui import QColor, QImage

from caribbean_desk.ui.art.deck import DeckArt, file_name, unusable_faces
from caribbean_desk.ui.kit import theme
from engine.hands.cards import DECK


def test_a_square_picture_named_in_capitals_is_used_and_keeps_its_shape(game, tmp_path):
    square = QImage(60, 60, QImage.Format.Format_RGB32)
    square.fill(QColor("#112233"))
    for card in DECK:
        square.save(str(tmp_path / file_name(card).upper()), "PNG")
    assert unusable_faces(tmp_path) == []
    deck = DeckArt()
    deck.choose(str(tmp_path), four_colours=False)
    card = deck.picture(DECK[0], 100).toImage()
    down = [card.pixelColor(50, y) for y in range(card.height())]
    assert (down.count(QColor("#112233")), down[5]) == (100, QColor(theme.IVORY))
