"""What kind of day a road makes, as organisers class it: by how much climbing there is, and how late.

Climbs count by their excess, the metres that they gain over a false flat, since sprinters get over drags.
"""

import math
from typing import Final, Literal

from maillot.routes.climbs import Climb
from maillot.routes.landmarks import Landmarks
from maillot.routes.profile import Profile

Day = Literal["flat", "hilly", "cobbled", "medium", "high"]

# A climb counts for half with so many metres to go: a bunch comes back from a hill sooner than from a col.
HILL_FORGOTTEN: Final = 25_000
COL_FORGOTTEN: Final = 50_000

COL: Final = 420  # metres of height; a day without one is never in the high mountains
DECISIVE_COL: Final = 350  # one col's excess, weighed by its nearness
HIGH_EXCESS: Final = 1300
HIGH_ASCENT: Final = 3500

SMALL_COL: Final = 300
SELECTIVE_COL: Final = 230
MEDIUM_EXCESS: Final = 900

LATE_HILLS: Final = 100  # the excess of all climbs, weighed by their nearness
LATE_COL: Final = 170  # one climb's whole height, weighed likewise
HILLY_EXCESS: Final = 700
HILLY_ASCENT: Final = 2400

COBBLES: Final = 10_000
SHORTEST_SECTOR: Final = 1000  # a shorter one shakes the bunch as much


def kind_of_day(profile: Profile, landmarks: Landmarks) -> Day:
    climbs, ascent = landmarks.climbs, profile.ascent

    def nearness(climb: Climb, forgotten: float) -> float:
        return math.pow(0.5, (profile.length - climb.end) / forgotten)

    highest = max((climb.gain for climb in climbs), default=0)
    excess = sum(climb.excess for climb in climbs)
    decisive = max((climb.excess * nearness(climb, COL_FORGOTTEN) for climb in climbs), default=0)
    if highest >= COL and (decisive >= DECISIVE_COL or excess >= HIGH_EXCESS or ascent >= HIGH_ASCENT):
        return "high"
    if sum(max(sector.length, SHORTEST_SECTOR) for sector in landmarks.sectors) >= COBBLES:
        return "cobbled"
    if highest >= SMALL_COL and (decisive >= SELECTIVE_COL or excess >= MEDIUM_EXCESS):
        return "medium"
    if not climbs:
        return "flat"
    ends_hard = (
        climbs[-1].is_summit_finish(profile)
        or sum(climb.excess * nearness(climb, HILL_FORGOTTEN) for climb in climbs) >= LATE_HILLS
        or any(climb.gain * nearness(climb, HILL_FORGOTTEN) >= LATE_COL for climb in climbs)
    )
    return "hilly" if ends_hard or excess >= HILLY_EXCESS or ascent >= HILLY_ASCENT else "flat"
