"""How a stage or a rule set plays, for the pages that design them."""

from maillot.engine.core.shapes import GameSetup
from maillot.lab.results import Preview
from maillot.lab.simulation import Simulation


def preview(setup: GameSetup, races: int, seed: int = 0) -> Preview:
    """The balance and the shape of `races` games between club bots, ridden in this thread."""
    simulation = Simulation(setup, ["club"] * len(setup["teams"]), races, seed)
    simulation.run()
    summary = simulation.summary()
    return {
        "edition": summary["edition"],
        "races": summary["races"],
        "seats": summary["seats"],
        "no_winner": summary["no_winner"],
        "teams_expelled": summary["teams_expelled"],
        "stages": summary["stages"],
        "legend": summary["legend"],
    }
