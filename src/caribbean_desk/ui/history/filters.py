"""Choosing the hands that every tab is about."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.catalogue import Catalogue, Filter, PastSession
from caribbean_desk.ui.history.words import played_with
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.shared.pickers import Picker
from caribbean_desk.ui.text.language import isolated, tr, tr_n
from caribbean_desk.ui.text.numbers import moment
from caribbean_desk.ui.text.poker import outcome_name, table_title
from caribbean_desk.ui.text.tables import distinct_titles
from engine.deal.settlement import Outcome

Days = tuple[date | None, date | None]
"""The first day, and the day after the last."""

_MONTHS_LISTED = 12


class Filters(QWidget):
    def __init__(self, store: Store, changed: Callable[[], object], session: int | None) -> None:
        super().__init__()
        catalogue, self._changed = Catalogue(store.database), changed
        sessions: dict[int | None, str] = {None: tr("All sessions")}
        sessions.update({each.id: _session_title(each) for each in catalogue.sessions()})
        outcomes: dict[Outcome | None, str] = {None: tr("All outcomes")}
        outcomes.update({outcome: outcome_name(outcome) for outcome in Outcome})
        session = session if session in sessions else None
        self.session = Picker(tr("Session"), sessions, lambda _: changed(), 240, session)
        self.table = Picker(tr("Table"), _tables(store), lambda _: changed(), 160)
        self.period = Picker(tr("Dates"), _periods(date.today()), lambda _: changed(), 160)
        self.outcome = Picker(tr("Outcome"), outcomes, lambda _: changed(), 160)
        self.mistakes = Button(tr("Mistakes"), changed, "M", on=False)
        line = row(gap=6).add(self.session, stretch=3)
        line.add(self.table, self.period, self.outcome, stretch=2)
        self.setLayout(line.add(self.mistakes))

    @property
    def wanted(self) -> Filter:
        days = (datetime.combine(d, time()).timestamp() if d else None for d in self.period.value)
        chosen = self.session.value, self.table.value, self.outcome.value
        return Filter(*chosen, self.mistakes.isChecked(), *days)

    def clear(self) -> None:
        self.mistakes.setChecked(False)
        for picker in (self.session, self.table, self.period, self.outcome):
            picker.setCurrentIndex(0)
        self._changed()


def _tables(store: Store) -> dict[str | None, str]:
    played = Catalogue(store.database).tables()
    # In the first screen's order, so that tables of one name are numbered as they are there.
    titles = distinct_titles({table.id: table.name for table in store.tables.tables()} | played)
    return {None: tr("All tables"), **{identity: titles[identity] for identity in played}}


def _session_title(session: PastSession) -> str:
    company = played_with(session.friend, session.has_pot, session.face_up)
    parts = moment(session.started_at), isolated(table_title(session.table)), company
    return " · ".join(filter(None, (*parts, tr_n("{n} hand", "{n} hands", session.hands))))


def _periods(today: date) -> dict[Days, str]:
    periods: dict[Days, str] = {
        (None, None): tr("All time"),
        (today, None): tr("Today"),
        (today - timedelta(1), today): tr("Yesterday"),
        (today - timedelta(6), None): tr("The last 7 days"),
        (today - timedelta(29), None): tr("The last 30 days"),
    }
    end = (today.replace(day=1) + timedelta(31)).replace(day=1)
    for _ in range(_MONTHS_LISTED):
        first = (end - timedelta(1)).replace(day=1)
        month = QLocale().standaloneMonthName(first.month).capitalize()
        periods[first, end] = f"{month} {first.year}"
        end = first
    for year in (today.year, today.year - 1):
        periods[date(year, 1, 1), date(year + 1, 1, 1)] = str(year)
    return periods
