"""The table's keys that no button bears, and keys typed ahead."""

import time
from collections.abc import Callable
from functools import partial

from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.shared.tables.stakes import Spot, side_spots_at
from caribbean_desk.ui.table.input.controller import Controller
from engine.tables.side_bets import SideKind

SIDE_KEYS = {Spot.BONUS: "B", **{Spot(kind): kind.rules.shortcut for kind in SideKind}}
"""B also stands for a table's first side bet, whichever that is."""

_TYPE_AHEAD_SECONDS = 1.0


class TypeAhead:
    """Keys typed while a command is on its way. One kept for long would be a surprise."""

    def __init__(self, press: Callable[[str], object]) -> None:
        self._press = press
        self._keys: list[tuple[str, float]] = []

    def keep(self, key: str) -> None:
        self._keys.append((key, time.monotonic()))

    def replay(self) -> None:
        typed, self._keys = self._keys, []
        for key, when in typed:
            if time.monotonic() - when < _TYPE_AHEAD_SECONDS:
                self._press(key)


def table_keys(controller: Controller) -> dict[str, Callable[[], object]]:
    keys: dict[str, Callable[[], object]] = {
        "A": controller.add_chip,
        "Shift+A": controller.take_chip,
        "Backspace": controller.take_chip,
        "E": controller.rebet,
        "Q": controller.end_session,
        "Z": controller.toggle_sitting_out,
    }
    sides = side_spots_at(controller.view.table)
    for key, spot in (*((SIDE_KEYS[spot], spot) for spot in sides), *zip("B", sides, strict=False)):
        keys[key] = partial(controller.add_chip, spot)
        keys[f"Shift+{key}"] = partial(controller.take_chip, spot)
    for place, value in enumerate(RACK):
        keys[str(place + 1)] = (
            partial(controller.pick_card, place)
            if controller.view.may_lock
            else partial(controller.choose_chip, value)
        )
    return keys
