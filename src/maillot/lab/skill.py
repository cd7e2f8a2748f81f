"""One figure for the skill and one for the luck of a player's ride in a finished stage."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from statistics import fmean

from typing_extensions import TypedDict

from maillot.engine import COMPILED
from maillot.engine.bots.goals import by_team, goals_of
from maillot.engine.bots.odds import rider_chances
from maillot.engine.bots.orders import routine
from maillot.engine.bots.policy import preferences
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import Action
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of
from maillot.files.shapes import Record
from maillot.lab import valuation
from maillot.lab.seeds import derive_seed
from maillot.lab.stage_replay import StageReplay
from maillot.lab.valuation import Stake

# The work is counted in rider moves and not in seconds, so that a seed always gives the same figures.
BUDGET = 40_000 if COMPILED else 4_000
FEWEST_ROLLOUTS, MOST_ROLLOUTS = 2, 200
MOST_CHOICES = 120  # of more, an even sample is weighed
FULL_ATTENDANCE = 0.75  # of the default order's prompts. Jobs and other orders shift which ones are put.
MOST_IN_HAND = 5  # answers that count for prompts to come, so that a busy start does not cover the finish


class Rating(TypedDict):
    """`skill` runs from 0 to 100, and `luck` is a signed share of the chance to win the `stake`.

    The player made so many `decisions`, where the default order would have put `due` prompts.
    """

    stake: Stake
    decisions: int
    due: int
    skill: float
    luck: float


@dataclass
class Weighed:
    """One choice, with the team's chance after it and after each sensible alternative."""

    move: int
    chosen: Action
    club: Action
    worths: dict[Action, float]

    @property
    def rival(self) -> Action:
        return max((each for each in self.worths if each != self.chosen), key=self.worths.__getitem__)

    def gain_over(self, other: Action) -> float:
        return self.worths[self.chosen] - self.worths[other]


def rate(
    record: Record, stage: int, seat: int, moves: Iterable[int], seed: int = 0, budget: int | None = None
) -> Rating:
    """`moves` are the numbers of the actions that the player chose himself."""
    return Ride(StageReplay(record, stage), seat, moves, seed, budget).rating()


class Ride:
    """One team's stage, with the player's own choices weighed."""

    def __init__(
        self, race: StageReplay, seat: int, moves: Iterable[int], seed: int, budget: int | None = None
    ) -> None:
        self.race = race
        self.seat = seat
        self.seed = seed
        self._start = race.position(race.first_ridden)
        self._is_ridden = race.first_ridden < race.landmarks[-1]
        self.stake = valuation.stake_of(self._start, seat) if self._is_ridden else "stage"
        self.decisions = self.due = self._answered = 0
        self._amateurs = set(range(race.setup.seats)) - {seat}
        choices = self._follow(set(moves))
        choices = choices[:: ceil(len(choices) / MOST_CHOICES) or 1]
        # About three options for each choice.
        cost = 3 * max(len(choices), 10) * valuation.rollout_moves(self._start, race.rider_moves)
        self.rollouts = max(FEWEST_ROLLOUTS, min((budget or BUDGET) // cost, MOST_ROLLOUTS))
        self.weighed = [self._weigh(move) for move in choices]
        self.chance_before = self._chance_before()

    @property
    def attendance(self) -> float:
        """1 for a player who answered for his team, down to 0 for one who left it all to a bot."""
        if not self.decisions:
            return 0.0
        return min(1.0, self._answered / (FULL_ATTENDANCE * self.due)) if self.due else 1.0

    def rating(self) -> Rating:
        """Skill is the share that he kept of the chance between his worst and his best options.

        It is never negative and a bot's moves earn none, so handing the team over cannot raise it.
        Luck is the change in his chance that remains, once his departures from the club's play are taken out.
        """
        kept = sum(each.worths[each.chosen] - min(each.worths.values()) for each in self.weighed)
        open_ = sum(max(each.worths.values()) - min(each.worths.values()) for each in self.weighed)
        own_doing = sum(each.gain_over(each.club) for each in self.weighed)
        luck = self._chance_after() - self.chance_before - own_doing
        return {
            "stake": self.stake,
            "decisions": self.decisions,
            "due": self.due,
            "skill": 100 * self.attendance * (kept / open_ if open_ else 0.5),
            "luck": max(-1.0, min(luck, 1.0)),
        }

    def values(self, tour: Tour, action: Action, seed: int, count: int) -> list[float]:
        return [teams[self.seat] for teams in valuation.rollouts(tour, action, self.stake, seed, count)]

    def _follow(self, own: set[int]) -> list[int]:
        """Count his answers against the default order's prompts, and return the choices to weigh.

        Agreeing with that order where it would not have asked is no choice: "ask me always" earns nothing.
        """
        amateur = make_bot("amateur", 0)
        choices, is_due, in_hand = [], False, 0
        for move, tour, action in self.race.decisions():
            seat = tour.race.mover.seat
            if seat != self.seat:
                is_due = False
                if seat in self._amateurs and action != amateur.choose(tour):
                    self._amateurs.remove(seat)
                continue
            unasked = routine(tour, self.due, just_answered=is_due)
            is_due = unasked is None
            if move in own:
                self.decisions += 1
                in_hand = min(in_hand + 1, MOST_IN_HAND)
                if action != unasked:
                    choices.append(move)
            if is_due:
                self.due += 1
                self._answered += in_hand > 0
                in_hand = max(0, in_hand - 1)
        return choices

    def _weigh(self, move: int) -> Weighed:
        tour = self.race.position(move)
        options, chosen = tour.race.options, self.race.action(move)
        liking = dict(zip(options, preferences(tour), strict=True))
        likeliest = sorted(options, key=lambda action: -liking[action])[:2]
        seed = derive_seed(self.seed, move)
        worths = {
            action: fmean(self.values(tour, action, seed, self.rollouts))
            for action in dict.fromkeys([chosen, options[0], *likeliest])
        }
        return Weighed(move, chosen, likeliest[0], worths)

    def _chance_before(self) -> float:
        """Against the rivals as they rode, or it would be luck to have had weak ones."""
        if not self._is_ridden:
            return 1 / self.race.setup.seats
        count = min(8 * self.rollouts, MOST_ROLLOUTS)
        return valuation.chances(self._start, self.stake, self.seed, count, self._amateurs)[self.seat]

    def _chance_after(self) -> float:
        if self.stake == "stage":
            return float(self.race.winner == self.seat)
        race = self._start.race
        spread = goals_of(race, box_of(self._start).tactics).spread
        riders = rider_chances(self.race.result, race.stakes, spread, race.team_size)
        return by_team(riders, race.team_size)[self.seat]
