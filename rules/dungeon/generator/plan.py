"""The part that each room plays: its scene, its purpose, its lock and the key that lies in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from rules.core.dice import Dice
from rules.dungeon.generator.digging import Chamber, depths
from rules.dungeon.generator.layout import lay_out
from rules.dungeon.generator.shapes import Shape, shapes
from rules.dungeon.generator.themes import Scene, Theme, dealt
from rules.dungeon.map.grid import Square
from rules.dungeon.play.ruleset import Purpose

FEWEST_FOR_TWO_LOCKS = 9
ROOMS_TO_A_SECRET, HALLS_TO_A_DARK_ONE = 13, 6
CHAINED_LOCKS = 0.4  # how often the finale's key is itself behind the other lock


@dataclass(eq=False)
class Part:
    chamber: Chamber
    scene: Scene
    depth: float  # from 0 at the stairs to 1 at the finale
    way_in: Square  # the door nearest the stairs
    purpose: Purpose = "quiet"
    lock: str = ""
    key: str = ""

    @property
    def hides_a_door(self) -> bool:
        """One that is still to be found by those who have come in."""
        passages = self.chamber.passages
        return len(passages) > 1 and any(passage.secret for passage in passages)


def planned(dice: Dice, style: Theme, last: Scene, rooms: int) -> list[Part]:
    """In the order of their numbers: outward from the stairs, with the finale last."""
    stores = int(rooms >= FEWEST_FOR_TWO_LOCKS)
    parts, halls, vaults = _dug(dice, style, last, rooms, stores)
    entrance, finale = parts[0], parts[-1]
    finale.purpose = "finale"
    for vault in vaults:
        vault.purpose = "treasure"
    for vault in vaults[stores:]:
        vault.chamber.passages[0].secret = True
    _pace(dice, halls, fights=(rooms + dice.between(0, 1)) // 2 - 1, rich=bool(vaults))
    lit = [hall for hall in halls if hall.scene not in style.dark]
    locked = [finale, *vaults[:stores]] if halls else []
    for part, name in zip(locked, dice.shuffled(style.keys), strict=False):
        chained = part is finale and stores and dice.fraction() < CHAINED_LOCKS
        holder = vaults[0] if chained else _hiding_place(dice, lit, entrance, part)
        part.lock = holder.key = name
    return parts


def _dug(
    dice: Dice, style: Theme, last: Scene, rooms: int, stores: int
) -> tuple[list[Part], list[Part], list[Part]]:
    """All the rooms, the halls among them, and the vaults."""

    def shape(scene: Scene) -> Shape:
        return dice.pick(shapes(scene.shape))

    vaults = list(islice(dealt(dice, style.vaults), stores + round(rooms / ROOMS_TO_A_SECRET)))
    count = rooms - 2 - len(vaults)
    dark = list(
        islice(dealt(dice, style.dark), (count + dice.between(0, 3)) // HALLS_TO_A_DARK_ONE)
    )
    halls = dice.shuffled([*dark, *islice(dealt(dice, style.rooms), count - len(dark))])
    first = dice.pick(style.entrances)
    layout = lay_out(dice, shape(first), [*map(shape, halls)], [*map(shape, vaults)], shape(last))
    scenes = {layout.entrance: first, layout.finale: last}
    scenes |= zip([*layout.halls, *layout.vaults], [*halls, *vaults], strict=True)
    deep = depths(layout.entrance)
    parts = {}
    for chamber in sorted(deep, key=lambda chamber: chamber is layout.finale):
        way_in = min(chamber.passages, key=lambda p: (p.secret, deep[p.beyond(chamber)]))
        depth = min(1.0, deep[chamber] / deep[layout.finale])
        parts[chamber] = Part(chamber, scenes[chamber], depth, way_in.door_of(chamber))
    in_order = [part for chamber, part in parts.items() if chamber in layout.halls]
    return list(parts.values()), in_order, [parts[vault] for vault in layout.vaults]


def _pace(dice: Dice, halls: Sequence[Part], fights: int, rich: bool) -> None:
    """Fights are spread evenly, with breathers between. With vaults, few halls need treasure."""
    breathers: list[Purpose] = ["trap", "quiet" if rich else "treasure"]
    breathers = [*dice.shuffled(breathers), "treasure" if rich else "quiet"]
    breather = cycle(breathers)
    owed = dice.between(len(halls) // 2, max(0, len(halls) - 1))
    for hall in halls:
        due, owed = divmod(owed + fights, len(halls))
        hall.purpose = "fight" if due else next(breather)


def _hiding_place(dice: Dice, halls: Sequence[Part], entrance: Part, locked: Part) -> Part:
    """Off the straight way to the lock, if any hall is, so that it pays to explore."""
    from_stairs, from_lock = depths(entrance.chamber), depths(locked.chamber)

    def fitness(hall: Part) -> tuple[bool, int, int, float]:
        there, back = from_stairs[hall.chamber], from_lock[hall.chamber]
        detour = there + back - from_stairs[locked.chamber]
        return back > 1, min(detour, 2), min(there, 2), dice.fraction()

    return max((hall for hall in halls if not hall.key), key=fitness)
