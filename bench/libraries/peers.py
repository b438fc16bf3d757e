"""The Python package beside python-chess, and `gambeta convert` beside pgn-extract, on random games of chess.

Usage: python bench/libraries/peers.py [SEED], with both packages and pgn-extract installed and build/gambeta built.
Times are processor time. The two take turns, and each one's best counts, since a busy machine only ever slows them.
"""

import io
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import chess
import chess.pgn

import gambeta

ROUNDS = 5
EXECUTABLE = Path(__file__).parents[2] / "build" / "gambeta"
chance = random.Random(sys.argv[1] if len(sys.argv) > 1 else "1")


def random_game(plies: int) -> gambeta.Game:
    while True:
        game = gambeta.Game()
        for ply in range(plies):
            if not (moves := game.legal_moves()):
                break
            # Captures and pawn moves are what a long game runs out of, so it saves them for the fifty-move rule.
            if plies > 200:
                moves = [m for m in moves if (m.san[0].islower() or "x" in m.san) == (ply % 21 == 0)] or moves
            game.play(chance.choice(moves))
        else:
            return game


def processor_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def milliseconds(work: Callable[[], object]) -> float:
    before = processor_time()
    work()
    return 1000 * (processor_time() - before)


def compare(task: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    own, other = map(min, zip(*[(milliseconds(ours), milliseconds(theirs)) for _ in range(ROUNDS)], strict=True))
    print(f"| {task} | {own:.1f} | {other:.1f} | {other / own:.1f} |", flush=True)


def compare_packages(plies: int) -> None:
    games = [random_game(plies) for _ in range(8000 // plies)]
    ours = [[move.uci for move in game.history()] for game in games]
    theirs = [[chess.Move.from_uci(uci) for uci in moves] for moves in ours]
    pgn = "".join(game.pgn() for game in games)

    def play_ours() -> None:
        for moves in ours:
            game = gambeta.Game()
            for move in moves:
                game.legal_moves()
                game.play(move)

    def play_theirs() -> None:
        for moves in theirs:
            board = chess.Board()
            for move in moves:
                list(board.legal_moves)
                board.push(move)

    def read_theirs() -> None:
        file = io.StringIO(pgn)
        while chess.pgn.read_game(file):
            pass

    size = f"{len(games)} x {plies} plies"
    compare(f"`legal_moves` and `play`, {size}", play_ours, play_theirs)
    compare(f"`read_pgn`, {size}", lambda: list(gambeta.read_pgn(pgn)), read_theirs)


def compare_converters(games: int, plies: int) -> None:
    def convert(*command: str | Path) -> None:
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pgn")
        path.write_text("".join(random_game(plies).pgn() for _ in range(games)))
        compare(
            f"`convert`, {games:,} x {plies} plies",
            lambda: convert(EXECUTABLE, "convert", path),
            lambda: convert("pgn-extract", "--quiet", "-s", path),
        )


print("| task | Gambeta, ms | peer, ms | times as fast |\n|---|---|---|---|")
compare_packages(80)
compare_packages(800)
compare_converters(10_000, 80)
compare_converters(200, 800)
