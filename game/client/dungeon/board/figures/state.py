"""The figures on the board: each piece as it is drawn, which may be midway through an action."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pygame import Rect, Vector2

from cad.figures.look import SPRITE_ANCHOR, Look
from game.client.pictures.figures import EAST, NORTH, SOUTH, WEST, look_for
from game.client.ui.draw.raster import Point
from rules.dungeon.map.grid import Square
from rules.dungeon.model.descriptions import Summary
from rules.dungeon.model.furniture import LARGEST
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ladders import is_ladder
from rules.dungeon.play.world_view import CREATURES, WorldView
from rules.dungeon.story.invitations import invites

_PLAIN = Summary("", [])


@dataclass(frozen=True)
class Proportions:
    stature: float  # its height, against a hero's
    anchor: Point  # where its feet are in its sprite
    flat: bool


class Appearance:
    """How a piece looks in one world. Each part is worked out when it is first needed."""

    def __init__(self, view: WorldView[Any], piece: Piece[Any]) -> None:
        self.world_view, self.piece = view, piece

    @cached_property
    def summary(self) -> Summary:
        if self.piece.furniture:
            return _PLAIN
        return self.world_view.rules.summary(self.world_view, self.piece)

    @cached_property
    def look(self) -> Look | None:
        like = self.summary.like
        return look_for(self.piece.kind, {"like": like} if like else self.piece.look)

    @cached_property
    def proportions(self) -> Proportions:
        if (look := self.look) is None:
            return Proportions(1, SPRITE_ANCHOR, flat=False)
        return Proportions(look.size, look.anchor, look.flat)

    @cached_property
    def standing(self) -> bool:
        return self.piece.role not in CREATURES or self.world_view.rules.standing(self.piece)

    @cached_property
    def light(self) -> int:
        glow = self.piece.fixture.glow if self.piece.fixture else 0
        return glow or self.world_view.rules.light(self.world_view, self.piece)

    @cached_property
    def usable(self) -> bool:
        return self.piece.known and invites(self.world_view, self.piece)

    @cached_property
    def secret(self) -> bool:
        """For the referee alone: whether the players do not know of it, or what it really is."""
        piece = self.piece
        unknown = piece.hidden or not (piece.known or piece.furniture)
        return unknown or self.world_view.disguised(piece) is not None


@dataclass(eq=False)
class Figure:
    """A piece with its position and pose, which animations change. Lengths are in squares."""

    appearance: Appearance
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
    outdated: bool = False  # the piece has changed unseen, and this is how the party remembers it

    @property
    def piece(self) -> Piece[Any]:
        return self.appearance.piece

    @property
    def creature(self) -> bool:
        return self.piece.role in CREATURES

    @property
    def place(self) -> Vector2:
        return self.ground + self.offset

    @property
    def footprint(self) -> Square:
        """How many squares it covers, to the east and to the south."""
        fixture = self.appearance.piece.fixture
        return fixture.size if fixture else (1, 1)

    @property
    def squares(self) -> list[Square]:
        fixture = self.appearance.piece.fixture
        return fixture.squares(self.square) if fixture else [self.square]

    @property
    def middle(self) -> Vector2:
        wide, deep = self.footprint
        return self.place + Vector2(wide - 1, deep - 1) / 2

    @property
    def flat(self) -> bool:
        return self.appearance.proportions.flat or self.piece.flat

    def depth(self) -> tuple[bool, float, bool, bool]:
        """The order of drawing: what lies flat, the largest first; then by the southern row."""
        (wide, deep), flat = self.footprint, self.flat
        row = -wide * deep if flat else self.place.y + deep
        return not flat, row, self.creature, self.piece.fixture is None

    def face(self, way: Vector2) -> None:
        """Turn towards a direction. On a diagonal it turns sideways, which shows more of it."""
        if abs(way.x) * 2 > abs(way.y):
            self.facing = EAST if way.x > 0 else WEST
        elif way:
            self.facing = SOUTH if way.y > 0 else NORTH


class Figures:
    """The figures of the pieces that the viewer may see, and the doors that are swinging."""

    def __init__(self, mapless: bool) -> None:
        self.by_id: dict[int, Figure] = {}
        self.swings: dict[Square, float] = {}  # doors that are part of the way open
        self.furnished: frozenset[Square] = frozenset()  # the squares that scenery covers
        self.ladders: list[Figure] = []  # whatever leads somewhere
        self._walker = -1  # a piece's id
        self._mapless = mapless

    @property
    def walker(self) -> Figure | None:
        """Whoever's turn it is, or else the leader."""
        return self.by_id.get(self._walker)

    def show(self, view: WorldView[Any], all_seeing: bool) -> None:
        before, self.by_id = self.by_id, {}
        self.swings.clear()
        for piece in (*view.pieces(), *(() if all_seeing else view.unmissed())):
            if not (all_seeing or (piece.known and not piece.hidden)):
                continue
            earlier = before.get(piece.id)
            unwatched = not (all_seeing or self._mapless or view.in_sight(piece))
            if earlier and unwatched and earlier.piece.kind != piece.kind:
                self.by_id[piece.id], earlier.outdated = earlier, True
                continue
            if earlier and not piece.known and (earlier.square, earlier.piece) == (piece.at, piece):
                # Most of what the referee sees has not changed.
                self.by_id[piece.id] = earlier
                earlier.appearance = Appearance(view, piece)
                continue
            figure = self.add(view, piece)
            if earlier:
                figure.facing = earlier.facing
                figure.ground = earlier.ground if self._mapless else figure.ground
        scenery = [figure for figure in self.by_id.values() if figure.piece.fixture]
        self.ladders = [figure for figure in scenery if is_ladder(figure.piece)]
        self.furnished = frozenset(square for figure in scenery for square in figure.squares)
        fight = view.world.fight
        self._walker = fight.turns[0] if fight and fight.turns else view.world.leader

    def add(self, view: WorldView[Any], piece: Piece[Any]) -> Figure:
        appearance = Appearance(view, piece)
        figure = self.by_id[piece.id] = Figure(appearance, piece.at, Vector2(piece.at))
        figure.fall = 0 if appearance.standing else 1
        return figure

    def furnish(self, view: WorldView[Any], piece: Piece[Any]) -> None:
        self.furnished = self.furnished.union(self.add(view, piece).squares)

    def within(self, window: Rect) -> list[Figure]:
        """Scenery counts from further off, as it may be wide or tall."""
        wider = window.inflate(2 * LARGEST, 2 * LARGEST)
        near = (figure for figure in self.by_id.values() if wider.collidepoint(figure.ground))
        return [each for each in near if each.piece.fixture or window.collidepoint(each.ground)]

    def at(self, square: Square) -> list[Figure]:
        """The figures on a square, the uppermost first."""
        near = (
            self.by_id.values()
            if self._mapless
            else self.within(Rect(square[0] - 2, square[1] - 2, 5, 5))
        )
        there = (figure for figure in near if square in figure.squares)
        return sorted(there, key=lambda each: (not each.creature, each.flat, each.footprint))

    def party(self) -> list[Figure]:
        return [figure for figure in self.by_id.values() if figure.piece.side == "party"]

    def foes(self) -> list[Figure]:
        return [figure for figure in self.by_id.values() if figure.piece.side == "dungeon"]
