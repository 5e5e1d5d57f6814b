"""Planning each room: its scene, its purpose, its lock and the key that lies in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from rules.core.dice import Dice
from rules.dungeon.generator.digging import Chamber, depths
from rules.dungeon.generator.layout import lay_out
from rules.dungeon.generator.outline import RoomOutline
from rules.dungeon.generator.shapes import Shape, shapes
from rules.dungeon.generator.themes import Scene, Theme, deal_forever, style_of
from rules.dungeon.play.ruleset import Purpose

FEWEST_FOR_TWO_LOCKS, FEWEST_FOR_TWO_PUZZLES = 9, 16
ROOMS_TO_A_SECRET, HALLS_TO_A_DARK_ONE, HALLS_TO_A_SHARED_ONE = 13, 6, 4
CHAINED_LOCKS = 0.4  # how often the finale's key is itself behind the other lock


@dataclass(eq=False)
class RoomPlan:
    chamber: Chamber
    room: RoomOutline


def plan_rooms(dice: Dice, style: Theme, last: Scene, rooms: int) -> list[RoomPlan]:
    """The rooms in the order of their numbers: outward from the stairs, with the finale last."""
    locked_vaults = int(rooms >= FEWEST_FOR_TWO_LOCKS)
    plans, halls, vaults = _dug(dice, style, last, rooms, locked_vaults)
    entrance, finale = plans[0], plans[-1]
    finale.room.purpose = "finale"
    for vault in vaults:
        vault.room.purpose, vault.room.tucked_away = "treasure", True
    for vault in vaults[locked_vaults:]:
        vault.chamber.passages[0].secret = True
    _assign_purposes(dice, halls, fights=(rooms + dice.between(0, 1)) // 2 - 1, rich=bool(vaults))
    lit = [hall for hall in halls if not hall.room.dark]
    locked = [finale, *vaults[:locked_vaults]] if halls else []
    for plan, name in zip(locked, dice.shuffled(style.keys), strict=False):
        chained = plan is finale and locked_vaults and dice.fraction() < CHAINED_LOCKS
        holder = vaults[0] if chained else _hiding_place(dice, lit, entrance, plan)
        plan.room.lock, holder.room.keys = name, [name]
        first = not any(hall.room.puzzle for hall in lit)
        holder.room.puzzle = not chained and (first or rooms >= FEWEST_FOR_TWO_PUZZLES)
    return plans


def _dug(
    dice: Dice, style: Theme, last: Scene, rooms: int, locked_vaults: int
) -> tuple[list[RoomPlan], list[RoomPlan], list[RoomPlan]]:
    """All the rooms, the halls among them, and the vaults."""

    def shape(scene: Scene) -> Shape:
        return dice.pick(shapes(scene.shape))

    def deal(scenes: Sequence[Scene], count: int) -> list[Scene]:
        return list(islice(deal_forever(dice, scenes), count))

    vaults = deal(style.vaults, locked_vaults + round(rooms / ROOMS_TO_A_SECRET))
    count = rooms - 2 - len(vaults)
    dark = deal(style.dark, (count + dice.between(0, 3)) // HALLS_TO_A_DARK_ONE)
    shared = deal(style_of().rooms, (count + dice.between(0, 2)) // HALLS_TO_A_SHARED_ONE)
    halls = dice.shuffled([*dark, *shared, *deal(style.rooms, count - len(dark) - len(shared))])
    first = dice.pick(style.entrances)
    layout = lay_out(dice, shape(first), [*map(shape, halls)], [*map(shape, vaults)], shape(last))
    scenes = {layout.entrance: first, layout.finale: last}
    scenes |= zip([*layout.halls, *layout.vaults], [*halls, *vaults], strict=True)
    deep = depths(layout.entrance)
    plans = {}
    for chamber in sorted(deep, key=lambda chamber: chamber is layout.finale):
        way_in = min(chamber.passages, key=lambda p: (p.secret, deep[p.beyond(chamber)]))
        depth = min(1.0, deep[chamber] / deep[layout.finale])
        scene, door = scenes[chamber], way_in.door_of(chamber)
        room = RoomOutline([scene], "quiet", depth, door, dark=scene in style.dark)
        plans[chamber] = RoomPlan(chamber, room)
    in_order = [plan for chamber, plan in plans.items() if chamber in layout.halls]
    return list(plans.values()), in_order, [plans[vault] for vault in layout.vaults]


def _assign_purposes(dice: Dice, halls: Sequence[RoomPlan], fights: int, rich: bool) -> None:
    """Fights are spread evenly, with breathers between. With vaults, few halls need treasure."""
    breathers: list[Purpose] = ["trap", "quiet" if rich else "treasure"]
    breathers = [*dice.shuffled(breathers), "treasure" if rich else "quiet"]
    breather = cycle(breathers)
    owed = dice.between(len(halls) // 2, max(0, len(halls) - 1))
    for hall in halls:
        due, owed = divmod(owed + fights, len(halls))
        hall.room.purpose = "fight" if due else next(breather)


def _hiding_place(
    dice: Dice, halls: Sequence[RoomPlan], entrance: RoomPlan, locked: RoomPlan
) -> RoomPlan:
    """The room for a key: off the direct way to its lock if possible, so that exploring pays."""
    from_stairs, from_lock = depths(entrance.chamber), depths(locked.chamber)

    def fitness(hall: RoomPlan) -> tuple[bool, bool, int, int, float]:
        there, back = from_stairs[hall.chamber], from_lock[hall.chamber]
        detour = there + back - from_stairs[locked.chamber]
        return (
            back > 1,
            hall.room.purpose != "fight",
            min(detour, 2),
            min(there, 2),
            dice.fraction(),
        )

    return max((hall for hall in halls if not hall.room.keys), key=fitness)
