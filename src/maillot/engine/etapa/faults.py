"""What makes a rule set, a stage or a set-up unplayable."""

from typing import Final

from maillot.engine.core.chance import DIE_FACES
from maillot.engine.core.checks import choice_faults, range_faults
from maillot.engine.core.data import Flaw
from maillot.engine.core.shapes import Options
from maillot.engine.etapa import shapes
from maillot.engine.etapa.cards import NOTATION, SLOW_DOWN
from maillot.engine.etapa.ground import DRAFTS, MISHAPS
from maillot.engine.etapa.weather import KINDS

# A thrown move is at least one field and only a 1 risks a mishap, so within these every race ends.
_RANGES: Final = {
    "move": (-5, 20),
    "cobbled_move": (-5, 20),
    "width": (1, 4),
    "seconds": (1, 10_000),
    "cobbled_seconds": (1, 10_000),
    "wall_cost": (1, 10),
    "injury_cost": (0, 10),
    "car_busy": (0, 10),
    "fields_per_km": (1, 100),
    "check_spacing": (5, 2000),
    "sets": (0, 20),
    "take": (0, 6),
    "champion_extra": (0, 6),
    "throw_seconds": (1, 1000),
    "stretch": (1, 2000),
    "tailwind": (-10, 10),
    "headwind": (-10, 10),
    "heat": (-10, 10),
}
_MOST_CARDS: Final = 30
_ZONE_FIELDS: Final = (20, 30)


def _card_faults(place: str, id: str) -> list[Flaw]:
    if NOTATION.fullmatch(id):
        return []
    return [Flaw(place, "card", {"value": repr(id)})]


def _pile_faults(place: str, ids: list[str], slow_downs: bool) -> list[Flaw]:
    if len(ids) > _MOST_CARDS:
        return [Flaw(place, "pile", {"count": len(ids), "most": _MOST_CARDS})]
    others = [(index, id) for index, id in enumerate(ids) if not (slow_downs and id == SLOW_DOWN)]
    return [fault for index, id in others for fault in _card_faults(f"{place}[{index}]", id)]


def _list_faults(place: str, words: list[str], choices: tuple[str, ...]) -> list[Flaw]:
    return [fault for n, word in enumerate(words) for fault in choice_faults(f"{place}[{n}]", word, choices)]


def rule_faults(rules: shapes.RuleSet) -> list[Flaw]:
    faults = range_faults(rules, _RANGES)
    for size, hand in rules["hands"].items():
        faults += _pile_faults(f"hands.{size}", hand, True)
    faults += _pile_faults("trial.cards", rules["trial"]["cards"], False)
    for jersey, row in rules["jerseys"].items():
        faults += _card_faults(f"jerseys.{jersey}.card", row["card"])
        faults += choice_faults(f"jerseys.{jersey}.on", row["on"], ("any", "flat", "uphill"))
    for terrain, ground in rules["terrain"].items():
        faults += choice_faults(f"terrain.{terrain}.draft", ground["draft"], DRAFTS)
    faults += choice_faults("cobbles.draft", rules["cobbles"]["draft"], DRAFTS)
    for surface, faces in (("cobbles", rules["mishaps"]["cobbles"]), ("tarmac", rules["mishaps"]["tarmac"])):
        faults += _list_faults(f"mishaps.{surface}", faces, MISHAPS)
        if len(faces) != DIE_FACES:
            faults.append(Flaw(f"mishaps.{surface}", "faces", {}))
    faults += _list_faults("weather.pack", rules["weather"]["pack"], KINDS)
    if not rules["weather"]["pack"]:
        faults.append(Flaw("weather.pack", "no_weather", {}))
    return faults


def stage_faults(stage: shapes.Stage) -> list[Flaw]:
    faults: list[Flaw] = []
    trial = stage.get("kind") == "trial"
    road = stage["road"]
    for index, section in enumerate(road):
        if section.get("check") and not trial:
            faults.append(Flaw(f"road[{index}].check", "road_check", {}))
        elif section.get("check") and index == len(road) - 1:
            faults.append(Flaw(f"road[{index}].check", "last_check", {}))
        if section.get("sprint") and trial:
            faults.append(Flaw(f"road[{index}].sprint", "trial_sprint", {}))
    zone = stage.get("zone")
    low, high = _ZONE_FIELDS
    if zone is not None and trial:
        faults.append(Flaw("zone", "trial_zone", {}))
    elif zone is not None and not low <= zone <= high:
        faults.append(Flaw("zone", "zone", {"low": low, "high": high}))
    return faults


def champion_faults(options: Options, bibs: list[int]) -> list[Flaw]:
    faults: list[Flaw] = []
    for name in ("road_champion", "trial_champion"):
        bib = options[name]
        if bib and options["worlds"]:
            faults.append(Flaw(f"options.{name}", "champions", {}))
        elif bib and bib not in bibs:
            known = ", ".join([str(each) for each in bibs])
            faults.append(Flaw(f"options.{name}", "bib", {"bib": bib, "bibs": known}))
    return faults
