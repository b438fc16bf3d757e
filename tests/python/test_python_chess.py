"""python-chess, which knows these games' rules itself, plays the executable over UCI and reads its PGN."""

import random
import subprocess
from pathlib import Path

import chess
import chess.engine
import chess.pgn
import chess.variant
import pytest

GAMBETA = str(Path(__file__).parents[2] / "build" / "gambeta")
GAMES = ["fischerandom", "kingofthehill", "3check", "antichess", "horde", "racingkings"]


@pytest.mark.parametrize("name", GAMES)
def test_whole_games_over_uci(name):
    chance = random.Random(name)
    with chess.engine.SimpleEngine.popen_uci(GAMBETA) as engine:
        for side in chess.COLORS:
            if name == "fischerandom":
                board = chess.Board.from_chess960_pos(chance.randrange(960))
            else:
                board = chess.variant.find_variant(name)()
            while not board.is_game_over(claim_draw=True):
                if board.turn == side:
                    # An illegal move raises an error here.
                    board.push(engine.play(board, chess.engine.Limit(nodes=3000)).move)
                else:
                    board.push(chance.choice(list(board.legal_moves)))
            assert board.outcome(claim_draw=True).winner == side


@pytest.mark.parametrize("name", GAMES)
def test_our_pgn_is_read(name, tmp_path):
    path = tmp_path / "games.pgn"
    match = ["selfplay", "--variant", name, "--games", "6", "--nodes", "200", "--pgn", path]
    subprocess.run([GAMBETA, *match], check=True, capture_output=True)
    with path.open() as games:
        for _ in range(6):
            game = chess.pgn.read_game(games)
            assert game.errors == []
            end = game.end().board()
            assert end.chess960 == (name == "fischerandom")
            assert len(end.move_stack) == int(game.headers["PlyCount"])
            assert end.result(claim_draw=True) == game.headers["Result"]
