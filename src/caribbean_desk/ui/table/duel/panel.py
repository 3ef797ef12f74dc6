"""Beside the cards: what a duel is, then each hand's stakes, then its right answer and why."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from caribbean_desk.storage.records.duels import Duels
from caribbean_desk.ui.art.pictures import portrait
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, around, rounded, write
from caribbean_desk.ui.kit.labels import CENTRE, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Item, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type, px, zoom
from caribbean_desk.ui.shared.advice.dealers import HundredDealers
from caribbean_desk.ui.table.duel import words
from caribbean_desk.ui.table.duel.presenter import DuelPresenter, DuelStep
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.companions import about_companion, record_against
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, count
from caribbean_desk.ui.text.poker import action_name
from caribbean_desk.ui.text.reasons import why_it_is_best
from caribbean_desk.ui.text.strategy import rule_feedback
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.deal.actions import Action
from engine.session.result import Answer


class DuelPanel(Panel):
    def __init__(self, context: Context, is_challenge: bool) -> None:
        self._is_challenge = is_challenge
        self._context, self._page = context, Refilled()
        self._scrolled = Scrolled(column(self._page, margin=(9, 2)))
        self._shown: object = None
        self._has_much_to_read = True
        super().__init__(
            column(self._scrolled, margin=5), None, theme.BRASS_DARK, theme.NIGHT, 0.85
        )

    @property
    def spoken(self) -> str:
        pictures = self._page.findChildren(HundredDealers)
        labels = (each for each in self._page.findChildren(QLabel) if each.isVisibleTo(self))
        said = [at.text() for at in labels if not any(p.isAncestorOf(at) for p in pictures)]
        return "\n".join([*said, *(at.accessibleName() for at in pictures if at.isVisibleTo(self))])

    def refresh(self, presenter: DuelPresenter) -> None:
        status, step, position = presenter.status, presenter.step, presenter.position
        company = [other.companion for other in status.view.others]
        if self._shown == (shown := (step, position, company, zoom.compact)):
            return
        self._shown = shown
        self._has_much_to_read = step in (DuelStep.INTRODUCTION, DuelStep.VERDICT)
        self.update()
        if step is DuelStep.VERDICT and position:
            parts = _verdict(position, presenter.my_answer)
        elif step is DuelStep.CHOICES:
            parts = [STRETCH, _centred(tr("And the best play is…"), Type.HEADING), STRETCH]
        else:
            parts = _stakes(status) if step is DuelStep.QUESTION else self._introduction(status)
        self._page.refill(column(*parts, gap=3 if zoom.compact else 8))
        self._scrolled.verticalScrollBar().setValue(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._has_much_to_read:
            super().paintEvent(event)

    def _introduction(self, status: Status) -> list[Item]:
        view, title = status.view, tr("The same cards for everybody")
        if self._is_challenge:
            title = tr("{name} challenges you", name=status.name_of(view.others[0].seat))
        rules = tr(
            "Twelve hands, chosen to make you think. The best play scores 1 point, then 2, "
            "then 3. There is no luck and no hurry."
        )
        ante = chips(view.table.usual_ante)
        stakes = tr("Nothing is staked. Plays are valued at an ante of {ante}.", ante=ante)
        parts: list[Item] = [heading(title), paragraph(rules), note(stakes)]
        rivals = [other.companion for other in status.view.others if other.companion]
        records = Duels(self._context.store.database).records() if rivals else {}
        for rival in rivals:
            about = f"{about_companion(rival)} {record_against(rival, records[rival])}"
            picture = portrait(rival, 84 if len(rivals) == 1 else 28)
            parts.append(row(picture).add(paragraph(about, theme.MUTED), stretch=1))
        return [STRETCH, *parts, STRETCH]


def explanation(position: Position, chosen: Action | None) -> Box:
    solution, dealers = both_advisers(position)[0], HundredDealers()
    dealers.show_answer(position, chosen)
    reason = paragraph(rule_feedback(position, solution) or why_it_is_best(solution))
    return column(reason, dealers, gap=3 if zoom.compact else 8)


def _verdict(position: Position, mine: Answer | None) -> list[Item]:
    best = action_name(both_advisers(position)[0].best)
    said, ink = tr("Best: {action}", action=best), theme.BRASS_LIGHT
    if mine and mine.points:
        said, ink = tr("Right! +{points}", points=count(mine.points)), theme.GAIN
    elif mine:
        said, ink = tr("Missed. Best: {action}", action=best), theme.LOSS
    top = Label(said, Type.HEADING, ink, wrap=True)
    return [STRETCH, top, explanation(position, mine.action if mine else None), STRETCH]


def _stakes(status: Status) -> list[Item]:
    view = status.view
    worth = view.policy.points[view.hand - 1]
    return [
        STRETCH,
        Drawing(partial(_paint_medal, worth), 80 if zoom.compact else 130),
        _centred(words.points(worth), Type.TITLE),
        _centred(words.closeness(view), Type.BODY, theme.MUTED),
        _centred(words.what_is_needed(status), Type.STRONG, theme.IVORY),
        STRETCH,
    ]


def _centred(text: str, style: Type, ink: str = theme.BRASS_LIGHT) -> Label:
    return Label(text, style, ink, CENTRE, wrap=True)


def _paint_medal(worth: int, painter: QPainter, where: QRectF) -> None:
    """As on the ladder, a dearer hand's is larger."""
    size = where.height() * min(0.55 + 0.15 * worth, 1) - px(4)
    medal, inset = around(where.center(), size, size), size * 0.08
    rounded(painter, medal, size / 2, theme.BRASS, theme.BRASS_DARK, px(3))
    rounded(painter, medal.adjusted(inset, inset, -inset, -inset), size / 2, None, theme.BRASS_DARK)
    write(painter, medal, count(worth), Type.DISPLAY, round(size * 0.58), theme.INK)
