"""A rule set, under the options of one game."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.shapes import Options
from maillot.engine.etapa import shapes
from maillot.engine.etapa.cards import SLOW_DOWN, Card, JerseyCard, TrialCard, distinct
from maillot.engine.etapa.ground import SLOPES, Ground
from maillot.engine.etapa.weather import Sky

HAND_SIZES: Final = ("one", "two", "three")


class Rules:
    def __init__(self, rules: shapes.RuleSet, options: Options) -> None:
        self.tarmac = {terrain: Ground(terrain, False, rules, options) for terrain in SLOPES}
        self.cobbles = {terrain: Ground(terrain, True, rules, options) for terrain in SLOPES}
        self.wall_cost: int = rules["moving"]["wall_cost"]

        hands: list[list[str]] = [[], *[rules["hands"][size] for size in HAND_SIZES]]
        self.cards = [Card(id, number) for number, id in enumerate(distinct(hands[3] + hands[2] + hands[1]))]
        # E2: indexed by the number of riders that a team has left.
        self.hands = [[card for card in self.cards for id in hand if id == card.id] for hand in hands]
        self.slow_downs = [hand.count(SLOW_DOWN) for hand in hands]
        self.jersey_cards = {jersey: JerseyCard(jersey, row) for jersey, row in rules["jerseys"].items()}

        mishaps = rules["mishaps"]
        self.cobbles_check: list[str] = mishaps["cobbles"]
        self.tarmac_check: list[str] = mishaps["tarmac"]
        self.injury_cost: int = mishaps["injury_cost"]
        self.car_busy: int = mishaps["car_busy"]

        timing = rules["timing"]
        self.round_seconds: int = timing["round_seconds"]
        self.mountain_seconds: int = timing["mountain_seconds"]
        self.split_fields: int = timing["split_fields"]
        self.split_seconds: int = timing["split_seconds"]
        self.most_split_seconds: int = timing["most_split_seconds"]
        self.zone: int = timing["zone"]
        self.zone_reach: int = timing["zone_reach"]
        self.limit_minutes: dict[str, int] = rules["time_limit"]
        self.mountain_difficulty: int = rules["kinds"]["mountain_difficulty"]
        self.cobbled_fields: int = rules["kinds"]["cobbled_fields"]
        self.doping: str = str(options["doping"])

        points = rules["points"]
        self.finish_points: list[int] = points["finish"]
        self.sprint_points: list[int] = points["sprint"]
        self.climb_points: list[shapes.ClimbScale] = sorted(
            points["climbs"], key=lambda row: -row["difficulty"]
        )

        trial = rules["trial"]
        self.fields_per_km: int = trial["fields_per_km"]
        self.check_spacing: int = trial["check_spacing"]
        self.stop_at_harder_road: bool = trial["stop_at_harder_road"]
        self.trial_cards: list[Card] = [
            TrialCard(id, number) for number, id in enumerate(distinct(trial["cards"]))
        ]
        self.trial_pack = [
            card.number
            for card in self.trial_cards
            for _ in range(trial["cards"].count(card.id) * trial["sets"])
        ]
        self.take: int = trial["take"]
        self.champion_extra: int = trial["champion_extra"]
        self.throw_seconds: int = trial["throw_seconds"]
        self.most_beyond: int = trial["most_beyond"]

        self.calm = Sky("calm", rules)
        self.stretch: int = rules["weather"]["stretch"]
        self.weather_pack = [Sky(kind, rules) for kind in rules["weather"]["pack"] if options["weather"]]

    def ground(self, terrain: str, cobbled: bool) -> Ground:
        return (self.cobbles if cobbled else self.tarmac)[terrain]
