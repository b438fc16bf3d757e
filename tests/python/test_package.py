"""The package as a programmer gets it. scripts/python.sh installs it first."""

import copy
import gzip
import io
import pickle
import random
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import chess
import pytest

import gambeta
from gambeta import GambetaError, Game, Move

CHECKOUT = Path(__file__).parents[2]
ROOK_MATES = "k7/8/1K6/8/8/8/8/7R w - - 0 1"


def played(*moves: str, variant: str = "chess") -> Game:
    game = Game(variant)
    for move in moves:
        game.play(move)
    return game


def run_python(folder: Path, *words: str | Path) -> str:
    return subprocess.run([sys.executable, *words], cwd=folder, capture_output=True, text=True, check=True).stdout


def test_the_manuals_examples_run(tmp_path: Path) -> None:
    examples = re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs/python.md").read_text(), re.S)
    (tmp_path / "games.pgn").write_text("1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 *\n")
    assert "1. Nd3 " in run_python(tmp_path, "-c", "\n".join(examples))
    assert (tmp_path / "mates.pgn").read_text().count("[Event ") == 1
    assert run_python(tmp_path, CHECKOUT / "examples/compare_setups.py", "2", "50").count("in 2 games") == 2


def test_the_module_needs_only_the_c_library() -> None:
    headers = subprocess.check_output(["objdump", "-p", gambeta._core.__file__], text=True)
    needed = {name.split(".so")[0] for name in re.findall(r"NEEDED +(\S+)", headers) if not name.startswith("ld-")}
    assert {"libc"} <= needed <= {"libc", "libm"}


def test_random_games_agree_with_python_chess() -> None:
    chance = random.Random(1)
    for _ in range(10):
        game, board = Game(), chess.Board()
        while moves := game.legal_moves():
            assert {move.uci: move.san for move in moves} == {move.uci(): board.san(move) for move in board.legal_moves}
            board.push_uci(game.play(chance.choice(moves)).uci)
            assert game.fen() == board.fen()
        assert game.status().result == board.result(claim_draw=True)


def test_every_game_is_played_taken_back_and_pickled() -> None:
    chance = random.Random(2)
    assert {"football", "witch", "capablanca", "horde"} <= {variant.name for variant in gambeta.variants()}
    for variant in gambeta.variants():
        game = Game(variant.name)
        start = game.fen()
        for _ in range(30):
            if moves := game.legal_moves():
                game.play(chance.choice(moves).san)
        twin = pickle.loads(pickle.dumps(game))
        assert (twin.variant, twin.fen(), twin.history()) == (variant.name, game.fen(), game.history())
        assert list(iter(game.undo, None)) == twin.history()[::-1]
        assert game.fen() == start


def test_a_listed_move_has_the_check_mark_that_playing_it_shows() -> None:
    chance = random.Random(3)
    for variant in gambeta.variants():
        game = Game(variant.name)
        for _ in range(100):
            if not (moves := game.legal_moves()[:100]):
                break
            for move in moves:
                assert game.play(move.uci).san == move.san
                game.undo()
            game.play(chance.choice(moves))


def test_a_move_keeps_its_names_and_is_checked_in_another_position() -> None:
    game = Game()
    knight = next(move for move in game.legal_moves() if move.uci == "g1f3")
    game.play(knight)
    with pytest.raises(GambetaError, match="g1"):
        game.play(knight)
    del game
    assert (knight.san, pickle.loads(pickle.dumps(knight)).san) == ("Nf3", "Nf3")
    assert knight in {Move("g1f3", "Nf3")}
    assert knight != "g1f3"


def test_status_and_explanations() -> None:
    game = played("f3", "e7e5", "g4")
    assert game.status() == ("black", "*", "", False)
    assert game.explain("Qh4") is None
    assert "caballo" in str(game.explain("Nd4", "es"))
    game.play("Qh4")
    assert game.status() == ("white", "0-1", "checkmate", False)
    with pytest.raises(GambetaError) as refusal:
        game.play("e4")
    sent = pickle.loads(pickle.dumps(refusal.value))
    assert (str(sent), sent.code) == ("the game is over", "api.game_over")


def test_refusals_name_their_cause(tmp_path: Path) -> None:
    for cause, act in {
        "nonesuch": lambda: Game("nonesuch"),
        "FEN": lambda: Game(fen="8/8 w"),
        "Goals": lambda: Game("football", rules={"Goals": -1}),
        "depth": lambda: Game().search(depth=0),
        "from 0 to 64": lambda: Game().perft(-1),
        "searchmoves": lambda: Game().search(searchmoves=[]),
        "Threads": lambda: gambeta.Engine(threads=0),
        "absent.ini": lambda: gambeta.define(tmp_path / "absent.ini"),
        "no game": lambda: list(gambeta.read_pgn("")),
    }.items():
        with pytest.raises(GambetaError, match=cause):
            act()


