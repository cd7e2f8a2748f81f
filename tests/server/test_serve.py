import asyncio
import signal
import socket
import threading
import webbrowser
from types import SimpleNamespace

import psutil
import pytest
import uvicorn

from maillot.engine.bots import weights
from maillot.server import address
from tests.cli.running import run
from tests.server.players import Person
from tests.server.running import running_command


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture
def unstarted(monkeypatch):
    """The command does everything but serve."""
    monkeypatch.setattr(uvicorn.Server, "serve", lambda *_: asyncio.sleep(0))


def test_serve_says_where_it_is_and_stops_quietly_on_ctrl_c(tmp_path):
    with running_command(tmp_path) as (server, url), Person(url).create().socket() as watching:
        watching.until("snapshot")
        server.send_signal(signal.SIGINT)
        _, complaints = server.communicate(timeout=60)
    assert (server.returncode, complaints) == (0, "")


def test_a_bare_command_opens_the_browser_on_another_port_if_need_be(tmp_path, monkeypatch, taken, unstarted):
    pages, opened = [], threading.Event()
    monkeypatch.setattr(address, "USUAL_PORT", taken)
    monkeypatch.setattr(webbrowser, "open", lambda page: (pages.append(page), opened.set()))
    result = run("--data", str(tmp_path))
    assert opened.wait(60)
    assert pages[0].startswith("http://127.0.0.1:")
    assert f":{taken}/" not in pages[0]
    assert pages[0] in result.out
    assert "Friends" not in result.out


def test_a_port_that_was_asked_for_is_not_swapped(tmp_path, taken):
    result = run("serve", "--port", str(taken), "--data", str(tmp_path))
    assert result.status == 2
    assert f"127.0.0.1:{taken}: cannot listen there" in result.err


def test_a_server_whose_bots_are_damaged_does_not_start(tmp_path, monkeypatch, unstarted):
    monkeypatch.setattr(weights, "built_in", lambda *_: weights.read_networks(tmp_path))
    result = run("serve", "--no-browser", "--port", "0", "--data", str(tmp_path))
    assert (result.status, result.out) == (2, "")
    assert "policy.gz: the bots' weights are missing" in result.err


def test_the_address_to_share_is_printed(tmp_path, unstarted):
    arguments = ("serve", "--no-browser", "--port", "0", "--data", str(tmp_path), "--public-url")
    assert "join at https://maillot.example.org/" in run(*arguments, "https://Maillot.example.org/").out
    assert "no path" in run(*arguments, "https://example.org/maillot").err


def test_on_every_interface_the_home_networks_address_is_the_one_to_share(monkeypatch):
    known = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.1.20", "10.8.0.2"]
    interfaces = {ip: [SimpleNamespace(family=socket.AF_INET, address=ip)] for ip in known}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    assert address.network_address("0.0.0.0") == "192.168.1.20"
    assert address.network_address("10.8.0.2") == "10.8.0.2"
    assert address.network_address("127.0.0.1") is None
    site = address.Site("0.0.0.0", 8903)
    assert site.local_url == "http://127.0.0.1:8903"
    assert site.answers_to("192.168.1.20:8903")
