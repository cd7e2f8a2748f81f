"""Decides which events are worth telling, and what there is to say about them."""

from collections.abc import Iterator
from typing import Final

from maillot.engine.core.data import Data
from maillot.engine.core.events import Event
from maillot.engine.core.views import plural
from maillot.story.log import TITLES, lateness
from maillot.story.picture import Picture
from maillot.story.remarks import HEADLINE, NEWS, Remark
from maillot.story.road_watch import RoadWatch
from maillot.story.wording import climb_name, jersey_name, ordinal, series

_CLEAR: Final = 2
_PODIUM: Final = 3
_ATTACKING_CARDS: Final = ("trump", "sprint", "escape", "breakaway")


class Announcer:
    """One stage's announcer. `picture` has followed each event before he hears of it."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._road = RoadWatch(picture)
        self._card: Event | None = None  # the card behind the coming move
        self._broom_told = False

    def hear(self, event: Event) -> Iterator[Remark]:
        picture, facts, rider = self._picture, event.facts, event.rider
        match event.kind:
            case "stage_start":
                yield self._start(rider)
            case "jersey":
                yield Remark("start.jersey", NEWS, rider, {"jersey": jersey_name(facts["jersey"])})
            case "weather":
                yield self._forecast(rider, facts["stretches"])
            case "round":
                yield from self._road.look()
            case "draw" | "card":
                self._card = event if facts["card"]["kind"] in _ATTACKING_CARDS else None
            case "move" if not picture.is_trial:
                yield from self._road.climb_begun(rider)
                yield from self._attack(rider, facts["to"] - facts["from"])
            case "mishap":
                yield from self._mishap(rider, facts)
            case "broom" if not self._broom_told:
                self._broom_told = True
                yield Remark("road.broom", NEWS, rider, {})
            case "out":
                yield Remark(
                    f"out.{facts['why']}", NEWS if facts["why"] == "broom_wagon" else HEADLINE, rider, {}
                )
            case "summit" | "sprint" if (
                facts["place"] == 1 and facts["points"] and facts["at"] < picture.course["length"]
            ):
                words = {"name": climb_name(facts["name"]), "points": plural(facts["points"], "point")}
                yield Remark(f"prize.{event.kind}", NEWS, rider, words)
            case "trial_start":
                yield Remark("trial.yellow" if rider == picture.yellow else "trial.start", NEWS, rider, {})
            case "split" | "finish" if picture.is_trial:
                yield from self._against_the_clock(event)
            case "finish":
                yield from self._finish(rider, facts)
            case "stage_end" if picture.is_trial and picture.hot_seat is not None:
                yield Remark("trial.winner", HEADLINE, picture.hot_seat, {})
            case "doping":
                yield self._control(rider, facts)
            case "champion":
                yield Remark("honours.champion", HEADLINE, rider, {"title": TITLES[facts["title"]]})
            case "game_over" if facts["winner"] is None:
                yield Remark("honours.nobody", HEADLINE, rider, {"title": picture.setup["title"]})
            case "game_over" if len(picture.setup["stages"]) > 1:
                yield Remark("honours.winner", HEADLINE, rider, {"title": picture.setup["title"]})

    def _start(self, nobody: int) -> Remark:
        picture = self._picture
        course = picture.course
        route = (
            f", from {course['start']} to {course['finish']}" if course["start"] and course["finish"] else ""
        )
        words = {"stage": course["name"], "route": route, "length": picture.distance(course["length"])}
        return Remark("start.trial" if picture.is_trial else "start.road", HEADLINE, nobody, words)

    def _forecast(self, nobody: int, stretches: list[Data]) -> Remark:
        word = self._picture.box.space_word
        rough = [f"{each['kind']} from {word} {each['from']}" for each in stretches if each["kind"] != "calm"]
        return Remark("start.weather" if rough else "start.calm", NEWS, nobody, {"forecast": series(rough)})

    def _attack(self, rider: int, ridden: int) -> Iterator[Remark]:
        """A card matters when it takes a rider to the front, or when the race leader needs one."""
        picture = self._picture
        card, self._card = self._card, None
        if card is None or picture.left < 0:
            return
        lead = picture.lead(rider)
        words = {"card": card.facts["card"]["name"], "ridden": picture.distance(ridden)}
        if card.kind == "draw":
            if lead >= _CLEAR:
                yield Remark("attack.legs", NEWS, rider, words)
        elif self._road.is_alone_in_front(rider):
            yield Remark("attack.again", NEWS, rider, words, card.rule)
        elif lead >= _CLEAR:
            yield Remark("attack.lead", NEWS, rider, words, card.rule)
        elif rider == picture.yellow:
            yield Remark("attack.yellow", NEWS, rider, words, card.rule)
        elif lead >= 0:
            topic = "again" if self._road.led_into_round(rider) else "front"
            yield Remark(f"attack.{topic}", NEWS, rider, words, card.rule)

    def _mishap(self, rider: int, facts: Data) -> Iterator[Remark]:
        """Once the winner is home, only a grave one is news."""
        picture = self._picture
        topic = "saved" if facts["saved"] else "pile_up" if facts["down"] else facts["what"]
        grave = topic in ("pile_up", "injury") or (rider == picture.yellow and not facts["saved"])
        words = {"what": facts["what"], "riders": picture.named(facts["down"])}
        if grave or picture.left >= 0:
            yield Remark(f"mishap.{topic}", HEADLINE if grave else NEWS, rider, words)

    def _finish(self, rider: int, facts: Data) -> Iterator[Remark]:
        picture = self._picture
        town = picture.course["finish"]
        words = {
            "place": ordinal(facts["place"]),
            "late": lateness(facts, picture),
            "at": f" at {town}" if town else "",
        }
        if facts["place"] == 1:
            yield Remark("finish.winner", HEADLINE, rider, words)
        elif rider == picture.yellow:
            yield Remark("finish.yellow", NEWS, rider, words)
        elif facts["place"] <= _PODIUM:
            yield Remark("finish.podium", NEWS, rider, words)

    def _against_the_clock(self, event: Event) -> Iterator[Remark]:
        picture, facts, rider = self._picture, event.facts, event.rider
        words = {
            "name": facts.get("name", ""),
            "place": ordinal(facts["place"]),
            "late": lateness(facts, picture),
        }
        finished = event.kind == "finish"
        if facts["place"] > 1:
            if finished or facts["place"] <= _PODIUM or rider == picture.yellow:
                yield Remark(f"trial.{event.kind}", NEWS, rider, words)
        elif facts["gap"]:
            yield Remark(f"trial.best_{event.kind}", HEADLINE if finished else NEWS, rider, words)
        else:
            yield Remark(f"trial.first_{event.kind}", NEWS, rider, words)

    def _control(self, nobody: int, facts: Data) -> Remark:
        named = self._picture.named
        if not facts["positive"]:
            return Remark("control.clean", NEWS, nobody, {"riders": named(facts["suspects"])})
        words = {"riders": named(facts["positive"]), "expelled": named(facts["expelled"])}
        return Remark("control.positive", HEADLINE, nobody, words)
