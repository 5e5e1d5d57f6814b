"""Filling one room: with the game's stock, a scene, the story's things, and hints."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.dungeon.adventure_file.values import MAX_TEXT
from rules.dungeon.generator.arranging import Arranger
from rules.dungeon.generator.outline import RoomOutline
from rules.dungeon.generator.themes import Scene, Sign
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import MAX_HEROES, Room, Thing
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.model.placing import footprint
from rules.dungeon.model.story import Offer

FLOOR_TO_A_PIECE = 4  # squares, for each of furniture, in a room that was not dug to suit it
_SQUEEZED = {"blocks": "", "size": [1, 1], "becomes": ""}


class Furnishing:
    """A room as it fills up. Monsters and treasure are left to find their own squares."""

    def __init__(
        self,
        grid: Grid,
        number: int,
        outline: RoomOutline,
        kinds: Kinds,
        props: Mapping[str, Thing],
        dice: Dice,
    ) -> None:
        self.number, self.outline, self._kinds, self._props = number, outline, kinds, props
        self._floor = Arranger(grid, number, dice)
        self.area = len(self._floor.firm)
        self.spare = self.area - MAX_HEROES  # squares that nothing has claimed
        self.promised = 0  # to the story
        self.things: list[Thing] = []
        self.furniture: list[Thing] = []  # its scene's
        self.scene = outline.scenes[-1]
        self.name = ""
        self.texts: list[str] = []
        self.ideas: list[Offer] = []
        self._traps: list[Thing] = []

    def stock(self, things: Sequence[Thing], needed: bool = False) -> None:
        """Unless they are `needed`, only those for which there is floor."""
        for thing in things:
            role, size = self._kinds[thing.kind].role, self._bulk(thing)
            if needed or self.spare > size:
                self.spare -= size
                if role == "trap":
                    self._traps.append(thing)
                elif role in ("scenery", "bystander") and not needed:
                    self.stage([thing])
                else:
                    self.things.append(thing)

    def furnish(self, scenes: Sequence[Scene]) -> None:
        """With the first that fits, or else with as much as does of the last."""
        floor, allowed = (
            self._floor,
            min(self.spare - 1, self.area // FLOOR_TO_A_PIECE - self.promised),
        )
        for scene in scenes[:-1]:
            least = _least(scene)
            if sum(self._bulk(self._prop(name)) for name in least.elements()) <= max(allowed, 0):
                self._floor = floor.copy()
                if self._set(scene, allowed) >= least:
                    break
        else:
            self._floor = floor
            self._set(scenes[-1], self.spare - 1)
        self.spare -= sum(map(self._bulk, self.furniture))

    def stage(self, things: Sequence[Thing]) -> None:
        """Put what matters where it will be noticed. Three or more stand in a row."""
        row = self._floor.in_a_row(len(things)) if len(things) > 2 else []
        for index, thing in enumerate(things):
            at = row[index] if row else self._site_for(thing, blocking=True)
            if not at:  # it is squeezed in, and can be stepped over
                at = self._floor.anywhere()
                if self._kinds[thing.kind].role == "scenery":
                    thing = replace(thing, traits=thing.traits | _SQUEEZED)
            self.things.append(replace(thing, at=at))

    def show(self, sign: Sign, near: Square | None = None) -> None:
        """Its words are added only if there is floor for its thing."""
        thing = self._prop(sign.thing)
        if self.spare >= (bulk := self._bulk(thing)):
            shape = footprint(thing, self._kinds)
            if at := self._floor.close_to(near, shape) if near else self._site_for(thing):
                self.spare -= bulk
                self.things.append(self._plain(replace(thing, at=at)))
                self.texts.append(sign.text)

    def set_traps(self, warnings: Iterator[Sign]) -> None:
        sites = [self._floor.in_the_way(self.outline.way_in, n) for n in range(len(self._traps))]
        laid = [replace(trap, at=at) for trap, at in zip(self._traps, sites, strict=True) if at]
        self.things += laid
        if laid:
            self.show(next(warnings), laid[0].at)

    def hint_at_secret_door(self, draughts: Iterator[Sign]) -> None:
        """But not at the one that the party came in by."""
        doors = (door for door in self._floor.doors if door != self.outline.way_in)
        if door := next((d for d in doors if self._floor.grid.doors[d] == "secret"), None):
            self.show(next(draughts), door)

    def finished(self) -> Room:
        """One piece of furniture can be searched, and holds a treasure if the room has one."""
        furniture, things = [*map(self._plain, self.furniture)], self.things[:]
        places = [
            index
            for index, piece in enumerate(self.furniture)
            if "search" in footprint(piece, self._kinds).can and not self._lights(piece)
            if all(idea.at != (piece.name or piece.kind) for idea in self.ideas)
        ]
        loot = [t for t in things if t == Thing(t.kind) and self._kinds[t.kind].role == "treasure"]
        loot = loot[:1] * (self.outline.purpose != "finale")
        if places and (loot or not self.ideas):
            piece = self.furniture[places[0]]
            traits = {"can": ["search"]} | ({"inside": [loot[0].kind]} if loot else {})
            furniture[places[0]] = replace(piece, traits=piece.traits | traits)
            if loot:
                things.remove(loot[0])
        outline = self.outline
        text = " ".join(filter(None, [self.scene.text, outline.text, *self.texts]))
        return Room(
            self.name,
            outline.text if text[MAX_TEXT:] else text,
            outline.dark,
            outline.lock,
            (*things, *furniture),
            tuple(self.ideas),
            self.scene.theme,
        )

    def _set(self, scene: Scene, allowed: int) -> Counter[str]:
        """Pieces beyond the least that it needs are put in while squares are `allowed`."""
        least, placed = _least(scene), list[Thing]()
        allowed -= sum(self._bulk(self._prop(name)) for name in least.elements())
        for layout, names in scene.groups():
            things = []
            for thing, name in zip(map(self._prop, names), names, strict=True):
                least[name] -= 1
                if least[name] >= 0 or (allowed := allowed - self._bulk(thing)) >= 0:
                    things.append(thing)
            sites = self._floor.arrange(layout, [footprint(each, self._kinds) for each in things])
            placed += (replace(t, at=at) for t, at in zip(things, sites, strict=True) if at)
        self.scene, self.furniture = scene, placed
        return Counter(thing.name or thing.kind for thing in placed)

    def _site_for(self, thing: Thing, blocking: bool = False) -> Square | None:
        shape = footprint(thing, self._kinds)
        shape = replace(shape, blocks="way") if blocking and not shape.flat else shape
        if shape.stands == "wall":
            return next(self._floor.arrange("north", [shape]))
        return self._floor.in_the_open(shape)

    def _prop(self, name: str) -> Thing:
        return self._props.get(name) or Thing(name)

    def _bulk(self, thing: Thing) -> int:
        shape = footprint(thing, self._kinds)
        return 0 if shape.flat else shape.size[0] * shape.size[1]

    def _lights(self, thing: Thing) -> bool:
        return "light" in footprint(thing, self._kinds).can

    def _plain(self, thing: Thing) -> Thing:
        """So that only what is worth a hero's while invites one."""
        can = ["light"] * self._lights(thing)
        same = footprint(thing, self._kinds).can == tuple(can)
        return thing if same else replace(thing, traits=thing.traits | {"can": can})


def _least(scene: Scene) -> Counter[str]:
    """What makes its text true: one of everything, and two of whatever there are several of."""
    counts = Counter(name for _, names in scene.groups() for name in names)
    return Counter({name: min(count, 2) for name, count in counts.items()})
