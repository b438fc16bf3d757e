"""A game, and the reading of games."""

import contextlib
import io
import json
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import IO, Any, Literal

from . import _core
from ._core import Move
from ._engine import Engine, run
from ._error import GambetaError
from ._values import (
    Diagram,
    Evaluation,
    Line,
    Piece,
    Report,
    Review,
    Score,
    Status,
    Summary,
    TableMove,
    TableVerdict,
    Verdict,
)
from ._variants import library

_BLOCK = 1 << 16


def _text(move: str | Move) -> str:
    return move.uci if isinstance(move, Move) else move


def _move(move: dict[str, Any]) -> Move:
    return Move(move["uci"], move["san"])


def _report(report: dict[str, Any]) -> Report:
    lines = [Line(Score(**line["score"]), [_move(move) for move in line["moves"]]) for line in report["lines"]]
    best = lines[0].moves[0]
    return Report(best.uci, best.san, lines[0].score, report["depth"], report["nodes"], report["time"], lines)


def _verdict(verdict: dict[str, Any]) -> Verdict:
    punishment, better = ([_move(move) for move in verdict.get(line, [])] for line in ("punishment", "better"))
    basics = verdict["ply"], Score(**verdict["score"]), verdict["depth"], verdict["accuracy"]
    return Verdict(*basics, verdict.get("mark"), verdict.get("text", {}), punishment, better)


class Game(_core.Game):
    """A game of any variant, from its start position or from a FEN. `rules` are its rule options, such as Goals."""

    variant: str
    tags: dict[str, str]
    """PGN's tags, such as White and Event. One named Result sets the result that `pgn` writes."""
    warnings: list[str]
    """What was skipped or mended in its FEN or PGN."""

    def __init__(
        self, variant: str = "chess", *, fen: str | None = None, rules: Mapping[str, str | int | bool] | None = None
    ) -> None:
        self._become(library.game(json.dumps({"variant": variant, "fen": fen, "rules": dict(rules or {})})))

    def _become(self, game: _core.Game) -> "Game":
        super().__init__(game)
        about = json.loads(self._describe())
        self.variant, self.tags, self.warnings = about["variant"], dict(about["tags"]), about["warnings"]
        return self

    def _route(self, route: str, **request: object) -> Any:
        return json.loads(self._ask(route, json.dumps(request)))

    def status(self) -> Status:
        return Status._make(self._status())

    def pieces(self) -> list[Piece]:
        return list(map(Piece._make, json.loads(self._pieces())))

    def explain(self, move: str | Move, language: Literal["en", "es"] = "en") -> str | None:
        """Why a move is not legal, or None if it is."""
        try:
            self._read(_text(move))
        except GambetaError as error:
            return error.text.get(language, str(error))
        return None

    def pgn(self) -> str:
        """With the comments and variations that it was read with. It ends in a blank line, so games can be joined."""
        return self._pgn(json.dumps({"tags": [{"name": name, "value": str(tag)} for name, tag in self.tags.items()]}))

    def diagram(self, *, flip: bool = False) -> Diagram:
        return Diagram(**self._route("diagram", flip=flip))

    def eval(self) -> Evaluation:
        """The static evaluation, term by term."""
        report = self._route("evaluation")
        return Evaluation(report["total"], {term["name"]: (term["white"], term["black"]) for term in report["terms"]})

    def perft(self, depth: int, *, engine: Engine | None = None) -> int:
        """Counts the legal move sequences of this length."""
        return int(run(self._start_perft(depth), engine))

    def probe(self, *, solve: bool = False, engine: Engine | None = None) -> TableVerdict | None:
        """What the endgame tables know, if anything. With `solve`, a missing table is first solved in memory."""
        answer = run(self._start("tables", json.dumps({"solve": solve})), engine)
        for warning in answer["warnings"]:
            warnings.warn(warning, stacklevel=2)
        if not (verdict := answer["verdict"]):
            return None
        moves = [TableMove(_move(move["move"]), move["outcome"], move["plies"]) for move in verdict["moves"]]
        return TableVerdict(verdict["outcome"], verdict["plies"], Score(**verdict["score"]), moves)

    def search(
        self,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        move_time: int | None = None,
        level: int | None = None,
        lines: int = 1,
        searchmoves: Iterable[str | Move] | None = None,
        seed: int | None = None,
        on_progress: Callable[[Report], object] | None = None,
        engine: Engine | None = None,
    ) -> Report:
        """Finds the best move, while other threads run. Ctrl-C stops it, as does an exception in `on_progress`.

        `move_time` is in milliseconds. With no limit, it takes the time of its `level`, from 1 to 8: two seconds at
        the highest. `on_progress` hears of each depth.
        """
        if isinstance(searchmoves, str):
            searchmoves = searchmoves.split()
        moves = None if searchmoves is None else [_text(move) for move in searchmoves]
        limits = {"depth": depth, "nodes": nodes, "moveTime": move_time}
        choices = {"level": level, "lines": lines, "searchmoves": moves, "seed": seed}
        request = {name: value for name, value in (limits | choices).items() if value is not None}
        hear = (lambda report: on_progress(_report(report))) if on_progress else None
        return _report(run(self._start("search", json.dumps(request)), engine, hear))

    def review(
        self,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        move_time: int | None = None,
        engine: Engine | None = None,
    ) -> Review:
        """Judges each move. The limits are for each position, which otherwise gets 200 ms."""
        verdicts: list[dict[str, Any]] = []
        run(
            self._start("review", json.dumps({"depth": depth, "nodes": nodes, "moveTime": move_time})),
            engine,
            verdicts.append,
        )
        summary = verdicts[-1]["summary"] if verdicts else {}
        return Review(
            [_verdict(verdict) for verdict in verdicts], {side: Summary(**sums) for side, sums in summary.items()}
        )

    def copy(self) -> "Game":
        game = type(self).__new__(type(self))
        _core.Game.__init__(game, self)
        vars(game).update(vars(self), tags=dict(self.tags), warnings=list(self.warnings))
        return game

    __copy__ = copy

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        return self._save(), vars(self)

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        super().__init__(_core.restore(state[0]))
        vars(self).update(state[1])

    def __repr__(self) -> str:
        return f"<gambeta.Game {self.variant} {self.fen()!r}>"

    def __str__(self) -> str:
        return self.diagram().text

    def _repr_svg_(self) -> str:
        return self.diagram().svg


def read_pgn(
    source: str | bytes | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    variant: str | None = None,
    on_error: Callable[[GambetaError], object] | None = None,
) -> Iterator[Game]:
    """Yields each game of PGN, or of moves copied from a forum, given as text, a `Path` or an open file.

    `variant` is for games that name none. A faulty game raises, or with `on_error` is reported there and left out.
    """
    with contextlib.ExitStack() as opened:
        file: IO[Any]
        if isinstance(source, os.PathLike):
            file = opened.enter_context(open(source, "rb"))
        elif isinstance(source, str | bytes):
            file = io.StringIO(source) if isinstance(source, str) else io.BytesIO(source)
        else:
            file = source

        def read() -> bytes:
            block: str | bytes = file.read(_BLOCK)
            return block.encode(errors="surrogateescape") if isinstance(block, str) else block

        name = str(getattr(file, "name", "")).encode(errors="replace").decode()
        games = _core.Games(library, read, name, variant or "")
        while True:
            try:
                game = games.next()
            except GambetaError as error:
                if on_error is None or not games.can_go_on:
                    raise
                on_error(error)
                continue
            if game is None:
                return
            yield Game.__new__(Game)._become(game)
