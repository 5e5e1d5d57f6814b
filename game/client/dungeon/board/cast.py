"""The pieces as they show just now, which is part of the way through an action."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pygame import Rect, Vector2

from cad.figures.art import SPRITE_ANCHOR
from cad.figures.dungeon import is_flat, is_prop, sprite_anchor, stature
from cad.figures.look import Look
from game.client.pictures.figures import EAST, NORTH, SOUTH, WEST, look_for
from game.client.ui.raster import Point
from rules.dungeon.grid import Square
from rules.dungeon.here import CREATURES, Here
from rules.dungeon.state import Piece
from rules.dungeon.words import Summary

NEAR = 8  # squares


class Guise:
    """What the rules and the sculptor say of a piece in one world. Each is asked at most once."""

    def __init__(self, here: Here[Any], piece: Piece[Any]) -> None:
        self.here, self.piece = here, piece

    @cached_property
    def summary(self) -> Summary:
        return self.here.rules.summary(self.here, self.piece)

    @cached_property
    def look(self) -> Look | None:
        like = self.summary.like
        return look_for(self.piece.kind, {"like": like} if like else self.piece.look)

    @cached_property
    def build(self) -> "Build":
        if (look := self.look) is None:
            return Build(1, SPRITE_ANCHOR, prop=False, flat=False)
        return Build(stature(look), sprite_anchor(look), is_prop(look), is_flat(look))

    @cached_property
    def standing(self) -> bool:
        return self.piece.role not in CREATURES or self.here.rules.standing(self.piece)

    @cached_property
    def light(self) -> int:
        return self.here.rules.light(self.here, self.piece)


@dataclass(frozen=True)
class Build:
    stature: float
    anchor: Point
    prop: bool
    flat: bool


@dataclass(eq=False)
class Actor:
    """Lengths are in squares."""

    guise: Guise
    square: Square
    ground: Vector2
    facing: int = SOUTH
    offset: Vector2 = field(default_factory=Vector2)  # of a lunge or a flinch
    height: float = 0
    squash: float = 0
    flash: float = 0
    fall: float = 0  # from 0, upright, to 1, flat on its back
    alpha: float = 1
    size: float = 1
    reach: float = 1  # the height of its picture, when last drawn
    astir: bool = False  # whether it may be anywhere, at any moment

    @property
    def piece(self) -> Piece[Any]:
        return self.guise.piece

    @property
    def light(self) -> int:
        return self.guise.light

    @property
    def creature(self) -> bool:
        return self.piece.role in CREATURES

    @property
    def place(self) -> Vector2:
        return self.ground + self.offset

    def face(self, way: Vector2) -> None:
        """A slant shows more of a figure from the side than from behind."""
        if abs(way.x) * 2 > abs(way.y):
            self.facing = EAST if way.x > 0 else WEST
        elif way:
            self.facing = SOUTH if way.y > 0 else NORTH


class Cast:
    """It holds only those who may be shown."""

    def __init__(self, mapless: bool) -> None:
        self.actors: dict[int, Actor] = {}
        self.swings: dict[Square, float] = {}  # doors that are part of the way open
        self.walker: int | None = None
        self.edition = 0  # it changes when anyone comes, goes or has finished a move
        self._mapless = mapless
        self._party: list[Actor] = []
        # The referee sees a thousand pieces: too many to go through on every frame.
        self._near: tuple[int, Rect, list[Actor]] = -1, Rect(), []

    def show(self, here: Here[Any], all_seeing: bool) -> None:
        before, self.actors = self.actors, {}
        self.swings.clear()
        self._party = []
        self.edition += 1
        for piece in here.pieces():
            if not (all_seeing or (piece.known and not piece.hidden)):
                continue
            earlier = before.get(piece.id)
            if earlier and not piece.known and (earlier.square, earlier.piece) == (piece.at, piece):
                # Most of what the referee sees has not stirred.
                self.actors[piece.id] = earlier
                earlier.guise = Guise(here, piece)
                continue
            actor = self.enter(here, piece)
            if earlier:
                actor.facing = earlier.facing
                actor.ground = earlier.ground if self._mapless else actor.ground
        fight = here.world.fight
        self.walker = fight.turns[0] if fight and fight.turns else here.world.leader

    def enter(self, here: Here[Any], piece: Piece[Any]) -> Actor:
        guise = Guise(here, piece)
        actor = self.actors[piece.id] = Actor(guise, piece.at, Vector2(piece.at))
        actor.fall, actor.astir = 0 if actor.guise.standing else 1, self._mapless
        self.edition += 1
        if piece.side == "party":
            self._party.append(actor)
        return actor

    def stir(self, actor: Actor) -> None:
        """It is about to move."""
        actor.astir = True
        self.edition += 1

    def leave(self, actor: Actor) -> None:
        del self.actors[actor.piece.id]
        self.edition += 1
        self._party = [each for each in self._party if each is not actor]

    def within(self, window: Rect) -> list[Actor]:
        edition, region, near = self._near
        if edition != self.edition or not region.contains(window):
            region = window.inflate(2 * NEAR, 2 * NEAR)
            near = [a for a in self.actors.values() if a.astir or region.collidepoint(a.ground)]
            self._near = self.edition, region, near
        return [actor for actor in near if window.collidepoint(actor.ground)]

    def at(self, square: Square) -> list[Actor]:
        """Creatures first."""
        there = (actor for actor in self.actors.values() if actor.square == square)
        return sorted(there, key=lambda actor: not actor.creature)

    def party(self) -> list[Actor]:
        return list(self._party)

    def foes(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if actor.guise.piece.side == "dungeon"]
