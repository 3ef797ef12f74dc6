"""What must be true of the save files after duels, whose hands are answers and in no history."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.duels import Duels
from caribbean_desk.storage.records.rooms import RoomRecords
from engine.practice.selection import duel_hand
from engine.session.commands import Lock
from engine.session.state import Session
from engine.session.view import View, view_for
from tools.faults.audit import JOURNAL, Findings
from tools.faults.player import Note, read_notes


def audit_duels(host_folder: Path, *guest_folders: Path) -> Findings:
    with closing(Store(host_folder)) as store:
        [now] = [saved.session for saved in map(store.games.load, store.games.ids("")) if saved]
        finished = {view.session: view for view in Duels(store.database).views()}
    findings = Findings(hands=sum(len(view.answered) for view in finished.values()))
    if list(finished) != list(range(1, now.number + bool(now.ending))):
        findings.faults.append("a duel is missing or repeated")
    for number, view in finished.items():
        chosen = (duel_hand(view.table, view.seed or 0, (), at) for at in range(12))
        if list(view.answered) != [(*hand.cards, hand.upcard) for hand in chosen]:
            findings.faults.append(f"duel {number} did not have its seed's twelve hands")
    for folder in (host_folder, *guest_folders):
        notes = list(read_notes(folder / JOURNAL))
        findings.commands += sum(note.acknowledged is not None for note in notes)
        findings.plays += sum(isinstance(note.acknowledged, Lock) for note in notes)
        findings.faults += [f"{folder.name}: {at}" for at in _faults(folder, notes, now, finished)]
    return findings


def _faults(
    folder: Path, notes: list[Note], now: Session, finished: dict[int, View]
) -> Iterator[str]:
    with closing(Store(folder)) as store:
        seen = [each.seen.view for each in RoomRecords(store.database).all_joined() if each.seen]
        latest = seen[0] if seen else view_for(now, 0)
        kept = {view.session: view for view in Duels(store.database).views()}
        [(answers,)] = store.database.rows("SELECT count(*) FROM answers")
        if store.database.rows("PRAGMA integrity_check") != [("ok",)]:
            yield "the save file is damaged"
        if list(store.history.hands()):
            yield "a chosen hand is in the history"
    for number in range(1, latest.session + bool(latest.ending)):
        if number not in kept or kept[number].result != finished[number].result:
            yield f"duel {number} is missing, or its places are not the host's"
    views = (kept | {latest.session: latest}).values()
    if answers != sum(bool(answer.action) for view in views for answer in view.me.answers):
        yield "an answer is missing from the rating, or is there twice"
    for note in notes:
        if fault := _disagreement(note, latest.seat, now, finished.get(note.session)):
            yield f"duel {note.session}, hand {note.hand}: {fault}"
    locks = Counter((n.session, n.hand) for n in notes if isinstance(n.acknowledged, Lock))
    if max(locks.values(), default=0) > 1:
        yield "an answer was taken twice"


def _disagreement(note: Note, seat: int, now: Session, duel: View | None) -> str | None:
    if duel:
        [answers] = [each.answers for each in duel.result if each.seat == seat]
        hands, actions = duel.answered, [answer.action for answer in answers]
    else:
        hands, me = (*now.answered, now.deck or ()), now.seats[seat]
        actions = [*(answer.action for answer in me.answers), me.action]
    if note.cards and note.cards != hands[note.hand - 1]:
        return "a dealt card has changed"
    if isinstance(note.acknowledged, Lock) and note.acknowledged.action != actions[note.hand - 1]:
        return "an answer was acknowledged and then lost"
    return None
