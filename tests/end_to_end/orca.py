"""The real Orca on a desktop's X server, with a bus of its own. Its log says what it speaks."""

import re
import shutil
import subprocess
from contextlib import ExitStack

from tests.end_to_end.desktop import wait_for

AVAILABLE = all(map(shutil.which, ("orca", "dbus-daemon")))

_LOG_EACH_LINE = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.speechFactoryModules = []
"""
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|$)", re.DOTALL | re.MULTILINE)


class Orca(ExitStack):
    def __init__(self, desktop, folder):
        super().__init__()
        folder.mkdir()
        (folder / "orca-customizations.py").write_text(_LOG_EACH_LINE)
        self._log, self._heard = folder / "log", 0
        self._log.touch()
        environment = desktop.environment
        environment |= {"XDG_RUNTIME_DIR": str(folder), "GSETTINGS_BACKEND": "memory"}
        bus = self._start(["dbus-daemon", "--session", "--print-address"], environment)
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self._start(["orca", "--user-prefs", folder, "--debug-file", self._log], environment)
        self.hear("Screen reader on")

    def _start(self, command, environment):
        process = self.enter_context(
            subprocess.Popen(
                command,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
            )
        )
        self.callback(process.kill)
        return process

    @property
    def spoken(self):
        return " ".join(" ".join(_SPEECH.findall(self._log.read_text(errors="replace"))).split())

    def hear(self, pattern):
        """Wait for these words, after those that were last waited for."""
        try:
            found = wait_for(lambda: re.compile(pattern).search(self.spoken, self._heard))
        except AssertionError:
            raise AssertionError(f"no {pattern!r} in: {self.spoken[self._heard :]}") from None
        self._heard = found.end()
        return found[0]
