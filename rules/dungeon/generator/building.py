"""Putting a dungeon together: its scenes, its layout, its locks, and what the game puts in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rules.core.dice import Dice
from rules.core.errors import RingsideError, quoted
from rules.core.keys import as_word
from rules.dungeon.adventure import Adventure, Room, Thing
from rules.dungeon.generator import pacing, story
from rules.dungeon.generator.digging import Chamber, depths
from rules.dungeon.generator.drawing import drawn
from rules.dungeon.generator.furnishing import furnished
from rules.dungeon.generator.layout import Layout, lay_out
from rules.dungeon.generator.shapes import Shape, shapes
from rules.dungeon.generator.themes import Scene, Tale, Theme, dealt, words
from rules.dungeon.kinds import KEY, THEMES, Kinds
from rules.dungeon.ruleset import Need, Ruleset
from rules.dungeon.state import Piece, T

MIN_ROOMS, MAX_ROOMS = 2, 300
FEWEST_FOR_TWO_LOCKS = 9


@dataclass(frozen=True)
class _Plan:
    layout: Layout
    scenes: dict[Chamber, Scene]  # in the order of their numbers
    depths: dict[Chamber, int]
    locks: dict[Chamber, str]
    keys: dict[Chamber, str]


def generate(
    rules: Ruleset[T],
    kinds: Kinds,
    seed: int | str,
    rooms: int = 10,
    theme: str | None = None,
    party: Sequence[Piece[T]] = (),
    deal: str = "",
) -> Adventure:
    """The map follows from the seed, the size and the theme alone; the game then fills it."""
    if not MIN_ROOMS <= rooms <= MAX_ROOMS:
        raise RingsideError(f"a dungeon has from {MIN_ROOMS} to {MAX_ROOMS} rooms, not {rooms}")
    if deal and not rules.deals:
        raise RingsideError(f"{rules.title} stocks a dungeon in one way only, not {quoted(deal)}")
    deal = deal and as_word(deal, rules.deals, "deal")
    dice, stocking = Dice(f"dungeon {seed}"), Dice(f"stock {seed}")
    by_chance = dice.pick(THEMES)
    theme = as_word(theme, THEMES, "theme") if theme else by_chance
    style = words().themes[theme]
    tale, place = dice.pick(style.tales), dice.pick(style.places)
    plan = _plan(dice, style, tale, rooms)
    numbers = {chamber: number for number, chamber in enumerate(plan.scenes, start=1)}
    rows, corner = drawn(dice, plan.layout, numbers, plan.locks)
    purposes = pacing.purposes(dice, plan.layout, list(numbers))
    draughts, warnings = dealt(dice, words().draughts), dealt(dice, words().warnings)
    known = {KEY.name: KEY, **kinds}
    key: dict[int, Room] = {}
    for (chamber, scene), name in zip(plan.scenes.items(), _names(plan.scenes), strict=True):
        depth = min(1.0, plan.depths[chamber] / plan.depths[plan.layout.finale])
        need = Need(purposes[chamber], depth, theme, rooms, party)
        things = [] if chamber is plan.layout.entrance else rules.stock(stocking, kinds, need, deal)
        if chamber in plan.keys:
            things = [Thing(KEY.name, plan.keys[chamber]), *things]
        things = list(furnished(chamber, things, known, rows, corner))
        text = [scene.text]
        if any(known[thing.kind].role == "trap" for thing in things):
            text.append(next(warnings))
        if chamber not in plan.layout.vaults and any(p.secret for p in chamber.passages):
            text.append(next(draughts))
        dark, lock = scene in style.dark, plan.locks.get(chamber, "")
        key[numbers[chamber]] = Room(name, " ".join(text), dark, lock, tuple(things))
    goal, what = story.goal_for(stocking, key, known)
    boss = story.called(key[rooms].things[0]) if key[rooms].things else "somebody"
    intro, victory = story.told(tale, place, boss, goal, what)
    title = tale.title.format(place=place)
    return Adventure(rules.name, title, rows, key, goal, theme, intro, victory)


def _plan(dice: Dice, style: Theme, tale: Tale, rooms: int) -> _Plan:
    def shape(scene: Scene) -> Shape:
        return dice.pick(shapes(scene.shape))

    stores, secrets = int(rooms >= FEWEST_FOR_TWO_LOCKS), (rooms + 6) // 13
    vaults = list(islice(dealt(dice, style.vaults), stores + secrets))
    count = rooms - 2 - len(vaults)
    dark = list(islice(dealt(dice, style.dark), (count + dice.between(0, 3)) // 6))
    halls = dice.shuffled([*dark, *islice(dealt(dice, style.rooms), count - len(dark))])
    entrance = dice.pick(style.entrances)
    layout = lay_out(
        dice, shape(entrance), [*map(shape, halls)], [*map(shape, vaults)], shape(tale.finale)
    )
    scenes = {layout.entrance: entrance, layout.finale: tale.finale}
    scenes |= zip([*layout.halls, *layout.vaults], [*halls, *vaults], strict=True)
    deep = depths(layout.entrance)
    for vault in layout.vaults[stores:]:
        vault.passages[0].secret = True
    locked = [layout.finale, *layout.vaults[:stores]] if halls else []
    locks = dict(zip(locked, dice.shuffled(style.keys), strict=False))
    unlit = {chamber for chamber, scene in scenes.items() if scene in style.dark}
    keys: dict[Chamber, str] = {}
    for chamber, name in locks.items():
        # Sometimes one lock guards the key to the other.
        if chamber is layout.finale and stores and dice.fraction() < 0.4:
            keys[layout.vaults[0]] = name
        else:
            keys[pacing.hiding_place(dice, layout, chamber, unlit, keys)] = name
    in_order = sorted(deep, key=lambda chamber: chamber is layout.finale)
    return _Plan(layout, {chamber: scenes[chamber] for chamber in in_order}, deep, locks, keys)


def _names(scenes: dict[Chamber, Scene]) -> Iterator[str]:
    """A scene that comes round again is given a name of its own."""
    quarters, uses = ["", *words().quarters], Counter[str]()
    for scene in scenes.values():
        lap, quarter = divmod(uses[scene.name], len(quarters))
        uses[scene.name] += 1
        yield f"{quarters[quarter]} {scene.name} {lap + 1 if lap else ''}".strip()
