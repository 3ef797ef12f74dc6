"""Reading a file that a person has saved."""

from charset_normalizer import from_bytes

from engine.errors import InputError, Phrase

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def as_text(data: bytes) -> str:
    # The high threshold turns off the test for gibberish, which a short accented name can fail.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100).best()
    if match is None or "\0" in str(match):
        raise InputError(Phrase("this is not a text file: save it as plain text, in UTF-8"))
    return str(match)
