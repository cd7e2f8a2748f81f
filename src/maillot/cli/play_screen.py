"""What `maillot play` draws: the road, the hands and the choices."""

from itertools import groupby
from typing import Final

from rich.markdown import Markdown
from rich.text import Text

from maillot.cli.standings import clock
from maillot.cli.terminal import console, plain, print_table, say
from maillot.engine.core.data import Data

_TEAM_STYLES: Final = ("red", "blue", "green", "magenta", "cyan")
_JERSEY_STYLES: Final = {
    "yellow": "black on bright_yellow",
    "green": "black on green",
    "polka_dot": "red on bright_white",
    "white": "black on bright_white",
    "rainbow": "bright_white on magenta",
}
_SLOPES: Final = {-1: "\\\\\\", 0: "___", 1: "/__", 2: "//_", 3: "///", 4: "/!/"}
_ALIKE: Final = ("label", "card", "rider")
_CELL: Final = 3
_LANES: Final = 4
_BEHIND: Final = 6  # spaces shown behind the rider who is to move
LEGEND: Final = "Road: ___ flat, / uphill (steeper with more), \\\\\\ downhill, ::: cobbles, . a free place"


def team_style(seat: int) -> str:
    return _TEAM_STYLES[seat % len(_TEAM_STYLES)]


def show_position(course: Data, view: Data, choices: list[Data], round_word: str) -> None:
    """Everything that a player needs for the decision in `view`."""
    mover = view["riders"][view["decision"]["rider"]]
    say()
    console.rule(
        plain(f"{course['name']}, {round_word} {view['round']}" if view["round"] else course["name"])
    )
    if view["round"]:
        for row in _road(course, view, mover, choices):
            console.print(row, no_wrap=True, crop=True)
        for note in (_ahead(course, view, mover["space"]), _groups(view), *_warnings(view)):
            if note:
                say(note, "dim")
    _show_hands(view)
    _show_choices(view, mover, choices)


def show_virtual(view: Data) -> None:
    """The general classification if the stage ended with today's gaps."""
    riders = [(view["riders"][row["rider"]], row["gap"]) for row in view["virtual"]]
    rows = [[n, rider["bib"], rider["name"], f"+{clock(gap)}"] for n, (rider, gap) in enumerate(riders, 1)]
    print_table("If the stage ended now", [">#", ">Bib", "Rider", ">Gap"], rows)


def show_rule(markdown: str) -> None:
    console.print(Markdown(plain(markdown).plain, hyperlinks=False))


