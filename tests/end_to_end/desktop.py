"""The real program on a real X server, driven by xdotool and watched through its save file."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import closing

from benchmarks.screen import XVFB
from caribbean_desk.storage.data_folder.store import Store
from tests.ui.driving import PATIENCE

PROGRAM = [sys.executable, "-m", "caribbean_desk"]
AVAILABLE = all(map(shutil.which, ("Xvfb", "xdotool")))


def wait_for(look, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "the game never got there"
        time.sleep(0.05)
    return found


class Desktop:
    """One X server with one copy of the game on it, so that the keyboard is always that copy's."""

    def __init__(self, folder):
        self.folder = folder
        self.process = None
        self._server = subprocess.Popen(
            [*XVFB, "-screen", "0", "1280x760x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        display = self._server.stdout.readline().strip()
        self.environment = os.environ | {"DISPLAY": f":{display}", "QT_QPA_PLATFORM": "xcb"}

    def launch(self, *arguments, program=PROGRAM):
        return subprocess.Popen(
            [*program, "--data-dir", str(self.folder), *arguments],
            env=self.environment,
            stdout=subprocess.PIPE,
            text=True,
        )

    def start(self, *arguments, program=PROGRAM):
        self.process = self.launch(*arguments, program=program)
        self.xdotool("windowfocus", "--sync", self.window_of(self.process))

    def window_of(self, process):
        return self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=60).strip()

    def press(self, *keys):
        self.xdotool("key", "--delay", 40, *keys)

    def read(self, look):
        with closing(Store(self.folder)) as store:
            return look(store)

    def wait(self):
        """The game's exit status."""
        with self.process as process:
            self.process = None
            return process.wait(30)

    def kill(self):
        self.process.kill()
        self.wait()

    def lose_the_screen(self):
        self._server.terminate()

    def close(self):
        if self.process:
            self.kill()
        with self._server:
            self._server.terminate()
