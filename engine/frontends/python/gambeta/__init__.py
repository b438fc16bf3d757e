"""An engine for Bulldog chess, football chess and other variants.

>>> game = gambeta.Game("bulldog")
>>> game.play("Nd3")
>>> game.search(depth=8).move
"""

from ._core import Move
from ._core import version as __version__
from ._engine import Engine
from ._error import GambetaError
from ._game import Game, read_pgn
from ._values import (
    Diagram,
    Evaluation,
    Line,
    Piece,
    PieceKind,
    Problem,
    Report,
    Review,
    RuleOption,
    Score,
    Status,
    Summary,
    TableMove,
    TableVerdict,
    Variant,
    VariantFile,
    Verdict,
)
from ._variants import define, variants

__all__ = [
    "Diagram",
    "Engine",
    "Evaluation",
    "GambetaError",
    "Game",
    "Line",
    "Move",
    "Piece",
    "PieceKind",
    "Problem",
    "Report",
    "Review",
    "RuleOption",
    "Score",
    "Status",
    "Summary",
    "TableMove",
    "TableVerdict",
    "Variant",
    "VariantFile",
    "Verdict",
    "__version__",
    "define",
    "read_pgn",
    "variants",
]
