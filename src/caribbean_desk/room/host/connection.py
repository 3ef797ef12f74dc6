"""The host's side of one connection, with no socket: messages in, messages out.

Nothing of the room is sent until the code is proved or a credential shown. Every request is
answered. Any fault ends the connection with `Denied`, and changes nothing.
"""

import logging
import os
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import Attendance, ChatLine
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.protocol import wire
from caribbean_desk.room.protocol.errors import NotPlayed, RoomError, Trouble
from caribbean_desk.room.protocol.features import CHAT, can_follow
from caribbean_desk.room.protocol.key_exchange import Entropy, Exchange
from caribbean_desk.room.protocol.limits import Limits, TokenBucket
from caribbean_desk.room.protocol.messages import (
    Chat,
    Denied,
    GuestMessage,
    HostMessage,
    Missed,
    News,
    Reply,
    Request,
    Unknown,
    plain_name,
)
from caribbean_desk.room.protocol.v2 import Away, Bye, Challenge, Features, Join, Proof, Resume
from caribbean_desk.storage.errors import StorageError
from engine.errors import Refused
from engine.session.view import View

_log = logging.getLogger(__name__)


class ConnectionStage(Enum):
    NEW = auto()
    CHALLENGED = auto()
    SEATED = auto()
    ANSWERING = auto()
    """An order is being played. Its answer brings the new state, so none is sent meanwhile."""
    CLOSED = auto()


class Peer(Protocol):
    def send(self, *texts: str) -> None:
        """Never waits and never fails."""

    def hang_up(self) -> None: ...


