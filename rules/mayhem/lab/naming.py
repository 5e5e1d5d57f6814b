"""Names for a monster and its moves, and a line of flavour, to suit its style and its charts."""

from dataclasses import replace
from functools import cache

import msgspec
from msgspec import Struct, structs

from assets import ASSETS
from rules.core.dice import Dice
from rules.core.storage.files import slug
from rules.mayhem.faces import Face
from rules.mayhem.monster import Chart, Monster


class _Theme(Struct):
    """What a monster is made of. `stuff` starts its moves' names; `shots` are what it throws."""

    first: list[str]
    stuff: list[str]
    shots: list[str]
    lines: list[str]


class _StyleWords(Struct):
    last: list[str]
    lines: list[str]


class _Words(Struct):
    themes: dict[str, _Theme]
    styles: dict[str, _StyleWords]
    moves: dict[str, list[str]]


@cache
def _words() -> _Words:
    return msgspec.toml.decode((ASSETS / "mayhem-words.toml").read_bytes(), type=_Words)


def style_named_by(name: str) -> str | None:
    """The style that a name hints at, as `Mega Crusher` does a brute."""
    hints = set(slug(name).split("-"))
    styles = _words().styles.items()
    return next((s for s, words in styles if hints & {s, *map(slug, words.last)}), None)


def new_name(style: str, dice: Dice) -> str:
    theme = dice.pick(list(_words().themes.values()))
    return f"{dice.pick(theme.first)} {dice.pick(_words().styles[style].last)}"


def dressed(monster: Monster, style: str, dice: Dice) -> Monster:
    """The monster with named moves and a line of flavour, in the theme of its name."""
    hints, themes = set(slug(monster.name).split("-")), list(_words().themes.values())
    hinted = [t for t in themes if hints & set(map(slug, t.first + t.stuff + t.shots))]
    theme = next((t for t in hinted if hints & set(map(slug, t.first))), None)
    theme = theme or dice.pick(hinted or themes)
    names: dict[tuple[Face, bool], str] = {}

    def named(chart: Chart, red: bool) -> Chart:
        bare = [structs.replace(face, name="") for face in chart]
        for face in bare:
            if face != Face() and (face, red) not in names:
                ideas = dice.shuffled(_move_names(face, bare, red, theme))
                names[face, red] = min(ideas, key=lambda idea: _repetition(idea, names))
        return tuple(structs.replace(face, name=names.get((face, red), "")) for face in bare)

    return replace(
        monster,
        offense=named(monster.offense, red=True),
        defense=named(monster.defense, red=False),
        flavor=f"{dice.pick(theme.lines)} {dice.pick(_words().styles[style].lines)}",
    )


def _move_names(face: Face, chart: list[Face], red: bool, theme: _Theme) -> list[str]:
    moves = _words().moves
    size = face.dam + face.ranged if red else face.defense
    best = size == max(f.dam + f.ranged if red else f.defense for f in chart)
    kinds = [
        *(f"first {effect.word}" for effect in face.before),
        *(effect.word if red else f"blue {effect.word}" for effect in face.after),
        *(["counter"] if face.dam + face.ranged and not red else []),
    ]
    special = next((kind for kind in kinds if kind in moves), None)
    if special:
        return [idea.format(stuff=stuff) for idea in moves[special] for stuff in theme.stuff]
    grade = "big" if best else "small" if size <= 1 else "fair"
    kind = ("shot" if face.ranged else "blow") if red else "guard"
    return [
        idea.format(stuff=stuff, shot=shot)
        for idea in moves[f"{grade} {kind}"]
        for stuff in theme.stuff
        for shot in theme.shots
    ]


def _repetition(idea: str, names: dict[tuple[Face, bool], str]) -> tuple[bool, int]:
    """How much a name repeats those already on the card."""
    used = [word for name in names.values() for word in name.split()]
    return idea in names.values(), max(map(used.count, idea.split()))
