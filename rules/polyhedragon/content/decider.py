"""The Dungeon Decider: a d20 that says what the party meets next."""

from zlib import crc32

from msgspec.structs import replace

from rules.core.user_files.fields import Number
from rules.core.user_files.keys import Keys
from rules.dungeon.map.grid import Square, beside, distance
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.state import Choice
from rules.dungeon.play.play import Play
from rules.dungeon.play.setup import piece_of
from rules.polyhedragon.basics import behaviours
from rules.polyhedragon.basics.behaviours import has
from rules.polyhedragon.basics.rolls import roll_among
from rules.polyhedragon.basics.traps import spring
from rules.polyhedragon.sheet import DUNGEON_DIE, Sheet

DIE = "Dungeon Decider"  # the kind that stands for a roll yet to be made
FACE = Number(
    "decider",
    "Dungeon Decider",
    "The roll of the d20 that brings it on.",
    high=DUNGEON_DIE,
    zero="Never",
    default=None,
    into="face",
)


def face_for(name: str) -> int:
    """The Decider roll of an entry whose file gives none. Never 20, which is the Dragon's."""
    return crc32(name.casefold().encode()) % (DUNGEON_DIE - 1) + 1


def face_of(kind: Kind) -> int:
    """The Decider roll that brings it on; 0 if none does."""
    if kind.role not in ("monster", "trap"):
        return 0
    keys = Keys(kind.traits)
    return FACE.read(keys) if FACE.key in keys else face_for(kind.name)


def entries(kinds: Kinds) -> dict[int, list[Kind]]:
    table: dict[int, list[Kind]] = {}
    for kind in kinds.values():
        if face := face_of(kind):
            table.setdefault(face, []).append(kind)
    return table


def roll_encounter(play: Play[Sheet], near: Square | None = None) -> None:
    """Roll on the Decider once for every two heroes, stopping at a dragon."""
    table = entries(play.setup.stock)
    for number in range((len(play.heroes()) + 1) // 2):
        face = play.roll(None, DUNGEON_DIE, "on the Dungeon Decider")
        if face not in table:
            play.tell("Nothing stirs.")
            continue
        kind = roll_among(play, table[face], f"for which entry {face}")
        piece = piece_of(play.rules, kind)
        piece.sheet.loot |= kind.role == "monster" and not number
        news = f"{kind.name}! {kind.flavor}".rstrip()
        play.tell(f"{face}: {'Something nice.' if has(piece, behaviours.LURKING) else news}")
        play.add(piece, _in_the_way(play, near) if kind.role == "trap" and near else near)
        if has(piece, behaviours.UNBEATABLE):
            break


def _in_the_way(play: Play[Sheet], near: Square) -> Square:
    """The free square just inside the nearest door of the room."""
    area, leader = play.grid.area_of.get(near), play.walker().at
    if area is None:
        return near
    inside = [s for door in play.grid.doors_of(area) for s in beside(door)]
    inside = [s for s in inside if play.grid.area_of.get(s) == area and not play.at(s)]
    return min(inside, key=lambda square: distance(square, leader), default=near)


def next_encounter(play: Play[Sheet]) -> None:
    """With no map: leave all behind, spring any trap still in the way, and roll again."""
    if trap := next((piece for piece in play.pieces() if piece.role == "trap"), None):
        ways = [
            Choice("get-past", "Get past it first"),
            Choice("walk-on", "Walk straight on", "Whoever leads will be hurt."),
        ]
        if not play.ask(play.walker(), f"The {trap.name} is still in the way.", ways):
            return
    for piece in play.pieces():
        if piece.role == "trap" and play.standing():
            leader = play.walker() if play.walker() in play.standing() else play.standing()[0]
            spring(play, leader, piece)
        if piece.side != "party":
            play.remove(piece, "left behind")
    if play.standing():
        roll_encounter(play)


def is_rolled_in(adventure: Adventure, stock: Kinds) -> bool:
    """Whether a room is left to the Decider."""
    kinds = adventure.kinds_with(stock)
    things = (thing for room in adventure.rooms.values() for thing in room.things)
    return any((kinds[each.kind].traits | each.traits).get("decides") for each in things)


def off_the_decider(kind: Kind) -> Kind:
    return replace(kind, traits=kind.traits | {FACE.key: 0}) if face_of(kind) else kind
