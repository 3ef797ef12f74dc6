"""Card pictures, decoded when first shown and cached at their size in device pixels."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QPixmap

from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.kit import theme
from engine.cards import DECK, JACK, KING, Card

ASPECT = 726 / 500
CORNER = 32 / 500
"""The radius of a card's corners, as a share of its width."""
LARGEST_SIDE = 4096

_OURS = RESOURCES / "cards"
_RANKS = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_SIZES_KEPT = 8
_DECODER = ThreadPoolExecutor(max_workers=1)


def file_name(card: Card | None) -> str:
    return f"{_RANKS[card.rank]}_of_{_SUITS[card.suit]}.png" if card else "back.png"


class DeckArt(QObject):
    """`None` stands for the back."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._folder: Path | None = None
        self._four_colours = False
        self._by_width: dict[int, dict[Card | None, QPixmap]] = {}
        self._decoding: dict[Card | None, Future[QImage]] = {}

    def choose(self, folder: str, four_colours: bool) -> None:
        """Use the pictures in a folder where it has them, and ours for the rest."""
        self._folder = Path(folder) if folder else None
        self._four_colours = four_colours
        self._by_width.clear()
        self._decoding.clear()
        self.changed.emit()

    def expect(self, cards: Iterable[Card | None]) -> None:
        """Decode these in a thread, since they are about to be shown."""
        self._decoding = {
            card: self._decoding.get(card) or _DECODER.submit(self._decode, card)
            for card in cards
            if not any(card in pictures for pictures in self._by_width.values())
        }

    def picture(self, card: Card | None, width: int) -> QPixmap:
        # Popping and putting back keeps the widths in order of last use.
        pictures = self._by_width[width] = self._by_width.pop(width, {})
        if len(self._by_width) > _SIZES_KEPT:
            del self._by_width[next(iter(self._by_width))]
        if card not in pictures:
            pictures[card] = self._scaled(card, QSize(width, round(width * ASPECT)))
        return pictures[card]

    def paint(self, painter: QPainter, card: Card | None, where: QRectF) -> None:
        """Draw a card as sharply as the painter's device allows."""
        width = round(where.width() * abs(painter.deviceTransform().m11()))
        picture = self.picture(card, max(width, 1))
        painter.drawPixmap(where, picture, QRectF(picture.rect()))

    def _scaled(self, card: Card | None, size: QSize) -> QPixmap:
        started = self._decoding.pop(card, None)
        image = started.result() if started else self._decode(card)
        scaled = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        if self._folder:
            _put_on_card_stock(scaled)
        return QPixmap.fromImage(scaled)

    def _decode(self, card: Card | None) -> QImage:
        theirs = _read_from(self._folder, card) if self._folder else None
        image = theirs or self._ours(card)
        image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
        return image

    def _ours(self, card: Card | None) -> QImage:
        coloured = _OURS / "four-colour" / file_name(card)
        path = coloured if self._four_colours and coloured.is_file() else _OURS / file_name(card)
        return QImage(str(path))


def unusable_faces(folder: Path) -> list[str]:
    """The files that a deck folder lacks or that cannot be read. It reads all: use a thread."""
    return [file_name(card) for card in DECK if not _read_from(folder, card)]


def _candidates(folder: Path, card: Card | None) -> Iterator[Path]:
    plain = folder / file_name(card)
    if card and JACK <= card.rank <= KING:
        yield plain.with_stem(f"{plain.stem}2")  # The illustrated court, where there are two.
    yield plain


def _read_from(folder: Path, card: Card | None) -> QImage | None:
    for path in _candidates(folder, card):
        reader = QImageReader(str(path))
        size = reader.size()
        if size.isValid() and max(size.width(), size.height()) <= LARGEST_SIDE:
            image = reader.read()
            if not image.isNull():
                return image
    return None


def _put_on_card_stock(face: QImage) -> None:
    """Some decks leave the paper transparent."""
    with QPainter(face) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.IVORY))
        painter.drawRoundedRect(face.rect(), face.width() * CORNER, face.width() * CORNER)
