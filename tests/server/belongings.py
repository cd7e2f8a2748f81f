"""A person's library and devices, as requests."""

from tests.server.players import SHORT


def answer(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def try_save(person, id, name="Kermesse", shelf="stages", **more):
    body = {"game": "aqlt", "name": name, "data": {**SHORT, "name": name}, **more}
    return person.http.post(f"/api/library/{shelf}/{id}", json=body)


def save(person, id, name="Kermesse", shelf="stages", **more):
    return answer(try_save(person, id, name, shelf, **more))["revision"]


def library(person):
    """Each stage's, tour's and rule set's name, by its id."""
    return {item["id"]: item["name"] for item in answer(person.http.get("/api/library"))["items"]}


def in_bin(person):
    return [(item["name"], item["fate"]) for item in answer(person.http.get("/api/library/bin"))["items"]]


def profile(person, **changes):
    return answer(person.http.post("/api/me", json=changes) if changes else person.http.get("/api/me"))


def honours(person):
    return answer(person.http.get("/api/me/honours"))


def devices(person):
    return answer(person.http.get("/api/me/devices"))


def link_key(person):
    return answer(person.http.post("/api/me/link"))["url"].split("#key=")[1]


def try_join(person, key):
    return person.http.post("/api/me/join", json={"key": key})


def add_device(person, other):
    answer(try_join(other, link_key(person)))
