"""The sentences of a review."""

from itertools import takewhile

from maillot.engine.core.data import Data
from maillot.engine.core.events import Event
from maillot.lab.stage_replay import StageReplay
from maillot.story import telling

_CHANCE_EVENTS = ("draw", "throw", "take", "mishap")
_MISHAPS = {
    "puncture": "punctures",
    "crash": "crashes",
    "blackout": "blacks out",
    "fall": "falls",
    "injury": "falls and is injured",
}


def choice(race: StageReplay, move: int, rival: str, rival_worth: float, worth: float) -> Data:
    """A choice that was worth `worth`, where the best other option was `rival`."""
    tour = race.position(move)
    assert tour.decision is not None
    seat, rider = tour.decision.seat, tour.decision.rider
    options = {option["id"]: option for option in telling.choices(tour)}
    taken, other = _option(options[race.action(move)]), _option(options[rival])
    named = options[race.action(move)]["rider"]
    # A wheel names the rider followed; any other choice that names a rider is about him.
    about_named = named is not None and race.setup.seat_of(named) == seat and tour.decision.kind != "wheel"
    chose = f"{race.teams[seat]} choose {taken}" + ("" if about_named else f" for {race.setup.names[rider]}")
    verdict = "against" if worth > rival_worth else "when they could have had"
    text = f"{chose}: their chance is {worth:.0%}, {verdict} {rival_worth:.0%} with {other}."
    subject = named if about_named else rider
    return _moment(race, move, tour.race.round, subject, "choice", _swing(rival_worth, worth), text)


def riders_in_luck(race: StageReplay, move: int) -> dict[int, int]:
    """By seat, the rider who met chance after this move: one with a mishap, or else the foremost."""
    events = [event for event in race.events(move) if event.kind in _CHANCE_EVENTS]
    riders: dict[int, int] = {}
    for event in sorted(events, key=lambda event: event.kind != "mishap"):
        riders.setdefault(race.setup.seat_of(event.rider), event.rider)
    return riders


def luck(race: StageReplay, move: int, rider: int, told: set[int], before: float, after: float) -> Data:
    """What befell the riders in `told`, and what that did to the chances of `rider`'s team."""
    events: dict[int, list[Event]] = {}
    for event in race.events(move):
        if event.rider in told:
            events.setdefault(event.rider, []).append(event)
    deeds = ", then ".join(f"{race.setup.names[each]} {_deed(own)}" for each, own in events.items())
    team = race.teams[race.setup.seat_of(rider)]
    turn = "rise" if after > before else "fall"
    text = f"{deeds}, and the chances of {team} {turn} from {before:.0%} to {after:.0%}."
    return _moment(race, move, _round_of_luck(race, move, rider), rider, "luck", _swing(before, after), text)


def _round_of_luck(race: StageReplay, move: int, rider: int) -> int:
    """The last choice of one round is followed by the first luck of the next."""
    earlier = takewhile(
        lambda event: event.rider != rider or event.kind not in _CHANCE_EVENTS, race.events(move)
    )
    return max([race.round(move), *(event.facts["round"] for event in earlier if event.kind == "round")])


def _swing(before: float, after: float) -> float:
    """Between the rounded figures, so that it agrees with the sentence."""
    return (round(100 * after) - round(100 * before)) / 100


def _option(option: Data) -> str:
    """Several options may share a label, as slow-downs do, and then the distance tells them apart."""
    label = f"“{option['label']}”"
    return f"{label} ({option['detail']})" if option["kind"] == "slow" else label


def _deed(events: list[Event]) -> str:
    first: dict[str, Data] = {}
    for event in events:
        first.setdefault(event.kind, event.facts)
    if "mishap" in first and not first["mishap"]["saved"]:
        return _MISHAPS[first["mishap"]["what"]]
    if "draw" in first:
        card = first["draw"]["card"]
        return f"draws a {first['draw']['pace'] if card['kind'] == 'pace' else card['kind'] + ' card'}"
    if "throw" in first:
        return f"throws a {first['throw']['die']}"
    return "takes new cards"


def _moment(
    race: StageReplay, move: int, round_: int, rider: int, cause: str, swing: float, text: str
) -> Data:
    where = {"move": move, "round": round_, "seat": race.setup.seat_of(rider), "rider": rider}
    return {**where, "cause": cause, "swing": swing, "text": text}
