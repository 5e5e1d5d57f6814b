"""The changes that a click can make to a monster. Each gives a new one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from game.client.lab.pages.page import new_idea
from rules.core.dice import Dice
from rules.mayhem.effects import Effect
from rules.mayhem.events import Die
from rules.mayhem.faces import Face
from rules.mayhem.lab.fitting import move_ideas
from rules.mayhem.monster import SIDES, Monster

Side = tuple[Die, int]  # one face of one die, counted from 1
EVERY_SIDE = [(die, value) for die in (Die.RED, Die.BLUE) for value in range(1, SIDES + 1)]


class TimedEffect(NamedTuple):
    effect: Effect
    first: bool


def face_at(monster: Monster, side: Side) -> Face:
    return monster.faces[EVERY_SIDE.index(side)]


def with_face(monster: Monster, side: Side, face: Face) -> Monster:
    faces = list(monster.faces)
    faces[EVERY_SIDE.index(side)] = face
    return replace(monster, offense=tuple(faces[:SIDES]), defense=tuple(faces[SIDES:]))


def timed_effects(face: Face) -> list[TimedEffect]:
    return [TimedEffect(effect, at < len(face.before)) for at, effect in enumerate(face.effects)]


def with_effects(face: Face, effects: Sequence[TimedEffect]) -> Face:
    before = tuple(effect for effect, first in effects if first)
    after = tuple(effect for effect, first in effects if not first)
    return structs.replace(face, before=before, after=after)


def with_any_move_name(monster: Monster, side: Side, dice: Dice) -> Monster:
    face = face_at(monster, side)
    fresh = new_idea(lambda: dice.pick(move_ideas(monster, EVERY_SIDE.index(side))), face.name)
    return with_face(monster, side, structs.replace(face, name=fresh))
