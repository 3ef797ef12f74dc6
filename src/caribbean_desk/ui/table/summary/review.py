"""The player's own session: its graph, its best and worst moments, and what to practise."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from caribbean_desk.storage.records.catalogue import HandFigures
from caribbean_desk.storage.records.history import PastHand
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.charts import Chart, hand_ticks, line_pen, round_ticks
from caribbean_desk.ui.kit.labels import Elided, Figure, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.shared.cards.hand_tile import mistake_tile
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import NOTHING_YET, chips, cost, count, gain, session_figures
from caribbean_desk.ui.text.poker import hand_name
from caribbean_desk.ui.text.reasons import what_open_cards_offered
from engine.chips import CHIP
from engine.hands.ranking import arranged
from engine.session.view import View

COSTLIEST_SHOWN = 3


def mistakes_among(hands: Sequence[HandFigures]) -> list[HandFigures]:
    """The costliest in antes first. A hand that a stand-in played is not the player's."""
    mistakes = (hand for hand in hands if hand.is_mistake)
    return sorted(mistakes, key=lambda hand: -hand.cost / hand.ante)


class Review(QWidget):
    replay_wanted = Signal(int)
    """With a hand's id."""
    practice_wanted = Signal()

    def __init__(
        self,
        view: View,
        hands: Sequence[HandFigures],
        costliest: Sequence[PastHand],
        cards: SmallCards,
    ) -> None:
        super().__init__()
        self._hands, self._cards = hands, cards
        # From the end, so that it is right even if earlier hands were erased from the history.
        first = view.me.balance - view.me.extra_chips - sum(hand.net for hand in hands)
        self._balances = list(accumulate((hand.net for hand in hands), initial=first))
        left = column(self._figures(view), gap=4).add(
            self._chart() if hands else STRETCH, stretch=1
        )
        right = Scrolled(self._decisions(view, costliest).add(STRETCH))
        self.setLayout(row(gap=16).add(left, stretch=1).add(right, stretch=1))

    def _figures(self, view: View) -> QLayout:
        me, net = view.me, view.me.net(view.table)
        peak = chips(max(self._balances)) if len(self._hands) >= me.totals.hands else NOTHING_YET
        style = Type.HEADING if zoom.compact else Type.TITLE
        figures = row(gap=4, margin=(8, 2 if zoom.compact else 8))
        for name, value, ink in (
            (tr("Net"), gain(net), theme.tone(net)),
            (tr("Final balance"), chips(me.balance), theme.IVORY),
            (tr("Peak"), peak, theme.IVORY),
            (tr("Hands"), count(me.totals.hands), theme.IVORY),
        ):
            figures.add(Figure(name, style).say(value, ink), stretch=1)
        body = column(Panel(figures, fill=theme.RAISED), gap=6)
        if me.best_hand:
            title = Label(tr("Best hand"), Type.SMALL, theme.MUTED)
            words = column(title, Elided(hand_name(me.best_hand), Type.STRONG), gap=0)
            body.add(row(self._cards.picture(arranged(me.best_hand))).add(words, stretch=1))
        return body

    def _chart(self) -> Chart:
        balances, hands = self._balances, self._hands
        chart = Chart(tr("Your chips, hand by hand"))
        up = round_ticks(min(balances), max(balances), CHIP, chips)
        chart.frame(range(len(balances)), hand_ticks(len(hands)), up, (0, len(hands)))
        chart.add_line(balances, line_pen(theme.BRASS, 1.8), shaded=True)
        chart.pointed.connect(lambda at: chart.read_out(f"{count(at)}: {chips(balances[at])}"))
        chart.chosen.connect(lambda at: self.replay_wanted.emit(hands[max(at - 1, 0)].id))
        return chart

    def _decisions(self, view: View, costliest: Sequence[PastHand]) -> Box:
        totals, mistakes = view.me.totals, mistakes_among(self._hands)
        decided = sum(not hand.unjudged for hand in self._hands)
        body = column(heading(tr("Your decisions")), gap=4)
        if (missing := totals.hands - len(self._hands)) > 0:
            text = tr_n(
                "{n} hand is not in your history, and is left out here.",
                "{n} hands are not in your history, and are left out here.",
                missing,
            )
            body.add(paragraph(text, theme.BRASS_LIGHT))
        if mistakes:
            text = tr_n(
                "{n} of {all} was a mistake. In the long run it costs {cost}.",
                "{n} of {all} were mistakes. In the long run they cost {cost} in all.",
                len(mistakes),
                all=count(decided),
                cost=cost(sum(hand.cost for hand in mistakes)),
            )
            practise = Button(tr("Practise these"), self.practice_wanted.emit, "L")
            body.add(paragraph(text), row(practise, STRETCH), *map(self._mistake, costliest))
        elif decided:
            text = tr_n("No mistake in {n} decision.", "No mistake in {n} decisions.", decided)
            body.add(paragraph(text, theme.GAIN))
        else:
            body.add(paragraph(tr("There are none to review."), theme.MUTED))
        if view.policy.face_up:
            offered = sum(hand.offered or 0 for hand in self._hands if not hand.unjudged)
            took = offered - sum(hand.cost for hand in self._hands if not hand.unjudged)
            body.add(paragraph(what_open_cards_offered(offered, took)))
        if view.policy.is_contest:
            return body
        quiet = note(session_figures(totals))
        quiet.setToolTip(tr("Luck runs from 1 to 10. Skill is in chips per hand, against BASIC."))
        return body.add(quiet)

    def _mistake(self, hand: PastHand) -> QWidget:
        return mistake_tile(self._cards, hand, partial(self.replay_wanted.emit, hand.id))
