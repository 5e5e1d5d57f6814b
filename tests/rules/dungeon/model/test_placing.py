"""Where things go when their author has not said, and the faults of where they are put."""

import random

import pytest

from rules.dungeon.checking import faults
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid, beside
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.furniture import furniture
from rules.dungeon.model.placing import footprint, places
from tests.rules.dungeon.story.stories import reading
from tests.rules.dungeon.story.test_things import HEROES, KINDS, room


def odd_room(chance):
    wide, deep = chance.randint(4, 9), chance.randint(4, 7)
    signs = [["#"] * (wide + 2) for _ in range(deep + 2)]
    notch = chance.randint(0, wide - 2), chance.randint(0, deep - 2)
    for x in range(1, wide + 1):
        for y in range(1, deep + 1):
            signs[y][x] = "#" if x <= notch[0] and y <= notch[1] else "."
    signs[deep][wide], signs[deep][1] = "1", "<"
    signs[0][wide] = signs[chance.randint(1, deep)][wide + 1] = "+"
    return tuple(map("".join, signs))


@pytest.mark.parametrize("seed", range(30))
def test_furniture_never_overlaps_bars_a_door_or_shuts_anything_in(seed):
    chance = random.Random(seed)
    things = [Thing("Key"), *map(Thing, chance.choices([*furniture()], k=chance.randint(3, 14)))]
    adventure = Adventure(
        "heroes", "", odd_room(chance), {1: Room(things=(*things,))}, Goal("clear")
    )
    grid, kinds = Grid(adventure.rows), adventure.kinds_with({})
    laid = [(footprint(t, kinds), at) for _, t, at in places(adventure, grid, kinds) if at]
    solid = [square for shape, at in laid if not shape.flat for square in shape.squares(at)]
    assert len(laid) > 1
    assert len(solid) == len({*solid})
    assert all(grid.ground.issuperset(shape.squares(at)) for shape, at in laid)
    blocked = {square for shape, at in laid if shape.blocks for square in shape.squares(at)}
    reached = {*Ways(grid, grid.stairs[0], blocked)}
    assert reached == (grid.ground | grid.doors.keys()) - blocked
    for shape, at in laid:
        assert any(reached.intersection(beside(square)) for square in shape.squares(at))


def test_tall_things_go_by_the_north_wall_and_rugs_in_the_middle():
    things = '{ kind = "Box", size = [2, 1], stands = "wall" }, { kind = "Mat", size = [3, 3] }'
    table = room(HEROES, things, number=2)
    assert (table["Box"].at[1], table["Mat"].at) == (1, (10, 2))


def said(things, rest=""):
    read = reading(HEROES, f"{KINDS}\n[rooms.2]\nthings = [{things}]\n{rest}")
    found = faults(read.adventure, HEROES, library.shipped(HEROES))
    return [fault.cause for fault in found if fault.key[:1] == ("rooms",)]


@pytest.mark.parametrize(
    ("things", "cause"),
    [
        ('{kind="Box", at=[9,2], size=[2,2]}, {kind="Lamp", at=[10,3]}', "is on top of Box"),
        ('{kind="Mat", at=[9,2], size=[2,2]}, {kind="Mat", at=[10,3]}', "is on top of Mat"),
        ('{kind="Box", at=[16,2], size=[2,1]}', "is 2 × 1 squares, and runs into a wall"),
        (", ".join(['{kind="Box", size=[4,4]}'] * 3), "too little floor"),
        ('{kind="Box", can=["search"], inside=["Tedy"]}', 'did you mean "Teddy"?'),
        ('{kind="Box", inside=["Teddy"]}', "cannot be searched or broken"),
        ('{kind="Box", leads_to="Box"}', 'no other thing is called "Box"'),
        ('{kind="Box", leads_to="Mat"}, "Mat", "Mat"', "give each end its own name"),
        ('{kind="Box", disguise="Lampp"}', 'has no "Lampp"'),
        ('{kind="Box", disguise="Box"}', "is what it really is"),
        ('{kind="Box", can=["use"], becomes="Nothing"}', 'has no "Nothing"'),
        ('{kind="Box", becomes="Mat"}', "never becomes Mat"),
    ],
)
def test_faults_of_things_are_named(things, cause):
    (only,) = said(things)
    assert cause in only


@pytest.mark.parametrize(
    ("things", "rest"),
    [
        ('{kind="Mat", at=[9,2], size=[2,2]}, {kind="Lamp", at=[10,3]}', ""),
        (
            '{kind="Box", at=[9,2]}, {kind="Lamp", at=[9,2], later=true}',
            '[[events]]\nwhen = "begins"\nthen = [{ leave = "Box" }, { arrive = "Lamp" }]',
        ),
        ('"Teddy"', '[[events]]\nwhen = { taken = "Teddy" }\nthen = { end = "Home" }'),
        ("", '[rooms.3]\nlock = "wish"\n[[events]]\nwhen = "begins"\nthen = { open = 3 }'),
        ('{kind="Box", can=["search"], inside=["tin key"]}', '[rooms.3]\nlock = "tin key"'),
    ],
)
def test_these_are_no_faults(things, rest):
    assert said(things, rest) == []
