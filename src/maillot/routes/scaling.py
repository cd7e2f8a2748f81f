"""Decides which stretch of the road each space of the board stands for."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

from maillot.routes.climbs import Climb, find_descents
from maillot.routes.profile import Profile, interpolate
from maillot.routes.recipe import Recipe

DESCENT_FOLLOWS: Final = 2000  # metres after the top
BLUNTED: Final = 75  # metres that smoothing takes off the ends of a climb
MINOR_CLIMB: Final = 0.1  # of the biggest one's height
LAPS_ALLOWANCE: Final = 2  # a circuit may have so many times the usual number of climbs
DESCENT_SHARE: Final = 0.6  # of the spaces that a climb of the same height would get
LEAST_FLAT_SHARE: Final = 0.4  # of the spaces that level road would get at an even scale


class PlacedClimb(NamedTuple):
    climb: Climb
    spaces: range  # counted from 0


@dataclass(frozen=True)
class Scale:
    edges: list[float]  # the distance at which each space begins, and the last one ends
    climbs: list[PlacedClimb]

    @property
    def length(self) -> int:
        return len(self.edges) - 1

    def space_at(self, distance: float) -> int:
        return min(max(bisect_right(self.edges, distance) - 1, 0), self.length - 1)

    def spaces_to(self, distance: float) -> float:
        return interpolate(self.edges, range(len(self.edges)), distance)

    def distance_at(self, spaces: float) -> float:
        return interpolate(range(len(self.edges)), self.edges, spaces)


class _Piece(NamedTuple):
    start: float
    end: float
    gain: float = 0
    climb: Climb | None = None


def scale_road(profile: Profile, climbs: list[Climb], recipe: Recipe) -> Scale:
    if recipe.spaces:
        return _to_length(profile, _main_climbs(climbs, recipe), recipe)
    return _to_scale(profile, climbs, round(profile.length / 1000 * recipe.spaces_per_km))


def _to_scale(profile: Profile, climbs: list[Climb], length: int) -> Scale:
    """Even spaces. A climb gets one at least, and a space must part it from the next or they would be one."""
    space = profile.length / length
    placed: list[PlacedClimb] = []
    for climb in climbs:
        finishes = climb is climbs[-1] and climb.is_summit_finish(profile)
        top = length if finishes else min(max(round(climb.end / space), 1), length - 1)
        if placed and top == placed[-1].spaces.stop + 1 and top < length - 1:
            top += 1
        while placed and top <= placed[-1].spaces.stop + 1 and placed[-1].climb.gain < climb.gain:
            placed.pop()
        if finishes and climb.hill is None:
            size = top - round(climb.start / space)
        else:
            size = round((climb.length + BLUNTED) / space)
        foot = max(top - max(size, 1), placed[-1].spaces.stop + 1 if placed else 0)
        if foot < top:
            placed.append(PlacedClimb(climb, range(foot, top)))
    return Scale([edge * space for edge in range(length + 1)], placed)


def _main_climbs(climbs: list[Climb], recipe: Recipe) -> list[Climb]:
    """Height counts for most, but a short wall outranks a drag that is only a little higher."""
    biggest = max((climb.gain for climb in climbs), default=0)
    major = [climb for climb in climbs if climb.gain >= MINOR_CLIMB * biggest]
    major.sort(key=lambda climb: -climb.gain * math.sqrt(climb.gain / climb.length))
    kept: list[Climb] = []
    for climb in major:
        if len(kept) < recipe.most_climbs and climb not in kept:
            passes = [climb] if climb.hill is None else [each for each in climbs if each.hill == climb.hill]
            # A circuit's hill counts on every lap or on none; only the main one may lose its first laps.
            if not kept or len(kept) + len(passes) <= LAPS_ALLOWANCE * recipe.most_climbs:
                kept += passes[-LAPS_ALLOWANCE * recipe.most_climbs :]
    return sorted(kept, key=lambda climb: climb.start)


def _to_length(profile: Profile, climbs: list[Climb], recipe: Recipe) -> Scale:
    """Climbs and descents get the room that they need to matter, and the level road shares what is left."""
    pieces = _pieces(profile, climbs)
    even = [(piece.end - piece.start) / profile.length * recipe.spaces for piece in pieces]
    wanted = [
        max(share, recipe.climb_spaces * math.sqrt(piece.gain / 100) * (1 if piece.climb else DESCENT_SHARE))
        for piece, share in zip(pieces, even, strict=True)
    ]
    level = sum(share for piece, share in zip(pieces, even, strict=True) if not piece.gain)
    squeeze = max(1 - (sum(wanted) - recipe.spaces) / level, LEAST_FLAT_SHARE) if level else 1
    wanted = [share if piece.gain else share * squeeze for piece, share in zip(pieces, wanted, strict=True)]

    edges, placed = [0.0], list[PlacedClimb]()
    for piece, count in zip(pieces, _counts(pieces, wanted, recipe.spaces), strict=True):
        if piece.climb and placed and placed[-1].spaces.stop == len(edges) - 1:
            edges.append(piece.start)  # the space that parts two climbs
        if piece.climb:
            placed.append(PlacedClimb(piece.climb, range(len(edges) - 1, len(edges) - 1 + count)))
        edges += [piece.start + (piece.end - piece.start) * (step + 1) / count for step in range(count)]
    if placed and placed[-1].spaces.stop == len(edges) - 1 and not climbs[-1].is_summit_finish(profile):
        edges.append(profile.length)
    edges[-1] = profile.length
    return Scale(edges, placed)


def _counts(pieces: list[_Piece], wanted: list[float], spaces: int) -> list[int]:
    """Whole spaces for each piece. Climbs are rounded alone, so that a hill has as many on every lap."""
    shares = [share / sum(wanted) * spaces for share in wanted]
    climbs: dict[int, int] = {}
    hills: dict[int, int] = {}
    for index, (piece, share) in enumerate(zip(pieces, shares, strict=True)):
        if piece.climb:
            count = max(round(share), 1)
            climbs[index] = count if piece.climb.hill is None else hills.setdefault(piece.climb.hill, count)
    others = [0 if index in climbs else share for index, share in enumerate(shares)]
    stretch = max(spaces - sum(climbs.values()), 0) / (sum(others) or 1)
    stops = [round(stop * stretch) for stop in accumulate(others, initial=0.0)]
    return [climbs.get(index, stop - first) for index, (first, stop) in enumerate(pairwise(stops))]


def _pieces(profile: Profile, climbs: list[Climb]) -> list[_Piece]:
    """The whole road in order: the climbs, the descent that follows each, and what lies between."""
    descents = find_descents(profile)
    pieces, reached = [], 0.0
    for index, climb in enumerate(climbs):
        next_foot = climbs[index + 1].start if climb is not climbs[-1] else profile.length
        pieces.append(_Piece(reached, climb.start))
        finishes = climb is climbs[-1] and climb.is_summit_finish(profile)
        reached = profile.length if finishes else climb.end
        pieces.append(_Piece(climb.start, reached, climb.gain, climb))
        following = (d for d in descents if 0 <= d.start - reached <= DESCENT_FOLLOWS and d.end <= next_foot)
        if descent := next(following, None):
            pieces.append(_Piece(reached, descent.end, descent.gain))
            reached = descent.end
    return [*pieces, _Piece(reached, profile.length)]
