"""Which set-up of a game is the fairer? The engine plays itself from each.

Usage: python compare_setups.py [GAMES [NODES]]
"""

import random
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import gambeta

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 100
NODES = int(sys.argv[2]) if len(sys.argv) > 2 else 2000
USUAL = gambeta.Game("bulldog").fen()
SETUPS = {"the usual": USUAL, "White's angel is a knight": USUAL.replace("A", "N")}


def white_points(fen: str, seed: int) -> float:
    game = gambeta.Game("bulldog", fen=fen)
    engine = gambeta.Engine()
    chance = random.Random(seed)
    while moves := game.legal_moves():
        # Four random plies make each game a different one.
        is_opening = len(game.history()) < 4
        game.play(chance.choice(moves) if is_opening else game.search(nodes=NODES, engine=engine).move)
    return {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}[game.status().result]


# A search releases the GIL, so threads use every core.
with ThreadPoolExecutor() as pool:
    for name, fen in SETUPS.items():
        points = list(pool.map(partial(white_points, fen), range(GAMES)))
        margin = 1.96 * statistics.stdev(points) / GAMES**0.5
        print(f"{name}: White scores {statistics.mean(points):.0%} ± {margin:.0%} in {GAMES} games")
