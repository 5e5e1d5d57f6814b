"""Names for a monster and its moves, and a line of flavour, to suit its style and its charts."""

from dataclasses import replace

from msgspec import structs

from rules.core.dice import Dice
from rules.core.storage.files import slug
from rules.mayhem.faces import Face
from rules.mayhem.lab.words import Theme, move_kind, repetition, words
from rules.mayhem.monster import Chart, Monster


def style_named_by(name: str) -> str | None:
    """The style that a name hints at, as `Mega Crusher` does a brute."""
    hints = set(slug(name).split("-"))
    styles = words().styles.items()
    return next((s for s, each in styles if hints & {s, *map(slug, each.last)}), None)


def new_name(style: str, dice: Dice) -> str:
    theme = dice.pick(list(words().themes.values()))
    return f"{dice.pick(theme.first)} {dice.pick(words().styles[style].last)}"


def dressed(monster: Monster, style: str, dice: Dice) -> Monster:
    """The monster with named moves and a line of flavour, in the theme of its name."""
    hints, themes = set(slug(monster.name).split("-")), list(words().themes.values())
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
        flavor=f"{dice.pick(theme.lines)} {dice.pick(words().styles[style].lines)}",
    )


def _move_names(face: Face, chart: list[Face], red: bool, theme: Theme) -> list[str]:
    kind = move_kind(face, chart, red)
    shots = theme.shots if kind.endswith(("shot", "blow", "guard")) else ("",)
    return [
        idea.format(stuff=stuff, shot=shot)
        for idea in words().moves[kind]
        for stuff in theme.stuff
        for shot in shots
    ]


def _repetition(idea: str, names: dict[tuple[Face, bool], str]) -> tuple[bool, int]:
    """How much a name repeats those already on the card."""
    return idea in names.values(), repetition(idea, names.values())
