"""The games that can be played."""

import functools
import json
import os
from typing import Any

from . import _core
from ._values import PieceKind, Problem, RuleOption, Variant, VariantFile

library = _core.Library()


def _variant(known: dict[str, Any]) -> Variant:
    return Variant._make(
        [
            *(known[field] for field in ("name", "title", "files", "ranks", "startFen", "definition")),
            [PieceKind._make(piece[field] for field in PieceKind._fields) for piece in known["pieces"]],
            [RuleOption._make(option[field] for field in RuleOption._fields) for option in known["options"]],
        ]
    )


@functools.cache
def _listed() -> list[Variant]:
    return [_variant(known) for known in json.loads(library.variants())]


def variants() -> list[Variant]:
    """The built-in games, the catalogue's, and those that `define` has added."""
    return list(_listed())


def define(source: str | bytes | os.PathLike[str]) -> VariantFile:
    """Adds the games of a variant file, given as its text or as a `Path`. One with a fatal problem is left out."""
    if isinstance(source, os.PathLike):
        file = json.loads(library.define_file(os.fsencode(source)))
    else:
        file = json.loads(library.define(source.encode() if isinstance(source, str) else source))
    _listed.cache_clear()
    return VariantFile(
        [_variant(known) for known in file["variants"]],
        [Problem(problem["line"], problem["fatal"], problem["message"]["text"]["en"]) for problem in file["problems"]],
    )
