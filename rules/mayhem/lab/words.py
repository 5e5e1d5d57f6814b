"""The words in assets/mayhem-words.toml, and the names that they offer for a face."""

from collections.abc import Iterable
from functools import cache

import msgspec
from msgspec import Struct

from assets import ASSETS
from rules.mayhem.faces import Face


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    """Words that go together. `stuff` starts its moves' names, and `shots` are what it throws."""

    first: tuple[str, ...] = ()
    stuff: tuple[str, ...] = ()
    shots: tuple[str, ...] = ()
    blows: tuple[str, ...] = ()
    guards: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    called: tuple[str, ...] = ()
    has: tuple[str, ...] = ()
    styles: tuple[str, ...] = ()


class _StyleWords(Struct):
    last: list[str]
    lines: list[str]


class _Anything(Theme, frozen=True):
    bodily: frozenset[str] = frozenset()


class Words(Struct):
    themes: dict[str, Theme]
    styles: dict[str, _StyleWords]
    moves: dict[str, list[str]]
    anything: _Anything
    sorts: dict[str, Theme]
    parts: dict[str, Theme]


@cache
def words() -> Words:
    return msgspec.toml.decode((ASSETS / "mayhem-words.toml").read_bytes(), type=Words)


def move_kind(face: Face, chart: Iterable[Face], red: bool) -> str:
    """Its key in `moves`: its effect, or else what it does and how well."""
    kinds = [
        *(f"first {effect.word}" for effect in face.before),
        *(effect.word if red else f"blue {effect.word}" for effect in face.after),
        *(["counter"] if face.dam + face.ranged and not red else []),
    ]
    if special := next((kind for kind in kinds if kind in words().moves), None):
        return special
    size = face.dam + face.ranged if red else face.defense
    best = size == max(f.dam + f.ranged if red else f.defense for f in chart)
    grade = "big" if best else "small" if size <= 1 else "fair"
    return f"{grade} {('shot' if face.ranged else 'blow') if red else 'guard'}"


def repetition(idea: str, names: Iterable[str]) -> int:
    """How often its most used word is in these names."""
    used = " ".join(names).split()
    return max(map(used.count, idea.split()))
