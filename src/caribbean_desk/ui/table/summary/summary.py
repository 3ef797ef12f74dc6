"""What covers the felt when a session is over: the room's finish, or the player's own review."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from caribbean_desk.play.seat import Seat
from caribbean_desk.storage.records.catalogue import Catalogue, HandFigures
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Elided, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.table.presenter.contest import winner
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.table.room.waiting import waiting_room_button
from caribbean_desk.ui.table.summary import finish
from caribbean_desk.ui.table.summary.review import COSTLIEST_SHOWN, Review, mistakes_among
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.policies import policy_in_words
from engine.session.view import Reveal

_MOST_DEALS_READ = 500


class Summary(Panel):
    def __init__(self, context: Context, seat: Seat, status: Status, venue: Venue) -> None:
        self._context, self._status, view = context, status, status.view
        self.title = Elided(winner(status) or tr("Session over"), Type.TITLE, theme.BRASS)
        self.text = paragraph(colour=theme.MUTED)
        self._pages = QStackedLayout()
        body = column(
            column(self.title, self.text, gap=0),
            gap=6,
            margin=(14, 6) if zoom.compact else (24, 14),
        )
        if venue.finish:
            body.add(venue.finish(view))
        super().__init__(body.add(self._pages, stretch=1), None, theme.BRASS_DARK)
        session = context.store.history.session_of(seat.game_id, view)
        hands = [] if session is None else Catalogue(context.store.database).of_session(session)
        if view.others:
            self._pages.addWidget(finish.Finish(status, self._every_deal(hands)))
            wrong = len(mistakes_among(hands))
            self._review_title = (
                tr_n("See {n} mistake", "See {n} mistakes", wrong) if wrong else tr("Your review")
            )
            self._turn = Button(
                self._review_title, self._turn_page, "V", Look.PLAIN if wrong else Look.QUIET
            )
            self._turn.setEnabled(bool(hands))
            tools = row(
                Button(tr("Copy as text"), self._copy, "C", Look.QUIET), self._turn, STRETCH
            )
            if seat.room and view.ending and view.ending.allows_rematch:
                tools.add(waiting_room_button(context, seat))
            body.add(tools)
        self._pages.addWidget(self._review(hands))
        self.refresh(status)

    def refresh(self, status: Status) -> None:
        view = status.view
        if view.next_table or view.next_policy:
            table, policy = view.next_table or view.table, view.next_policy or view.policy
            rules = " · ".join((table_title(table.name), *policy_in_words(policy)))
            self.text.say(tr("Next time: {rules}", rules=rules), theme.BRASS_LIGHT)
        elif status.view.policy.pot and not zoom.compact:
            self.text.say(tr("A tournament is mostly luck. Deciding well is not."))
        self.text.setVisible(bool(self.text.text()))

    def _every_deal(self, hands: Sequence[HandFigures]) -> list[Reveal]:
        """None in a match, which needs none, or if the player missed one or there are too many."""
        view = self._status.view
        if view.policy.deals or not view.hand - 1 == len(hands) <= _MOST_DEALS_READ:
            return []
        found = self._context.store.history.fetch([hand.id for hand in hands])
        return [found[each].reveal for each in sorted(found)]

    def _review(self, hands: Sequence[HandFigures]) -> QWidget:
        store, navigator, view = self._context.store, self._context.navigator, self._status.view
        ids, mistakes = [hand.id for hand in hands], [hand.id for hand in mistakes_among(hands)]
        found = store.history.fetch(mistakes[:COSTLIEST_SHOWN])
        review = Review(
            view,
            hands,
            [found[each] for each in mistakes if each in found],
            SmallCards(self._context.deck),
        )
        review.replay_wanted.connect(lambda hand: navigator.replay(ids, ids.index(hand)))
        review.practice_wanted.connect(partial(self._practise, mistakes))
        return review

    def _practise(self, hands: list[int]) -> None:
        from caribbean_desk.study.sittings.mistakes import OwnMistakes

        self._context.navigator.push("practice", OwnMistakes.among(self._context.store, hands))

    def _turn_page(self) -> None:
        self._pages.setCurrentIndex(1 - self._pages.currentIndex())
        self._turn.say(
            tr("Back to the places") if self._pages.currentIndex() else self._review_title
        )

    def _copy(self) -> None:
        self._context.window.copy(finish.as_text(self._status), tr("The result is copied."))
