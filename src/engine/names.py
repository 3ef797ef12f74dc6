"""The one rule for the names of players and of tables."""

import unicodedata

# Some scripts and emoji are spelt with these. Other invisible marks can reorder the text around.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(text: str) -> str:
    """One line, with no control character or invisible mark. Empty if nothing in it would show.

    >>> tidy_name("  Zoé\\n\\u202e<b> "), tidy_name("\\u200d")
    ('Zoé <b>', '')
    """
    kept = (
        each
        for each in " ".join(text.split())
        if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    return name if any(map(_shows, name)) else ""


def _shows(character: str) -> bool:
    blank = character in _JOINERS or character in _BLANK_LETTERS
    return not blank and unicodedata.category(character)[0] not in "MZ"