def test_copies_are_apart_and_keep_everything() -> None:
    (game,) = gambeta.read_pgn('[White "Núñez"]\n[Variant "football"]\n[Goals "3"]\n\n1. Qd4 {deep} (1. Qd3) 0-1')
    for twin in (game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.pgn() == game.pgn()
        twin.tags["White"] = "?"
        twin.undo()
    assert re.search(r'White "Núñez".*Goals "3".*Qd4 \{deep\} \(1\. Qd3\) 0-1', game.pgn(), re.S)
    assert game._repr_svg_().startswith("<svg")


def test_a_tag_gives_the_result_but_not_the_position() -> None:
    game = played("e4")
    game.tags["Result"] = "1-0"
    assert re.findall(r"1-0|\*", game.pgn()) == ["1-0", "1-0"]
    game.tags["FEN"] = ROOK_MATES
    with pytest.raises(GambetaError, match="FEN"):
        game.pgn()


def test_a_defined_game_is_unpickled_without_its_file(tmp_path: Path) -> None:
    (small,) = gambeta.define(CHECKOUT / "examples/small.ini").variants
    assert small in gambeta.variants()
    game = Game(small.name)
    game.play(game.search(depth=2).move)
    (tmp_path / "game").write_bytes(pickle.dumps(game))
    assert (
        run_python(tmp_path, "-c", "import pickle; print(pickle.load(open('game', 'rb')).fen())") == f"{game.fen()}\n"
    )


def test_games_are_streamed_past_a_faulty_one() -> None:
    good = '[White "Núñez"]\r\n\r\n1. e4 *\r\n\r\n'
    text = good + '[White "?"]\n\n1. e5 *\n\n' + good * 5000
    for source in (text, text.encode("cp1252"), gzip.open(io.BytesIO(gzip.compress(text.encode("utf-16"))))):  # noqa: SIM115
        faults: list[GambetaError] = []
        assert [game.tags["White"] for game in gambeta.read_pgn(source, on_error=faults.append)] == ["Núñez"] * 5001
        assert ["line 7" in str(fault) for fault in faults] == [True]
    file = io.StringIO(text)
    games = gambeta.read_pgn(file)
    next(games)
    assert file.tell() < len(text)
    with pytest.raises(GambetaError, match="e5"):
        next(games)
    file.close()
    with pytest.raises(ValueError, match="closed file"):
        next(gambeta.read_pgn(file))


def test_counts_terms_pieces_and_tables() -> None:
    assert [Game().perft(depth) for depth in range(5)] == [1, 20, 400, 8902, 197281]
    assert played("e4", "d5", "exd5", "Qxd5", "Nc3", "a6", "Nxd5").eval().total > 500
    assert ("h1", "white", "R") in [piece[:3] for piece in Game(fen=ROOK_MATES).pieces()]
    verdict = Game(fen=ROOK_MATES).probe()
    assert verdict and (verdict.outcome, verdict.plies, verdict.moves[0].move.san) == ("win", 1, "Rh8#")
    assert Game().probe() is None


def test_a_search_keeps_to_its_moves_and_lines() -> None:
    game = played("f3", "e5", "g4")
    assert game.search(depth=3)[:3] == ("d8h4", "Qh4#", (0, None, -1))
    assert game.search(depth=3, searchmoves=["a6", "h7h6"]).san in ("a6", "h6")
    depths: list[int] = []
    report = Game().search(depth=3, lines=20, on_progress=lambda report: depths.append(report.depth))
    assert {line.moves[0] for line in report.lines} == set(Game().legal_moves())
    assert depths == [1, 2, 3]


def test_a_review_finds_the_blunder() -> None:
    moves, summary = played("f3", "e5", "g4", "Qh4").review(depth=4)
    assert (moves[2].mark, moves[2].punishment[0].san, summary["white"].blunders) == (4, "Qh4#", 1)
    assert Game().review() == ([], {})


@pytest.mark.parametrize("work", [lambda: Game().search(move_time=3_600_000), lambda: Game().perft(12)])
def test_ctrl_c_from_another_thread_stops_long_work(work) -> None:
    threading.Timer(0.2, signal.pthread_kill, [threading.main_thread().ident, signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()
    assert Game().search(depth=2).depth == 2
