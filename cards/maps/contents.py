"""What is in each room, as the referee's map and its key both show it."""

from dataclasses import dataclass
from typing import Any

from assets.dice_shapes import BADGES
from assets.theme import GOLD, SEAT_COLOURS, WHITE, mix
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style
from cards.maps.tiling import letters
from rules.core.errors import located
from rules.core.phrases import listed
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.placing import placed
from rules.dungeon.model.state import Piece
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES

_ORANGE, _TEAL, _, _LIME = SEAT_COLOURS
# By role. Shape says it too, for a printer with no colour.
MARKERS = {
    "monster": ("Monster", None, _ORANGE),
    "trap": ("Trap", BADGES[4], _LIME),
    "treasure": ("Treasure or key", BADGES[8], GOLD),
    "other": ("Anyone or anything else", icons.SQUARE, _TEAL),
}


@dataclass(frozen=True)
class RoomThing:
    letter: str
    square: Square
    party: int
    piece: Piece[Any]
    card: CardContent
    asides: tuple[str, ...]  # for the referee alone, so they are on no card
    picture: str = ""  # the path of its own


def contents(adventure: Adventure, grid: Grid) -> dict[int, list[RoomThing]]:
    """The things in each room, by the room's number."""
    rules = DUNGEON_GAMES[adventure.game]
    kinds = adventure.kinds_with(library.all_kinds(rules)[0])
    places = placed(adventure, grid, kinds)
    rooms: dict[int, list[RoomThing]] = {}
    for number, room in adventure.rooms.items():
        rooms[number] = []
        for at, (_, (thing, square)) in enumerate(zip(room.things, places, strict=False)):
            with located(adventure.name, f"room {number}"):
                piece = piece_of(rules, kinds[thing.kind], thing)
            if piece.role == "key":
                opens = [str(n) for n, each in adventure.rooms.items() if each.lock == piece.name]
                text = [f"It unlocks room {listed(opens)}."] * bool(opens)
                card, asides = CardContent("Key", piece.name, text=text, look=piece.look), []
            else:
                card, asides = rules.card(piece), [*rules.referee_notes(piece)]
            letter, picture = letters(at).lower(), kinds[thing.kind].picture
            rooms[number].append(
                RoomThing(letter, square, thing.party, piece, card, (*asides,), picture)
            )
    return rooms


def draw_marker(pen: Pen, role: str, letter: str) -> None:
    """Draws the lettered marker of a thing on the map, about one unit across."""
    _, shape, colour = MARKERS.get("treasure" if role == "key" else role, MARKERS["other"])
    fill = mix(colour, WHITE, 0.25)
    if shape is None:
        pen.box(Box(-0.44, -0.44, 0.88, 0.88), fill, 0.44, edge=0.05)
    else:
        with pen.at(0, 0, 0.8 if shape is icons.SQUARE else 0.92):
            pen.shape(shape, fill, edge=0.06)
    size = 0.62 if len(letter) == 1 else 0.42
    pen.text(letter, 0, 0.06 if role == "trap" else -0.03, Style("Black", size), align=0.5)
