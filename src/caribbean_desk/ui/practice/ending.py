"""The end of a sitting: the score, and then the misses or, after the test, the rating."""

from functools import partial

from caribbean_desk.storage.records.mistakes import Mistake
from caribbean_desk.study.sittings.daily import TodaysTen, streak
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.run import Run
from caribbean_desk.study.sittings.sitting import Sitting
from caribbean_desk.study.sittings.themes import Lesson
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label
from caribbean_desk.ui.kit.layouts import STRETCH, Item, column, row
from caribbean_desk.ui.kit.marks import marks_picture
from caribbean_desk.ui.kit.surfaces import Centred, Holder, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.practice import words
from caribbean_desk.ui.shared.cards.hand_tile import hand_tile
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.shared.rating import RatingPanel
from caribbean_desk.ui.shared.run import RunRoute
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.poker import action_name
from engine.advice.exact import exact


class Scorecard(Holder):
    def __init__(self, context: Context, sitting: Sitting, misses: list[Mistake]) -> None:
        headline, said, self.celebrates = words.ending(sitting)
        self.spoken = f"{headline}\n{said}"
        self.headline = Fitted(headline, Type.DISPLAY, theme.BRASS_LIGHT, CENTRE)
        story = Label(said, Type.HEADING, align=CENTRE, wrap=True)
        score = column(STRETCH, self.headline, story, margin=(12, 0))
        score.add(*_details(sitting), stretch=8 * isinstance(sitting, Run)).add(STRETCH)
        body = row(gap=12).add(score, stretch=1)
        beside: list[Item] = [_miss(context, miss) for miss in misses]
        if isinstance(sitting, RatingTest):
            beside = [RatingPanel(context, sitting.table)]
        elif beside:
            beside.insert(0, Label(tr("Your misses"), Type.HEADING, theme.BRASS))
        if beside:
            listed = Scrolled(column(*beside, STRETCH, gap=5, margin=(8, 4)))
            body.add(Panel(column(listed, margin=5), 430))
        super().__init__(body)


def _details(sitting: Sitting) -> list[Item]:
    if isinstance(sitting, Run):
        return [Centred(column(RunRoute(sitting.score, sitting.to_beat)), 380)]
    details: list[Item] = []
    if sitting.length:
        details.append(row(STRETCH, marks_picture(sitting.marks, sitting.length), STRETCH))
    if isinstance(sitting, TodaysTen) and (days := streak(sitting.finished_days(), sitting.day)):
        in_a_row = tr_n("{n} day in a row", "{n} days in a row", days)
        details.append(Label(in_a_row, Type.HEADING, theme.GAIN, CENTRE))
    if isinstance(sitting, Lesson) and sitting.about is None:
        worth = tr(
            "With six open hands at Pierre Charron, this count turns the house's edge of 1.95 % "
            "into an edge of about 1.2 % for you. Perfect play gets 3.9 %."
        )
        details.append(Centred(column(Label(worth, align=CENTRE, wrap=True)), 460))
    return details


def _miss(context: Context, miss: Mistake) -> Item:
    hand, small = miss.position, SmallCards(context.deck)
    best, played = action_name(exact(hand).best), action_name(miss.played)
    title = tr("{best}, not {played}", best=best, played=played)
    explore = partial(context.navigator.push, "calculator", hand)
    return hand_tile(small, hand.cards, hand.upcard, title, words.reason(hand), explore)
