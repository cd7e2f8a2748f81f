"""What makes a rule set, a stage or a set-up unplayable."""

from typing import Final

from maillot.engine.core.chance import DIE_FACES
from maillot.engine.core.checks import choice_faults, range_faults
from maillot.engine.core.data import Fault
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


def _card_faults(place: str, id: str) -> list[Fault]:
    if NOTATION.fullmatch(id):
        return []
    return [
        Fault(place, f'{id!r} is not a card; write "+4" for a sprint card or "+4e2" for one with 2 escapes')
    ]


def _pile_faults(place: str, ids: list[str], slow_downs: bool) -> list[Fault]:
    if len(ids) > _MOST_CARDS:
        return [Fault(place, f"there are {len(ids)} cards; the most is {_MOST_CARDS}")]
    others = [(index, id) for index, id in enumerate(ids) if not (slow_downs and id == SLOW_DOWN)]
    return [fault for index, id in others for fault in _card_faults(f"{place}[{index}]", id)]


def _list_faults(place: str, words: list[str], choices: tuple[str, ...]) -> list[Fault]:
    return [fault for n, word in enumerate(words) for fault in choice_faults(f"{place}[{n}]", word, choices)]


def rule_faults(rules: shapes.RuleSet) -> list[Fault]:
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
            faults.append(
                Fault(f"mishaps.{surface}", f"give one entry for each of the die's {DIE_FACES} faces")
            )
    faults += _list_faults("weather.pack", rules["weather"]["pack"], KINDS)
    if not rules["weather"]["pack"]:
        faults.append(Fault("weather.pack", "the pack needs at least one card"))
    return faults


def stage_faults(stage: shapes.Stage) -> list[Fault]:
    faults: list[Fault] = []
    trial = stage.get("kind") == "trial"
    road = stage["road"]
    for index, section in enumerate(road):
        if section.get("check") and not trial:
            faults.append(Fault(f"road[{index}].check", 'only a time trial (kind = "trial") has time checks'))
        elif section.get("check") and index == len(road) - 1:
            faults.append(Fault(f"road[{index}].check", "a time check must come before the finish"))
        if section.get("sprint") and trial:
            faults.append(Fault(f"road[{index}].sprint", "a time trial has no sprints"))
    zone = stage.get("zone")
    low, high = _ZONE_FIELDS
    if zone is not None and trial:
        faults.append(Fault("zone", "a time trial has no protective zone"))
    elif zone is not None and not low <= zone <= high:
        faults.append(Fault("zone", f"the protective zone begins {low} to {high} fields before the finish"))
    return faults


def champion_faults(options: Options, bibs: list[int]) -> list[Fault]:
    faults: list[Fault] = []
    for name in ("road_champion", "trial_champion"):
        bib = options[name]
        if bib and options["worlds"]:
            faults.append(
                Fault(f"options.{name}", "name the champions or race for the titles (worlds), not both")
            )
        elif bib and bib not in bibs:
            cause = f"no rider has bib {bib}; the bibs are {', '.join([str(each) for each in bibs])}"
            faults.append(Fault(f"options.{name}", cause))
    return faults
