"""Decides which events are worth telling, and what there is to say about them."""

from collections.abc import Iterator, Mapping
from typing import Final

from maillot.engine.core.events import Event
from maillot.i18n import fill
from maillot.story.lulls import Lulls
from maillot.story.picture import Picture
from maillot.story.remarks import HEADLINE, NEWS, Remark
from maillot.story.road_watch import RoadWatch

_CLEAR: Final = 2


class Announcer:
    """One stage's announcer. `picture` has followed each event before he hears of it."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._road = RoadWatch(picture)
        self._lulls = Lulls(picture)
        self._card: tuple[Event, object] | None = None  # the card behind the coming move, and its words
        self._attackers: set[int] = set()  # whose attack in this round nobody has followed yet
        self._told: set[str] = set()

    def hear(self, event: Event, facts: Mapping[str, object]) -> list[Remark]:
        remarks = [*self._on_the_road(event, facts), *self._on_cue(facts)]
        if event.kind == "round" and not remarks:
            remarks = self._lulls.fill(self._road.front_group, self._road.is_break_away)
        if remarks:
            self._lulls.end()
        return remarks

    def _on_the_road(self, event: Event, facts: Mapping[str, object]) -> Iterator[Remark]:
        picture, own = self._picture, event.facts
        if event.kind == "round":
            self._attackers.clear()
            yield from self._road.look()
        elif event.kind == "move" and picture.round:
            yield from self._road.climb_begun(event.rider)
            for attack in self._attack(event.rider, own["to"] - own["from"]):
                self._attackers.add(event.rider)
                yield attack
            if "wheel" in own:
                lead_out = [*self._road.lead_out(event.rider, own["wheel"])]
                yield from lead_out or self._answer(event, own["wheel"])
        elif "card" in own:
            telling = own["card"]["kind"] in picture.cues.attacks + picture.cues.luck
            self._card = (event, facts["card"]) if telling else None

    def _on_cue(self, facts: Mapping[str, object]) -> Iterator[Remark]:
        picture = self._picture
        if facts["kind"] not in picture.cues.by_kind:
            return
        road, concerned = self._road, facts["rider"]
        assert isinstance(concerned, int)
        facts = {
            **facts,
            "open": picture.left >= 0 and road.is_in_contention(concerned),
            "in_break": picture.left >= 0 and road.is_in_break(concerned),
            "manner": road.manner_of_winning(picture.best),
        }
        cue = picture.cues.first_for(facts)
        topic = fill(cue.say, facts) if cue else ""
        if cue and topic and not (cue.once and topic in self._told):
            self._told.add(topic)
            if isinstance(rider := facts[cue.about], int):
                yield Remark(topic, HEADLINE if cue.headline else NEWS, rider, facts)

    def _answer(self, move: Event, wheel: int) -> Iterator[Remark]:
        """The first rider to go with an attack."""
        if wheel in self._attackers:
            self._attackers.remove(wheel)
            topic = "mate" if self._picture.are_mates(move.rider, wheel) else "marked"
            yield Remark(f"attack.{topic}", NEWS, move.rider, {"wheel": wheel})

    def _attack(self, rider: int, ridden: int) -> Iterator[Remark]:
        """A card matters when it takes a rider to the front, or when the race leader needs one."""
        picture = self._picture
        played, self._card = self._card, None
        if played is None or picture.left < 0:
            return
        event, card = played
        lead = picture.lead(rider)
        facts = {"card": card, "ridden": ridden}
        if event.facts["card"]["kind"] in picture.cues.luck:
            if lead >= _CLEAR:
                yield Remark("attack.legs", NEWS, rider, facts)
        elif self._road.is_alone_in_front(rider):
            yield Remark("attack.again", NEWS, rider, facts, event.rule)
        elif lead >= _CLEAR and self._road.is_in_break(rider):
            yield Remark("attack.from_break", NEWS, rider, facts, event.rule)
        elif lead >= _CLEAR:
            yield Remark("attack.lead", NEWS, rider, facts, event.rule)
        elif rider == picture.leader:
            yield Remark("attack.yellow", NEWS, rider, facts, event.rule)
        elif lead >= 0:
            topic = "again" if self._road.led_into_round(rider) else "front"
            yield Remark(f"attack.{topic}", NEWS, rider, facts, event.rule)
