"""What macOS does to a program that uses the network. None of it applies to other systems."""

import errno
import sys
from contextlib import AbstractContextManager, nullcontext


def is_macos() -> bool:
    return sys.platform == "darwin"


def blocks_local_network(error: BaseException) -> bool:
    """From macOS 15, local traffic fails so until the person allows it (Apple's TN3179)."""
    return is_macos() and isinstance(error, OSError) and error.errno == errno.EHOSTUNREACH


def staying_responsive() -> AbstractContextManager[object]:
    """App Nap would slow a covered window's timers, and so the room. Sleep is still allowed."""
    if not is_macos():
        return nullcontext()
    import appnope

    scope: AbstractContextManager[object] = appnope.nope_scope(reason="Playing in a room")
    return scope
