"""The chips to pick from, and the field for an exact ante."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from caribbean_desk.ui.art.chips import RACK, paint_face
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import ENTER_KEYS, Pressable, is_beside_chat
from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.kit.theme import colour, px, zoom
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, read_chips, typed_chips
from caribbean_desk.ui.text.problems import refusal_sentence
from engine.chips import LONGEST_TEXT, AmbiguousAmount, Chips
from engine.errors import InputError, Refusal
from engine.tables.table import LARGEST_ANTE


class ChipButton(Pressable):
    def __init__(self, value: Chips, choose: Callable[[], object]) -> None:
        super().__init__(choose)
        self._value = value
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAccessibleName(tr("Chip of {value}", value=chips(value)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(32), px(40)) if zoom.compact else QSize(px(46), px(52))

    def draw(self, painter: QPainter) -> None:
        lift = px(3) if self.isChecked() else 0 if self.underMouse() else px(-3)
        radius = self.width() / 2 - px(1.5)
        painter.translate(self.width() / 2, self.height() / 2 - lift)
        if self.isChecked() or self.hasFocus():
            ring = theme.IVORY if self.hasFocus() else theme.BRASS
            painter.setPen(QPen(colour(ring), px(2)))
            painter.drawEllipse(QPointF(), radius, radius)
        paint_face(painter, self._value, radius - px(1.5 if zoom.compact else 2.5))


class Rack(QWidget):
    def __init__(self, choose: Callable[[Chips], object]) -> None:
        super().__init__()
        self.chips = {value: ChipButton(value, partial(choose, value)) for value in RACK}
        self.setLayout(row(*self.chips.values(), gap=0))


class AnteField(QLineEdit):
    """Lays out what is typed in it, as it is typed.

    Of the table's keys only Space and B work here, or a slip such as 5m would bet the most.
    In a room a letter begins a line of chat, and the bet stays.
    """

    typed = Signal(object)
    refused = Signal(str)
    ambiguous = Signal(str, AmbiguousAmount)
    left = Signal()
    """The keyboard should go back to the table."""

    def __init__(self) -> None:
        super().__init__()
        self._ante, self._postable = 0, True
        self.setAccessibleName(tr("Exact ante"))
        self.setPlaceholderText(tr("Ante (T)"))
        self.setMaxLength(LONGEST_TEXT)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.textEdited.connect(self._lay_out)

    def sizeHint(self) -> QSize:
        return QSize(px(66 if zoom.compact else 76 if zoom.squeeze == 1 else 110), px(32))

    def show_ante(self, ante: Chips, postable: bool) -> None:
        self._ante, self._postable = ante, postable
        if not self.hasFocus():
            self.setText(typed_chips(ante) if ante else "")

    def begin_typing(self) -> None:
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._enter(event)
        elif event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif (event.text().isalpha() and is_beside_chat(self)) or (
            key_name(event) == "B" and not self._problem()
        ):
            self.left.emit()
            event.ignore()
        elif event.key() == Qt.Key.Key_Space:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.show_ante(self._ante, self._postable)

    def _read(self) -> Chips | InputError:
        try:
            return read_chips(self.text()) if self.text().strip() else 0
        except InputError as error:
            return error

    def _problem(self) -> str:
        match self._read():
            case AmbiguousAmount():
                return tr("That can be read in two ways: press Enter to say which.")
            case int(ante):
                return refusal_sentence(Refusal.ANTE_TOO_LARGE) if ante > LARGEST_ANTE else ""
        example = typed_chips(1250)
        return tr("Type an amount such as {example}, with two decimals at most.", example=example)

    def _lay_out(self) -> None:
        # What was laid out for the first few digits must not be dealt if the rest is wrong.
        self.typed.emit(0 if self._problem() else self._read())
        if problem := self._problem():
            self.refused.emit(problem)

    def _enter(self, event: QKeyEvent) -> None:
        if isinstance(doubt := self._read(), AmbiguousAmount):
            self.ambiguous.emit(self.text(), doubt)
        elif self._problem():
            self._lay_out()
        elif self._ante and not self._postable:
            self.selectAll()  # The prompt says what would do instead.
        else:
            self.left.emit()
            event.ignore()
