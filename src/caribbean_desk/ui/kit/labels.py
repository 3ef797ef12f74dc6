"""Text on screen. It is always plain, so a player's name can never be taken for markup."""

from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.layouts import Box, column
from caribbean_desk.ui.kit.theme import Type, px, zoom

W = TypeVar("W", bound=QWidget)

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


class Label(QLabel):
    def __init__(
        self,
        text: str = "",
        style: Type = Type.BODY,
        colour: str = theme.IVORY,
        align: Qt.AlignmentFlag = LEFT,
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self._style, self._colour = style, colour
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setForegroundRole(QPalette.ColorRole.WindowText)  # Inside a button too.
        self.setAlignment(align)
        self.setWordWrap(wrap)
        zoom.watch(self._rescale)
        self.setText(text)

    def say(self, text: str, colour: str | None = None) -> None:
        self.setText(text)
        if colour and colour != self._colour:
            self._colour = colour
            self._tint()

    def say_or_hide(self, text: str, colour: str | None = None) -> None:
        """With nothing to say, it takes no room."""
        self.say(text, colour)
        self.setVisible(bool(text))

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint() * (px(self._style.value[0]) / self.font().pixelSize())

    def paintEvent(self, event: QPaintEvent) -> None:
        if zoom.squeeze == 1:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.setFont(self._font_that_fits())
            painter.drawText(self.rect(), self._flags(), self.text())

    def _flags(self) -> int:
        return int(self.alignment()) | (Qt.TextFlag.TextWordWrap if self.wordWrap() else 0)

    def _font_that_fits(self) -> QFont:
        """Large text that lacks room gives way, down to the size that the layout was made for."""
        font = QFont(self.font())
        while font.pixelSize() > px(self._style.value[0]):
            needed = QFontMetrics(font).boundingRect(self.rect(), self._flags(), self.text())
            if needed.width() <= self.width() + 1 and needed.height() <= self.height():
                break
            font.setPixelSize(font.pixelSize() - 1)
        return font

    def _tint(self) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(self._colour))
        self.setPalette(palette)

    def _rescale(self) -> None:
        self.setFont(theme.text_font(self._style))
        self._tint()  # A new style sheet puts back the colour that the label was first shown in.


def heading(text: str = "", wrap: bool = True) -> Label:
    return Label(text, Type.HEADING, theme.BRASS, wrap=wrap)


def paragraph(text: str = "", colour: str = theme.IVORY) -> Label:
    return Label(text, Type.BODY, colour, wrap=True)


def note(text: str = "") -> Label:
    return Label(text, Type.SMALL, theme.MUTED, wrap=True)


class Elided(Label):
    """One line that ends in an ellipsis when room is short: for names, which may be long."""

    def minimumSizeHint(self) -> QSize:
        return QSize(min(px(40), self.sizeHint().width()), super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self._font_that_fits())
            cut = Qt.TextElideMode.ElideRight
            text = painter.fontMetrics().elidedText(self.text(), cut, self.width() + 1)
            painter.drawText(self.rect(), self.alignment(), text)


class Fitted(Elided):
    """One line that is set smaller when room is short: for what must be read whole."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.fitted(self._font_that_fits(), self.text(), self.width()))
            painter.drawText(self.rect(), self.alignment(), self.text())


class Figure(QWidget):
    """A number under a small caption."""

    def __init__(self, caption: str, style: Type = Type.HEADING) -> None:
        super().__init__()
        self._caption = caption
        self.value = Fitted("", style, align=CENTRE)
        self.setLayout(column(Label(caption, Type.SMALL, theme.MUTED, CENTRE), self.value, gap=0))

    def say(self, text: str, colour: str = theme.IVORY) -> "Figure":
        self.value.say(text, colour)
        self.value.setAccessibleName(f"{self._caption}: {text}")
        return self


class ProgressBar(QProgressBar):
    def __init__(self, name: str, steps: int = 100) -> None:
        """With no steps, it only shows that work is going on."""
        super().__init__(maximum=steps, textVisible=False)
        self.setAccessibleName(name)

    def show_share(self, done: float) -> None:
        self.setValue(round(self.maximum() * done))


def named(widget: W, name: str) -> W:
    """The widget, with the name that a screen reader gives it."""
    widget.setAccessibleName(name)
    return widget


def captioned(control: QWidget) -> Box:
    """Under the name that a screen reader gives it."""
    return column(Label(control.accessibleName(), Type.SMALL, theme.MUTED), control, gap=1)
