"""What the package answers with."""

from typing import Literal, NamedTuple

from ._core import Move

Side = Literal["white", "black"]
Result = Literal["*", "1-0", "0-1", "1/2-1/2"]
Outcome = Literal["win", "draw", "loss"]


class PieceKind(NamedTuple):
    letter: str
    name: str
    betza: str


class RuleOption(NamedTuple):
    name: str
    type: str
    default: str
    help: str


class Variant(NamedTuple):
    name: str
    title: str
    files: int
    ranks: int
    start_fen: str
    definition: str
    """Empty for a built-in game."""
    pieces: list[PieceKind]
    options: list[RuleOption]


class Problem(NamedTuple):
    line: int
    fatal: bool
    message: str


class VariantFile(NamedTuple):
    variants: list[Variant]
    problems: list[Problem]


class Piece(NamedTuple):
    square: str
    side: Side
    letter: str
    shielded: bool
    transparent: bool
    power: str | None
    """The letter of the piece that a joker moves as."""
    frozen: bool
    pacified: bool


class Status(NamedTuple):
    side: Side
    result: Result
    reason: str
    """Such as "checkmate" or "repetition". Empty while the game goes on, or if only its PGN gives the result."""
    threat: bool
    """In check, or about to concede a goal."""


class Diagram(NamedTuple):
    svg: str
    text: str

    def _repr_svg_(self) -> str:
        return self.svg


class Evaluation(NamedTuple):
    total: int
    """For White, in centipawns."""
    terms: dict[str, tuple[int, int]]
    """What each term gives White and Black."""


class Score(NamedTuple):
    """For White, in centipawns or in moves to mate. `points` is White's expected share of the point."""

    points: float
    cp: int | None = None
    mate: int | None = None


class Line(NamedTuple):
    score: Score
    moves: list[Move]


class Report(NamedTuple):
    move: str
    """In UCI."""
    san: str
    score: Score
    depth: int
    nodes: int
    time: int
    """In milliseconds."""
    lines: list[Line]


class TableMove(NamedTuple):
    move: Move
    outcome: Outcome
    plies: int


class TableVerdict(NamedTuple):
    """For the side to move, with the plies to mate. The best move is first."""

    outcome: Outcome
    plies: int
    score: Score
    moves: list[TableMove]


class Verdict(NamedTuple):
    """On one move of a game. Only a fault has a `mark` and what follows it."""

    ply: int
    score: Score
    depth: int
    accuracy: float
    mark: int | None
    """PGN's number: 6 for an inaccuracy, 2 for a mistake and 4 for a blunder."""
    text: dict[str, str]
    punishment: list[Move]
    better: list[Move]


class Summary(NamedTuple):
    accuracy: float
    inaccuracies: int
    mistakes: int
    blunders: int


class Review(NamedTuple):
    moves: list[Verdict]
    summary: dict[Side, Summary]
