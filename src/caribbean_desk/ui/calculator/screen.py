"""The calculator: any five cards and an upcard, and what each option is worth."""

import asyncio
from functools import partial

from PySide6.QtWidgets import QLineEdit

from caribbean_desk.play.game import shuffled_deck
from caribbean_desk.study.edges import fetch_card, known_card
from caribbean_desk.study.picking import GAP, LONGEST_TEXT, UPCARD, Fault, Letters, Picks, Typo
from caribbean_desk.ui.calculator.analysis import AnalysisPanel
from caribbean_desk.ui.calculator.bet_form import BetForm
from caribbean_desk.ui.calculator.deck_picker import DeckPicker
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Elided, Fitted, Label, named
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.shared.advice.looked_up import note_looked_up
from caribbean_desk.ui.shared.cards.felt_panel import CardPlace, CardRow, FeltPanel
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import card_name, card_sign, hand_name
from caribbean_desk.ui.text.tables import returns_in_brief
from engine.advice.position import MOST_SEEN, Position
from engine.hands.cards import HAND_SIZE, Card, Cards
from engine.hands.ranking import arranged
from engine.tables.table import Table


class CalculatorScreen(Page):
    gives_advice = True

    def __init__(self, context: Context, start: Position | None = None) -> None:
        self.bet_form = BetForm(context.store, context.window, context.tasks, start)
        super().__init__(tr("Calculator"), context.window.pop, self.bet_form)
        self.picks = Picks()
        self._typo: Typo | None = None
        self._said = ""

        places = range(len(self.picks.places))
        self.places = [CardPlace(context.deck, partial(self._take_back, at)) for at in places]
        self._hand_name = Elided("", Type.HEADING, theme.BRASS_LIGHT, CENTRE)
        self._prompt = Label(wrap=True)
        self.typed = named(QLineEdit(), tr("Five cards, then the upcard"))
        self.typed.setMinimumWidth(px(130))
        self.typed.setPlaceholderText(tr("Type cards: {example}", example=tr("As Kd 10c 5h 2s Qh")))
        self.typed.setMaxLength(LONGEST_TEXT + 1)  # One more, so that a cut is noticed.
        self._letters = Letters(
            tr("JQK", "the initials of jack, queen and king"),
            tr("cdhs", "the initials of clubs, diamonds, hearts and spades"),
        )
        self.marking = Button(tr("Mark as seen"), self._show, "Ctrl+E", Look.QUIET, on=False)
        self.deck_picker = DeckPicker(SmallCards(context.deck), self._pick)
        deal = Button(tr("Deal a hand at random"), self._deal, look=Look.MAIN)
        self.analysis = AnalysisPanel(deal)
        self.analysis.remark.say("\n".join(f"⚠ {x}" for x in self.bet_form.tables.unreadable))
        felt = row(gap=10, margin=(20, 17)).add(self._cards(), stretch=1)
        self.fill(FeltPanel(felt.add(self.analysis)))
        self.setFocusProxy(self.typed)

        self.typed.textEdited.connect(self._read_typed)
        self.typed.returnPressed.connect(self._finish_typing)
        self.bet_form.changed.connect(self._show)
        self._context = context
        self._fitting: dict[tuple[Table, int], asyncio.Task[None]] = {}
        if start:
            self._lay((*arranged(start.cards), start.upcard), start.seen)
        else:
            self._lay(())

    def _cards(self) -> Box:
        tags = [Fitted("", Type.SMALL, theme.BRASS_LIGHT, CENTRE) for _ in self.places]
        tags[UPCARD].say(tr("Upcard"))
        laid = column(self._hand_name, CardRow(self.places, 88, tags, last_apart=True), gap=0)
        entry = row(gap=6).add(self.typed, stretch=1)
        entry.add(
            Button(tr("Random"), self._deal, "Ctrl+R", Look.QUIET),
            Button(tr("Clear"), partial(self._lay, ()), "Ctrl+N", Look.QUIET),
        )
        prompt = row(gap=6).add(self._prompt, stretch=1).add(self.marking)
        parts = STRETCH, laid, STRETCH, prompt, self.deck_picker, STRETCH, entry, STRETCH
        return column(*parts, gap=3)

    def _deal(self) -> None:
        deck = shuffled_deck()
        self._lay((*arranged(deck[:HAND_SIZE]), deck[HAND_SIZE]))

    def _lay(self, cards: Cards, seen: Cards = ()) -> None:
        self.picks.lay(list(cards), seen)
        self.marking.setChecked(False)
        self.setFocus()
        self._show_picks()

    def _pick(self, card: Card) -> None:
        self._show_picks(self.picks.pick(card, as_seen=self.marking.isChecked()))

    def _take_back(self, place: int) -> None:
        self.picks.point_at(place)
        self.marking.setChecked(False)
        self._show_picks()

    def _show_picks(self, typo: Typo | None = None) -> None:
        self._typo, text = typo, self.picks.text(self._letters)
        self.typed.setText(text)
        if GAP in text:  # What is typed next fills the gap, as a click would.
            self.typed.setSelection(text.index(GAP), len(GAP))
        self._show()

    def _read_typed(self) -> None:
        self._typo = self.picks.type(self.typed.text(), self._letters)
        self._show()

    def _finish_typing(self) -> None:
        if not self._typo:
            self.typed.selectAll()  # Ready for the next hand to be typed over this one.
        elif self._typo.fault is Fault.UNFINISHED:
            self._typo = Typo(Fault.UNKNOWN, self._typo.word)
            self._show()

    def _show(self) -> None:
        self._show_cards()
        bet, problem = self.bet_form.bet(), ""
        if self._typo and self._typo.fault is not Fault.UNFINISHED:
            problem, position = _typo_sentence(self._typo), None
        elif isinstance(bet, str):
            problem, position = bet, None
        else:
            position = self.picks.position(self.bet_form.tables.value, bet)
        self.analysis.returns.say(returns_in_brief(self.bet_form.tables.value))
        said = f"⚠ {problem}" if problem else self._next_step()
        self._prompt.say(said, theme.LOSS if problem else theme.IVORY)
        if position:
            self._fetch_card(position.table, position.bet.ante)
            self.analysis.show_position(position)
            note_looked_up(self._context.store.settings, position)
            said = f"{self.analysis.advice.best.text()}. {self.analysis.advice.reason.text()}"
        else:
            invitation = tr(
                "Pick your five cards and the dealer's upcard, or type them, to see the exact "
                "value and chances of every option."
            )
            self.analysis.show_message(problem or invitation)
        if said != self._said:
            self._said = said
            announce.announce(self, said)

    def _fetch_card(self, table: Table, ante: int) -> None:
        """A custom table's rules are named once its card has been fitted."""

        async def fit() -> None:
            await fetch_card(self._context.store.settings, table, ante)
            self._show()

        if not known_card(table, ante) and (table, ante) not in self._fitting:
            for other in self._fitting.values():
                other.cancel()
            self._fitting = {(table, ante): self._context.tasks.spawn(fit(), self)}

    def _show_cards(self) -> None:
        cards = self.picks.places
        self.deck_picker.mark(cards, self.picks.seen)
        for place, card in enumerate(cards):
            what = card_name(card) if card else tr("empty")
            if place == UPCARD:
                name = tr("Upcard: {card}", card=what)
            else:
                name = tr("Your card {number}: {card}", number=place + 1, card=what)
            self.places[place].lay(card, name, ringed=place == self.picks.cursor)
        hand = tuple(filter(None, cards[:UPCARD]))
        self._hand_name.say(hand_name(hand) if len(hand) == HAND_SIZE else tr("Your hand"))

    def _next_step(self) -> str:
        if self.marking.isChecked():
            seen = len(self.picks.seen)
            return tr("Pick the cards that other players show: {count} so far.", count=seen)
        if None not in self.picks.places:
            return tr("Pick another upcard, or click a card above to change it.")
        if self.picks.cursor == UPCARD:
            return tr("Pick the dealer's upcard.")
        return tr("Pick your card {number} of 5.", number=count(self.picks.cursor + 1))


def _typo_sentence(typo: Typo) -> str:
    if typo.fault is Fault.REPEATED:
        return tr("The card {card} is there twice.", card=card_sign(Card.parse(typo.word)))
    if typo.fault is Fault.TOO_MANY:
        return tr("That is too many: five cards, then the upcard. Put + before any seen cards.")
    if typo.fault is Fault.TOO_MANY_SEEN:
        return tr("At most {most} cards can be seen.", most=MOST_SEEN)
    if typo.fault is Fault.AMBIGUOUS:
        parts = {"card": typo.word, "rank": typo.word[:-1]}
        return tr("“{card}” could be clubs or hearts. Write {rank}♣ or {rank}♥.", **parts)
    word = typo.word if len(typo.word) <= 12 else f"{typo.word[:12]}…"
    return tr(
        "“{word}” is not a card. Write a rank and a suit (c, d, h or s), as in 10h.", word=word
    )
