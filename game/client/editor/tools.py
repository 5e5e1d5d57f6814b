"""The editor's tools, and what each is for."""

from dataclasses import dataclass
from typing import Literal

from rules.dungeon.map.grid import CHASM, FLOOR, WATER, Door
from rules.dungeon.model.kinds import Role


@dataclass(frozen=True)
class Tool:
    """`{drag}` and `{click}` in a hint are replaced by words for the mouse or the keyboard.

    A "span" stroke runs from one square to another. A "dab" may also be a single square.
    """

    id: str
    name: str
    key: str
    hint: str
    stroke: Literal["click", "span", "dab"] = "click"
    roles: tuple[Role, ...] = ()  # of the things that it places


SELECT = Tool(
    "select", "Select", "s", "{click} a room, a door or a figure to change it. All can be moved."
)
ERASE = Tool(
    "erase", "Erase", "e", "{click} one thing to erase it, or mark out a whole area.", "dab"
)
ROOM = Tool(
    "room", "Room", "r", "{drag} from corner to corner. Overlap a room to make it bigger.", "span"
)
CORRIDOR = Tool(
    "corridor", "Corridor", "c", "{drag} from one room to another. Doors come free.", "span"
)
WALL = Tool(
    "wall", "Wall", "w", "{drag} across a room to divide it. One square makes a pillar.", "dab"
)
DOOR = Tool("door", "Door", "d", "{click} a wall to put a door in it, or a door to change it.")
GROUND = Tool("ground", "Water", "a", "{drag} over the floor to cover it.", "dab")
STAIRS = Tool("stairs", "Stairs", "u", "{click} the square where the heroes start.")
MONSTER = Tool("monster", "Monster", "m", "{click} the floor to put it there.", roles=("monster",))
TRAP = Tool("trap", "Trap", "t", MONSTER.hint, roles=("trap",))
TREASURE = Tool("treasure", "Treasure", "l", MONSTER.hint, roles=("key", "treasure"))
PEOPLE = Tool("people", "People", "o", MONSTER.hint, roles=("bystander",))
FURNITURE = Tool(
    "furniture",
    "Furniture",
    "f",
    MONSTER.hint,
    roles=("scenery",),
)
FLOORS = Tool(
    "floors", "Floors", "v", "{click} one end of a link, and then the other, on any floor.", "span"
)
GOAL = Tool(
    "goal", "Goal", "g", "{click} whom to defeat or rescue, what to find, or a room to reach."
)
TOOLS = (
    *(SELECT, ERASE, ROOM, CORRIDOR, WALL, DOOR, GROUND, STAIRS),
    *(MONSTER, TRAP, TREASURE, PEOPLE, FURNITURE, FLOORS, GOAL),
)

# Each with its name and what it does in play.
DOOR_KINDS: dict[Door, tuple[str, str]] = {
    "shut": ("Plain door", "It hides what is behind it."),
    "open": ("Open doorway", "Heroes can see through it."),
    "locked": ("Locked door", "A key or the story opens it."),
    "secret": ("Secret door", "Found only by searching."),
}
GROUNDS = {
    WATER: ("Shallow water", "Heroes can wade through."),
    CHASM: ("Chasm", "It bars the way, not the view."),
    FLOOR: ("Dry floor", "Takes either away again."),
}
