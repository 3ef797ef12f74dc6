"""The host's side of one connection, with no socket: messages in, messages out.

Nothing of the room is sent until the code is proved or a credential shown. Every order is
answered. Any fault ends the connection with `Denied`, and changes nothing.
"""

import logging
import math
import os
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, ClassVar, Protocol

from caribbean_desk.room.host.room import HostedRoom, friend_of
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.key_exchange import Entropy, Exchange
from caribbean_desk.room.protocol.limits import LIFETIME, Limits, TokenBucket
from caribbean_desk.room.protocol.messages import Answer, HostMessage, Play, State, plain_name
from caribbean_desk.room.protocol.v1 import Away, Challenge, Denied, Join, Nudge, Proof, Resume
from caribbean_desk.room.protocol.v1_converter import read_from_guest
from caribbean_desk.storage.errors import StorageError
from engine.errors import Refused

_log = logging.getLogger(__name__)


class Stage(Enum):
    NEW = auto()
    CHALLENGED = auto()
    SEATED = auto()
    ANSWERING = auto()
    """An order is being played. Its answer brings the new state, so none is sent meanwhile."""
    CLOSED = auto()


class Peer(Protocol):
    def send(self, message: HostMessage) -> None:
        """Never waits and never fails."""

    def hang_up(self) -> None: ...


class Connection:
    _room: HostedRoom
    _seat: int
    _exchange: Exchange

    def __init__(
        self,
        peer: Peer,
        find: Callable[[str], HostedRoom],
        fingerprint: bytes,
        limits: Limits,
        entropy: Entropy = os.urandom,
    ) -> None:
        self._peer = peer
        self._find = find
        self._fingerprint = fingerprint
        self._entropy = entropy
        self._messages = TokenBucket(limits.messages)
        self.stage = Stage.NEW

    def receive(self, data: bytes) -> None:
        if self.stage is Stage.CLOSED:
            return
        try:
            if not self._messages.take():
                raise RoomError(Trouble.TOO_FAST)
            message = read_from_guest(data)
            if not (handle := self._HANDLERS.get((self.stage, type(message)))):
                raise RoomError(Trouble.OUT_OF_TURN)
            handle(self, message)
        except RoomError as error:
            self.deny(error.reason)
        except StorageError:
            self.deny(Trouble.HOST_CANNOT_SAVE)
        except Exception:
            _log.exception("A guest's message could not be handled")
            self.deny(Trouble.MALFORMED)

    def deny(self, reason: Trouble) -> None:
        self._peer.send(Denied(reason))
        self.disconnect()

    def disconnect(self) -> None:
        stage, self.stage = self.stage, Stage.CLOSED
        if stage in (Stage.SEATED, Stage.ANSWERING):
            self._room.detach(self._seat, self)
        if stage is not Stage.CLOSED:
            self._peer.hang_up()

    def nudge_received(self) -> None:
        self._peer.send(Nudge())

    def refresh(self) -> None:
        if self.stage is Stage.SEATED:
            self._report(self._room, self._seat)

    def _challenge(self, join: Join) -> None:
        room = self._find(join.room)
        if room.over:
            raise RoomError(room.over)
        # The confirmation lets a client test one guess, so it counts as wrong until proved right.
        if not room.guesses.take():
            raise RoomError(Trouble.TOO_MANY_GUESSES)
        exchange = Exchange(room.code, self._fingerprint, as_host=True, entropy=self._entropy)
        self._peer.send(Challenge(exchange.share, exchange.finish(join.share)))
        self._room, self._exchange, self.stage = room, exchange, Stage.CHALLENGED

    def _admit(self, proof: Proof) -> None:
        self._exchange.check(proof.confirmation)
        room = self._find(self._room.code.room)  # It may have closed or moved since the challenge.
        room.guesses.give_back()
        self._sit(room, room.admit(plain_name(proof.name), proof.credential))

    def _resume(self, resume: Resume) -> None:
        room = self._find(resume.room)
        if (seat := room.seat_of(resume.credential)) is None:
            raise RoomError(Trouble.NOT_SEATED)
        self._sit(room, seat)

    def _sit(self, room: HostedRoom, seat: int) -> None:
        self._room, self._seat, self.stage = room, seat, Stage.SEATED
        room.sit(seat, self)

    def _play(self, play: Play) -> None:
        answer, self.stage = Answer(play.order.id), Stage.ANSWERING
        try:
            self._room.submit(self._seat, play.order)
        except Refused as refused:
            answer = Answer(answer.id, refusal=refused.reason)
        except StorageError:
            answer = Answer(answer.id, trouble=Trouble.HOST_CANNOT_SAVE)
        if self.stage is Stage.ANSWERING:
            self.stage = Stage.SEATED
            self._report(self._room, self._seat, answer)

    def _report(self, room: HostedRoom, seat: int, answer: Answer | None = None) -> None:
        state = State(
            game=room.game.id,
            view=room.game.view(seat),
            friend=room.name(friend_of(seat)),
            friend_present=room.is_present(friend_of(seat)),
            expires_in=min(max(math.ceil(room.expires_in), 0), LIFETIME),
            friend_away=room.is_away(friend_of(seat)),
        )
        self._peer.send(state)
        if answer:
            self._peer.send(answer)
        if room.over:
            self.deny(room.over)

    # Every message that each stage accepts. Any other is out of turn.
    _HANDLERS: ClassVar[dict[tuple[Stage, type], Callable[["Connection", Any], None]]] = {
        (Stage.NEW, Join): _challenge,  # → CHALLENGED
        (Stage.NEW, Resume): _resume,  # → SEATED
        (Stage.CHALLENGED, Proof): _admit,  # → SEATED
        (Stage.SEATED, Play): _play,  # → ANSWERING → SEATED
        (Stage.SEATED, Nudge): lambda self, _: self._room.nudge(by=self._seat),
        (Stage.SEATED, Away): lambda self, said: self._room.set_away(self._seat, said.away),
    }