@dataclass(eq=False, repr=False)
class Connection:
    peer: Peer
    find: Callable[[str], HostedRoom]
    fingerprint: bytes
    limits: Limits
    entropy: Entropy = os.urandom

    def __post_init__(self) -> None:
        self.stage = ConnectionStage.NEW
        self._room: HostedRoom
        self._seat: int
        self._exchange: Exchange
        self._messages = TokenBucket(self.limits.messages)
        self._features: Features = ()
        self._credential = b""
        self._has_left_a_hand = False
        """A club's member may be back in another seat before a stand-in has finished it."""

    def receive(self, data: bytes) -> None:
        if self.stage is ConnectionStage.CLOSED:
            return
        try:
            if not self._messages.take():
                raise RoomError(Trouble.TOO_FAST)
            self._handle(wire.read_from_guest(data))
        except RoomError as error:
            self.disconnect(error.reason)
        except StorageError as error:
            _log.warning("Cannot save: %s", error)
            self.disconnect(Trouble.HOST_CANNOT_SAVE)
        except Exception as error:
            # Without the error's own text, which might quote a card or a credential.
            where = "".join(traceback.format_tb(error.__traceback__)).rstrip()
            _log.error("A guest's message raised %s at\n%s", type(error).__name__, where)
            self.disconnect(Trouble.HOST_FAULT)

    def disconnect(self, reason: Trouble | None = None) -> None:
        stage, self.stage = self.stage, ConnectionStage.CLOSED
        if stage is not ConnectionStage.CLOSED:
            if reason:
                left = reason is Trouble.REMOVED
                in_hand = left and self._room.owed.has_one_in_play(self._credential)
                self._send(Denied(reason, in_hand))
            self.peer.hang_up()
        if stage in (ConnectionStage.SEATED, ConnectionStage.ANSWERING):
            self._room.detach(self._seat, self)

    def tell(self, news: News) -> None:
        is_wanted = CHAT in self._features or not isinstance(news, ChatLine | Chat)
        if is_wanted and self.stage is not ConnectionStage.CLOSED:
            self._send(news)

    def refresh(self) -> None:
        if self.stage is ConnectionStage.SEATED:
            self._report()

    def _send(self, message: HostMessage) -> None:
        self.peer.send(wire.write(message))

    def _handle(self, message: GuestMessage | Unknown) -> None:
        """Every message that each stage accepts."""
        match self.stage, message:
            case ConnectionStage.NEW, Join() as join:
                self._challenge(join)
            case ConnectionStage.NEW, Resume() as resume:
                self._resume(resume)
            case ConnectionStage.CHALLENGED, Proof() as proof:
                self._admit(proof)
            case ConnectionStage.SEATED, Away(away):
                attendance = Attendance.ELSEWHERE if away else Attendance.PRESENT
                self._room.set_attendance(self._seat, attendance)
            case ConnectionStage.SEATED, Bye():
                self._room.roster.attendance[self._seat] = Attendance.QUIT
                self.disconnect()
            case ConnectionStage.SEATED, _ if isinstance(message, Request | Unknown):
                self._answer(message)
            case _:
                is_unknown = isinstance(message, Unknown)
                raise RoomError(Trouble.MALFORMED if is_unknown else Trouble.OUT_OF_TURN)

    def _challenge(self, join: Join) -> None:
        self._features = _features_of(join)
        room = self.find(join.room)
        if room.over:
            raise RoomError(room.over)
        # The confirmation lets a guest test one guess, so it counts as wrong until proved right.
        if not room.guesses.take():
            raise RoomError(Trouble.TOO_MANY_GUESSES)
        exchange = Exchange(room.code, self.fingerprint, as_host=True, entropy=self.entropy)
        self._send(Challenge(exchange.share, exchange.finish(join.share)))
        self._room, self._exchange, self.stage = room, exchange, ConnectionStage.CHALLENGED

    def _admit(self, proof: Proof) -> None:
        self._exchange.check(proof.confirmation)
        room = self.find(self._room.code.room)  # It may have closed or moved since the challenge.
        room.guesses.give_back()
        self._room, self._credential = room, proof.credential
        if room.over and room.roster.seat_of(proof.credential) is None:
            raise RoomError(room.over)
        self._sit(room.door.admit(plain_name(proof.name), proof.credential, self._features))

    def _resume(self, resume: Resume) -> None:
        self._features = _features_of(resume)
        self._room, self._credential = self.find(resume.room), resume.credential
        try:
            seat = self._room.door.readmit(resume.credential, self._features, resume.leaving)
        except RoomError:
            self._send_owed()
            raise
        self._sit(seat, Attendance.QUIT if resume.leaving else Attendance.PRESENT)

    def _sit(self, seat: int, attendance: Attendance = Attendance.PRESENT) -> None:
        self._seat, self.stage = seat, ConnectionStage.SEATED
        # Before the state, so that the guest's history stays in order.
        self._send_owed(but=self._room.game.view(seat))
        self._has_left_a_hand = self._room.owed.has_one_in_play(self._credential)
        self._room.sit(seat, self, attendance)

    def _send_owed(self, but: View | None = None) -> None:
        """`but` is the view that is about to be sent, with a hand and a result of its own."""
        missed = (
            wire.write(Missed(view))
            for view in self._room.owed.to(self._credential)
            if can_follow(self._features, view) and not (but and _finished(but) == _finished(view))
        )
        self.peer.send(*missed)

    def _answer(self, request: Request | Unknown) -> None:
        if isinstance(request, Order):
            self.stage = ConnectionStage.ANSWERING
        answer = self._try(request)
        if self.stage is ConnectionStage.ANSWERING:
            self.stage = ConnectionStage.SEATED
            self._report(answer)
        elif request.id and self.stage is ConnectionStage.SEATED:
            self._send(answer)

    def _try(self, request: Request | Unknown) -> Reply:
        asked = request.id or ""
        try:
            self._room.carry_out(self._seat, request)
        except Refused as refused:
            return Reply(asked, refusal=refused.reason)
        except NotPlayed as error:
            return Reply(asked, trouble=error.reason)
        except StorageError as error:
            _log.warning("Room %s cannot save: %s", self._room.code.room, error)
            return Reply(asked, trouble=Trouble.HOST_CANNOT_SAVE)
        return Reply(asked)

    def _report(self, answer: Reply | None = None) -> None:
        room, ending = self._room, None
        if self._has_left_a_hand and not room.owed.has_one_in_play(self._credential):
            self._has_left_a_hand = False
            self._send_owed()
        if self._seat not in room.roster.guests:
            self._send_owed()  # Its leaving may have settled the hand.
            ending = Trouble.REMOVED
        elif not can_follow(self._features, room.game.view(self._seat)):
            ending = Trouble.OTHER_VERSION
        else:
            self._send(room.state_for(self._seat))
        if answer:
            self._send(answer)
        if ending or room.over:
            self.disconnect(ending or room.over)


def _features_of(greeting: Join | Resume) -> Features:
    if greeting.features is None:  # Version 1.0.0.
        raise RoomError(Trouble.OTHER_VERSION)
    return greeting.features


def _finished(view: View) -> tuple[object, ...]:
    return view.session, view.seat, view.last, view.answered, view.result
