"""What is in each room, as the referee's map and its key both show it."""

from dataclasses import dataclass, replace
from typing import Any

from assets.dice_shapes import BADGES
from assets.theme import DUSK, GOLD, SEAT_COLOURS, WHITE, mix
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style
from cards.maps.extras import Extra, extras
from cards.maps.furnishings import Furnishing, furnishings
from cards.maps.tiling import letters
from rules.core.errors import located
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import mentions
from rules.dungeon.model.descriptions import plain_facts
from rules.dungeon.model.furniture import furniture, is_furniture
from rules.dungeon.model.placing import placed
from rules.dungeon.model.state import Piece
from rules.dungeon.model.sturdiness import made_sturdy
from rules.dungeon.play.ruleset import Ruleset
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
    """Scenery that is painted on the map and has nothing to tell has no letter. Nor has an
    `extra`, which has no place on the map either."""

    letter: str
    thing: Thing
    piece: Piece[Any]
    filler: bool  # furniture that takes no part in the story
    picture: str = ""  # the path of its own
    shown: Furnishing | None = None
    extra: Extra | None = None

    @property
    def name(self) -> str:
        """As the story has it, which tells a long thing from its twin."""
        return _story_name(self.thing, self.piece)


def _story_name(thing: Thing, piece: Piece[Any]) -> str:
    return (thing.name or thing.kind) if piece.role == "scenery" else piece.name


Contents = dict[int, list[RoomThing]]  # by the room's number


def contents(adventure: Adventure, grid: Grid) -> Contents:
    """In each room: creatures, traps and treasure; then scenery that matters; then filler."""
    rules = DUNGEON_GAMES[adventure.game]
    kinds = adventure.kinds_with(library.all_kinds(rules)[0])
    list(placed(adventure, grid, kinds))  # which refuses a room that is too full
    sturdy, named = made_sturdy(adventure, kinds), {each.value for each in mentions(adventure)}
    named |= {str(t.traits.get("leads_to")) for r in adventure.rooms.values() for t in r.things}
    acted_on = {each.value for each in mentions(adventure) if each.path[-1] != "at"}

    unplaced = [each for each in extras(rules, adventure, kinds) if each.room]
    holders = {(it.room, it.source) for it in unplaced if it.how in ("inside", "given")}

    def entry(room: int, thing: Thing, extra: Extra | None = None) -> RoomThing:
        with located(adventure.name, f"room {room}"):
            piece = piece_of(rules, kinds[thing.kind], sturdy(thing))
        secret = thing.hidden or thing.later or thing.disguise or thing.party > 1
        name = _story_name(thing, piece)
        storied = not extra and (secret or name in acted_on or (room, name) in holders)
        filler = not storied and _is_only_furniture(rules, piece)
        return RoomThing("", thing, piece, filler, kinds[thing.kind].picture, extra=extra)

    def plain(it: RoomThing) -> bool:
        painted, own = it.shown and it.shown.painted, it.thing.name or it.thing.flavor
        return bool(it.filler and painted and not own and it.name not in named)

    rooms: Contents = {
        number: [] for number in sorted({*grid.areas, *adventure.rooms}) if number > 0
    }
    for each in furnishings(adventure, grid, kinds):
        rooms[each.room].append(replace(entry(each.room, each.thing), shown=each))
    for things in rooms.values():
        things.sort(key=lambda it: (it.piece.role == "scenery", it.filler, plain(it)))
        things[:] = (
            it if plain(it) else replace(it, letter=letters(at).lower())
            for at, it in enumerate(things)
        )
    for extra in unplaced:
        rooms[extra.room].append(entry(extra.room, extra.thing, extra))
    return rooms


def _is_only_furniture(rules: Ruleset[Any], piece: Piece[Any]) -> bool:
    """It holds nothing, leads nowhere, and its game has nothing to say of it."""
    if not (fixture := piece.fixture) or fixture.inside or fixture.leads_to:
        return False
    card = rules.card(piece)
    own_rules = card.stats or {*card.text} - {*plain_facts(piece)} or rules.referee_notes(piece)
    known = piece.kind in furniture() or is_furniture(piece.kind, fixture)
    return known and not own_rules and not rules.story.speech(piece)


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


def draw_room_number(pen: Pen, number: str) -> None:
    """Draws a room's numbered badge, about one unit tall."""
    style = Style("Black", 0.7, WHITE)
    width = max(0.95, style.width(number) + 0.25)
    pen.box(Box(-width / 2, -0.475, width, 0.95), DUSK, 0.22)
    pen.text(number, 0, 0, style, align=0.5)
