"""Key presses as each system reports them, going by its documentation."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from caribbean_desk.ui.kit import keys

NONE, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
# The PC's scan code and Apple's key code.
PLACES = {"A": (30, 0), "B": (48, 11), "R": (19, 15), "Q": (16, 12), "M": (50, 46), "2": (3, 19)}


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("typed", "place", "modifiers", "name"),
    [
        ("Ф", "A", NONE, "A"),
        ("Ф", "A", SHIFT, "Shift+A"),
        ("И", "B", NONE, "B"),
        ("Ρ", "R", NONE, "R"),
        ("Й", "Q", CTRL, "Ctrl+Q"),
        ("/", "Q", CTRL, "Ctrl+Q"),
        ("A", "Q", NONE, "A"),
        (",", "M", NONE, ","),
        ("É", "2", NONE, "2"),
        ("Ě", "2", NONE, "2"),
        ("2", "2", SHIFT, "2"),
        ("@", "2", SHIFT, "Shift+@"),
    ],
)
def test_a_key_is_named_the_same_on_any_layout(monkeypatch, system, typed, place, modifiers, name):
    monkeypatch.setattr(keys, "_SYSTEM", system)
    scan, apple = PLACES[place]
    codes = {"linux": (scan + 8, 0), "win32": (scan, 0), "darwin": (0, apple)}[system]
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed), modifiers, *codes, 0, typed)
    assert keys.key_name(event) == name
