"""The host's side of one connection, with no socket: messages in, messages out.

A visitor is a stranger until it has proved the code or shown a credential, and a stranger is sent
nothing of the room. Every order is answered. Any fault ends the visit with `Denied`, and changes
nothing.
"""

import math
import os
from collections.abc import Callable
from typing import Protocol

from caribbean_desk.play.game import Order
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.key_exchange import Entropy, Exchange
from caribbean_desk.room.protocol.limits import LIFETIME, Limits, TokenBucket
from caribbean_desk.room.protocol.messages import (
    Answer,
    Away,
    Challenge,
    Denied,
    GuestMessage,
    HostMessage,
    Join,
    Nudge,
    Play,
    Proof,
    Resume,
    State,
    plain_name,
    read_from_guest,
)
from caribbean_desk.storage.errors import StorageError
from engine.errors import Refused


class Wire(Protocol):
    def send(self, message: HostMessage) -> None:
        """Never waits and never fails."""

    def hang_up(self) -> None: ...


class Visit:
    def __init__(
        self,
        wire: Wire,
        find: Callable[[str], HostedRoom],
        fingerprint: bytes,
        limits: Limits,
        entropy: Entropy = os.urandom,
    ) -> None:
        self._wire = wire
        self._find = find
        self._fingerprint = fingerprint
        self._entropy = entropy
        self._messages = TokenBucket(limits.messages)
        self._joining: tuple[str, Exchange] | None = None
        self._place: tuple[HostedRoom, int] | None = None
        self._answering = False
        self._over = False

    @property
    def is_seated(self) -> bool:
        return self._place is not None

    def receive(self, data: bytes) -> None:
        if self._over:
            return
        try:
            if not self._messages.take():
                raise RoomError(Trouble.TOO_FAST)
            self._handle(read_from_guest(data))
        except RoomError as error:
            self.deny(error.reason)
        except StorageError:
            self.deny(Trouble.HOST_CANNOT_SAVE)

    def deny(self, reason: Trouble) -> None:
        self._wire.send(Denied(reason))
        self.end()

    def end(self) -> None:
        if self._over:
            return
        self._over = True
        place, self._place = self._place, None
        if place:
            room, seat = place
            room.detach(seat, self)
        self._wire.hang_up()

    disconnect = end

    def be_nudged(self) -> None:
        self._wire.send(Nudge())

    def refresh(self) -> None:
        if self._place and not self._answering:
            self._report(*self._place)

    def _handle(self, message: GuestMessage) -> None:
        match message, self._joining, self._place:
            case Join() as join, None, None:
                self._challenge(join)
            case Proof() as proof, (str(name), Exchange() as exchange), None:
                exchange.check(proof.confirmation)
                room = self._find(name)
                room.guesses.give_back()
                self._sit(room, room.admit(plain_name(proof.name), proof.credential))
            case Resume() as resume, None, None:
                room = self._find(resume.room)
                if (seat := room.seat_of(resume.credential)) is None:
                    raise RoomError(Trouble.NOT_SEATED)
                self._sit(room, seat)
            case Play(order), _, (HostedRoom() as room, int(seat)):
                self._play(room, seat, order)
            case Nudge(), _, (HostedRoom() as room, int(seat)):
                room.nudge(by=seat)
            case Away(away), _, (HostedRoom() as room, int(seat)):
                room.set_away(seat, away)
            case _:
                raise RoomError(Trouble.OUT_OF_TURN)

    def _challenge(self, join: Join) -> None:
        room = self._find(join.room)
        if room.over:
            raise RoomError(room.over)
        # The confirmation lets a visitor test one guess, so it counts as wrong until proved right.
        if not room.guesses.take():
            raise RoomError(Trouble.TOO_MANY_GUESSES)
        exchange = Exchange(room.code, self._fingerprint, as_host=True, entropy=self._entropy)
        self._wire.send(Challenge(exchange.share, exchange.finish(join.share)))
        self._joining = join.room, exchange

    def _sit(self, room: HostedRoom, seat: int) -> None:
        self._joining, self._place = None, (room, seat)
        room.sit(seat, self)

    def _play(self, room: HostedRoom, seat: int, order: Order) -> None:
        answer = Answer(order.id)
        self._answering = True
        try:
            room.submit(seat, order)
        except Refused as refused:
            answer = Answer(order.id, refusal=refused.reason)
        except StorageError:
            answer = Answer(order.id, trouble=Trouble.HOST_CANNOT_SAVE)
        finally:
            self._answering = False
        self._report(room, seat, answer)

    def _report(self, room: HostedRoom, seat: int, answer: Answer | None = None) -> None:
        state = State(
            game=room.game.id,
            view=room.game.view(seat),
            friend=room.name(1 - seat),
            friend_present=room.is_present(1 - seat),
            expires_in=min(max(math.ceil(room.expires_in), 0), LIFETIME),
            friend_away=room.is_away(1 - seat),
        )
        self._wire.send(state)
        if answer:
            self._wire.send(answer)
        if room.over:
            self.deny(room.over)
