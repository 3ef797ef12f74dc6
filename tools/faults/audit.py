"""What must be true of the save files afterwards. Each check yields the faults that it finds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import zip_longest
from operator import add
from pathlib import Path

from msgspec import Struct
from msgspec.structs import astuple

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.formats.values import read_view
from caribbean_desk.storage.records.rooms import RoomRecords
from engine.chips import STARTING_BALANCE
from engine.deal.settlement import Stake
from engine.hands.cards import Cards
from engine.session.commands import End, Lock, Post, Rematch
from engine.session.result import Standings
from engine.session.view import Reveal, View, view_for
from tools.faults.player import Note, read_notes

JOURNAL = "journal"


class Findings(Struct):
    hands: int = 0
    plays: int = 0
    """A hand counts once for each seat that played it."""
    commands: int = 0
    faults: list[str] = []

    def __add__(self, other: "Findings") -> "Findings":
        return Findings(*map(add, astuple(self), astuple(other)))


class _Record(Struct):
    """One player's folder."""

    name: str
    sessions: dict[int, list[Reveal]]
    notes: list[Note]
    views: list[View]
    """Every seat's for a game ruled here, or the guest's own."""
    kept: list[View]
    """Those that a host holds for guests who may have missed them."""
    contests: list[Standings]
    """The places in the history, oldest first."""
    intact: bool

    @staticmethod
    def read(folder: Path) -> "_Record":
        with closing(Store(folder)) as store:
            rooms = RoomRecords(store.database)
            numbers = dict(store.database.rows("SELECT id, number FROM sessions"))
            sessions = defaultdict(list)
            for hand in store.history.hands():
                sessions[numbers[hand.session]].append(hand.reveal)
            games = [game.session for game in map(store.games.load, store.games.ids("")) if game]
            views = [view_for(game, seat) for game in games for seat in range(len(game.seats))]
            views += [each.seen.view for each in rooms.all_joined() if each.seen]
            kept = [
                read_view(view) for (view,) in store.database.rows("SELECT view FROM owed_hands")
            ]
            contests = [each.contest.result for each in store.history.contests()][::-1]
            intact = store.database.rows("PRAGMA integrity_check") == [("ok",)]
        notes = list(read_notes(folder / JOURNAL))
        return _Record(folder.name, sessions, notes, views, kept, contests, intact)

    def findings(self, ruler: "_Record") -> Findings:
        """`ruler` is the host's record, or this one."""
        commands = sum(note.acknowledged is not None for note in self.notes)
        faults = [f"{self.name}: {each}" for each in self._faults(ruler)]
        return Findings(self.hands if self is ruler else 0, self.hands, commands, faults)

    @property
    def hands(self) -> int:
        return sum(map(len, self.sessions.values()))

    def _faults(self, ruler: "_Record") -> Iterator[str]:
        if not self.intact:
            yield "the save file is damaged"
        seat = self.views[0].seat
        if self is ruler:
            yield from self._gaps()
            if self.views[0].policy.is_tournament:
                yield from self._tournaments()
        else:
            self._catch_up(ruler, seat)
            yield from self._differences(ruler, seat)
            if self.contests != ruler.contests[: len(self.contests)]:
                yield "the places are not the host's"
        for note in (*self.notes, Note.of(self.views[0])):
            last_hand = len(ruler.sessions[note.session])
            for fault in self._check(note, ruler.views[seat], last_hand):
                yield f"session {note.session}, hand {note.hand}: {fault}"
        given = Counter(
            (n.session, n.hand, type(n.acknowledged)) for n in self.notes if n.acknowledged
        )
        for (session, hand, kind), times in given.items():
            if times > 1:
                yield f"session {session}, hand {hand}: {kind.__name__} was taken {times} times"

    def _gaps(self) -> Iterator[str]:
        for session, hands in self.sessions.items():
            if [reveal.hand for reveal in hands] != list(range(1, len(hands) + 1)):
                yield f"session {session} lacks a hand or repeats one"
        if len(self.sessions[self.views[0].session]) != self.views[0].hand - 1:
            yield "the history and the saved table are at different hands"

    def _tournaments(self) -> Iterator[str]:
        """Each has its twelve antes, a pot that made no chip and lost none, and its places."""
        now = self.views[0]
        finished = range(1, now.session + bool(now.ending))
        if len(self.contests) != len(finished):
            yield "a tournament's places are missing or repeated"
        for session, places in zip(finished, self.contests, strict=False):
            hands = self.sessions[session]
            ledgers = [(0, hand.mine.ledger) for hand in hands]
            ledgers += [(other.seat, other.ledger) for hand in hands for other in hand.others]
            if tuple(hand.mine.bet.ante for hand in hands) != now.policy.antes:
                yield f"tournament {session} did not have its twelve antes"
            if not 0 <= -sum(ledger.on(Stake.POT) for _, ledger in ledgers) < len(places):
                yield f"tournament {session}: the pot is out by more than its odd hundredths"
            for place in places:
                if place.net != sum(ledger.net for seat, ledger in ledgers if seat == place.seat):
                    yield f"tournament {session}: a place's net is not the sum of its hands"

    def _catch_up(self, host: "_Record", seat: int) -> None:
        """A guest may have been stopped before it heard what the host still has for it."""
        seen = self.views[0]
        for view in (*host.kept, host.views[seat]):
            is_news = (view.session, view.hand) > (seen.session, seen.hand)
            if view.seat == seat and view.last and is_news:
                self.sessions[view.session].append(view.last)
                seen = view

    def _differences(self, host: "_Record", seat: int) -> Iterator[str]:
        for session in sorted({*host.sessions, *self.sessions}):
            dealt_in = (h for h in host.sessions[session] if any(o.seat == seat for o in h.others))
            for theirs, ours in zip_longest(dealt_in, self.sessions[session]):
                if not (theirs and ours and _agree(ours, seat, theirs) and _agree(theirs, 0, ours)):
                    yield f"the histories differ at session {session}, hand {(theirs or ours).hand}"

    def _check(self, note: Note, ruling: View, last_hand: int) -> Iterator[str]:
        hands = self.sessions[note.session]
        nets = (each.mine.ledger.net for each in hands if each.hand < note.hand)
        if note.chips != STARTING_BALANCE + sum(nets):
            yield "the balance is not the sum of the history"
        current = note.session == ruling.session
        cards: Cards = ()
        played: list[object] = []
        if reveal := next((each for each in hands if each.hand == note.hand), None):
            cards = (*reveal.mine.cards, reveal.dealer[-1])
            played = [Post(reveal.mine.bet), Lock(reveal.mine.action)]
        elif note.hand > last_hand and (ruling.ending or not current):
            played = [End(), Rematch()] if not current or ruling.me.wants_rematch else [End()]
            if isinstance(note.acknowledged, Post):  # Another seat ended it, and the bet went back.
                played.append(note.acknowledged)
        elif note.hand > last_hand:
            cards, me = Note.of(ruling).cards, ruling.me
            played = [me.bet and Post(me.bet), me.action and Lock(me.action)]
        if note.cards and note.cards != cards:
            yield "a dealt card has changed"
        if note.acknowledged and note.acknowledged not in played:
            yield f"{note.acknowledged} was acknowledged and then lost"


def audit_solo(folder: Path) -> Findings:
    solo = _Record.read(folder)
    return solo.findings(solo)


def audit_room(host_folder: Path, *guest_folders: Path) -> Findings:
    host = _Record.read(host_folder)
    findings, seats = host.findings(host), [0]
    for guest in map(_Record.read, guest_folders):
        seats += [view.seat for view in guest.views]
        findings += guest.findings(host) if guest.views else Findings()
    if sorted(seats) != [view.seat for view in host.views if not view.me.companion]:
        findings.faults.append(f"{host.name}: the players do not have one seat each")
    return findings


def _agree(one: Reveal, seat: int, other: Reveal) -> bool:
    """Whether the other was shown this seat's hand as the seat itself has it."""
    mine, shown = one.mine, next((each for each in other.others if each.seat == seat), None)
    return (
        shown is not None
        and (one.hand, one.dealer) == (other.hand, other.dealer)
        and (mine.bet, mine.action.move, mine.ledger) == (shown.bet, shown.move, shown.ledger)
        and (tuple(sorted(mine.final)), mine.luck, mine.skill)
        == (shown.final, shown.luck, shown.skill)
    )
