"""The teams of a set-up."""

from collections.abc import Sequence
from typing import Final

from typing_extensions import TypedDict

from maillot.engine.core.box import Box
from maillot.engine.core.shapes import Team
from maillot.files import catalogue, fields
from maillot.files.errors import either, quoted
from maillot.files.faults import Faults, peek
from maillot.files.words import fold
from maillot.i18n import lazy


class _Wish(TypedDict, total=False):
    """A team as a caller asks for it. Its names are checked with the whole set-up."""

    name: object
    riders: list[object]


_TEAM: Final[type[Team]] = fields.table(
    "team", {"name": fields.NAME, "riders": fields.list_of(fields.NAME)}, ("name", "riders")
)
_WISH: Final[type[_Wish]] = fields.table(
    "team", {"name": fields.ANYTHING, "riders": fields.list_of(fields.ANYTHING)}
)


def read_teams(faults: Faults, value: object, box: Box) -> list[Team]:
    entries = faults.read(fields.list_of(fields.ANYTHING), value, "teams", otherwise=[])
    _allow_count(faults, len(entries), box)
    teams: list[Team] = []
    for seat, entry in enumerate(entries):
        place = f"teams[{seat}]"
        if (team := faults.read(_TEAM, entry, place)) is None:
            continue
        _allow_size(faults, len(team["riders"]), f"{place}.riders", box)
        if teams and len(team["riders"]) != len(teams[0]["riders"]):
            faults.fault(f"{place}.riders", lazy("all teams must be the same size"))
        if fold(team["name"]) in (fold(other["name"]) for other in teams):
            faults.fault(
                f"{place}.name", lazy("another team is already called {name}", name=quoted(team["name"]))
            )
        teams.append(team)
    return teams


def fill_teams(faults: Faults, box: Box, teams: object, riders: object) -> Sequence[object]:
    """The teams that were asked for, with the catalogue's names wherever none is given."""
    if isinstance(teams, list | tuple):
        entries = [{"name": entry} if isinstance(entry, str) else entry or {} for entry in teams]
        _allow_count(faults, len(entries), box)
    else:
        count = faults.read(fields.WHOLE, box.default_teams if teams is None else teams, "teams", otherwise=0)
        _allow_count(faults, count, box)
        entries = [{}] * count if faults.is_sound("teams") else []

    listed = (peek(entry, "riders") for entry in entries)
    usual = max((len(names) for names in listed if isinstance(names, list | tuple)), default=0)
    asked = (usual or box.default_team_size) if riders is None else riders
    size = faults.read(fields.WHOLE, asked, "riders", otherwise=0)
    _allow_size(faults, size, "riders", box)
    if not faults.is_sound("riders"):
        return []

    field: list[_Wish] = []
    for seat, (entry, stock) in enumerate(zip(entries, catalogue.teams(box.id), strict=False)):
        wish = faults.read(_WISH, entry, f"teams[{seat}]", otherwise=_Wish())
        place = f"teams[{seat}].riders"
        names = faults.read(
            fields.list_of(fields.ANYTHING, 0, size), wish.get("riders", []), place, otherwise=[]
        )
        names += [None] * (size - len(names))
        filled = [name or spare for name, spare in zip(names, stock["riders"], strict=False)]
        field.append({"name": wish.get("name") or stock["name"], "riders": filled})
    return field


def _allow_count(faults: Faults, count: int, box: Box) -> None:
    if count not in box.team_counts:
        values = {"game": box.title, "allowed": either(box.team_counts), "count": count}
        faults.fault("teams", lazy("{game} is played with {allowed} teams, not {count}", **values))


def _allow_size(faults: Faults, size: int, place: str, box: Box) -> None:
    if size not in box.team_sizes:
        values = {"game": box.title, "allowed": either(box.team_sizes), "count": size}
        faults.fault(place, lazy("{game} is played with {allowed} riders a team, not {count}", **values))
