"""A real server on a free loopback port, in a thread of the test's process."""

import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

from maillot.server.address import listen
from maillot.server.app import create_server
from maillot.server.limits import Limits, Rate
from maillot.server.services import Services

# A test clicks faster than any player.
UNHURRIED = Limits(browser_requests=Rate(100_000, 100_000))


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)
    return found


@contextmanager
def running_services(folder, public_url=None, password=None, **limits):
    listener, site = listen("127.0.0.1", 0, public_url)
    with listener:
        services = Services(folder, site, replace(UNHURRIED, **limits))
        server = create_server(services, password)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            wait_for(lambda: server.started or not thread.is_alive())
            yield services
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def running_command(folder):
    """`maillot serve` in a process of its own. Yields the process and its address."""
    command = [sys.executable, "-m", "maillot", "serve", "--no-browser", "--port", "0", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.kill()


@contextmanager
def running_server(folder, **limits):
    """Yields the server's address, without a trailing slash."""
    with running_services(folder, **limits) as services:
        yield services.site.local_url
