"""Card pictures, decoded when first shown and cached at their size in device pixels."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QImageReader, QPainter, QPixmap

from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import painting, rounded
from engine.hands.cards import DECK, JACK, KING, Card

ASPECT = 726 / 500
CORNER = 32 / 500
"""The radius of a card's corners, as a share of its width."""
LARGEST_SIDE = 4096

_OURS = RESOURCES / "cards"
_BACKS = RESOURCES / "voyage" / "backs"
_RANKS = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_SIZES_KEPT = 8
_THUMBNAIL = QSize(10, 14)
_UNNOTICED_STRETCH = 0.06
_DECODER = ThreadPoolExecutor(max_workers=1)

Wanted = tuple[Card | None, int]
"""A card, and its width in device pixels."""


def file_name(card: Card | None) -> str:
    return f"{_RANKS[card.rank]}_of_{_SUITS[card.suit]}.png" if card else "back.png"


class DeckArt(QObject):
    """`None` stands for the back."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._folder: Path | None = None
        self._four_colours, self._back = False, ""
        self._by_width: dict[int, dict[Card | None, QPixmap]] = {}
        self._coming: dict[Wanted, Future[QImage]] = {}

    def choose(self, folder: str, four_colours: bool) -> None:
        """Use the pictures in a folder where it has them, and ours for the rest."""
        self._folder = Path(folder) if folder else None
        self._four_colours = four_colours
        self._redraw()

    def choose_back(self, earned: str) -> None:
        """One from the Voyage, or with no name the usual one."""
        self._back = earned
        self._redraw()

    def _redraw(self) -> None:
        self._by_width.clear()
        self._coming.clear()
        self.changed.emit()

    def expect(self, wanted: Iterable[Wanted]) -> None:
        """Prepare these in a thread, since they are about to be shown."""
        self._coming = {
            (card, width): self._coming.get((card, width))
            or _DECODER.submit(self._read, card, width)
            for card, width in wanted
            if card not in self._by_width.get(width, ())
        }

    def picture(self, card: Card | None, width: int) -> QPixmap:
        # Popping and putting back keeps the widths in order of last use.
        pictures = self._by_width[width] = self._by_width.pop(width, {})
        if len(self._by_width) > _SIZES_KEPT:
            del self._by_width[next(iter(self._by_width))]
        if card not in pictures:
            started = self._coming.pop((card, width), None)
            pictures[card] = QPixmap.fromImage(
                started.result() if started else self._read(card, width)
            )
        return pictures[card]

    def paint(self, painter: QPainter, card: Card | None, where: QRectF) -> None:
        """Draw a card as sharply as the painter's device allows."""
        width = round(where.width() * abs(painter.deviceTransform().m11()))
        picture = self.picture(card, max(width, 1))
        painter.drawPixmap(where, picture, QRectF(picture.rect()))

    def _read(self, card: Card | None, width: int) -> QImage:
        size = QSize(width, round(width * ASPECT))
        earned = [_BACKS / f"{self._back}.png"] if self._back and card is None else []
        if back := _read_first(earned, size):
            return back
        if self._folder and (theirs := _read_first(_candidates(self._folder, card), size)):
            return _on_card_stock(theirs, size)
        folders = (_OURS / "four-colour", _OURS) if self._four_colours else (_OURS,)
        return _read_first((folder / file_name(card) for folder in folders), size) or QImage()


def unusable_faces(folder: Path) -> list[str]:
    """The files that a deck folder lacks or that cannot be read. It reads all: use a thread."""
    return [
        file_name(card) for card in DECK if not _read_first(_candidates(folder, card), _THUMBNAIL)
    ]


def _candidates(folder: Path, card: Card | None) -> Iterator[Path]:
    """In any case, as in `Ace_of_Spades.PNG`."""
    names = [file_name(card)]
    if card and JACK <= card.rank <= KING:
        names.insert(0, names[0].replace(".", "2."))  # The illustrated court, where there are two.
    with suppress(OSError):
        files = {path.name.lower(): path for path in folder.iterdir()}
        yield from (files[name] for name in names if name in files)


def _read_first(paths: Iterable[Path], size: QSize) -> QImage | None:
    for path in paths:
        reader = QImageReader(str(path))
        stored = reader.size()
        if not stored.isEmpty() and max(stored.width(), stored.height()) <= LARGEST_SIDE:
            fitted = stored.scaled(size, Qt.AspectRatioMode.KeepAspectRatio)
            filled = fitted.width() * fitted.height() / (size.width() * size.height())
            # Scaling here is smooth, and lets other threads run.
            reader.setScaledSize(size if filled > 1 - _UNNOTICED_STRETCH else fitted)
            image = reader.read()
            if not image.isNull():
                return image
    return None


def _on_card_stock(face: QImage, size: QSize) -> QImage:
    """Some decks leave the paper transparent, and some are not the shape of a card."""
    card = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    card.fill(Qt.GlobalColor.transparent)
    with painting(card) as painter:
        rounded(painter, QRectF(card.rect()), card.width() * CORNER, theme.IVORY)
        margin = (size - face.size()) / 2
        painter.drawImage(margin.width(), margin.height(), face)
    return card
