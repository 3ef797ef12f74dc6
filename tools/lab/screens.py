"""A screen and a keyboard for one machine: Xvfb and xdotool."""

from collections.abc import Mapping

from .machines import Failure, Machine, Program, until

# Its only socket is an abstract one, which belongs to the machine's namespace. So each can be :0.
_XVFB = "Xvfb :0 -displayfd 1 -screen 0 1280x760x24 -nolisten tcp -nolisten unix -nolock -noreset"


class Screen:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        server = machine.start("xvfb", *_XVFB.split())
        until("the screen is on", lambda: "0" in server.output.splitlines())

    def open(self, *command: str, environment: Mapping[str, str]) -> Program:
        """Start a program, and give its window the keyboard."""
        environment = {**environment, "DISPLAY": ":0", "QT_QPA_PLATFORM": "xcb"}
        program = self._machine.start("game", *command, environment=environment)
        until("the window has the keyboard", lambda: self._focus(program))
        return program

    def press(self, keys: str) -> None:
        self._xdotool(f"key --delay 40 {keys}")

    def _focus(self, program: Program) -> bool:
        windows = self._xdotool(f"search --sync --onlyvisible --pid {program.process.pid}")
        try:
            self._xdotool(f"windowfocus --sync {windows.split()[0]}")
        except Failure:  # The window was found just before it could take the focus.
            return False
        return True

    def _xdotool(self, words: str) -> str:
        return self._machine.run("env", "DISPLAY=:0", "xdotool", *words.split())
