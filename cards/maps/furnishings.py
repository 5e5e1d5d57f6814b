"""What is in an adventure's rooms as the party first sees it, and drawing it on a map."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial

from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cards.drawing.pen import Box, Pen
from cards.drawing.sprites import cropped_sprite
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import mentions
from rules.dungeon.model.furniture import Fixture, fixture_of
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.placing import places

_MOVING = ("arrive", "leave", "give", "change")
_SCALES = [step / 20 for step in range(19, 6, -1)]


@dataclass(frozen=True)
class Furnishing:
    """A placed thing. For one in disguise, `kind`, `look` and `fixture` are the disguise's."""

    room: int
    thing: Thing
    at: Square
    kind: Kind
    look: Look
    fixture: Fixture | None
    painted: bool  # it is scenery that stays where it is, so it can be part of the map's picture

    @property
    def size(self) -> Square:
        return self.fixture.size if self.fixture else (1, 1)

    @property
    def squares(self) -> list[Square]:
        return self.fixture.squares(self.at) if self.fixture else [self.at]


Fits = Callable[[Furnishing, Box], bool]  # whether its picture may cover this part of the map


def furnishings(adventure: Adventure, grid: Grid, kinds: Kinds) -> list[Furnishing]:
    """Whatever looks like a disguise in its room is loose too, or the loose one would stand out."""
    moved, found = moved_by_story(adventure), []
    for room, thing, at in places(adventure, grid, kinds):
        kind = kinds[thing.disguise or thing.kind]
        plain = Thing(kind.name) if thing.disguise else thing
        fixture = fixture_of(kind, plain.traits)
        always = not (thing.hidden or thing.later or thing.party > 1)
        suspect = any(each.disguise == kind.name for each in adventure.rooms[room].things)
        stays = not suspect and (thing.name or thing.kind) not in moved
        painted = bool(fixture and "push" not in fixture.can and always and stays)
        if at:
            look = look_of(kind.name, kind.look | plain.look)
            found.append(Furnishing(room, thing, at, kind, look, fixture, painted))
    return found


def moved_by_story(adventure: Adventure) -> set[str]:
    """The names of all that events bring on, take off or change."""
    return {m.clause.what for m in mentions(adventure) if m.clause and m.clause.verb in _MOVING}


def draw_furniture(
    pen: Pen, some: Iterable[Furnishing], fits: Fits | None = None, coarse: bool = False
) -> None:
    """One unit to the square. What is flat goes first, and then the rest from the north.

    A thing that stands is moved forward on its squares, and then made smaller, until it `fits`.
    `coarse` pictures are for small maps.
    """
    boxes = cache(lambda look, _, size: cropped_sprite(look, size)[1])
    for each in sorted(some, key=lambda it: (not it.look.flat, it.squares[-1][::-1])):
        shape = each.look, each.look.size, each.size
        natural = boxes(*shape)
        for box in _ways_to_stand(each, natural):
            if not fits or each.look.flat or fits(each, box):
                break
        with pen.at(box.left, box.top, box.width / natural.width):
            pen.stamp((shape, coarse), partial(_draw_sprite, each.look, each.size, coarse))


def _ways_to_stand(thing: Furnishing, natural: Box) -> Iterator[Box]:
    """Where its picture might go on the map, the best first."""
    x, y = thing.at[0] + natural.centre[0], thing.at[1] + natural.bottom
    front = thing.at[1] + thing.size[1] - 0.04
    feet = [y + (front - y) * step / 4 for step in range(5)] if y < front else [y]
    for foot, scale in (*((foot, 1) for foot in feet), *((feet[-1], each) for each in _SCALES)):
        width, height = natural.width * scale, natural.height * scale
        yield Box(x - width / 2, foot - height, width, height)


def _draw_sprite(look: Look, size: Square, coarse: bool, pen: Pen) -> None:
    sprite, box = cropped_sprite(look, size)
    pen.picture(sprite.reduce(2) if coarse else sprite, Box(0, 0, box.width, box.height))
