"""A table's prices, strategy card and stakes: stored, remembered, or counted in a child process.

All of them depend only on a table's `Gains`, so they are remembered by those, not by its name.
Under a cap the gains depend on the ante. Where none is given, it is the table's usual one.
"""

import hashlib
from contextlib import suppress
from functools import lru_cache
from typing import Any

from caribbean_desk.storage.codec import encode
from caribbean_desk.storage.records.settings import Setting, Settings
from caribbean_desk.study.child import Child, CountFailed, in_child
from engine.advice.counts import Count, Gains, Report, gains_of, unwatched
from engine.advice.edge import Edge, count_deals, priced, recount, stored_count
from engine.chips import Chips
from engine.practice.stakes import Stakes, measure_stakes, stored_stakes
from engine.session.state import Session
from engine.strategy.card import StrategyCard, fitted_card, stored_card
from engine.tables.table import LARGEST_ANTE, RAISE_ANTES, Bet, Table

_CHART_STEPS = 12

_cards: dict[Gains, StrategyCard] = {}


def ante_in_use(table: Table, session: Session | None) -> Chips:
    """That of a solo session's last hand, or else the one that the table first offers."""
    last = session.last.results[0].bet.ante if session and session.last else 0
    return table.usual_ante if table.objection(Bet(last)) else last


def remembered_count(settings: Settings, gains: Gains) -> Count | None:
    count: Count | None = stored_count(gains) or settings[_setting(Count, gains)]
    return count


async def compute_count(settings: Settings, gains: Gains, on_progress: Report) -> Count:
    """Count afresh and remember it. Cancelling this ends the child."""
    count = await in_child(count_deals, gains, on_progress=on_progress)
    settings[_setting(Count, gains)] = count
    return count


def remembered_edge(settings: Settings, table: Table, ante: Chips | None = None) -> Edge | None:
    """A built-in table's is always there."""
    count = remembered_count(settings, _gains(table, ante))
    return priced(count, table, ante or table.usual_ante) if count else None


async def compute_edge(
    settings: Settings, table: Table, on_progress: Report = unwatched, ante: Chips | None = None
) -> Edge:
    count = await compute_count(settings, _gains(table, ante), on_progress)
    return priced(count, table, ante or table.usual_ante)


def known_card(table: Table, ante: Chips | None = None) -> StrategyCard | None:
    """A built-in table's card, or one that has been fetched or fitted since the program started."""
    gains = _gains(table, ante)
    return stored_card(gains) or _cards.get(gains)


def remembered_card(
    settings: Settings, table: Table, ante: Chips | None = None
) -> StrategyCard | None:
    gains = _gains(table, ante)
    if card := known_card(table, ante) or settings[_setting(StrategyCard, gains)]:
        _cards[gains] = card
    return _cards.get(gains)


async def fetch_card(
    settings: Settings, table: Table, ante: Chips | None = None, on_progress: Report = unwatched
) -> None:
    """Fit and remember it, if need be. If that fails, advice names no rule."""
    if not remembered_card(settings, table, ante):
        with suppress(CountFailed):
            gains = _gains(table, ante)
            _cards[gains] = await in_child(fitted_card, gains, on_progress=on_progress)
            settings[_setting(StrategyCard, gains)] = _cards[gains]


def remembered_stakes(settings: Settings, table: Table) -> Stakes | None:
    stakes: Stakes | None = stored_stakes(table) or settings[_stakes_setting(table)]
    return stakes


async def compute_stakes(settings: Settings, table: Table) -> None:
    settings[_stakes_setting(table)] = await in_child(measure_stakes, table)


def _stakes_setting(table: Table) -> Setting[Any]:
    """Unlike the rest, they depend on what made hands pay even where no card can be bought."""
    terms = encode((_gains(table), table.raise_pays))
    return Setting(f"stakes/{hashlib.sha256(terms).hexdigest()[:32]}", Stakes | None, None)


@lru_cache(maxsize=64)
def _gains(table: Table, ante: Chips | None = None) -> Gains:
    return gains_of(table, Bet(ante or table.usual_ante))


def _setting(kind: type, gains: Gains) -> Setting[Any]:
    key = hashlib.sha256(encode(gains)).hexdigest()[:32]
    return Setting(f"{kind.__name__.lower()}/{key}", kind | None, None)


class Pricer:
    """Prices one table after another, as an editor changes it. `close` ends its child process.

    The child keeps the tallies of every position, which no pay changes. So only the first table
    with buying, and the first without, take a whole count.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings, self._child = settings, Child()
        self._counts: dict[Gains, Count] = {}

    async def prepare(self, table: Table, on_progress: Report = unwatched) -> None:
        """Make the first count now, so that it is done by the time of the first edit."""
        await self._child.run(recount, _gains(table), on_progress=on_progress)

    async def edge(
        self, table: Table, ante: Chips | None = None, on_progress: Report = unwatched
    ) -> Edge:
        """Cancel it when a later edit makes it useless. Only a first count reports progress."""
        gains = _gains(table, ante)
        if not (count := self._counts.get(gains) or remembered_count(self._settings, gains)):
            count = await self._child.run(recount, gains, on_progress=on_progress)
            self._counts[gains] = count
        return priced(count, table, ante or table.usual_ante)

    async def edges_by_ante(self, table: Table) -> list[tuple[Chips, Edge]]:
        """For a chart of a capped table, from its smallest ante to its largest."""
        return [(ante, await self.edge(table, ante)) for ante in _charted_antes(table)]

    def remember(self, table: Table) -> None:
        """Keep a priced table's count in the save file, so that its edge appears at once."""
        gains = _gains(table)
        if gains in self._counts:
            self._settings[_setting(Count, gains)] = self._counts[gains]

    def close(self) -> None:
        self._child.close()


def _charted_antes(table: Table) -> list[Chips]:
    """Evenly spread, and wherever the cap begins to cut another prize."""
    unit, cap = table.ante_unit, table.max_payout or 0
    least = table.min_ante
    most = table.max_ante or min(max(cap // 10, 10 * least), LARGEST_ANTE)
    spread = (least + (most - least) * step // _CHART_STEPS for step in range(_CHART_STEPS + 1))
    bends = (cap // (RAISE_ANTES * prize) for _, prize in table.raise_pays.items() if prize)
    antes = {ante - ante % unit for ante in (*spread, *bends)}
    return sorted(ante for ante in antes if least <= ante <= most)
