"""Naming a key press, so that the game's keys work on any keyboard layout."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from caribbean_desk.ui.kit.buttons import ENTER_KEYS

_SYSTEM: str = sys.platform
_FIRST_NON_LATIN, _FIRST_SPECIAL = 0x0370, Qt.Key.Key_Escape.value
# What the Hebrew and the Greek layout have in the place of Q.
_IN_PLACE_OF_Q = (Qt.Key.Key_Slash, Qt.Key.Key_Semicolon)
_AZERTY_DIGITS = dict(zip(map(ord, "&É\"'("), "12345", strict=True))
"""For a press that comes with no place, as from an on-screen keyboard."""
_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_FIRST_SCAN_CODES = (2, 16, 30, 44)
_X_OFFSET = 8
# Apple's key codes, from 0. A space stands for a key that is neither a letter nor a digit.
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
_PC_KEYS = {
    first + place: sign
    for first, signs in zip(_FIRST_SCAN_CODES, _ROWS, strict=True)
    for place, sign in enumerate(signs)
}


def key_name(event: QKeyEvent) -> str:
    """As Qt spells keys. A key that types no Latin letter, or no digit, counts by its place."""
    key = Qt.Key.Key_Return.value if event.key() in ENTER_KEYS else event.key()
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    sign = _sign_on_a_us_keyboard(event) if key < _FIRST_SPECIAL else ""
    sign = sign or _AZERTY_DIGITS.get(key, "")
    foreign = not key or key >= _FIRST_NON_LATIN or (sign == "Q" and key in _IN_PLACE_OF_Q)
    if (sign.isalpha() and foreign) or (sign.isdigit() and not modifiers):
        key = ord(sign)
    if Qt.Key.Key_0 <= key <= Qt.Key.Key_9 and not modifiers & ~Qt.KeyboardModifier.ShiftModifier:
        return chr(key)  # On AZERTY a digit takes Shift.
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(key))).toString()


def _sign_on_a_us_keyboard(event: QKeyEvent) -> str:
    if _SYSTEM == "darwin":
        code = event.nativeVirtualKey()
        return _MAC_KEYS[code : code + 1].strip()
    return _PC_KEYS.get(event.nativeScanCode() - (0 if _SYSTEM == "win32" else _X_OFFSET), "")
