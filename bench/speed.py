"""The engine's speed with uniformly random play, beside plain Python, OpenSpiel and Catanatron.

The games differ, so the other engines are a yardstick and not a like-for-like race. They need
`make bench-tools`. Contenders take turns in short slices of CPU time. A ratio is taken within each turn, and
reported as the median and range of the turns. The games are of the second edition.
"""

import argparse
import itertools
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import maillot
from maillot.engine import COMPILED
from maillot.engine.bots.playout import ride_out
from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import lay_out, start
from maillot.files.setups import find_setup

STAGES = {"aqlt": "pyrenees", "etapa": "plains"}
EDITION = {"edition": 2}
Playout = Callable[[int], int]  # from a seed to the number of moves made


def playout(game: str, bot: str = "random") -> Playout:
    setup = lay_out(find_setup(game, stage=STAGES[game], options=EDITION))

    def race(seed: int) -> int:
        tour = start(setup, seed, quiet=True)
        ride_out(tour, [make_bot(bot, seed)] * setup.seats)
        return tour.rider_moves

    return race


def public_api(name: str) -> Playout:
    def race(seed: int) -> int:
        game = maillot.new_game(name, stage=STAGES[name], seed=seed, options=EDITION)
        actions = 0
        while decision := game.decision:
            game.play(random.choice(decision.actions))
            actions += 1
        return actions

    return race


def open_spiel(native: bool) -> Playout:
    import pyspiel

    backgammon = pyspiel.load_game("backgammon")

    def match(seed: int) -> int:
        """Chance nodes count as actions, which flatters OpenSpiel."""
        state = backgammon.new_initial_state()
        if native:
            bots = [pyspiel.make_uniform_random_bot(player, seed + player) for player in (0, 1)]
            pyspiel.evaluate_bots(state, bots, seed)
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
        return len(state.history())

    return match


def catanatron(seed: int) -> int:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def rate(play: Playout, seconds: float) -> float:
    play(0)
    began, moves = time.process_time(), 0
    for seed in itertools.count(1):
        moves += play(seed)
        if time.process_time() - began >= seconds:
            break
    return moves / (time.process_time() - began)


def plain_rate(game: str, seconds: float) -> float:
    program = f"from speed import playout, rate; print(rate(playout({game!r}), {seconds}))"
    plain = {**os.environ, "MAILLOT_PURE": "1"}
    return float(
        subprocess.check_output([sys.executable, "-c", program], env=plain, cwd=Path(__file__).parent)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="of each slice")
    given = parser.parse_args()
    if not COMPILED:
        sys.exit("The engine is not compiled: run `python hatch_build.py` first.")

    contenders: dict[str, Callable[[float], float]] = {}
    ratios: list[tuple[str, str]] = []
    for game in STAGES:
        contenders[f"{game} compiled playouts"] = partial(rate, playout(game))
        contenders[f"{game} plain playouts"] = partial(plain_rate, game)
        contenders[f"{game} public API"] = partial(rate, public_api(game))
        for bot in ("amateur", "club"):
            contenders[f"{game} {bot} playouts"] = partial(rate, playout(game, bot))
        ratios += [
            (f"{game} compiled playouts", f"{game} plain playouts"),
            (f"{game} compiled playouts", "OpenSpiel native loop"),
            (f"{game} public API", "OpenSpiel from Python"),
            (f"{game} club playouts", f"{game} amateur playouts"),
        ]
    if find_spec("pyspiel") and find_spec("catanatron"):
        contenders["OpenSpiel native loop"] = partial(rate, open_spiel(native=True))
        contenders["OpenSpiel from Python"] = partial(rate, open_spiel(native=False))
        contenders["Catanatron"] = partial(rate, catanatron)
    else:
        print("OpenSpiel and Catanatron are left out: run `make bench-tools`.")

    slices = [
        {name: measure(given.seconds) for name, measure in contenders.items()} for _ in range(given.slices)
    ]
    rates = {name: statistics.median(each[name] for each in slices) for name in contenders}
    for name, value in rates.items():
        print(f"{name:<26}{value:>12,.0f} {'rider moves' if 'playouts' in name else 'actions'} a second")
    for ours, theirs in ratios:
        if theirs in rates:
            found = [each[ours] / each[theirs] for each in slices]
            print(f"{ours} / {theirs}: {statistics.median(found):.3g} ({min(found):.3g} to {max(found):.3g})")


if __name__ == "__main__":
    main()
