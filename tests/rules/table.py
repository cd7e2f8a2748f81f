"""A table on which a test lays out a position, scripts the luck, and sees what a player would see.

Teams are a, b, c... and their riders a1, a2... A road is written "20 flat, 1 flat width=2, 3 hard cobbles".
Once the script runs out, every die shows 3 and every card is worth 3 on any terrain.
This is the only module of these tests that reaches into the engine.
"""

from string import ascii_lowercase

from maillot.engine.core.chance import GameChance
from maillot.engine.core.events import Log
from maillot.engine.core.riders import FINISHED, OUT
from maillot.engine.registry import BOXES, lay_out
from maillot.files import catalogue
from maillot.files.setups import make_setup
from maillot.story import telling

STEADY = 3
STEADY_CARD = {"kind": "pace", "flat": STEADY, "climb": STEADY, "descent": STEADY}
PLAIN_ACTIONS = ("ride", "draw", "throw")


def stage(road, **keys):
    sections = []
    for part in road.split(","):
        length, terrain, *extras = part.split()
        section = {"length": int(length), "terrain": terrain}
        for key, _, value in (extra.partition("=") for extra in extras):
            section[key] = int(value) if value.isdigit() else value or True
        sections.append(section)
    return {"name": "Test", "road": sections, **keys}


class Table:
    game = ""

    def __init__(self, *stages, teams=2, riders=None, format="tour", rules=None, luck=(), **options):
        size = riders or min(BOXES[self.game].team_sizes)
        field = [
            {"name": team, "riders": [f"{team}{n + 1}" for n in range(size)]}
            for team in ascii_lowercase[:teams]
        ]
        self.names = [name for team in field for name in team["riders"]]
        stages = [stage(each) if isinstance(each, str) else each for each in stages]
        setup = make_setup(
            self.game, stages=stages, title="Test", format=format, teams=field, options=options, rules=rules
        )
        self.tour = BOXES[self.game].new_tour(lay_out(setup), GameChance(0), Log(True))
        self.events = []
        self.script(*luck)
        self._run()

    # Arranging.

    def outcomes(self, luck):
        raise NotImplementedError

    def script(self, *luck):
        self.tour.chance.follow(self.outcomes(luck))

    def put(self, luck=(), round=2, **spaces):
        """Begin `round` with only these riders, who arrived in their spaces in the order given."""
        race = self.tour.race
        race.crowd = [0] * len(race.crowd)
        race.order = []
        race.passings = [[] for _ in race.passings]
        for rider in race.riders:
            rider.status, rider.space = OUT, 0
        for name, space in spaces.items():
            race.line_up(self.id(name), space)
            race.riders[self.id(name)].next_mark = sum(mark.at <= space for mark in race.course.marks)
        race.round, race.options = round - 1, []
        self.events.clear()
        self.script(*luck)
        race._run()
        self._run()
        return self

    def arrive(self, luck=(), marks=(), rest=0, **late):
        """End the stage. Each rider is so many rounds late, or (rounds, spaces beyond the line).

        The others still in the race are `rest` rounds late. `marks` is the order at each summit and sprint.
        """
        race = self.tour.race
        others = [
            name for name in self.names if name not in late and race.riders[self.id(name)].status != OUT
        ]
        race.finishers = []
        for name, when in {**late, **dict.fromkeys(others, rest)}.items():
            rounds, beyond = when if isinstance(when, tuple) else (when, 1)
            rider = race.riders[self.id(name)]
            rider.status, rider.last_round, rider.space = FINISHED, 20 + rounds, race.course.length + beyond
            race.finishers.append(rider.id)
        for index, order in enumerate(marks):
            race.passings[index].extend(self.id(name) for name in order.split())
        race.over, race.options = True, []
        self.script(*luck)
        self._run()
        return self

    def _run(self):
        self.tour._run()
        self.events += self.tour.log.take()

    # Playing.

    def play(self, *actions):
        """Take these actions in turn. One that names a rider may use his name: "serve:a2"."""
        for action in actions:
            kind, _, name = action.partition(":")
            self.events += self.tour.play(f"{kind}:{self.id(name)}" if name in self.names else action)
        return self

    def ride_while(self, condition):
        """Draw, throw and ride, but never take a wheel or play a card."""
        while not self.tour.over and condition():
            self.play(
                next((action for action in PLAIN_ACTIONS if action in self.choices), next(iter(self.choices)))
            )
        return self

    def ride_to(self, name):
        return self.ride_while(lambda: self.mover != name)

    def ride_to_round(self, round):
        return self.ride_while(lambda: self.view["round"] < round)

    def ride_out(self):
        current = self.tour.stage
        return self.ride_while(lambda: self.tour.stage == current)

    # Looking.

    def id(self, name):
        return self.names.index(name)

    def named(self, riders):
        return [self.names[rider] for rider in riders]

    @property
    def view(self):
        return self.tour.view()

    @property
    def course(self):
        return telling.course(self.tour.course(self.tour.stage))

    @property
    def mover(self):
        return self.names[self.tour.decision.rider]

    @property
    def choices(self):
        """Where each choice would land, by its id."""
        return {choice["id"]: choice["lands"] for choice in self.tour.choices()}

    @property
    def wheel(self):
        """Whose wheel is on offer, if anybody's."""
        offers = [choice["rider"] for choice in self.tour.choices() if choice["id"] == "wheel"]
        return self.names[offers[0]] if offers else None

    def rider(self, name):
        return self.view["riders"][self.id(name)]

    def space(self, name):
        return self.rider(name)["space"]

    def hand(self, team):
        return {card["id"]: card["count"] for card in self.view["teams"][ascii_lowercase.index(team)]["hand"]}

    @property
    def jerseys(self):
        return {rider["name"]: rider["jersey"] for rider in self.view["riders"] if rider["jersey"]}

    def seen(self, kind, *facts):
        """For each event of a kind: its rider's name, or a tuple of that and the facts asked for."""
        rows = [
            (
                self.names[event.rider] if event.rider >= 0 else None,
                *(event.facts.get(fact) for fact in facts),
            )
            for event in self.events
            if event.kind == kind
        ]
        return rows if facts else [name for (name,) in rows]

    def sheet(self, stage=-1):
        return self.tour.standings()["stages"][stage]

    def result(self, key, stage=-1):
        """One column of a stage's result, by rider, in the order of the sheet."""
        return {self.names[placing["rider"]]: placing[key] for placing in self.sheet(stage)["placings"]}

    def ranking(self, classification):
        """A classification's values by rider or team, best first."""
        [table] = [each for each in self.tour.standings()["classifications"] if each["id"] == classification]
        return {
            ascii_lowercase[row["seat"]] if row["rider"] is None else self.names[row["rider"]]: row["value"]
            for row in table["rows"]
        }

    def leader(self, classification="general"):
        return next(iter(self.ranking(classification)))


