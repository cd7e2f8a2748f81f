"""A real server on a free loopback port, in a thread of the test's process."""

import asyncio
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace

from maillot.server import process
from maillot.server.address import listen
from maillot.server.app import create_server
from maillot.server.limits import Limits, Rate
from maillot.server.services import Services
from maillot.server.storage.folder import FILE_NAME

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

        async def serve():
            services.loop = asyncio.get_running_loop()
            await server.serve([listener])

        thread = threading.Thread(target=process.run, args=[serve()], daemon=True)
        thread.start()
        try:
            wait_for(lambda: server.started or not thread.is_alive())
            yield services
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def running_command(folder, files=None):
    """`maillot serve` in a process of its own. Yields the process and its address.

    `files` is its soft and its hard limit on open files.
    """
    command = [sys.executable, "-m", "maillot", "serve", "--no-browser", "--port", "0", "--data", folder]
    if files:
        command = ["sh", "-c", 'ulimit -Sn {} && ulimit -Hn {} && exec "$@"'.format(*files), "sh", *command]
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


def on_loop(services, work):
    """Awaits something in the server's own event loop."""
    return asyncio.run_coroutine_threadsafe(work, services.loop).result(60)


def follow(services, *places):
    """Sends people to a server that has been started anew."""
    for place in places:
        place.person.http.base_url = services.site.local_url


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        return database.execute(statement, values).fetchall()


def damage_page(file, table):
    """Overwrites the first page of one of the database's tables."""
    with closing(sqlite3.connect(file)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with file.open("r+b") as content:
        content.seek((page - 1) * size)
        content.write(b"\xff" * size)
