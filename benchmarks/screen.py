"""A private X server, watched from outside, so that any program is timed the same way."""

import mmap
import os
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

# No socket file: in a network namespace, Xvfb would take a real display's for its own.
XVFB = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-noreset")


class Screen:
    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self.environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # A player's copy is compiled.
        self._pixels = pixels
        header = struct.unpack_from(">25I", pixels)  # The XWD format.
        self._row_bytes, self._start = header[12], header[0] + 12 * header[19]

    def is_lit(self, x: int, y: int) -> bool:
        """Whether anything has been painted there. The bare screen is black."""
        at = self._start + y * self._row_bytes + 4 * x
        return any(self._pixels[at : at + 3])

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.environment, check=True, timeout=60)


@contextmanager
def private_screen(width: int = 1440, height: int = 900) -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        command = [*XVFB, "-nocursor", "-screen", "0", f"{width}x{height}x24", "-fbdir", folder]
        with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
            try:
                assert server.stdout
                display = f":{server.stdout.readline().strip()}"
                with (
                    Path(folder, "Xvfb_screen0").open("rb") as file,
                    mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels,
                ):
                    yield Screen(display, pixels)
            finally:
                server.terminate()
