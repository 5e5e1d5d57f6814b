"""Words that suit a monster's look and name: a shark chomps, and only a tail can whip.

A field is the `FLAVOR`, or the name of one face, as in "offense 3".
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain

from msgspec import structs

from rules.core.dice import Dice
from rules.core.storage.files import slug
from rules.core.user_files.bodies import body_of
from rules.mayhem.faces import Face
from rules.mayhem.lab.edits import FACE_PLACES
from rules.mayhem.lab.naming import style_named_by
from rules.mayhem.lab.words import Theme, move_kind, repetition, words
from rules.mayhem.monster import SIDES, Monster

Look = Mapping[str, str]

FLAVOR = "flavor"
FIELDS = frozenset((*FACE_PLACES, FLAVOR))
_BIGGER = ("Mega", "Super", "Mighty")


def themes_of(name: str, look: Look) -> list[Theme]:
    """What the monster is, then its parts, then what else its name hints at."""
    has = {each for key, word in look.items() if word != "none" for each in (key, f"{key}={word}")}
    sorts = words().sorts.values()
    # A giraffe has a horse's head, but more of it says giraffe.
    fits = [_fit(sort, has) or look.get("body") in sort.called for sort in sorts]
    seen = [sort for sort, fit in zip(sorts, fits, strict=True) if fit == max(1, *fits)]
    named = [sort for sort in sorts if _speaks_of(name, sort.called)]
    parts = [part for part in words().parts.values() if _fit(part, has)]
    hinted = [theme for theme in words().themes.values() if _speaks_of(name, theme.first)]
    seen.sort(key=lambda sort: sort not in named)  # what the look and the name agree on says most
    found = named + seen if body_of(look) else seen + named  # only its name says what a drawing is
    return list(dict.fromkeys([*(found or hinted), *parts, *hinted]))


def _fit(theme: Theme, has: set[str]) -> int:
    """How many of the look's words the theme accounts for."""
    return max((len(cue) for cue in map(str.split, theme.has) if has.issuperset(cue)), default=0)


def _speaks_of(name: str, cues: Iterable[str]) -> bool:
    said = f"-{slug(name)}-"
    return any(f"-{cue.casefold()}{end}-" in said for cue in cues for end in ("", "s"))


def fitting_style(name: str, look: Look, dice: Dice) -> str:
    """A way of fighting: the one in its name, or else one for its weapon, or for its sort."""
    themes = themes_of(name, look)
    by_parts = [theme.styles for theme in themes if theme in words().parts.values()]
    styles = next(filter(None, (*by_parts, *(theme.styles for theme in themes))), None)
    return style_named_by(name) or dice.pick(styles or list(words().styles))


def fitting_name(look: Look, style: str, dice: Dice) -> str:
    theme = next(each for each in (*themes_of("", look), words().anything) if each.stuff)
    others = [sort for sort in words().sorts.values() if sort is not theme]
    # A pizza that is called Tomato would be taken for a vegetable as well.
    firsts = [w for w in theme.stuff if not any(_speaks_of(w, sort.called) for sort in others)]
    return f"{dice.pick(firsts or theme.stuff)} {dice.pick(words().styles[style].last)}"


def fitting_flavor(name: str, look: Look, dice: Dice, present: str = "", style: str = "") -> str:
    """A sentence on what it is, and one on a part or its style. Those that still fit are kept."""
    themes, styles = themes_of(name, look), words().styles
    first, *others = [theme.lines for theme in themes if theme.lines] or [words().anything.lines]
    said = (word for word, each in styles.items() if any(line in present for line in each.lines))
    style = style or next(said, None) or style_named_by(name) or dice.pick(list(styles))
    second = [*chain(*others), *styles[style].lines]
    return " ".join(
        next((line for line in lines if line in present), None) or dice.pick(lines)
        for lines in (_for_any_body(first), _for_any_body(second))
    )


def texts(monster: Monster) -> dict[str, str]:
    """What each field says."""
    names = (face.name for face in monster.faces)
    return dict(zip(FACE_PLACES, names, strict=True)) | {FLAVOR: monster.flavor}


def fitted(monster: Monster, dice: Dice, style: str = "") -> Monster:
    """The monster with every field written afresh."""
    flavor = fitting_flavor(monster.name, monster.look, dice, style=style)
    return replace(with_move_names(monster, FACE_PLACES, dice), flavor=flavor)


