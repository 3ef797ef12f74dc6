"""Both ends prove that they know the room code, without sending it: SPAKE2, then confirmation.

The host's certificate is part of the exchange, so it fails if anyone stands in between.
"""

import hmac
import os
from collections.abc import Callable

from spake2 import SPAKE2_A, SPAKE2_B, SPAKEError
from spake2.ed25519_basic import NotOnCurve

from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError, Trouble

Entropy = Callable[[int], bytes]

_GUEST_ID = b"caribbean-desk guest"


class Exchange:
    """One end of one attempt. `share` goes to the other end, whose own comes to `finish`."""

    def __init__(
        self, code: RoomCode, fingerprint: bytes, as_host: bool, entropy: Entropy = os.urandom
    ) -> None:
        side = SPAKE2_B if as_host else SPAKE2_A
        self._spake = side(code.characters.encode(), _GUEST_ID, fingerprint, entropy_f=entropy)
        self._mine, self._theirs = (b"host", b"guest") if as_host else (b"guest", b"host")
        self._key = os.urandom(32)  # Until the exchange is finished, nothing can be confirmed.
        self.share: bytes = self._spake.start()

    def finish(self, their_share: bytes) -> bytes:
        """Returns this end's confirmation."""
        try:
            self._key = self._spake.finish(their_share)
        except (SPAKEError, NotOnCurve, ValueError):
            raise RoomError(Trouble.WRONG_CODE) from None
        return hmac.digest(self._key, self._mine, "sha256")

    def check(self, their_confirmation: bytes) -> None:
        expected = hmac.digest(self._key, self._theirs, "sha256")
        if not hmac.compare_digest(their_confirmation, expected):
            raise RoomError(Trouble.WRONG_CODE)
