"""Calls every route of the first release, and notes the keys and types in each answer.

release-1-keys.json is what `Survey.everything` found on that release's own server. Never regenerate it.
"""

import json
import re
from collections import defaultdict
from pathlib import Path

RECORDS = Path(__file__).parents[1] / "conformance" / "records"
SHORT = {"name": "Kermesse", "road": [{"length": 16, "terrain": "flat"}]}
PROFILE = b"distance (km),height (m)\n0,50\n20,50\n28,650\n36,50\n60,50\n"
# What is in these depends on the cards and dice. The records, whose chance is fixed, show their keys.
BY_CHANCE = re.compile(r"\b(events|lines|view|standings|moments|card|range|moves|opening)(\[\]|\.)")
ANY_OF_SEVERAL = re.compile(r"\b(turn|choices\[\])\.(lands|cost|rider|card|range)$")


def keys(value, path=""):
    """Such as "seats[].name: str". A null says only that its key is there."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, f"{path}[]")
    elif value is not None and not ANY_OF_SEVERAL.search(path):
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


class Survey:
    def __init__(self, host, guest):
        self.host, self.guest = host, guest
        self.found = defaultdict(set)

    def ask(self, route, *values, by=None, fixed=True, query=None, **body):
        method, path = route.split()
        address = re.sub(r"\{\w+\}", "{}", path).format(*values)
        response = (by or self.host).http.request(method, address, params=query, **body)
        kind = response.headers["content-type"].partition(";")[0]
        answer = response.json() if kind == "application/json" else response.text
        self.found[route].add(f"{response.status_code} {kind}")
        self.note(route, answer, fixed)
        return answer

    def note(self, route, answer, fixed):
        self.found[route] |= {key for key in keys(answer) if fixed or not BY_CHANCE.search(key)}

    def command(self, table, name, *values, **rest):
        return self.ask(f"POST /api/tables/{{table_id}}/{name}", table, *values, fixed=False, **rest)

    def everything(self):
        self.ask("GET /api/catalogue")
        self.ask("GET /api/workshop/bounds")
        self.ask("POST /api/tables", json={"game": "chess"})
        for game, stage in (("aqlt", "alps"), ("etapa", "queen")):
            self.reference(game, stage)
            self.tools(game, stage)
            self.live(game)
            for name in ("won-on-time", "classics"):
                self.recorded((RECORDS / f"{game}-{name}.json").read_bytes())
        self.ask("GET /api/tables")
        return {route: sorted(found) for route, found in sorted(self.found.items())}

    def reference(self, game, stage):
        self.ask("POST /api/games/{game}/course", game, json={"stage": stage})
        self.ask("GET /api/games/{game}/rulebook", game)
        self.ask("GET /api/games/{game}/lessons", game)
        self.ask("GET /api/house-rules/{game}", game)
        for rules in ({"moving": {"reach": 0}}, {"moving": {"reach": "far"}}):
            self.ask("POST /api/house-rules/check", json={"game": game, "rules": rules})
        self.ask("POST /api/house-rules/{game}/import", game, content=b"[moving]\nreach = 0\n")
        self.ask(
            "POST /api/house-rules/compare", json={"game": game, "rules": {}, "stage": SHORT, "races": 4}
        )

    def tools(self, game, name):
        stage = self.ask("GET /api/workshop/stages/{game}/{stage_id}", game, name)
        short = {"game": game, **SHORT}
        for draft in (stage, {**stage, "landscape": "moon"}):
            self.ask("POST /api/workshop/check", json={"stage": draft})
        if game == "etapa":  # it takes hundreds of races, and both games' answers have the same keys
            self.ask("POST /api/workshop/test-ride", json={"stage": short})
        self.ask("POST /api/workshop/route/import", query={"game": game, "name": "a.csv"}, content=PROFILE)
        tour = {"game": game, "name": "Mine", "stages": [stage]}
        for exported in (
            self.ask("POST /api/workshop/stage/export", json={"stage": stage}),
            self.ask("POST /api/workshop/tour/export", json={"tour": tour}),
        ):
            self.ask("POST /api/workshop/toml/import", content=exported["toml"].encode())
        self.ask("POST /api/workshop/print", data={"stage": json.dumps(short)})

        book = self.ask(
            "POST /api/score/books", json={"game": game, "tour": {**tour, "stages": [short, stage]}}
        )
        riders = sum(len(team["riders"]) for team in book["setup"]["teams"])
        book["sheets"] = [{"arrivals": [{"rider": rider, "round": 3} for rider in range(riders)]}]
        for page in (0, 1):
            self.ask("POST /api/score/page", json={**book, "stage": page})
        self.ask("POST /api/score/import", content=self.ask("POST /api/score/export", json=book).encode())

    def live(self, game):
        seats = [{"player": "human"}, {"player": "open"}, {"player": "open"}]
        wanted = {
            "game": game,
            "stage": SHORT,
            "seats": seats,
            "online": True,
            "order": "always",
            "clock": 600,
        }
        table = self.ask("POST /api/tables", json=wanted)["id"]
        place = self.host.at(table)
        with place.socket() as socket:
            self.command(table, "seats/{seat}/sit", 1, by=self.guest)
            self.command(table, "seats/{seat}/leave", 1, by=self.guest)
            self.command(table, "seats/{seat}/player", 1, json={"player": "club"})
            self.command(table, "settings", json={"hints": True})
            self.command(table, "chat", json={"text": "Allez"})
            self.command(table, "claim", json={"key": self.command(table, "link")["url"].split("#key=")[1]})
            self.command(table, "seats/{seat}/hand-over", 0)
            self.command(table, "seats/{seat}/resume", 0)
            self.command(table, "seats/{seat}/orders", 0, json={"auto_place": False})
            self.command(table, "start")
            answer = place.next_answer()
            self.ask("GET /api/tables/{table_id}", table, fixed=False)
            self.command(table, "hint", json={"turn": answer["turn"]})
            self.command(table, "moves", json=answer)
            self.command(table, "next")
            self.command(table, "ride-out")
            place.settled()
            socket.updates()
            self.ask("GET /api/tables/{table_id}/stages/{stage}/review", table, 0, fixed=False)
            self.command(table, "rematch")
            self.ask("GET /api/tables/{table_id}/qr.svg", table)
            self.ask("DELETE /api/tables/{table_id}", table)
            socket.until("error")
        for message in socket.messages:
            self.note(f"socket {message['type']}", message, fixed=False)
        alone = self.host.create(game=game, order="always")
        alone.move()
        self.command(alone.id, "take-back")

    def recorded(self, record):
        table = self.ask("POST /api/records", content=record)["id"]
        played = self.ask("GET /api/tables/{table_id}", table)["played"]
        for since in range(0, played, 200):
            self.ask("GET /api/tables/{table_id}/steps", table, query={"since": since, "count": 200})
        for move in (0, played // 2):
            self.ask("GET /api/tables/{table_id}/moments/{move}", table, move)
        self.ask("GET /api/tables/{table_id}/stages/{stage}/course", table, 0)
        for name in ("standings", "record", "results.csv", "rulebook", "lessons"):
            self.ask(f"GET /api/tables/{{table_id}}/{name}", table)
        self.command(table, "play-on", json={"move": 1})
