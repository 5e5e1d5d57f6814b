"""Which parts a choice of monsters needs, and how many of each."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import cycle

from manifold3d import Manifold

from assets.theme import CANVAS, HEART, OFFENSE, SEAT_COLOURS
from cad.figures.mayhem import look_of
from cad.mayhem import bases, ring
from cad.mayhem.heart import heart
from cad.mayhem.sizes import BED, TILE, Piece, Sizes
from cad.part import Part
from cad.preview import Scene
from rules.core.files import slug
from rules.mayhem.monster import Monster
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS

Roster = Sequence[tuple[Monster, int]]  # each monster, and how many copies of it

_TITLES = {
    Piece.MINIATURE: "Miniature",
    Piece.BASE: "Plain base",
    Piece.STANDEE: "Standee base",
}
# For the picture of the whole set: a tile, and the turn from facing south.
_PLACES = ((0, 0), (2, 0), (6, 0), (8, -90))


def players(roster: Roster) -> int:
    return min(MAX_PLAYERS, max(MIN_PLAYERS, sum(copies for _, copies in roster)))


def hearts_needed(roster: Roster, fighters: int = MAX_PLAYERS) -> int:
    """Enough for the match between the healthiest of these monsters."""
    healths = [monster.health for monster, copies in roster for _ in range(copies)]
    return sum(sorted(healths, reverse=True)[:fighters])


def size_tag(sizes: Sizes, with_height: bool = False) -> str:
    """File names carry any options, so that parts of two sizes are never mixed up."""
    tile = f"-tile{sizes.tile:g}" * (sizes.tile != TILE)
    return tile + (f"-height{sizes.height:g}" if with_height and sizes.height else "")


def table_parts(roster: Roster, sizes: Sizes) -> tuple[Part, Part, Part]:
    """The ring, its ropes and the hearts."""
    tag, hearts = size_tag(sizes), hearts_needed(roster)
    return (
        Part(f"ring{tag}", "Ring", 1, CANVAS, BED, partial(ring.ring, sizes)),
        Part(f"ropes{tag}", "Ropes", ring.SIDES, OFFENSE, BED, partial(ring.ropes, sizes)),
        Part(f"heart{tag}", "Heart", hearts, HEART, BED, partial(heart, sizes)),
    )


def monster_parts(roster: Roster, piece: Piece, sizes: Sizes) -> list[Part]:
    """One part for each monster, in the roster's order."""
    parts: dict[str, Part] = {}
    ending = f"-{piece}{size_tag(sizes, with_height=piece is Piece.MINIATURE)}"
    for (monster, copies), colour in zip(roster, cycle(SEAT_COLOURS), strict=False):
        stem, number = slug(monster.name) + ending, 1
        while stem in parts:
            number += 1
            stem = f"{slug(monster.name)}-{number}{ending}"
        title, build = f"{_TITLES[piece]}: {monster.name}", partial(_build, monster, piece, sizes)
        parts[stem] = Part(stem, title, copies, colour, sizes.tile, build)
    return list(parts.values())


def _build(monster: Monster, piece: Piece, sizes: Sizes) -> Manifold:
    if piece is Piece.MINIATURE:
        return bases.miniature(monster.name, look_of(monster), sizes)
    make = bases.plain_base if piece is Piece.BASE else bases.standee_base
    return make(monster.name, sizes)


def table_scene(fighters: Mapping[Part, Manifold], sizes: Sizes) -> Scene:
    """The ring put together, with the first few fighters in it and some hearts beside it."""
    scene = [(ring.ring(sizes), CANVAS), *((side, OFFENSE) for side in ring.ropes_in_place(sizes))]
    for (part, solid), (tile, turn) in zip(fighters.items(), _PLACES, strict=False):
        place = (*ring.tile_centre(sizes, tile), ring.MAT)
        scene.append((solid.rotate((0, 0, turn)).translate(place), part.colour))
    for number in range(5):
        place = ((number - 1) * 1.2 * sizes.heart, -sizes.mat / 2 - sizes.heart, 0)
        scene.append((heart(sizes).translate(place), HEART))
    return scene
