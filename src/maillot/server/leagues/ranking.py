"""Puts a league's members in order: as the game ranks riders, and by the coach's figure for skill."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from maillot.server.leagues.model import Member, Score

SKILL: Final = "skill"
_LOWEST_WINS: Final = ("time", "average")

_Key = tuple[float, ...]


class Placed(NamedTuple):
    place: int | None
    member: Member
    value: int | float | None


class Ranking(NamedTuple):
    id: str
    unit: str
    jersey: str | None
    rows: list[Placed]


def rankings(members: Sequence[Member], blank: Sequence[Score]) -> list[Ranking]:
    """The deciding one with every member, then skill, then the others. `blank` names those at the start."""
    scores = [{score.id: score for score in member.standing.scores} for member in members]
    kinds = {score.id: score for score in blank}
    for own in scores:
        kinds.update(own)
    order = max([blank, *(member.standing.scores for member in members)], key=len)
    deciding, *others = (kinds[each] for each in dict.fromkeys([*(score.id for score in order), *kinds]))

    def values(kind: Score) -> list[tuple[Member, int | float | None]]:
        return [
            (member, own[kind.id].value if kind.id in own else None)
            for member, own in zip(members, scores, strict=True)
        ]

    table = _table(values(deciding), deciding.unit)
    at = {row.member.number: index for index, row in enumerate(table)}
    return [
        Ranking(deciding.id, deciding.unit, deciding.jersey, table),
        Ranking(SKILL, SKILL, None, _by_skill(members)),
        *(Ranking(kind.id, kind.unit, kind.jersey, _side(values(kind), kind.unit, at)) for kind in others),
    ]


def skill_of(member: Member) -> float | None:
    """The mean of their stages. One left to a bot counts as 0, the least that a ride can earn."""
    return round(member.skill_total / member.rated, 1) if member.rated else None


def _table(values: Sequence[tuple[Member, int | float | None]], unit: str) -> list[Placed]:
    """Those who have a figure; those who have none yet, unplaced; then those who are out, first out last."""
    racing = _placed(
        ((_signed(value, unit), *member.standing.tie_break), member, value)
        for member, value in values
        if value is not None and member.standing.out_in is None
    )
    waiting = [
        Placed(None, member, None)
        for member, value in values
        if value is None and member.standing.out_in is None
    ]
    out = _placed(
        (((-stage,), member, None) for member, _ in values if (stage := member.standing.out_in) is not None),
        len(racing) + len(waiting),
    )
    return [*racing, *waiting, *out]


def _side(values: Sequence[tuple[Member, int | float | None]], unit: str, at: dict[int, int]) -> list[Placed]:
    """Members who are level share a place, and stand in the order of the deciding table."""
    ordered = sorted(values, key=lambda pair: at[pair[0].number])
    return _placed(((_signed(value, unit),), member, value) for member, value in ordered if value is not None)


def _by_skill(members: Sequence[Member]) -> list[Placed]:
    return _placed(
        ((-skill,), member, skill) for member in members if (skill := skill_of(member)) is not None
    )


def _signed(value: float, unit: str) -> float:
    return value if unit in _LOWEST_WINS else -value


def _placed(entries: Iterable[tuple[_Key, Member, int | float | None]], ahead: int = 0) -> list[Placed]:
    rows: list[Placed] = []
    place, last = 0, None
    for rank, (key, member, value) in enumerate(sorted(entries, key=lambda entry: entry[0]), ahead + 1):
        if key != last:
            place, last = rank, key
        rows.append(Placed(place, member, value))
    return rows
