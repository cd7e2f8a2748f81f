"""How a stage or a rule set plays, for the pages that design them."""

from maillot.engine.core.data import Data
from maillot.lab.simulation import Simulation

SHOWN = ("races", "seats", "no_winner", "teams_expelled", "stages")


def preview(setup: Data, races: int, seed: int = 0) -> Data:
    """The balance figures of `races` games between club bots, ridden in this thread."""
    simulation = Simulation(setup, ["club"] * len(setup["teams"]), races, seed)
    simulation.run()
    summary = simulation.summary()
    return {key: summary[key] for key in SHOWN}