class Aqlt(Table):
    """Luck is a list of cards, each given by what matters about it: `pace(flat=2)`, `CRASH`, `corner(5)`."""

    game = "aqlt"

    def __init__(self, *stages, rules=None, **more):
        rules = rules or {}
        deck = [*catalogue.default_rules(self.game)["deck"], *[{"count": 200, **STEADY_CARD}] * 2]
        super().__init__(*stages, rules={"deck": deck, **rules}, **more)

    def outcomes(self, luck):
        race = self.tour.race
        left = {number: race.rules.deck[number].describe() for number in race.pile}
        numbers = []
        for wanted in luck:
            numbers.append(next(number for number, card in left.items() if wanted.items() <= card.items()))
            del left[numbers[-1]]
        return numbers + [number for number, card in left.items() if STEADY_CARD.items() <= card.items()]


def pace(**figures):
    return {"kind": "pace", **figures}


def corner(seconds):
    return {"seconds": seconds}


BREAKAWAY, PUNCTURE, CRASH, BLACKOUT = (
    {"kind": kind} for kind in ("breakaway", "puncture", "crash", "blackout")
)


class Etapa(Table):
    """Luck is a list of dice, of time-trial cards such as "+4e2", and of weather such as "rain"."""

    game = "etapa"

    def __init__(self, *stages, white=3, **more):
        super().__init__(*stages, **more)
        while white and not self.tour.over and self.tour.decision.kind == "white":
            self.play(f"white:{self.mover[0]}{white}")

    def outcomes(self, luck):
        rules = self.tour.setup.data["rules"]
        packs = rules["trial"]["cards"], rules["weather"]["pack"]
        numbers = {name: pack.index(name) for pack in packs for name in pack}
        return [numbers.get(each, each) for each in luck] + [STEADY] * 2000

    def have_played(self, **cards):
        for name, count in cards.items():
            self.tour.race.riders[self.id(name)].cards_played = count
        return self
