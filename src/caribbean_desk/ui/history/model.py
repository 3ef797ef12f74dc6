"""The finished hands that pass a filter. Only their ids are held; rows are read as they show."""

import html
from functools import lru_cache
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, Qt, Signal

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.catalogue import Catalogue, Filter, SortKey
from caribbean_desk.storage.records.history import PastHand
from caribbean_desk.ui.history.words import hand_played_with
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import LEFT, RIGHT
from caribbean_desk.ui.kit.models import ROOT, TEXT_ROLES, VALUE_ROLE, Index
from caribbean_desk.ui.shared.cards.small import position_in_words
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import NOTHING_YET, chips, cost, decimal, gain, luck, moment
from caribbean_desk.ui.text.poker import (
    action_name,
    bonus_name,
    hand_name,
    outcome_name,
    side_bet_name,
    table_title,
)
from engine.deal.settlement import Stake
from engine.hands.cards import Card, Cards
from engine.hands.ranking import arranged
from engine.tables.side_bets import SideKind

COLUMNS = tuple(SortKey)
FIGURES = (SortKey.ANTE, SortKey.SIDE_BETS, SortKey.NET, SortKey.LUCK, SortKey.SKILL, SortKey.COST)

_ROLES = {VALUE_ROLE, Qt.ItemDataRole.ToolTipRole, *TEXT_ROLES}
_PAGE = 16
_PAGES_KEPT = 16


class HandCell(Struct, frozen=True):
    text: str = ""
    colour: str = theme.IVORY
    detail: str = ""
    """A second line."""
    cards: Cards = ()
    """Shown in place of the text."""
    upcard: Card | None = None

    def __str__(self) -> str:
        cards = position_in_words(self.cards, self.upcard)
        return ", ".join(filter(None, (self.text, self.detail, cards)))


def _titles() -> dict[SortKey, str]:
    return {
        SortKey.PLAYED: tr("Played"),
        SortKey.TABLE: tr("Table"),
        SortKey.HAND: tr("Your cards"),
        SortKey.DEALER: tr("Dealer"),
        SortKey.ANTE: tr("Ante"),
        SortKey.MOVE: tr("Decision"),
        SortKey.OUTCOME: tr("Outcome"),
        SortKey.SIDE_BETS: tr("Side bets"),
        SortKey.NET: tr("Net"),
        SortKey.LUCK: tr("Luck"),
        SortKey.SKILL: tr("Skill"),
        SortKey.COST: tr("Cost"),
    }


class HistoryModel(QAbstractTableModel):
    failed = Signal(object)
    """With the `StorageError`, which cannot be raised through Qt's painting."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.wanted, self.key, self.descending = Filter(), SortKey.PLAYED, True
        self.ids: list[int] = []
        self.total = 0
        """Before filtering. A room's hand may end while the list is open."""
        self.titles = _titles()
        self._history, self._catalogue = store.history, Catalogue(store.database)
        self._page = lru_cache(_PAGES_KEPT)(self._read_page)

    def show(self, wanted: Filter) -> None:
        ids = self._catalogue.find(wanted, self.key, self.descending)
        self.total = len(ids) if wanted == Filter() else self._catalogue.count()
        self.wanted = wanted
        self._reset(ids)

    def reread(self) -> None:
        self._page.cache_clear()

    def forget(self) -> None:
        """Free the ids now, since the page cache keeps this model alive in a reference cycle."""
        self._reset([])

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.key, self.descending = COLUMNS[column], order == Qt.SortOrder.DescendingOrder
        self.show(self.wanted)

    def cell(self, row: int, key: SortKey) -> HandCell:
        page, place = divmod(row, _PAGE)
        return self._page(page)[place].get(key, HandCell())

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in _ROLES or not index.isValid():
            return None
        cell = self.cell(index.row(), COLUMNS[index.column()])
        if role == Qt.ItemDataRole.ToolTipRole:
            tip = cell.text if cell.cards else str(cell) if cell.detail else None
            # A tooltip cannot be told to stay plain, and a name may look like markup.
            return tip and f"<nobr>{html.escape(tip)}</nobr>"
        return cell if role == VALUE_ROLE else str(cell)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(COLUMNS):
            return None
        key = COLUMNS[section]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return RIGHT if key in FIGURES else LEFT
        if role == Qt.ItemDataRole.DisplayRole and key is self.key:
            return f"{self.titles[key]} {'▾' if self.descending else '▴'}"
        return self.titles[key] if role in TEXT_ROLES else None

    def _reset(self, ids: list[int]) -> None:
        self.beginResetModel()
        self.ids = ids
        self.reread()
        self.endResetModel()

    def _read_page(self, page: int) -> list[dict[SortKey, HandCell]]:
        ids = self.ids[page * _PAGE : (page + 1) * _PAGE]
        try:
            hands = self._history.fetch(ids)
        except StorageError as error:
            hands = {}
            self.failed.emit(error)
        return [_cells(hands[each]) if each in hands else {} for each in ids]


def _cells(hand: PastHand) -> dict[SortKey, HandCell]:
    mine, dealer = hand.reveal.mine, hand.reveal.dealer
    number = tr("Hand {number}", number=hand.reveal.hand)
    if not hand.counted:  # The room's other seat is in this file too.
        number += f" · {tr('not counted')}"
    sides = [(bonus_name(hand.table), mine.ledger.on(Stake.BONUS))] if mine.bet.bonus else []
    sides += [(side_bet_name(SideKind(side.kind)), side.net) for side in mine.ledger.side_bets]
    sides += [(tr("Pot"), each.net) for each in mine.ledger.entries if each.kind == Stake.POT]
    nets = [tr("{bet}: {net}", bet=name, net=chips(net, signed=True)) for name, net in sides]
    stand_in = tr("by a stand-in") if mine.stand_in else ""
    return {
        SortKey.PLAYED: HandCell(moment(hand.played_at), detail=number),
        SortKey.TABLE: HandCell(table_title(hand.table.name), detail=hand_played_with(hand)),
        SortKey.HAND: HandCell(hand_name(mine.cards), cards=arranged(mine.cards)),
        SortKey.DEALER: HandCell(hand_name(dealer), cards=arranged(dealer), upcard=dealer[-1]),
        SortKey.ANTE: HandCell(chips(mine.bet.ante)),
        SortKey.SIDE_BETS: HandCell(nets[0] if nets else "", detail=" · ".join(nets[1:])),
        SortKey.MOVE: HandCell(action_name(mine.action), detail=stand_in),
        SortKey.OUTCOME: HandCell(outcome_name(mine.outcome), detail=hand_name(mine.final)),
        SortKey.NET: HandCell(gain(mine.ledger.net), theme.tone(mine.ledger.net)),
        SortKey.LUCK: HandCell(luck(mine.luck)),
        SortKey.SKILL: HandCell(gain(mine.skill), theme.MUTED),
        SortKey.COST: _cost_cell(hand),
    }


def _cost_cell(hand: PastHand) -> HandCell:
    """In antes, so that mistakes at different stakes compare."""
    mine = hand.reveal.mine
    if not mine.is_mistake:
        right = tr("Right", "a decision") if mine.cost else tr("Best")
        return HandCell(right if mine.is_judged else NOTHING_YET, theme.MUTED)
    share = tr("{antes} antes", antes=decimal(float(mine.cost) / mine.bet.ante, 2))
    if hand.corrected:
        return HandCell(f"✓ {share}", theme.GAIN, tr("Corrected", "a mistake"))
    return HandCell(f"⚠ {share}", theme.LOSS, tr("{balance} chips", balance=cost(mine.cost)))
