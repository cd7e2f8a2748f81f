"""How far one throw goes in a time trial: E37 and E39 to E41."""

from __future__ import annotations

from maillot.engine.core.actions import IllegalAction
from maillot.engine.core.chance import DIE_FACES
from maillot.engine.etapa import shapes
from maillot.engine.etapa.ground import LEVELS, SLOPES, Ground
from maillot.engine.etapa.route import Route


def multiplied(ground: Ground, die: int, value: int) -> int:
    """E39, E40: a card multiplies the die."""
    if ground.slope > 0:
        return max(1, die * value // 2)
    return die * value + (value if ground.slope < 0 else 0)


def trial_landing(route: Route, start: int, die: int, value: int) -> int:
    """Where a throw ends, with a card of `value` or with none (0)."""
    ground = route.ground[start]
    if value:
        end = start + multiplied(ground, die, value)
    else:
        end = start + route.thrown_distance(start, max(1, die + ground.move))
    return min(end, route.next_stop[start])


def trial_move(die: int, value: int, terrain: str, cobbles: bool, level: str, rules: shapes.RuleSet) -> int:
    """The fields that one throw is worth on open road, with a card of `value` or with none (0)."""
    if terrain not in SLOPES:
        raise IllegalAction(f"there is no terrain {terrain!r}; the choices are: {', '.join(SLOPES)}")
    if level not in LEVELS:
        raise IllegalAction(f"there is no level {level!r}; the choices are: {', '.join(LEVELS)}")
    if not 1 <= die <= DIE_FACES:
        raise IllegalAction(f"a die cannot show {die}; it shows 1 to {DIE_FACES}")
    ground = Ground(terrain, cobbles, rules, {"level": level, "downhill_times": "corrected"})
    if not value:
        return max(1, die + ground.move)
    if f"+{value}" not in [id.partition("e")[0] for id in rules["trial"]["cards"]]:
        raise IllegalAction(f"the pack has no card worth {value}")
    if value > ground.top_card:
        if cobbles:
            raise IllegalAction(f"+{value} cannot be played on cobbles")
        raise IllegalAction(f"+{value} cannot be played on {terrain} fields at {level} level")
    return multiplied(ground, die, value)
