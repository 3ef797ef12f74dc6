"""The end of a duel: who has won, and then the twelve hands with who got each."""

from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from caribbean_desk.play.challenge_seat import ChallengeSeat
from caribbean_desk.play.seat import Seat
from caribbean_desk.play.solo import CompanionGame
from caribbean_desk.storage.records.duels import Duels
from caribbean_desk.study.rating import level_at
from caribbean_desk.ui.art.pictures import portrait
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Elided, Fitted, Label, named
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Grid, Item, column, row
from caribbean_desk.ui.kit.surfaces import Centred, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.table.duel import words
from caribbean_desk.ui.table.duel.challenge import copy_challenge
from caribbean_desk.ui.table.duel.panel import explanation
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.table.room.waiting import waiting_room_button
from caribbean_desk.ui.text.clubs import points
from caribbean_desk.ui.text.companions import record_against
from caribbean_desk.ui.text.language import isolated, tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import action_name
from caribbean_desk.ui.text.rating import level_name
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.deal.actions import Action
from engine.hands.ranking import arranged
from engine.session.result import Answer, Standing
from engine.session.standings import own_standing
from engine.session.state import Ending

_MOST_SPELT_OUT = 3
"""With more players than this, a wrong answer is only a cross."""


class DuelFinish(Panel):
    def __init__(self, context: Context, seat: Seat, status: Status, venue: Venue) -> None:
        self._context, self._status, view = context, status, status.view
        mine = own_standing(view)
        style = (
            (Type.DISPLAY, theme.BRASS_LIGHT) if mine and mine.won else (Type.TITLE, theme.IVORY)
        )
        self.title = Fitted(words.headline(status), *style, CENTRE)
        self.spoken = self.title.text()
        self._pages = QStackedLayout()
        self._pages.addWidget(Scrolled(self._celebration(seat, venue)))
        look = Look.PLAIN if venue.finish else Look.MAIN
        self._turn = Button(
            tr("See the hands"), self._turn_page, "V" if venue.finish else "Return", look
        )
        self._turn.setEnabled(bool(view.answered))
        tools = row(STRETCH, self._turn, gap=6)
        if view.ending is Ending.MATCH and mine:
            is_reply = isinstance(seat, ChallengeSeat)
            text = tr("Send your result") if is_reply else tr("Challenge a friend")
            send = partial(copy_challenge, context, view, is_reply)
            tools.add(Button(text, lambda: context.tasks.spawn(send(), owner=self), "C"))
        if seat.game_id == CompanionGame.DUEL.id:
            choose = partial(context.navigator.choose_companions, CompanionGame.DUEL)
            tools.add(Button(tr("Another opponent"), choose, "K"))
        if seat.room and view.ending and view.ending.allows_rematch:
            tools.add(waiting_room_button(context, seat))
        body = column(gap=4, margin=(10, 6)).add(self._pages, stretch=1).add(tools.add(STRETCH))
        super().__init__(body, None, theme.BRASS_DARK, theme.NIGHT, 0.88)

    def _celebration(self, seat: Seat, venue: Venue) -> Box:
        status, view = self._status, self._status.view
        records = Duels(self._context.store.database).records()
        rivals = [each.companion for each in view.result if each.companion and view.me.answers]
        lines = [
            words.tribute(view),
            *(record_against(at, records[at]) for at in rivals[: 2 if zoom.compact else None]),
        ]
        in_room = self._context.rooms.seat if seat.room else None
        if in_room and (won := in_room.club_half_points) is not None:
            lines.insert(0, tr("Club points won: {points}.", points=points(won)))
        if isinstance(seat, ChallengeSeat) and seat.was_played_before:
            friend = status.name_of(view.others[0].seat)
            lines.append(
                tr("{name} has played the same hands. Your first answers count.", name=friend)
            )
        if not venue.finish and (level := level_at(self._context.store, view.table)):
            lines.append(tr("Your level at this table: {level}.", level=level_name(level)))
        notes = [Label(line, colour=theme.MUTED, align=CENTRE, wrap=True) for line in lines if line]
        scores = (f"{words.place(status, at)}, {words.points(at.points)}." for at in view.result)
        self.spoken = "\n".join([self.spoken, *scores, *filter(None, lines)])
        podium = row(
            STRETCH, *map(self._place, view.result), STRETCH, gap=26 if zoom.compact else 40
        )
        strip: list[Item] = [venue.finish(view)] if venue.finish else []
        gap = 2 if zoom.compact else 10
        return column(*strip, STRETCH, self.title, podium, *notes, STRETCH, gap=gap)

    def _place(self, standing: Standing) -> Box:
        ink = theme.BRASS_LIGHT if standing.won else theme.MUTED
        name = isolated(words.place(self._status, standing)) + self._status.stars_of(standing)
        score = row(STRETCH, gap=4)
        if standing.companion and len(self._status.view.result) <= _MOST_SPELT_OUT:
            score.add(portrait(standing.companion, 48 if zoom.compact else 72))
        score.add(Label(count(standing.points), Type.DISPLAY, ink), STRETCH)
        return column(score, Elided(name, Type.STRONG, ink, CENTRE), gap=0)

    def _hands(self) -> QWidget:
        status, view, small = self._status, self._status.view, SmallCards(self._context.deck)
        names = (Elided(words.place(status, at), Type.STRONG, align=CENTRE) for at in view.result)
        headings = tr("Cards and upcard"), tr("Best play")
        titles = (Fitted(heading, Type.STRONG, align=CENTRE) for heading in headings)
        lines: list[tuple[Item, ...]] = [(None, *titles, *names)]
        has_room = len(view.result) <= _MOST_SPELT_OUT
        for at, position in enumerate(view.positions):
            mine = next(iter(view.me.answers[at:]), Answer(None))
            best = action_name(both_advisers(position)[0].best)
            why = Button(best, partial(self._explain, position, mine.action), look=Look.QUIET)
            cards = small.picture(arranged(position.cards), position.upcard)
            why.setAccessibleDescription(cards.accessibleName())
            worth = view.policy.points[at]
            value = named(Label(f"+{count(worth)}", Type.STRONG, theme.BRASS), words.points(worth))
            marks = (self._mark(each, at) for each in view.result)
            lines.append((value if has_room else None, cards, why, *marks))
        hint = Label(tr("Press a best play to see why."), Type.SMALL, theme.MUTED, CENTRE)
        grid = Grid(*lines, gap=(4, 0), wide=2)
        for number in range(len(view.result)):
            grid.setColumnStretch(3 + number, 1)
        return Scrolled(
            column(Centred(column(hint, grid, gap=2), 380 + 100 * len(view.result)), STRETCH)
        )

    def _mark(self, standing: Standing, at: int) -> Label:
        answer = next(iter(standing.answers[at:]), Answer(None))
        is_spelt = not answer.points and len(self._status.view.result) <= _MOST_SPELT_OUT
        sign, ink = ("✓", theme.GAIN) if answer.points else ("✗", theme.LOSS)
        text = f"{sign} {words.choice(answer)}" if is_spelt else sign
        mark = Fitted(text, Type.STRONG if is_spelt else Type.HEADING, ink, CENTRE)
        name, scored = words.place(self._status, standing), words.points(answer.points)
        mark.setAccessibleName(f"{name}: {words.choice(answer)}, {scored}")
        mark.setToolTip(words.choice(answer))
        return mark

    def _explain(self, position: Position, chosen: Action | None) -> None:
        title = tr("Best: {action}", action=action_name(both_advisers(position)[0].best))
        cards = SmallCards(self._context.deck).picture(arranged(position.cards), position.upcard)
        why = column(row(cards, STRETCH), explanation(position, chosen), gap=3)
        self._context.tasks.spawn(
            self._context.window.ask(title, "", [tr("Close")], why), owner=self
        )

    def _turn_page(self) -> None:
        if self._pages.count() == 1:
            self._pages.addWidget(self._hands())
        self._pages.setCurrentIndex(1 - self._pages.currentIndex())
        self._turn.set_look(Look.PLAIN)
        self._turn.say(
            tr("Back to the result") if self._pages.currentIndex() else tr("See the hands")
        )
