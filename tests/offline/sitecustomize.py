"""Keeps a Python process on loopback. The tests put this folder on every child's PYTHONPATH."""

import ipaddress
import socket
import sys

_SENDING = {"socket.connect", "socket.sendto", "socket.sendmsg"}
_RESOLVING = {"socket.getaddrinfo", "socket.gethostbyname"}


def _address(host):
    try:
        return ipaddress.ip_address(host.decode() if isinstance(host, bytes) else host)
    except ValueError:
        return None


def _keep_to_loopback(event, arguments):
    if event in _SENDING and arguments[0].family in (socket.AF_INET, socket.AF_INET6):
        host = arguments[1][0] if arguments[1] else "localhost"
        address = _address(host)
        if host != "localhost" and not (address and address.is_loopback):
            raise PermissionError(f"the tests may reach only loopback, not {host!r}")
    elif event in _RESOLVING:
        host = arguments[0]
        if host and host != "localhost" and not _address(host):
            raise socket.gaierror(socket.EAI_NONAME, f"the tests may not look up {host!r}")


sys.addaudithook(_keep_to_loopback)
