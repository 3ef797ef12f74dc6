"""The replay of one past hand: the cards, both advisers' values and the itemised result."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from caribbean_desk.play.transcript import Transcript
from caribbean_desk.storage.records.history import PastHand
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.history.words import hand_played_with, player_name
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import Elided, Label, note
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Divider, Panel, Refilled, Scrolled
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.shared.advice.panel import AdvicePanel
from caribbean_desk.ui.shared.advice.result_panel import ResultPanel
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.shared.cards.two_hands import TwoHands
from caribbean_desk.ui.text.language import isolated, tr
from caribbean_desk.ui.text.numbers import count, gain, moment
from caribbean_desk.ui.text.poker import card_sign, hand_name, move_made, table_title
from caribbean_desk.ui.text.reasons import cost_headline
from engine.advice.review import Result
from engine.chips import Chips
from engine.deal.settlement import Ledger
from engine.hands.ranking import arranged
from engine.tables.side_bets import WHOLE, SideKind
from engine.tables.table import Table

_PANEL, _WIDE = 310, 1020


def open_hand(context: Context, ids: Sequence[int], place: int) -> "ReplayScreen | None":
    """Replay one of these hands, from which the player can step to the others."""
    if not (hand := _fetch(context, ids[place])):
        return None
    screen = ReplayScreen(context, ids, place, hand)
    context.window.push(screen)
    screen.announce_hand()
    return screen


def _fetch(context: Context, hand_id: int) -> PastHand | None:
    hand = context.store.history.fetch([hand_id]).get(hand_id)
    if hand is None:
        context.window.tell(tr("That hand has been erased in another window."))
    return hand


class ReplayScreen(Page):
    moved = Signal(int)
    """With the place, among the ids, of the hand now shown."""

    def __init__(self, context: Context, ids: Sequence[int], place: int, hand: PastHand) -> None:
        self._earlier = Button(tr("Previous"), lambda: self._step(-1), "Left", Look.QUIET)
        self._later = Button(tr("Next"), lambda: self._step(1), "Right", Look.QUIET)
        self._counter = Label(colour=theme.MUTED)
        super().__init__("", context.window.pop, self._counter, self._earlier, self._later)
        self.setAccessibleName(tr("Replay"))
        self._context, self._ids, self._place, self.hand = context, ids, place, hand
        self.felt, self.advice, self.result = TwoHands(context.deck), AdvicePanel(), ResultPanel()
        moments = {False: tr("The deal"), True: tr("The showdown")}
        self._showdown = Choice(tr("Moment"), moments, True, lambda _: self._lay(), "12")
        self._copy = Button(tr("Copy this hand"), self._copy_line, "C")
        self._about_copy = note()
        self._small, self._others = SmallCards(context.deck), Refilled()
        table = column(margin=10).add(self.felt, stretch=1).add(self._showdown)
        felt = Panel(table, edge=theme.BRASS_DARK, fill=theme.FELT)
        options = column(self.advice, STRETCH, self._copy, self._about_copy, margin=12)
        result = column(self.result, self._others, STRETCH, margin=12)
        self._panels = row(gap=8).add(Panel(result), Panel(options), stretch=1)
        self._beside = Scrolled(self._panels)
        self.fill(row(margin=10).add(felt, stretch=1).add(self._beside))
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The two panels stand side by side if there is room, and else one over the other."""
        wide, direction = self.width() >= px(_WIDE), Box.Direction
        self._panels.setDirection(direction.LeftToRight if wide else direction.TopToBottom)
        self._beside.setFixedWidth(px(_PANEL) * (2 if wide else 1) + px(16))

    def announce_hand(self) -> None:
        mine = self.hand.reveal.mine
        story = (self.title.text(), hand_name(mine.final), gain(mine.ledger.net))
        announce.announce(self, ". ".join((*story, cost_headline(mine))))

    def _step(self, by: int) -> None:
        if hand := _fetch(self._context, self._ids[self._place + by]):
            self.hand, self._place = hand, self._place + by
            self._show()
            self.announce_hand()
            self.moved.emit(self._place)

    def _show(self) -> None:
        hand, mine = self.hand, self.hand.reveal.mine
        place = isolated(table_title(hand.table.name)), hand_played_with(hand)
        number = tr("Hand {number}", number=hand.reveal.hand)
        self.title.say(" · ".join(filter(None, (number, moment(hand.played_at), *place))))
        self._counter.say(f"{count(self._place + 1)} / {count(len(self._ids))}")
        self._earlier.setEnabled(self._place > 0)
        self._later.setEnabled(self._place < len(self._ids) - 1)
        self._lay()
        self.felt.lay_seen(position := hand.reveal.position(hand.table), marked=True)
        self.advice.show_position(position, mine.action)
        self.result.show_hand(hand.table, hand.reveal)
        others = Label(tr("The other seats"), Type.STRONG, theme.BRASS)
        self._others.refill(column(Divider(), others, _other_seats(hand, self._small)))
        self._others.setVisible(bool(hand.reveal.others))
        self._copy.setEnabled(hand.deck is not None)
        self._about_copy.say(
            tr("You can play it again with the command caribbean-desk replay.")
            if hand.deck
            else tr("Only a hand that you played alone can be copied.")
        )

    def _lay(self) -> None:
        dealer, mine = self.hand.reveal.dealer, self.hand.reveal.mine
        if self._showdown.value:
            self.felt.lay(mine.final, dealer[-1], dealer, _move_in_words(mine))
        else:
            self.felt.lay(mine.cards, dealer[-1])

    def _copy_line(self) -> None:
        hand, mine = self.hand, self.hand.reveal.mine
        assert hand.deck is not None
        meter = _meter_before(hand.table, mine.ledger)
        line = Transcript(hand.table, hand.deck, ((mine.bet, mine.action),), meter)
        self._context.window.copy(f"{line}\n", tr("The hand is copied."))


def _other_seats(hand: PastHand, small: SmallCards) -> Box:
    """What the reveal showed of each other seat that played."""
    seats = column(gap=3)
    for other in hand.reveal.others:
        name = Elided(player_name(hand.names.of(other.seat), other.companion), Type.STRONG)
        net = Label(gain(other.ledger.net), Type.STRONG, theme.tone(other.ledger.net))
        played = note(f"{hand_name(other.final)} · {move_made(other.move)}")
        cards = row(small.picture(arranged(other.final))).add(played, stretch=1)
        seats.add(row().add(name, stretch=1).add(net), cards)
    return seats


def _move_in_words(mine: Result) -> str:
    if mine.action.discard is None:
        return move_made(mine.action.move)
    (bought,) = set(mine.final) - set(mine.cards)
    return tr("Swapped {old} for {new}", old=card_sign(mine.action.discard), new=card_sign(bought))


def _meter_before(table: Table, ledger: Ledger) -> Chips | None:
    """The least meter that gives a solo hand its jackpot prize. History does not keep the meter."""
    for result in ledger.side_bets:
        side = table.side_bet(SideKind(result.kind))
        if side and side.meter and result.hand and (share := side.meter.shares[result.hand]):
            from_meter = result.net - side.net(result.stake, result.hand, 0)
            at_the_deal = -(-from_meter * WHOLE // share)
            return max(at_the_deal - side.contribution(result.stake), side.meter.reset)
    return None
