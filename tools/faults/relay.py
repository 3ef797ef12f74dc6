"""The real relay program, on loopback."""

import socket
import subprocess
import sys
import time

_TWISTD = "from twisted.scripts.twistd import run; run()"


def relay_command(*options: str) -> list[str]:
    return [sys.executable, "-c", _TWISTD, "--nodaemon", "--pidfile=", "transitrelay", *options]


class LoopbackRelay:
    """Listens for TCP and for WebSockets. It can be killed, and started again on the same ports."""

    def __init__(self) -> None:
        with socket.socket() as one, socket.socket() as other:
            for each in one, other:
                each.bind(("127.0.0.1", 0))
            self.port, self._websocket_port = one.getsockname()[1], other.getsockname()[1]
        self.tcp = f"127.0.0.1:{self.port}"
        self.websocket = f"ws://127.0.0.1:{self._websocket_port}"
        self.start()

    def start(self) -> None:
        command = relay_command(
            f"--port=tcp:{self.port}:interface=127.0.0.1",
            f"--websocket=tcp:{self._websocket_port}:interface=127.0.0.1",
        )
        self._process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        while self._process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._websocket_port)) == 0:
                    return
            time.sleep(0.02)
        raise OSError("the relay did not start: is magic-wormhole-transit-relay installed?")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
