"""One hand, a step at a time, for someone who has never played."""

from contextlib import suppress
from enum import IntEnum, auto
from functools import partial

from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.study.sittings.themes import WALK
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page, WoodBar
from caribbean_desk.ui.kit.surfaces import Panel, Scrolled
from caribbean_desk.ui.shared.cards.felt_panel import FeltPanel
from caribbean_desk.ui.shared.cards.two_hands import TwoHands
from caribbean_desk.ui.text.language import isolated, tr
from caribbean_desk.ui.text.numbers import chips, count
from caribbean_desk.ui.text.poker import table_title
from engine.deal.actions import Move
from engine.deal.settlement import Stake, settle
from engine.hands.cards import parse_cards
from engine.hands.ranking import Category
from engine.tables.table import Bet, Table

_MINE = parse_cards("Js Jd 9h 6c 3s")
_DEALER = parse_cards("7c 7h Kd 4s Qh")
_WEAK_DEALER = parse_cards("Ac Td 8s 5d Qh")


class Step(IntEnum):
    ANTE = auto()
    DEAL = auto()
    DECISION = auto()
    SHOWDOWN = auto()
    NO_QUALIFY = auto()


class WalkScreen(Page):
    def __init__(self, context: Context, table: Table, then_play: bool = False) -> None:
        """`then_play` ends the walk at the table, rather than where it was opened."""
        title = f"{tr('One hand, step by step')} · {isolated(table_title(table.name))}"
        super().__init__(title, context.window.pop)
        self._context, self._table, self._bet = context, table, Bet(table.usual_ante)
        self.step, self._then_play = Step.ANTE, then_play
        self._move: Move | None = None
        self._hands = TwoHands(context.deck)
        self._counter, self._heading, self._text = note(), heading(), paragraph()
        words = Scrolled(column(self._counter, self._heading, self._text, STRETCH, margin=(8, 4)))
        felt = (
            row(margin=(18, 16))
            .add(self._hands, stretch=1)
            .add(Panel(column(words, margin=5), 310))
        )
        self._back = Button(tr("Previous"), partial(self._go, -1), "Left")
        self._moves = Choice[Move | None](
            tr("Your one decision"),
            {Move.FOLD: tr("Fold"), Move.RAISE: tr("Raise")},
            None,
            self._choose,
            "FR",
        )
        self._next = Button("", partial(self._go, 1), "Return", Look.MAIN)
        bar = row(STRETCH, self._back, self._moves, self._next, STRETCH, margin=(14, 8))
        self.fill(column(gap=0).add(FeltPanel(felt), stretch=1).add(WoodBar(bar)))

    def showEvent(self, event: QShowEvent) -> None:
        self._go(0)

    def _choose(self, move: Move | None) -> None:
        """As at the table: where a card can be bought, a choice waits for Lock."""
        self._move = move
        self._go(0 if self._table.buying else 1)

    def _go(self, steps: int) -> None:
        if self.step + steps > Step.NO_QUALIFY:
            with suppress(StorageError):
                Answers(self._context.store.database).record_pass(WALK)
            if self._then_play:
                self._context.navigator.play_solo(self._table)
            else:
                self._context.window.pop()
            return
        step = self.step = Step(self.step + steps)
        self._lay()
        title, *text = self._story()
        self._counter.say(tr("Step {number} of {all}", number=int(step), all=len(Step)))
        self._heading.say(title)
        self._text.say("\n\n".join(filter(None, text)))
        self.setFocus()
        self._back.setEnabled(step > Step.ANTE)
        deciding = step is Step.DECISION
        self._moves.setVisible(deciding)
        self._next.setVisible(not deciding or self._table.buying or self._move is not None)
        self._next.setEnabled(not deciding or self._move is not None)
        labels = {
            Step.ANTE: tr("Deal"),
            Step.NO_QUALIFY: tr("Play a hand") if self._then_play else tr("Done"),
        }
        if self._table.buying:
            labels[Step.DECISION] = tr("Lock")
        self._next.say(labels.get(step, tr("Next")))
        announce.announce(self, f"{title}. {self._text.text()}")

    def _lay(self) -> None:
        dealer = _WEAK_DEALER if self.step is Step.NO_QUALIFY else _DEALER
        if self.step is Step.ANTE:
            self._hands.lay((), None)
        else:
            self._hands.lay(_MINE, dealer[-1], dealer if self.step >= Step.SHOWDOWN else ())

    def _story(self) -> tuple[str, ...]:
        """A title, and then paragraphs."""
        table, bet = self._table, self._bet
        ante, stake = chips(bet.ante), chips(Move.RAISE.stake(bet))
        _, won = settle(table, bet, Move.RAISE, _MINE, _DEALER)
        match self.step:
            case Step.ANTE:
                return (
                    tr("The ante"),
                    tr("You play against the dealer, five cards each. The better poker hand wins."),
                    tr("A hand begins with a bet called the ante. Here it is {ante}.", ante=ante),
                    tr("No chips are at stake in practice."),
                )
            case Step.DEAL:
                return (
                    tr("The deal"),
                    tr("You see all your own cards. Two jacks make a pair."),
                    tr("Only one of the dealer's cards is face up. It is called the upcard."),
                )
            case Step.DECISION:
                swap = tr("At this table you may also swap one card, for a fee of one ante.")
                return (
                    tr("Your one decision"),
                    tr("Fold, and you lose the ante of {ante} at once.", ante=ante),
                    tr("Raise, and you bet {stake} more to see the dealer's hand.", stake=stake),
                    swap if table.buying else "",
                    tr("A pair is worth a raise. Choose Raise, then press Lock to confirm it.")
                    if table.buying
                    else tr("A pair is worth a raise."),
                )
            case Step.SHOWDOWN:
                folded = tr(
                    "You folded and lost {ante}. Here is what a raise would have done.", ante=ante
                )
                return (
                    tr("The showdown"),
                    folded if self._move is Move.FOLD else "",
                    tr("The dealer has ace-king or better, and so qualifies. Jacks beat sevens."),
                    tr(
                        "The ante wins {ante}. With a pair the raise pays {odds} to 1, which is "
                        "{prize}. Better hands are paid more.",
                        ante=ante,
                        odds=count(table.raise_pays[Category.PAIR]),
                        prize=chips(won.on(Stake.RAISE)),
                    ),
                    tr("If the dealer's hand had been better, you would have lost both bets."),
                )
        return (
            tr("Dealer does not qualify"),
            tr("Now suppose the dealer has less than ace-king, like this."),
            tr(
                "Then the ante wins {ante} and you just get your raise back, whatever you hold.",
                ante=ante,
            ),
            tr("That happens in more than four hands out of ten."),
        )
