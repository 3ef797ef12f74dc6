"""The ten hands of poker, with pictures, and how ties are broken."""

from contextlib import suppress

from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.study.sittings.themes import RANKING
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Divider, Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.shared.cards.strip import card_strip
from caribbean_desk.ui.text.language import isolated, tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import category_name, table_title
from engine.hands.cards import parse_cards
from engine.hands.ranking import category_of, strength
from engine.tables.table import Table


def _hands() -> dict[str, str]:
    """From the best down."""
    return {
        "Ah Kh Qh Jh Th": tr("Ace, king, queen, jack and ten, all of one suit."),
        "9s 8s 7s 6s 5s": tr("Five in a row, all of one suit. The higher top card wins."),
        "Qs Qh Qd Qc 4h": tr("Four of one rank. The higher four wins."),
        "Ks Kd Kc 7h 7s": tr("Three of one rank and two of another. The higher three wins."),
        "Ad Jd 8d 6d 2d": tr("Five of one suit. Compare the highest cards, then the next."),
        "Tc 9h 8s 7d 6c": tr("Five in a row, of any suits. The higher top card wins."),
        "8s 8h 8c Kd 3s": tr("Three of one rank. The higher three wins."),
        "Js Jd 5h 5c As": tr("Two pairs. Compare the higher pair, the lower, then the odd card."),
        "9h 9c Ad 7s 4c": tr("Two of one rank. Compare the pairs, then the other cards."),
        "As Kd 9h 6c 3d": tr("None of the above. The dealer needs ace-king to qualify."),
    }


def _ties() -> list[tuple[str, str, str]]:
    return [
        (
            "8s 8h Ad 7c 3s",
            "8d 8c Kh Qs Jd",
            tr("Equal pairs: the highest other card, the kicker, wins."),
        ),
        ("As Kh 9d 6c 4s", "Ad Kc 9h 6s 3d", tr("Every card counts, down to the fifth.")),
        (
            "6h 5c 4d 3s 2h",
            "5s 4h 3c 2d As",
            tr("An ace may be low, in the lowest straight. Q-K-A-2-3 is not a straight."),
        ),
        ("Qs Qd 9s 5h 2c", "Qh Qc 9d 5s 2d", tr("Suits never break a tie. These two are equal.")),
    ]


class RankingScreen(Page):
    def __init__(self, context: Context, table: Table) -> None:
        done = Button(tr("Done"), self._finish, "Return", Look.MAIN)
        title = f"{tr('The ten hands')} · {isolated(table_title(table.name))}"
        super().__init__(title, context.window.pop, done)
        self._context = context
        caption = Label(tr("The raise pays"), Type.SMALL, theme.MUTED, RIGHT)
        hands = column(row(heading(tr("Best hand first")), caption), gap=4, margin=(12, 8))
        for cards, text in zip(map(parse_cards, _hands()), _hands().values(), strict=True):
            strip, category = card_strip(context.deck, cards, 32, 0.9), category_of(strength(cards))
            words = column(Label(category_name(category), Type.STRONG), note(text), gap=1)
            odds = tr("{odds} to 1", odds=count(table.raise_pays[category]))
            line = row(strip, gap=12).add(column(STRETCH, words, STRETCH), stretch=1)
            hands.add(line.add(Label(odds, Type.STRONG, theme.BRASS)))
        small, ties = SmallCards(context.deck), column(heading(tr("Breaking ties")), margin=(12, 8))
        for better, worse, text in _ties():
            one, other = parse_cards(better), parse_cards(worse)
            sign = Label(
                "=" if strength(one) == strength(other) else ">", Type.HEADING, theme.BRASS
            )
            pictures = row(small.picture(one), sign, small.picture(other), STRETCH, gap=5)
            ties.add(Divider(), pictures, paragraph(text))
        self._list = Scrolled(hands.add(STRETCH))
        panels = row(margin=10).add(Panel(column(self._list, margin=3)), stretch=1)
        self.fill(panels.add(Panel(column(Scrolled(ties.add(STRETCH)), margin=3), 304)))
        self.setFocusProxy(self._list)  # For the arrow keys.

    def showEvent(self, event: QShowEvent) -> None:
        hands = (
            f"{category_name(category_of(strength(parse_cards(cards))))}: {text}"
            for cards, text in _hands().items()
        )
        announce.announce(self, " ".join([f"{tr('The ten hands')}.", *hands]))

    def _finish(self) -> None:
        with suppress(StorageError):
            Answers(self._context.store.database).record_pass(RANKING)
        self._context.window.pop()