def followed(old: Monster, new: Monster, fields: Collection[str], dice: Dice) -> Monster:
    """`new`, with these fields changed as far as the change from `old` calls for."""
    if themes_of(old.name, old.look) != themes_of(new.name, new.look):
        if FLAVOR in fields:
            new = replace(new, flavor=fitting_flavor(new.name, new.look, dice, new.flavor))
        return with_move_names(new, fields, dice)
    if old.faces == new.faces:
        return new
    outgrown = [f for at, f in enumerate(FACE_PLACES) if f in fields and _outgrown(old, new, at)]
    return with_move_names(new, outgrown, dice)


def _outgrown(old: Monster, new: Monster, at: int) -> bool:
    """Whether a face's name has stopped suiting its numbers, or is shared with an unlike face."""
    face = new.faces[at]
    shared = any(other.name == face.name and other != face for other in new.faces)
    if face != old.faces[at] and (shared or _bare(face) == Face()):
        return True
    return face.name not in move_ideas(new, at)


def move_ideas(monster: Monster, at: int) -> list[str]:
    """Every name that suits the face at this place among the twelve."""
    themes = *themes_of(monster.name, monster.look), words().anything
    return [idea for theme in themes for idea in _ideas(monster, at, theme)]


def with_move_names(monster: Monster, fields: Collection[str], dice: Dice) -> Monster:
    """Names these faces, the best first. Every other name is from the first theme, and the other
    themes take turns. Like faces share a name, and one that still fits is kept if it can be."""
    faces, anything = list(monster.faces), words().anything
    themes = *themes_of(monster.name, monster.look), anything
    wanted = [at for at, field in enumerate(FACE_PLACES) if field in fields]
    kept = [(at, face) for at, face in enumerate(faces) if at not in wanted and face.name]
    names = {(_bare(face), at < SIDES): face.name for at, face in kept}
    turns = Counter[Theme]()

    def rank(present: str, offer: tuple[str, Theme]) -> tuple[int, ...]:
        idea, theme = offer
        main_is_due = 2 * turns[themes[0]] <= turns.total()
        repeats = repetition(idea, names.values())
        best_known = not repeats and any(w in idea for w in (*theme.blows[:1], *theme.shots[:1]))
        return (
            idea in names.values(), theme is anything, not (best_known and theme is themes[0]),
            (theme is themes[0]) != main_is_due, turns[theme], idea != present, not best_known,
            repeats,
        )  # fmt: skip

    for at in sorted(wanted, key=lambda at: (at >= SIDES, -at)):
        key = _bare(faces[at]), at < SIDES
        if key[0] != Face() and key not in names:
            offers = dice.shuffled([(idea, t) for t in themes for idea in _ideas(monster, at, t)])
            names[key], theme = min(offers, key=partial(rank, faces[at].name))
            turns[theme] += 1
        faces[at] = structs.replace(faces[at], name=names.get(key, ""))
    return replace(monster, offense=tuple(faces[:SIDES]), defense=tuple(faces[SIDES:]))


def _bare(face: Face) -> Face:
    return structs.replace(face, name="")


def _ideas(monster: Monster, at: int, theme: Theme) -> list[str]:
    """The theme's own blows or guards, or else the usual names that take a word of the theme's."""
    face, red = monster.faces[at], at < SIDES
    kind = move_kind(face, monster.offense if red else monster.defense, red)
    if kind == "big blow" and theme.blows:
        return [f"{big} {theme.blows[0]}" for big in _BIGGER]
    if own := {"blow": theme.blows, "guard": theme.guards}.get(kind.split()[-1]):
        return list(own)
    ideas = _for_any_body(words().moves[kind])
    return [
        *(theme.blows[:1] if red and face.dam and not face.ranged else ()),
        *(idea for idea in ideas if "{" not in idea and theme is words().anything),
        *(idea.format(stuff=word) for idea in ideas if "{stuff}" in idea for word in theme.stuff),
        *(idea.format(shot=word) for idea in ideas if "{shot}" in idea for word in theme.shots),
    ]


def _for_any_body(ideas: Iterable[str]) -> list[str]:
    return [idea for idea in ideas if words().anything.bodily.isdisjoint(idea.rstrip(".").split())]
