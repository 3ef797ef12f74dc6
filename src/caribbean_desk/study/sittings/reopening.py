"""Coming back to the sitting that was on screen when the game was quit."""

from caribbean_desk.play.solo import saved_table
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.study.edges import remembered_card
from caribbean_desk.study.sittings.daily import TodaysTen
from caribbean_desk.study.sittings.mistakes import OwnMistakes
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.run import Run
from caribbean_desk.study.sittings.sitting import Sitting
from caribbean_desk.study.sittings.themes import About, Lesson, ThemeSitting, topic_name
from engine.deal.actions import Move
from engine.practice.kinds import Holding
from engine.practice.rating import Habit
from engine.practice.themes import Theme


def reopen(store: Store, activity: str, table_id: str, topic: str) -> Sitting | None:
    """None if its table, or its rule, is gone."""
    if activity == OwnMistakes.activity:
        return OwnMistakes(store)
    if not (table := saved_table(store, table_id)):
        return None
    for plain in (Run, RatingTest, TodaysTen):
        if activity == plain.activity:
            return plain(store, table)
    topics: list[About] = [None, *(Habit(h, a, b) for h in Holding for a in Move for b in Move)]
    if card := remembered_card(store.settings, table):
        cards = filter(None, (card, card.beginner))
        topics += [Theme(each, place) for each in cards for place in range(len(each.lines))]
    kind = Lesson if activity == Lesson.activity else ThemeSitting
    return next((kind(store, table, x) for x in topics if topic_name(x) == topic), None)
