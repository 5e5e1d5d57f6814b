"""What heroes carry: torch and lunch, the Tool Table, and the bonuses of magic treasure."""

from msgspec.structs import replace

from rules.dungeon.play.play import Play
from rules.polyhedragon.basics.conditions import SHINING, suffers
from rules.polyhedragon.sheet import Item, Piece, Sheet

WORN_BONUSES = {
    "armour": "Its bearer takes {} less damage each time.",
    "sharp": "Its bearer’s attacks do {} more damage.",
    "flaming": "Its bearer’s attacks count as fire.",
    "lucky": "Its bearer’s tricks and leaps get +{} on the Dungeon’s die.",
    "mending": "Its bearer regains {} HP each turn of a fight.",
    "swift": "Its bearer walks {} more squares a turn.",
    "glowing": "It gives light.",
}


def _tool(name: str, *worn: str) -> Item:
    return Item(name, name.casefold(), worn)


TORCH, LUNCH = _tool("Torch"), _tool("Lunch")
TOOL_TABLE = (
    (_tool("Tinderbox"), _tool("Candle", "glowing"), _tool("Mirror")),
    (_tool("Rope"), _tool("Fish hook")),
    (_tool("Disguise"),),
    (_tool("Grease"), _tool("Glue")),
    (_tool("Ball bearings"), _tool("Clockwork mouse")),
    (_tool("Spyglass"), _tool("Knife", "sharp")),
)
CROWN = Item("Skeleton crown", "command", magic=True)
GHOST_ARMOUR = Item("Ghost armour", worn=("armour",), magic=True)


def worn_bonus(piece: Piece, name: str, magic_only: bool = False) -> int:
    """The best such bonus among a hero's items. Monsters get none from what they steal."""
    if piece.role != "hero":
        return 0
    items = (item for item in piece.sheet.kit if item.magic or not magic_only)
    return max((item.amount for item in items if name in item.worn), default=0)


def torch_lit(piece: Piece) -> bool:
    return piece.role == "hero" and TORCH in piece.sheet.kit and not piece.sheet.doused


def light_of(piece: Piece) -> int:
    """How many squares it lights."""
    if piece.sheet.conditions and suffers(piece, SHINING):
        return 8
    if piece.role != "hero":
        return 0
    return 5 if torch_lit(piece) else 3 if worn_bonus(piece, "glowing") else 0


def drop(piece: Piece, item: Item) -> None:
    kit = list(piece.sheet.kit)
    kit.remove(item)
    piece.sheet.kit = tuple(kit)


def spend(play: Play[Sheet], hero: Piece, item: Item) -> None:
    """Use up one use of an item, unless a person as Dungeon rules that it is kept."""
    if item not in hero.sheet.kit:
        return
    if play.ask_referee(
        f"Is {hero.name}’s {item.name} used up?", {"used-up": "Used up", "kept": "Kept"}
    ):
        return
    drop(hero, item)
    if item.uses > 1:
        hero.sheet.kit += (replace(item, uses=item.uses - 1),)
    else:
        play.tell(f"{item.name}: used up.")
