"""The road in characters, for `maillot play`."""

from typing import Final

from rich.text import Text

from maillot.cli.game_lines import game_lines
from maillot.cli.terminal import console
from maillot.engine.core.shapes import Choice, CourseView, LaidSection, RaceView, RiderView

_TEAM_STYLES: Final = ("red", "blue", "green", "magenta", "cyan")
_SLOPES: Final = {-1: "\\\\\\", 0: "___", 1: "/__", 2: "//_", 3: "///", 4: "/!/"}
_CELL: Final = 3
_LANES: Final = 4
_BEHIND: Final = 6  # spaces shown behind the rider who is to move
LEGEND: Final = """\
Road: ___ flat, / uphill (steeper with more), \\\\\\ downhill, ::: cobbles, |> the line
Lanes: a number is a rider's bib, < marks the one to move, . is a free place"""


def team_style(seat: int) -> str:
    return _TEAM_STYLES[seat % len(_TEAM_STYLES)]


def road_rows(course: CourseView, view: RaceView, mover: RiderView, choices: list[Choice]) -> list[Text]:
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
                style = _style(view["game"], rider)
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


def _style(game: str, rider: RiderView) -> str:
    worn = game_lines(game, "jersey", jersey=rider["jersey"]) if rider["jersey"] else []
    return "".join(worn) or team_style(rider["seat"])


def _ground(section: LaidSection | None, is_line: bool) -> str:
    if section is None:
        return "|> " if is_line else "   "
    return ":::" if section.get("cobbles") else _SLOPES[section["slope"]]
