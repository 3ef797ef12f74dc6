"""What the table explains the first time that a player meets it."""

from collections.abc import Iterator

from caribbean_desk.storage.records.settings import Setting, Settings
from caribbean_desk.ui.preferences import ADVICE, HINTS, AdviceMode
from caribbean_desk.ui.shared.tables.stakes import side_spots_at, spot_about, stakes_of
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import tr

EXPLAINED = Setting[tuple[str, ...]]("explained", tuple[str, ...], ())


class Tips:
    """A tip stays until the hand moves on, and then never comes back."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._shown: dict[str, object] = {}

    def due(self, status: Status, moment: object) -> str:
        explained = self._settings[EXPLAINED]
        read = [name for name, when in self._shown.items() if when != moment]
        self._settings[EXPLAINED] = explained = tuple(dict.fromkeys((*explained, *read)))
        fresh = [(name, tip) for name, tip in self._relevant(status) if name not in explained]
        if not fresh:
            return ""
        name, tip = fresh[-1 if status.has_bet else 0]
        self._shown[name] = moment
        return tip

    def _relevant(self, status: Status) -> Iterator[tuple[str, str]]:
        view, table, is_new = status.view, status.view.table, self._settings[HINTS]
        stakes = stakes_of(table, status.bet)
        for spot in side_spots_at(table):
            if stakes[spot]:
                yield f"{spot} {table.bonus_kind}", spot_about(table, spot)
        may_ask = self._settings[ADVICE] is AdviceMode.ON_REQUEST and view.policy.advice
        is_due = {
            "game": view.may_post and is_new and not (status.has_bet or status.shows_result),
            "pot": view.may_post and view.policy.pot,
            "open hands": view.may_post and view.policy.face_up,
            "swap": view.may_lock and table.buying,
            "hint": view.may_lock and may_ask and not is_new,
        }
        yield from ((name, tip) for name, tip in _tips().items() if is_due[name])


def _tips() -> dict[str, str]:
    return {
        "pot": tr(
            "You all play against the dealer, and whoever ends with the most chips wins. The best "
            "hand dealt also takes the pot, from a pair of jacks up."
        ),
        "open hands": tr(
            "Every hand is dealt face up. A card that you can see is one that the dealer cannot "
            "hold, and that can change your best play."
        ),
        "game": tr(
            "Beat the dealer's five cards with yours. You bet, see your hand and one of the "
            "dealer's cards, then raise or fold."
        ),
        "swap": tr(
            "Here you can click a card to swap it. That costs one ante, and commits you to the "
            "raise. Whatever you choose, Lock confirms it."
        ),
        "hint": tr("From here on, you decide. Hint is there if you want it."),
    }
