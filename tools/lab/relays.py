"""The real relay program, on a machine of the lab's internet."""

import sys

from tools.faults.relay import relay_command

from .machines import Program, until
from .world import World

TCP_PORT, WEBSOCKET_PORT, FRONT_PORT = 4001, 4002, 4003


class Relay:
    def __init__(self, world: World) -> None:
        self.machine = world.internet.computer("relay")
        self._host = world.internet.address(self.machine)
        self.address = f"{self._host}:{TCP_PORT}"
        self.start()

    def start(self) -> None:
        ports = f"--port=tcp:{TCP_PORT}", f"--websocket=tcp:{WEBSOCKET_PORT}"
        self.program = self.machine.start("relay", *relay_command(*ports))
        until("the relay listens", lambda: f":{WEBSOCKET_PORT} " in self.machine.run("ss", "-ltn"))

    def behind_tls(self) -> str:
        self._front("tls", 443, WEBSOCKET_PORT)
        return f"wss://{self._host}"

    def spoilt(self, how: str) -> tuple[str, Program]:
        """Another address for it, that is `cutting` or answers `rubbish`."""
        return f"{self._host}:{FRONT_PORT}", self._front(how, FRONT_PORT, TCP_PORT)

    def _front(self, kind: str, port: int, relay_port: int) -> Program:
        module = (sys.executable, "-m", "tools.lab.relay_front")
        front = self.machine.start(kind, *module, kind, str(port), str(relay_port))
        front.says("ready")
        return front
