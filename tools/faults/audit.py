"""What must be true of the save files afterwards. Each check yields the faults that it finds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from caribbean_desk.storage.rooms import Rooms
from caribbean_desk.storage.store import Store
from engine.chips import STARTING_BALANCE
from engine.commands import End, Lock, Post, Rematch
from engine.view import Reveal, View, view_for
from tools.faults.player import Note, read_notes

JOURNAL = "journal"


class Findings(Struct):
    hands: int = 0
    commands: int = 0
    faults: list[str] = []

    def __add__(self, other: "Findings") -> "Findings":
        return Findings(
            self.hands + other.hands, self.commands + other.commands, self.faults + other.faults
        )


class _Record(Struct):
    """One player's folder."""

    name: str
    sessions: dict[int, list[Reveal]]
    notes: list[Note]
    views: list[View]
    """Every seat's for a game ruled here, or the guest's own."""
    intact: bool

    @staticmethod
    def read(folder: Path) -> "_Record":
        with closing(Store(folder)) as store:
            numbers = dict(store.database.rows("SELECT id, number FROM sessions"))
            sessions = defaultdict(list)
            for hand in store.history.hands():
                sessions[numbers[hand.session]].append(hand.reveal)
            games = [game.session for game in map(store.games.load, store.games.ids("")) if game]
            views = [view_for(game, seat) for game in games for seat in range(len(game.seats))]
            views += [each.seen.view for each in Rooms(store.database).all_joined() if each.seen]
            intact = store.database.rows("PRAGMA integrity_check") == [("ok",)]
        return _Record(folder.name, sessions, list(read_notes(folder / JOURNAL)), views, intact)

    def findings(self, ruling: View) -> Findings:
        commands = sum(note.acknowledged is not None for note in self.notes)
        return Findings(0, commands, [f"{self.name}: {each}" for each in self._faults(ruling)])

    @property
    def hands(self) -> int:
        return sum(map(len, self.sessions.values()))

    def _faults(self, ruling: View) -> Iterator[str]:
        if not self.intact:
            yield "the save file is damaged"
        for session, hands in self.sessions.items():
            if [reveal.hand for reveal in hands] != list(range(1, len(hands) + 1)):
                yield f"session {session} lacks a hand or repeats one"
        saved = Note.of(self.views[0])
        if len(self.sessions[saved.session]) != saved.hand - 1:
            yield "the history and the saved table are at different hands"
        for note in (*self.notes, saved):
            for fault in self._check(note, ruling):
                yield f"session {note.session}, hand {note.hand}: {fault}"
        given = Counter(
            (n.session, n.hand, type(n.acknowledged)) for n in self.notes if n.acknowledged
        )
        for (session, hand, kind), times in given.items():
            if times > 1:
                yield f"session {session}, hand {hand}: {kind.__name__} was taken {times} times"

    def _check(self, note: Note, ruling: View) -> Iterator[str]:
        hands = self.sessions[note.session]
        if note.chips != STARTING_BALANCE + sum(h.mine.ledger.net for h in hands[: note.hand - 1]):
            yield "the balance is not the sum of the history"
        current = note.session == ruling.session
        # A guest may have been stopped before it heard of the last hand.
        finished = [*hands, ruling.last] if current and ruling.last else hands
        ended = note.session < ruling.session or ruling.ending is not None
        if reveal := next((each for each in finished if each.hand == note.hand), None):
            cards, kept = (*reveal.mine.cards, reveal.dealer[-1]), reveal.mine
            posted, locked = Post(kept.bet), Lock(kept.action)
            played: list[object] = [posted, locked]
        elif ended:
            cards = ()
            played = [End(), Rematch()] if not current or ruling.me.wants_rematch else [End()]
            if isinstance(note.acknowledged, Post):  # The friend ended it, and the bet went back.
                played.append(note.acknowledged)
        else:
            cards, me = Note.of(ruling).cards, ruling.me
            played = [me.bet and Post(me.bet), me.action and Lock(me.action)]
        if note.cards and note.cards != cards:
            yield "a dealt card has changed"
        if note.acknowledged and note.acknowledged not in played:
            yield f"{note.acknowledged} was acknowledged and then lost"


def audit_solo(folder: Path) -> Findings:
    solo = _Record.read(folder)
    return Findings(solo.hands) + solo.findings(solo.views[0])


def audit_room(host_folder: Path, guest_folder: Path) -> Findings:
    host, guest = _Record.read(host_folder), _Record.read(guest_folder)
    if (len(host.views), len(guest.views)) != (2, 1):
        return Findings(faults=[f"{host.name}: there is not exactly one room with one guest"])
    faults = [
        f"{host.name}: the histories differ at session {session}, hand {ours.hand}"
        for session, hands in host.sessions.items()
        for ours, theirs in zip(hands, guest.sessions[session], strict=False)
        if not (_agree(ours, theirs) and _agree(theirs, ours))
    ]
    unheard = (guest.views[0].session, guest.views[0].last) != (
        host.views[1].session,
        host.views[1].last,
    )
    if not 0 <= host.hands - guest.hands <= unheard:
        faults.append(f"{host.name} has {host.hands} hands, and its guest {guest.hands}")
    both = host.findings(host.views[0]) + guest.findings(host.views[1])
    return Findings(host.hands, faults=faults) + both


def _agree(one: Reveal, other: Reveal) -> bool:
    mine, shown = one.mine, other.others[0]
    return (
        one.dealer == other.dealer
        and (mine.bet, mine.action.move, mine.ledger) == (shown.bet, shown.move, shown.ledger)
        and (tuple(sorted(mine.final)), mine.luck, mine.skill)
        == (shown.final, shown.luck, shown.skill)
    )