def _road(course: Data, view: Data, mover: Data, choices: list[Data]) -> list[Text]:
    """A column for each space: the choices that land there, its lanes, its ground and its number."""
    first = max(0, mover["space"] - _BEHIND)
    spaces = range(first, first + max(console.width // _CELL, _BEHIND + 1))
    sections = {space: each for each in course["road"] for space in range(each["from"], each["to"] + 1)}
    on_road = [rider for rider in view["riders"] if rider["status"] in ("riding", "finished")]
    places = {(rider["space"], rider["lane"]): rider for rider in on_road if rider["space"] in spaces}
    landings = {choice["lands"]: number for number, choice in reversed(list(enumerate(choices, 1)))}

    rows = [Text("".join(f"{landings.get(space, ''):>2} " for space in spaces), "bold")]
    for lane in reversed(range(max([_LANES, *(lane + 1 for _, lane in places)]))):
        row = Text()
        for space in spaces:
            if rider := places.get((space, lane)):
                style = _JERSEY_STYLES.get(rider["jersey"], team_style(rider["seat"]))
                row.append(f"{rider['bib']:>2}", f"{style} bold reverse" if rider is mover else style)
                row.append("<" if rider is mover else " ")
            else:
                row.append(" . " if space in sections and lane < sections[space]["width"] else "   ", "dim")
        rows.append(row)
    rows.append(
        Text("".join(_ground(sections.get(space), space == course["length"] + 1) for space in spaces))
    )
    numbers = "".join(
        f"{space:<{5 * _CELL}}" for space in spaces if space % 5 == 0 and space <= course["length"]
    )
    rows.append(Text(" " * (-first % 5 * _CELL + 1) + numbers, "dim"))
    return rows


def _ground(section: Data | None, is_line: bool) -> str:
    if section is None:
        return "|> " if is_line else "   "
    return ":::" if section.get("cobbles") else _SLOPES[section["slope"]]


def _ahead(course: Data, view: Data, space: int) -> str:
    marks = [(mark["at"], mark["name"]) for key in ("summits", "sprints", "checks") for mark in course[key]]
    marks += [(each["from"], each["kind"]) for each in view.get("weather", []) if each["kind"] != "calm"]
    coming = [*sorted(mark for mark in marks if mark[0] > space)[:2], (course["length"] + 1, "finish")]
    here = [each["kind"] for each in view.get("weather", []) if each["from"] <= space <= each["to"]]
    return (
        "Ahead: "
        + ", ".join(f"{name} in {at - space}" for at, name in coming)
        + "".join(f". Here: {kind}" for kind in here)
    )


def _groups(view: Data) -> str:
    def describe(group: Data) -> str:
        riders = group["riders"]
        who = " ".join(f"#{view['riders'][rider]['bib']}" for rider in riders)
        gap = f" +{clock(group['gap'])}" if group["gap"] else ""
        return (who if len(riders) <= 3 else f"{len(riders)} riders") + gap

    return "Groups: " + " | ".join(map(describe, view["groups"])) if view["groups"] else ""


def _warnings(view: Data) -> list[str]:
    lists = {"Near the time limit": view.get("at_risk"), "Doping suspect so far": view.get("suspects")}
    notes = [
        f"{title}: " + ", ".join(f"#{view['riders'][rider]['bib']}" for rider in riders)
        for title, riders in lists.items()
        if riders
    ]
    return [*notes, f"Broom wagon: on {view['broom']}" if view.get("broom") else ""]


def _cards(hand: list[Data], key: str = "name") -> str:
    names = (card[key] + (f" x{card['count']}" if card.get("count", 1) > 1 else "") for card in hand)
    return ", ".join(names) or "no cards"


def _show_hands(view: Data) -> None:
    if view.get("trial"):
        say(f"Hand: {_cards(view['trial']['hand'])}")
        return
    for seat, team in enumerate(view["teams"]):
        own = seat == view["decision"]["seat"]  # rivals' cards go by their ids, which fit on a line
        hand = plain(f": {_cards(team['hand'], 'name' if own else 'id')}", "" if own else "dim")
        console.print(plain(team["name"], team_style(seat)) + hand)


def _show_choices(view: Data, mover: Data, choices: list[Data]) -> None:
    team = view["teams"][mover["seat"]]["name"]
    heading = f"#{mover['bib']} {mover['name']} ({team})" if view["round"] else team
    if card := view["drawn"]:
        heading += (
            f" draws {card['name']}: flat {card['flat']}, climb {card['climb']}, descent {card['descent']}"
        )
    elif view["die"]:
        heading += f" throws {view['die']}"
    say()
    say(heading, f"bold {team_style(mover['seat'])}")
    for _, alike in groupby(enumerate(choices, 1), key=lambda each: [each[1][key] for key in _ALIKE]):
        _show_choice(list(alike), on_the_road=view["round"] > 0)


def _show_choice(alike: list[tuple[int, Data]], on_the_road: bool) -> None:
    """Choices that differ only in their distance share a line."""
    (number, choice), (last_number, last) = alike[0], alike[-1]
    keys, detail = str(number), choice["detail"]
    if last is not choice:
        keys, detail = f"{number}-{last_number}", f"-> {', '.join(str(each['lands']) for _, each in alike)}"
    elif on_the_road and choice["lands"] is not None:
        detail += f" -> {choice['lands']}"
    console.print(plain(f"{keys:>5}  {choice['label']}") + plain(f"  {detail} [{choice['rule']}]", "dim"))
