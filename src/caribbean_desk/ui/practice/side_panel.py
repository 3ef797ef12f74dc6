"""Beside the cards: how the sitting stands while a hand is open, and then the verdict and why."""

from PySide6.QtWidgets import QLabel

from caribbean_desk.study.sittings.mistakes import OwnMistakes
from caribbean_desk.study.sittings.run import LIVES, Run
from caribbean_desk.study.sittings.sitting import Sitting
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import RIGHT, Figure, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Item, column, row
from caribbean_desk.ui.kit.marks import marks_picture
from caribbean_desk.ui.kit.surfaces import Divider, Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.practice import words
from caribbean_desk.ui.shared.advice.dealers import HundredDealers
from caribbean_desk.ui.shared.run import RunRoute
from caribbean_desk.ui.text import lessons
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import action_name
from caribbean_desk.ui.text.strategy import checklist
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.deal.actions import Action
from engine.practice.themes import Theme
from engine.strategy.rules import OTHERWISE_FOLD


class SittingPanel(Panel):
    def __init__(self) -> None:
        self._page = Refilled()
        self._scrolled = Scrolled(column(self._page, margin=(8, 2)))
        super().__init__(column(self._scrolled, margin=5), 320)
        self.spoken = ""

    def show_question(self, sitting: Sitting, sails: bool = False) -> None:
        if isinstance(sitting, Run):
            route = RunRoute(sitting.score, sitting.to_beat, sails)
            self._show(_score_and_lives(sitting), route, note(words.footnote(sitting)))
            return
        marks: Item = marks_picture(sitting.marks, sitting.length or 0)
        if isinstance(sitting, OwnMistakes):
            marks = Figure(tr("To correct"), Type.TITLE).say(count(sitting.left))
        about = _rule(sitting) if sitting.shows_rule else column(paragraph(words.about(sitting)))
        self._show(about, Divider(), marks, STRETCH, note(words.footnote(sitting)))

    def show_answer(self, sitting: Sitting, position: Position, action: Action) -> None:
        verdict, ink = words.verdict(position, action)
        self._explain(Label(verdict, Type.HEADING, ink, wrap=True), sitting, position, action)

    def show_example(self, sitting: Sitting, position: Position) -> None:
        play = tr("Example: {action}", action=action_name(exact(position).best))
        self._explain(heading(play), sitting, position, None)

    def _explain(self, top: Label, sitting: Sitting, hand: Position, action: Action | None) -> None:
        dealers, about = HundredDealers(), sitting.theme
        dealers.show_answer(hand, action)
        why = column(paragraph(words.reason(hand)), gap=4)
        if about and about.rule != OTHERWISE_FOLD:
            why = _checklist(about, hand)
            if about.card.deciding(hand.cards, hand.upcard) == about.place:
                why.add(paragraph(lessons.why_it_holds(about), theme.BRASS_LIGHT))
            else:
                why.add(paragraph(words.instead(about, hand), theme.BRASS_LIGHT))
        elif sitting.shows_rule and not action:
            why = column(_rule(sitting), paragraph(words.reason(hand), theme.BRASS_LIGHT), gap=4)
        shows_a_swap = about and not action and exact(hand).best.discard
        how_to_swap = [note(lessons.how_a_swap_works())] if shows_a_swap else []
        self._show(top, *how_to_swap, why, dealers, STRETCH)
        labels = (x for x in self._page.findChildren(QLabel) if x.isVisibleTo(self))
        said = [label.text() for label in labels if not dealers.isAncestorOf(label)]
        self.spoken = " ".join([*said, dealers.accessibleName()])

    def _show(self, *parts: Item) -> None:
        self._page.refill(column(*parts, gap=4 if zoom.compact else 8))
        self._scrolled.verticalScrollBar().setValue(0)


def _rule(sitting: Sitting) -> Box:
    """For a sitting that `shows_rule`: its theme's rule, or else the count for open hands."""
    if sitting.theme:
        order = lessons.what_comes_first(sitting.theme), lessons.what_comes_later(sitting.theme)
        return _checklist(sitting.theme, None).add(*map(note, filter(None, order)))
    head = tr("Count the cards in sight of the upcard's rank. Then go down the list:")
    steps = enumerate(lessons.counting_rule(sitting.table.buying), start=1)
    lines = (paragraph(f"{number}. {step}") for number, step in steps)
    return column(Label(head, Type.STRONG, wrap=True), *lines, gap=2)


def _checklist(about: Theme, hand: Position | None) -> Box:
    """The rule's conditions, each ticked or crossed if there is a hand to try it on."""
    body = column(Label(lessons.what_to_do(about), Type.STRONG, wrap=True), gap=2)
    for text, part in checklist(about.rule, about.card):
        # What is asked of a draw's four cards cannot be tried on a hand without them.
        is_moot = hand and part != part.play and part.draw and not part.discard(hand.cards)
        met = part.applies(hand.cards, hand.upcard) if hand and not is_moot else None
        sign, ink = {None: ("•", theme.IVORY), True: ("✓", theme.GAIN)}.get(met, ("✗", theme.LOSS))
        body.add(paragraph(f"{sign} {text}", ink))
    return body


def _score_and_lives(run: Run) -> Box:
    is_best = run.score > run.to_beat > 0
    score = Label(count(run.score), Type.DISPLAY, theme.BRASS_LIGHT if is_best else theme.IVORY)
    lives = Label("♥" * run.lives + "♡" * (LIVES - run.lives), Type.TITLE, theme.CORAL, RIGHT)
    lives.setAccessibleName(words.lives_left(run))
    best = Label(words.best_to_beat(run), Type.STRONG, theme.BRASS_LIGHT, RIGHT)
    return row(score, STRETCH, column(lives, best, gap=0))
