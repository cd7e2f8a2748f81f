"""The players' own writes, for crash.py: saved work, names, devices, imports and erasures.

Each client knows what the server has acknowledged. After a kill the server must hold just that, or that and
the whole of the one write that was left unanswered.
"""

import random
import time
from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field

import httpx
from serving import Browser

PAUSE_SECONDS = 0.04
SHELVES = ("stages", "tours", "rules", "sheets")
OUTLINE: dict[str, list[object]] = {"road": [], "stages": [], "sheets": []}


@dataclass
class Held:
    """What one player has on the server. An item is known by its address, and its version by its name."""

    name: str = ""
    items: dict[str, str] = field(default_factory=dict)
    devices: int = 1


class Keeper:
    """Saves, deletes and restores; moves a browser's work in; links devices; exports, erases and imports."""

    def __init__(self, seed: int) -> None:
        self.faults: set[str] = set()
        self.acknowledged: Counter[str] = Counter()
        self._browser = Browser()
        self._random = random.Random(seed)
        self._held = Held()
        self._unanswered: Held | None = None
        self._exported: tuple[bytes, Held] | None = None
        self._revisions: dict[str, int] = {}
        self._words = 0

    def play_until_killed(self, url: str) -> None:
        rare = [self._rename, self._move_in, self._link, self._start_again]
        writes = [self._save] * 6 + [self._delete_and_restore] * 2 + rare
        try:
            while True:
                time.sleep(PAUSE_SECONDS)
                (self._import if self._exported else self._random.choice(writes))(url)
        except httpx.TransportError:
            return

    def audit(self, url: str) -> None:
        found = self._read(url)
        if found not in (self._held, self._unanswered):
            self.faults.add(f"a player should have {self._held} or {self._unanswered}, and has {found}")
        self._held, self._unanswered = found, None

    def _read(self, url: str) -> Held:
        get = self._browser.get
        name = get(f"{url}/api/me")["name"]
        heads = get(f"{url}/api/library")["items"] + get(f"{url}/api/library/sheets")
        self._revisions = {f"{head['shelf']}/{head['id']}": head["revision"] for head in heads}
        items = {f"{head['shelf']}/{head['id']}": head["name"] for head in heads}
        return Held(name, items, len(get(f"{url}/api/me/devices")))

    def _write(self, send: Callable[[], httpx.Response], effect: Callable[[Held], object]) -> httpx.Response:
        self._unanswered = deepcopy(self._held)
        effect(self._unanswered)
        response = send().raise_for_status()
        self._held, self._unanswered = self._unanswered, None
        self.acknowledged[_kind(response.request)] += 1
        return response

    def _word(self) -> str:
        self._words += 1
        return f"w{self._words}"

    def _work(self, name: str) -> dict[str, object]:
        """Up to several pages of the database long, so that a torn write would show."""
        return {
            "game": "aqlt",
            "name": name,
            "data": {**OUTLINE, "about": "x" * self._random.randrange(30_000)},
        }

    def _save(self, url: str) -> None:
        item, name = f"{self._random.choice(SHELVES)}/{self._random.randrange(3)}", self._word()
        body = {
            **self._work(name),
            "revision": self._revisions.get(item, 0),
            "minor": item.startswith("sheets"),
        }
        self._revisions[item] = self._write(
            lambda: self._browser.http.post(f"{url}/api/library/{item}", json=body),
            lambda held: held.items.update({item: name}),
        ).json()["revision"]

    def _delete_and_restore(self, url: str) -> None:
        if not self._held.items:
            return
        item, name = self._random.choice(sorted(self._held.items.items()))
        address, seen = f"{url}/api/library/{item}", {"revision": self._revisions.pop(item)}
        self._write(
            lambda: self._browser.http.delete(address, params=seen), lambda held: held.items.pop(item)
        )
        if self._random.random() < 0.5:
            self._revisions[item] = self._write(
                lambda: self._browser.http.post(f"{address}/restore", json=seen),
                lambda held: held.items.update({item: name}),
            ).json()["revision"]

    def _rename(self, url: str) -> None:
        name = self._word()
        self._write(
            lambda: self._browser.http.post(f"{url}/api/me", json={"name": name}),
            lambda held: setattr(held, "name", name),
        )

    def _move_in(self, url: str) -> None:
        names = [self._word() for _ in range(3)]
        items = [{**self._work(name), "shelf": "stages", "id": name, "saved": 0} for name in names]
        self._write(
            lambda: self._browser.http.post(f"{url}/api/library/import", json={"items": items}),
            lambda held: held.items.update({f"stages/{name}": name for name in names}),
        )
        self._revisions |= {f"stages/{name}": 1 for name in names}

    def _link(self, url: str) -> None:
        """Adds a device that brings an item of its own, or removes one."""
        others = [device for device in self._browser.get(f"{url}/api/me/devices") if not device["this"]]
        if others:
            self._write(
                lambda: self._browser.http.delete(f"{url}/api/me/devices/{others[0]['id']}"),
                lambda held: setattr(held, "devices", held.devices - 1),
            )
            return
        phone, name = Browser(), self._word()
        phone.post(f"{url}/api/library/rules/{name}", **self._work(name))
        key = self._browser.post(f"{url}/api/me/link")["url"].partition("#key=")[2]

        def joined(held: Held) -> None:
            held.devices += 1
            held.items[f"rules/{name}"] = name

        self._write(lambda: phone.http.post(f"{url}/api/me/join", json={"key": key}), joined)
        self._revisions[f"rules/{name}"] = 1

    def _start_again(self, url: str) -> None:
        file = self._browser.http.get(f"{url}/api/me/export").raise_for_status().content
        self._exported = file, deepcopy(self._held)
        self._write(
            lambda: self._browser.http.delete(f"{url}/api/me"), lambda held: vars(held).update(vars(Held()))
        )

    def _import(self, url: str) -> None:
        assert self._exported
        file, before = self._exported
        self._write(
            lambda: self._browser.http.post(f"{url}/api/me/import", content=file),
            lambda held: vars(held).update(name=before.name, items=dict(before.items)),
        )
        self._exported = None
        self.audit(url)


def _kind(request: httpx.Request) -> str:
    path, deletes = request.url.path, request.method == "DELETE"
    if path == "/api/me":
        return "erasures" if deletes else "names"
    if path.endswith("/import"):
        return "imports"
    if path.startswith("/api/me/"):
        return "devices"
    return "deletions" if deletes else "restores" if path.endswith("/restore") else "saves"
