"""Keeps what a group drew with that group, however the arrivals are corrected."""

from maillot.engine.core.tabletop import Line
from maillot.files.scores.entries import Draw


def groups_of(lines: list[Line], drawers: list[int]) -> list[Draw]:
    """Each drawer's group, which runs up to the next drawer's round, with nothing drawn yet."""
    finishers = sorted((line for line in lines if not line.out), key=lambda line: line.round)
    groups: list[Draw] = []
    for line in finishers:
        if line.rider in drawers and not any(line.rider in group.riders for group in groups):
            groups.append(Draw(riders=[], round=line.round))
        if groups:
            groups[-1].riders.append(line.rider)
    return groups


def hand_back(groups: list[Draw], noted: list[Draw]) -> None:
    """Gives each noted value to the group that is most like the one it was noted for, if any is."""
    likeness = {
        (to, source): _likeness(group, draw)
        for to, group in enumerate(groups)
        for source, draw in enumerate(noted)
        if draw.value is not None
    }
    spent = set()
    for to, source in sorted(likeness, key=likeness.__getitem__, reverse=True):
        if any(likeness[to, source]) and groups[to].value is None and source not in spent:
            groups[to].value = noted[source].value
            spent.add(source)


def _likeness(group: Draw, draw: Draw) -> tuple[bool, int, bool]:
    """Riders who stayed where they were come first, then riders who moved, then the round alone."""
    shared = len(set(group.riders) & set(draw.riders))
    same_round = group.round == draw.round
    return same_round and shared > 0, shared, same_round
