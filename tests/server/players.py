"""People at tables, as the server meets them: a cookie, requests and a socket."""

import json
import ssl

import httpx
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.server.running import wait_for

TLS = ssl.SSLContext(
    ssl.PROTOCOL_TLS_CLIENT
)  # never used, but each client would load certificates for its own
SHORT = {"name": "Kermesse", "road": [{"length": 16, "terrain": "flat"}]}
LONG = {"name": "Classic", "road": [{"length": 90, "terrain": "flat"}]}
TWO_DAYS = {"name": "Two days", "stages": [SHORT, {**SHORT, "name": "Criterium"}]}


def seats(*players):
    return [{"player": player} for player in players]


def refusal(response):
    """The status and code of an answer that must be an error."""
    return response.status_code, response.json()["error"]["code"]


class Person:
    """One browser. `heard` is all that the server has ever sent it."""

    def __init__(self, url):
        self.heard = []
        self.http = httpx.Client(
            base_url=url, timeout=60, trust_env=False, verify=TLS, event_hooks={"response": [self._note]}
        )
        self.http.get("/api/tables")

    @property
    def token(self):
        return self.http.cookies["maillot"]

    def try_create(self, *players, **table):
        race = {} if "tour" in table else {"stage": SHORT}
        body = {"game": "aqlt", "seats": seats(*players or ("human", "club")), **race, **table}
        return self.http.post("/api/tables", json=body)

    def create(self, *players, **table):
        response = self.try_create(*players, **table)
        assert response.status_code == 201, response.text
        return self.at(response.json()["id"])

    def at(self, table_id):
        return Place(self, table_id)

    def games(self):
        return {entry["id"]: entry for entry in self.http.get("/api/tables").json()}

    def _note(self, response):
        self.heard.append(f"{response.headers.multi_items()} {response.read().decode(errors='replace')}")


class Place:
    """A person at one table."""

    def __init__(self, person, table_id):
        self.person = person
        self.id = table_id
        self.path = f"/api/tables/{table_id}"

    def try_get(self, path="", **query):
        return self.person.http.get(self.path + path, params=query)

    def get(self, path="", **query):
        return _answer(self.try_get(path, **query))

    def try_post(self, path, /, **body):
        return self.person.http.post(f"{self.path}/{path}", json=body or None)

    def post(self, path, /, **body):
        return _answer(self.try_post(path, **body))

    def personal_key(self):
        """Makes a new personal link, and gives its key."""
        return self.post("link")["url"].split("#key=")[1]

    def settled(self):
        """The snapshot once the table waits for a person."""

        def at_rest():
            seen = self.get()
            return (seen["turn"] or seen["table"]["paused"] or seen["table"]["status"] != "racing") and seen

        return wait_for(at_rest)

    def next_answer(self):
        turn = self.settled()["turn"]
        return {"turn": turn["id"], "action": turn["choices"][0]["id"]}

    def move(self, times=1):
        for _ in range(times):
            self.post("moves", **self.next_answer())

    def finish_stage(self):
        self.post("ride-out")
        return self.settled()

    def socket(self, headers=(), **options):
        url = str(self.person.http.base_url.copy_with(scheme="ws", path=f"{self.path}/socket"))
        cookie = {"Cookie": "; ".join(map("=".join, self.person.http.cookies.items())), **dict(headers)}
        return Socket(
            connect(url, additional_headers=cookie, proxy=None, max_queue=None, **options), self.person
        )


class Socket:
    def __init__(self, connection, person):
        self.connection = connection
        self.messages = []
        self._person = person

    def __enter__(self):
        self.connection = self.connection.__enter__()
        return self

    def __exit__(self, *_):
        self.connection.close()

    def until(self, kind, wanted=lambda message: True):
        while True:
            text = self.connection.recv(timeout=60)
            self._person.heard.append(text)
            self.messages.append(message := json.loads(text))
            if message["type"] == kind and wanted(message):
                return message

    def closing_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until("the end")
        return closed.value.rcvd.code

    def updates(self):
        """All of them, once the server has sent what it had queued."""
        self.connection.send("ping")
        self.until("pong")
        return [message for message in self.messages if message["type"] == "update"]


def online_pair(host, guest, *others, **table):
    """A started online table with the host in seat 0 and the guest in seat 1."""
    hosting = host.create("human", "open", *others, online=True, **table)
    visiting = guest.at(hosting.id)
    visiting.post("seats/1/sit")
    hosting.post("start")
    return hosting, visiting


def whoever_is_asked(*places):
    return next(place for place in places if place.settled()["turn"]["mine"])


def _answer(response):
    assert response.is_success, response.text
    return response.json()
