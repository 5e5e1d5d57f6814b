"""What a room needs: ground and walls to cover, and the tiles about which there is no choice."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import Edge, Laid, Tile, TileKind, step
from rules.dungeon.map.grid import CHASM, FLOOR, STAIRS, WATER, Grid, Square, beside

_SURFACES: dict[str, TileKind] = {WATER: "water", CHASM: "chasm"}


@dataclass
class Needs:
    open: Collection[Square]  # all of the map that is not rock
    surfaces: dict[TileKind, list[Square]] = field(default_factory=dict)
    edges: set[Edge] = field(default_factory=set)
    fixed: list[Laid] = field(default_factory=list)
    secret: list[Laid] = field(default_factory=list)


class Survey:
    def __init__(self, grid: Grid, terrain: Terrain) -> None:
        self.grid, self.stone = grid, not terrain.light
        # A lone wall square within a room is floored, so that large tiles can run under it.
        rocks = {each for square in grid.ground for each in beside(square)} - grid.ground
        self.pillars = {rock for rock in rocks - grid.doors.keys() if self._surrounded(rock)}
        self.open = {*grid.ground, *self.pillars, *grid.doors}
        self.passages: dict[Square, Laid] = {}
        if self.stone:
            for squares in grid.areas.values():
                self._fill_corners(squares)
            for squares in grid.areas.values():
                if len(squares) < terrain.longest:
                    self._find_passage(squares)

    def needs(self, ground: Collection[Square], doors: Collection[Square]) -> Needs:
        needs, grid = Needs(self.open), self.grid
        pillars = {each for square in ground for each in beside(square)} & self.pillars
        needs.fixed += [Laid(Tile("pillar"), square) for square in sorted(pillars)]
        needs.fixed += sorted({self.passages[each] for each in ground if each in self.passages})
        squares = {*ground, *pillars} - self.passages.keys()
        done = set[Square]()
        for door in sorted(doors):
            if door in done:
                continue
            tiles = self._doorway(door)
            done.update(tiles[0].squares if tiles else ())
            if grid.doors[door] == "secret":
                needs.secret += tiles or [Laid(Tile("threshold" if self.stone else "floor"), door)]
            elif tiles:
                needs.fixed += tiles
            else:
                squares.add(door)

        hiding = []
        for square in sorted(squares):
            stairs = grid.sign(square) == STAIRS
            if stairs:
                needs.fixed.append(Laid(Tile("spiral stairs" if self.stone else "stairs"), square))
            if self.stone or not stairs:
                kind = _SURFACES.get(grid.sign(square), "floor")
                needs.surfaces.setdefault(kind, []).append(square)
            for side, neighbour in enumerate(beside(square)):
                if grid.doors.get(neighbour) == "secret":
                    hiding.append((square, side))
                elif neighbour not in self.open:
                    needs.edges.add((square, side))
        buttresses = self._buttresses([*needs.edges, *hiding]) if self.stone else []
        taken = {edge for each in buttresses for edge in each.walled}
        needs.edges -= taken
        needs.fixed += buttresses + [
            Laid(Tile("wall"), *edge) for edge in hiding if edge not in taken
        ]
        return needs

    def _surrounded(self, square: Square) -> bool:
        areas = {self.grid.area_of.get(each) for each in beside(square)}
        return len(areas) == 1 and None not in areas

    def _fill_corners(self, squares: Collection[Square]) -> None:
        """Where one square is cut from a room's corner, a pillar stands in a plain corner."""
        own, (columns, rows) = set(squares), zip(*squares, strict=True)
        for x, east in ((min(columns), 1), (max(columns), -1)):
            for y, south in ((min(rows), 1), (max(rows), -1)):
                inside = {(x + east, y), (x, y + south), (x + east, y + south)}
                outside = {(x, y), (x - east, y), (x, y - south), (x - east, y - south)}
                if inside <= own and self.open.isdisjoint(outside):
                    self.pillars.add((x, y))
                    self.open.add((x, y))

    def _find_passage(self, squares: Collection[Square]) -> None:
        """A short, straight corridor from one doorway to another is one piece."""
        first, length = min(squares), len(squares)
        for turn in (0, 1):
            laid = Laid(Tile("passage", length), first, turn)
            ends = step(first, turn - 1), step(first, turn + 1, length)
            if (
                set(laid.squares) == set(squares)
                and all(self.grid.sign(square) == FLOOR for square in squares)
                and self.open.isdisjoint(step(*edge) for edge in laid.walled)
                and all(self._is_plain_doorway(end, turn) for end in ends)
            ):
                self.passages |= dict.fromkeys(squares, laid)

    def _is_plain_doorway(self, door: Square, turn: int) -> bool:
        seen = self.grid.doors.get(door, "secret") != "secret"
        return seen and Laid(Tile("doorway"), door, turn) in self._doorway(door)

    def _doorway(self, door: Square) -> list[Laid]:
        """The doorway that starts here, and its door. An odd one has none, and is laid as floor."""
        doors = self.grid.doors
        sort = doors[door]
        for depth in (1, 2) if self.stone else (1,):
            for turn in (0, 1):
                laid = Laid(Tile("doorway", 1, depth), door, turn)
                ends = [[step(each, way) for each in laid.squares] for way in (turn + 1, turn - 1)]
                if (
                    all(doors.get(each) == sort for each in laid.squares)
                    and all(
                        e in self.open and doors.get(e) != "secret" for end in ends for e in end
                    )
                    and self.open.isdisjoint(step(*edge) for edge in laid.walled)
                    # Both halves of a double door must lead to the same rooms.
                    and (depth == 1 or all(e in self.grid.ground for end in ends for e in end))
                ):
                    leaf: TileKind = "secret door" if self.stone and sort == "secret" else "door"
                    return [laid] + [Laid(Tile(leaf, 1, depth), door, turn)] * (sort != "open")
        return []

    def _buttresses(self, edges: Collection[Edge]) -> list[Laid]:
        """Two thick walls cannot both reach the corner of a rock, so one piece turns it."""
        faces: dict[Square, set[int]] = defaultdict(set)
        for square, side in edges:
            faces[step(square, side)].add((side + 2) % 4)
        found = {}
        for rock, sides in faces.items():
            if any((side + 1) % 4 in sides for side in sides):
                first = next((side for side in sides if (side - 1) % 4 not in sides), 0)
                found[rock] = Laid(Tile("buttress", len(sides)), rock, first)
        for rock in sorted(found):
            if rock in found and (laid := found[rock]).tile == Tile("buttress", 2):
                behind = step(rock, laid.turn - 1)
                onward = laid._replace(square=step(behind, laid.turn))
                if found.get(onward.square) == onward and self.open.isdisjoint(
                    {rock, behind, onward.square}
                ):
                    found[rock] = laid._replace(tile=Tile("buttress", 2, 2))
                    del found[onward.square]
        return sorted(found.values())
