"""What is in an adventure's rooms as the party first sees it, and drawing it on a map."""

from collections.abc import Iterable
from dataclasses import dataclass

from PIL import Image

from cad.figures.art import FACINGS, make_art
from cad.figures.dungeon import look_of
from cad.figures.footprint import sprite_box
from cad.figures.look import Look
from cards.drawing.pen import Box, Pen
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import mentions
from rules.dungeon.model.furniture import Fixture, fixture_of
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.placing import places

_MOVING = ("arrive", "leave", "give")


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
    def squares(self) -> list[Square]:
        return self.fixture.squares(self.at) if self.fixture else [self.at]


def furnishings(adventure: Adventure, grid: Grid, kinds: Kinds) -> list[Furnishing]:
    moved = {m.value for m in mentions(adventure) if m.clause and m.clause.verb in _MOVING}
    found = []
    for room, thing, at in places(adventure, grid, kinds):
        kind = kinds[thing.disguise or thing.kind]
        plain = Thing(kind.name) if thing.disguise else thing
        fixture = fixture_of(kind, plain.traits)
        always = not (thing.hidden or thing.later or thing.party > 1)
        stays = (thing.name or thing.kind) not in moved
        painted = bool(fixture and "push" not in fixture.can and always and stays)
        if at:
            look = look_of(kind.name, kind.look | plain.look)
            found.append(Furnishing(room, thing, at, kind, look, fixture, painted))
    return found


def sprite_of(look: Look) -> Image.Image:
    """As it stands on a map."""
    with Image.open(make_art(look).sprites[FACINGS.index("south")]) as file:
        return file.convert("RGBA")


def draw_furniture(pen: Pen, some: Iterable[Furnishing]) -> None:
    """One unit to the square. What is flat goes first, and then the rest from the north."""
    for each in sorted(some, key=lambda it: (not it.look.flat, it.squares[-1][::-1])):
        size = each.fixture.size if each.fixture else (1, 1)
        sprite = sprite_of(each.look)
        with pen.at(*each.at):
            pen.picture(sprite, Box(*sprite_box(each.look, size, sprite.size)))
