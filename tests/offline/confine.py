"""Two fences between the tests and the network."""

import ctypes
import os
import runpy
import socket
import struct
import sys
from pathlib import Path

_CLONE_NEWNET = 0x40000000
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1


def confine_to_loopback():
    here = Path(__file__).parent
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, (here, here.parents[1] / "src")))
    os.environ["CARIBBEAN_DESK_PUBLIC_RELAYS"] = "127.0.0.1:1"  # Where nothing listens.
    runpy.run_path(str(here / "sitecustomize.py"))
    # Where it is allowed, also leave for a network namespace that has nothing but loopback.
    if sys.platform == "linux" and ctypes.CDLL(None).unshare(_CLONE_NEWNET) == 0:
        import fcntl

        with socket.socket() as control:
            fcntl.ioctl(control, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))
