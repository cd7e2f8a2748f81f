"""Where the server listens, and the address by which friends reach it."""

import errno
import ipaddress
import socket
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import psutil

from maillot.files.errors import BadInput

USUAL_PORT = 8903
SPARE_PORTS = 10


@dataclass(frozen=True)
class Site:
    host: str
    port: int
    public_url: str | None = None
    """The address of a proxy in front of the server."""
    network_url: str | None = None

    @property
    def local_url(self) -> str:
        return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)

    @property
    def shared_url(self) -> str | None:
        """None when only this machine can connect."""
        return self.public_url or self.network_url

    def answers_to(self, authority: str) -> bool:
        """On loopback, a strange Host header is a web page that has pointed its own name at us."""
        if not is_loopback(self.host):
            return True
        name = _host_name(f"//{authority}")
        return is_loopback(name) or (self.public_url is not None and name == _host_name(self.public_url))

    def is_own_origin(self, origin: str, authority: str) -> bool:
        return origin.lower() in (f"http://{authority}", f"https://{authority}", self.public_url)


@lru_cache(1024)  # every request asks
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listen(host: str, port: int | None, public_url: str | None = None) -> tuple[socket.socket, Site]:
    """Bind the given port, or else the usual one or a free one.

    The next few ports come before a random one, because a browser keeps its drafts by port.
    """
    ports = [*range(USUAL_PORT, USUAL_PORT + SPARE_PORTS), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    while True:
        try:
            listener = socket.create_server((host, ports.pop(0)), family=family, backlog=1024)
        except OSError as error:
            if not ports or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                cause = f"cannot listen there ({error.strerror}); choose another --host or --port"
                raise BadInput.at(host if port is None else f"{host}:{port}", "", cause) from error
        else:
            break
    # Accepted sockets inherit this; without it a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bound_host, bound_port = listener.getsockname()[:2]
    address = network_address(bound_host)
    return listener, Site(bound_host, bound_port, public_url, address and _url(address, bound_port))


def network_address(host: str) -> str | None:
    """This machine's address on its network, if the server listens there."""
    if is_loopback(host):
        return None
    if not ipaddress.ip_address(host).is_unspecified:
        return host
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    found = [
        ipaddress.ip_address(entry.address)
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == family
    ]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    # Home routers hand out 192.168 and 10; containers and virtual machines tend to take 172.
    return min(usable, key=lambda a: (not a.startswith("192.168."), a.startswith("172.")), default=None)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _host_name(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""
