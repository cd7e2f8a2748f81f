"""Two copies of a score book are joined without losing an entry, or the loss is reported."""

MERGE = """async (cases) => {
  const { merged } = await import("/score/merge.js");
  return cases.map((sides) => merged(...sides));
}"""
SETUP = {"title": "Tour", "stages": [{"name": "One"}], "teams": [{"name": "A", "riders": ["a", "b"]}]}
RENAMED = {**SETUP, "title": "Giro"}
SMALLER = {**SETUP, "teams": [{"name": "A", "riders": ["a"]}]}


def stage(*riders, summit=(), **more):
    arrivals = [rider if isinstance(rider, dict) else {"rider": rider, "round": 1} for rider in riders]
    return {"arrivals": arrivals, "summits": [list(summit)] if summit else [], "sprints": [], **more}


def book(*stages, setup=SETUP):
    return {"setup": setup, "sheets": list(stages)}


def rider(**figures):
    return {"rider": 0, "round": 1, **figures}


def drew(*values):
    return book(stage(draws=[{"riders": [n], "round": n, "value": value} for n, value in enumerate(values)]))


# The common ancestor, mine, theirs, and what they make.
JOINED = {
    "other stages": (
        book(stage(0)),
        book(stage(0, 1)),
        book(stage(0), stage(1)),
        book(stage(0, 1), stage(1)),
    ),
    "other riders": (book(), book(stage(2, 3)), book(stage(1)), book(stage(1, 2, 3))),
    "no ancestor": (None, book(stage(0, 1)), book(stage(0)), book(stage(0, 1))),
    "one rubbed out": (book(stage(0, 1)), book(stage(1)), book(stage(0, 1, 2)), book(stage(1, 2))),
    "they reordered": (book(stage(0, 1)), book(stage(0, 1, 2)), book(stage(1, 0)), book(stage(1, 0, 2))),
    "I reordered": (
        book(stage(0, 1)),
        book(stage(1, 0)),
        book(stage(0, 1, summit=[1])),
        book(stage(1, 0, summit=[1])),
    ),
    "other figures": (
        book(stage(0)),
        book(stage(rider(cards=2))),
        book(stage(rider(round=4))),
        book(stage(rider(round=4, cards=2))),
    ),
    "a longer order": (
        book(),
        book(stage(summit=[1, 0])),
        book(stage(summit=[1])),
        book(stage(summit=[1, 0])),
    ),
    "more draws": (book(), drew(2, 5), drew(2, None), drew(2, 5)),
    "a new title": (book(), book(stage(0)), book(setup=RENAMED), book(stage(0), setup=RENAMED)),
}
# Theirs stands.
CLASHING = {
    "one figure": (book(), book(stage(rider(round=2))), book(stage(rider(round=3)))),
    "the order at a summit": (book(), book(stage(summit=[0])), book(stage(summit=[1]))),
    "the order at the line": (book(), book(stage(0, 1)), book(stage(1, 0))),
    "changed and rubbed out": (book(stage(0, 1)), book(stage(rider(round=2), 1)), book(stage(1))),
    "a draw": (book(), drew(2), drew(3)),
    "other teams": (book(), book(stage(1)), book(setup=SMALLER)),
}


def test_each_kind_of_change_is_joined_or_reported(desktop):
    desktop.goto("/rules")
    cases = {name: sides[:3] for name, sides in (JOINED | CLASHING).items()}
    found = dict(zip(cases, desktop.evaluate(MERGE, [list(sides) for sides in cases.values()]), strict=True))
    assert found == {
        name: {"contents": sides[-1], "clashed": name in CLASHING}
        for name, sides in (JOINED | CLASHING).items()
    }
