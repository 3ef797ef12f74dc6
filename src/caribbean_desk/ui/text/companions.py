"""The companions in words. One that only a newer host knows goes by its id."""

from collections import Counter

from caribbean_desk.play.companions import companions
from caribbean_desk.ui.text.language import in_language, tr
from caribbean_desk.ui.text.numbers import count


def companion_name(identity: str) -> str:
    known = companions().get(identity)
    return in_language(known.name) if known else identity.title()


def companion_label(identity: str) -> str:
    """For lists, where it might be taken for a person."""
    return tr("{name} (computer)", name=companion_name(identity))


def about_companion(identity: str) -> str:
    known = companions().get(identity)
    return in_language(known.about) if known else ""


def record_against(companion: str, record: Counter[int]) -> str:
    if not record:
        return ""
    return tr(
        "Against {name}: won {won}, drew {level}, lost {lost}.",
        name=companion_name(companion),
        won=count(record[1]),
        level=count(record[0]),
        lost=count(record[-1]),
    )
