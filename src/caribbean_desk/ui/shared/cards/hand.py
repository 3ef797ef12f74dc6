"""One hand's cards, as they lie on the table."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from caribbean_desk.ui.kit.models import ROOT, ListModel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import card_name
from engine.hands.cards import Card, Cards


class LaidCard(Struct, frozen=True):
    face: Card | None = None
    """None while it is face down."""
    lit: bool = False
    lifted: bool = False
    dimmed: bool = False
    squeezed: bool = False
    """Bought, and still hidden by a back that slides off it."""

    def __str__(self) -> str:
        if self.face is None or self.squeezed:
            return tr("face down")
        name = card_name(self.face)
        return tr("{card}, chosen to swap", card=name) if self.lifted else name


class HandModel(ListModel[LaidCard]):
    def __init__(self) -> None:
        super().__init__([])

    @property
    def faces(self) -> tuple[Card | None, ...]:
        return tuple(card.face for card in self.rows)

    def deal(self) -> None:
        """Add a card, face down."""
        self.beginInsertRows(ROOT, len(self.rows), len(self.rows))
        self.rows.append(LaidCard())
        self.endInsertRows()

    def turn(self, row: int, face: Card) -> None:
        """Turn a card up, or swap it if it shows another face."""
        self.put(row, LaidCard(face))

    def arrange(self, order: Cards) -> None:
        for place, face in enumerate(order):
            source = self.faces.index(face)
            if source != place:
                self.beginMoveRows(ROOT, source, source, ROOT, place)
                self.rows.insert(place, self.rows.pop(source))
                self.endMoveRows()

    def mark(self, lit: Collection[Card] = (), lifted: Card | None = None) -> None:
        """While any card is lit, the rest are dimmed."""
        for row, card in enumerate(self.rows):
            chosen, shines = lifted is not None and card.face == lifted, card.face in lit
            self.put(row, LaidCard(card.face, shines, chosen, dimmed=bool(lit) and not shines))

    def dim(self) -> None:
        for row, card in enumerate(self.rows):
            self.put(row, LaidCard(card.face, dimmed=True))

    def lay(self, faces: Sequence[Card | None]) -> None:
        """Show these cards at once, with no dealing."""
        if tuple(faces) != self.faces:
            self.beginResetModel()
            self.rows = [LaidCard(face) for face in faces]
            self.endResetModel()

    def sweep(self) -> None:
        if self.rows:
            self.beginRemoveRows(ROOT, 0, len(self.rows) - 1)
            self.rows = []
            self.endRemoveRows()
