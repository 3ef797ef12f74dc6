"""A button that holds labels and pictures, for the rows of a list."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QSizePolicy

from caribbean_desk.ui.kit.buttons import Pressable


class Tile(Pressable):
    """`name` is what a screen reader says. `lit` marks the one that is current, or comes next."""

    def __init__(
        self, name: str, content: QLayout, action: Callable[[], object], lit: bool = False
    ) -> None:
        super().__init__(action)
        self.lit = lit
        self.setAccessibleName(name)
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    @property
    def lit(self) -> bool:
        return bool(self.property("look"))

    @lit.setter
    def lit(self, lit: bool) -> None:
        self.restyle("LIT" if lit else "")
