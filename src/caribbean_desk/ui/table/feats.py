"""A first hand of its kind, or a new record, as it is made."""

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.catalogue import Catalogue
from caribbean_desk.study.records import Feat, updated_records
from caribbean_desk.ui.preferences import HINTS
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count, decimal
from caribbean_desk.ui.text.poker import category_name
from engine.hands.ranking import CATEGORIES, Category, category_of

_WORTH_A_WORD = CATEGORIES[CATEGORIES.index(Category.TWO_PAIR) :]
_LEAST_ANTES, _LEAST_WINS, _FLAWLESS_STEP = 5, 5, 10
_GUIDED_HANDS = 3


def end_guided_hands(store: Store) -> None:
    """A new player's hints open by themselves only for the first few hands."""
    if store.settings[HINTS] and Catalogue(store.database).count() >= _GUIDED_HANDS:
        store.settings[HINTS] = False


async def latest_feat(store: Store) -> str:
    """Empty unless the hand just played set one that is worth a word."""
    if not (records := await updated_records(store)):
        return ""
    for category, hand in records.first.items():
        if hand == records.last and category in _WORTH_A_WORD:
            return tr("A first for you: {hand}", hand=category_name(category).lower())
    new = {feat: at.value for feat, at in records.best.items() if at.hand == records.last}
    if Feat.BEST_HAND in new and category_of(int(new[Feat.BEST_HAND])) in _WORTH_A_WORD:
        return tr("Your best hand yet")
    if (antes := new.get(Feat.BIGGEST_WIN, 0)) >= _LEAST_ANTES:
        return tr("Your biggest win yet: {antes} times the ante", antes=decimal(antes, 0))
    if (wins := int(new.get(Feat.WINNING_RUN, 0))) >= _LEAST_WINS:
        return tr("A new record: {n} wins in a row", n=count(wins))
    if (run := int(new.get(Feat.FLAWLESS_RUN, 0))) and not run % _FLAWLESS_STEP:
        return tr("A new record: {n} best plays in a row, with no help", n=count(run))
    return ""
