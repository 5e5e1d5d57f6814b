"""The changes that a click can make to a monster. Each gives a new one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from cad.figures.library import NONE
from cad.figures.look import Look, choices, choose_look
from cad.figures.mayhem import build_of
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.text import plain_line
from rules.mayhem.effects import Effect
from rules.mayhem.events import Die
from rules.mayhem.faces import Face
from rules.mayhem.lab import naming
from rules.mayhem.lab.styles import STYLES
from rules.mayhem.monster import SIDES, Monster

Side = tuple[Die, int]  # one face of one die, counted from 1
EVERY_SIDE = [(die, value) for die in (Die.RED, Die.BLUE) for value in range(1, SIDES + 1)]
_TRIES = 8  # to think of words that differ from the present ones


class Timed(NamedTuple):
    effect: Effect
    first: bool


def face_at(monster: Monster, side: Side) -> Face:
    return monster.faces[EVERY_SIDE.index(side)]


def with_face(monster: Monster, side: Side, face: Face) -> Monster:
    faces = list(monster.faces)
    faces[EVERY_SIDE.index(side)] = face
    return replace(monster, offense=tuple(faces[:SIDES]), defense=tuple(faces[SIDES:]))


def timed_effects(face: Face) -> list[Timed]:
    return [Timed(effect, at < len(face.before)) for at, effect in enumerate(face.effects)]


def with_effects(face: Face, effects: Sequence[Timed]) -> Face:
    before = tuple(effect for effect, first in effects if first)
    after = tuple(effect for effect, first in effects if not first)
    return structs.replace(face, before=before, after=after)


def tidy(typed: str, longest: int) -> str:
    """What is being typed, as a monster file would hold it."""
    with suppress(RingsideError):
        return plain_line("".join(c if c.isprintable() else " " for c in typed), "text", longest)
    return ""


def look_with(monster: Monster, key: str, word: str) -> Look:
    """A new body sheds the parts that it has no place for, and grows those the old one lacked."""
    wanted = {**monster.look, key: word}
    if key != "body":
        return Look(tuple(wanted.items()))
    had, has = choices(monster.look), choices(wanted)
    kept = {k: w for k, w in wanted.items() if w in has[k] and had[k] != (NONE,)}
    return choose_look(monster.name, build_of(monster), kept)


def with_part(monster: Monster, key: str, word: str) -> Monster:
    return replace(monster, look=look_with(monster, key, word).words())


def with_any_look(monster: Monster, dice: Dice) -> Monster:
    look = choose_look(str(dice.fraction()), build_of(monster), {})
    return replace(monster, look=look.words())


def with_any_name(monster: Monster, dice: Dice) -> Monster:
    ideas = (naming.new_name(_style(monster, dice), dice) for _ in range(_TRIES))
    return replace(monster, name=_fresh(list(ideas), monster.name))


def with_any_flavor(monster: Monster, dice: Dice) -> Monster:
    ideas = [each.flavor for each in _redressed(monster, dice)]
    return replace(monster, flavor=_fresh(ideas, monster.flavor))


def with_any_move_name(monster: Monster, side: Side, dice: Dice) -> Monster:
    face = face_at(monster, side)
    ideas = [face_at(each, side).name for each in _redressed(monster, dice)]
    return with_face(monster, side, structs.replace(face, name=_fresh(ideas, face.name)))


def _style(monster: Monster, dice: Dice) -> str:
    return naming.style_named_by(monster.name) or dice.pick(list(STYLES))


def _redressed(monster: Monster, dice: Dice) -> list[Monster]:
    return [naming.dressed(monster, _style(monster, dice), dice) for _ in range(_TRIES)]


def _fresh(ideas: list[str], present: str) -> str:
    return next((idea for idea in ideas if idea != present), present)
