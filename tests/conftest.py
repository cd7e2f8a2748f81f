"""Repeatable luck for games that a test starts without a seed, as all on the server are."""

import random
import secrets

import pytest


def pytest_addoption(parser):
    parser.addoption("--luck", default="1", help="any other word deals unseeded games other cards and dice")


@pytest.fixture(autouse=True)
def _repeatable_luck(request, monkeypatch):
    seeds = random.Random(f"{request.config.getoption('luck')} {request.node.nodeid}")
    monkeypatch.setattr(secrets, "randbits", seeds.getrandbits)
