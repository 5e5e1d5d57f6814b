import hashlib
import re
from collections import Counter
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME
from rules.dungeon.adventure_file.report import read_adventure
from rules.dungeon.adventure_file.values import MAX_TITLE
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.checking import faults
from rules.dungeon.generator.building import MAX_ROOMS, generate
from rules.dungeon.generator.shapes import shapes
from rules.dungeon.generator.themes import words
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import THEMES, Kind
from rules.dungeon.play.setup import Setup, piece_of
from rules.games import DUNGEON_GAMES
from rules.heroes.ruleset import RULES, HeroesAndMonsters

KINDS = library.shipped(RULES)


class Watched(HeroesAndMonsters):
    """Keeps what it is asked for, and stocks every room alike if it is given things."""

    def __init__(self, *things):
        self.things, self.needs = things, []

    def stock(self, dice, kinds, need, deal):
        self.needs.append(need)
        return list(self.things) or super().stock(dice, kinds, need, deal)


@cache
def made(seed, rooms=12):
    rules = Watched()
    return generate(rules, KINDS, seed, rooms), rules.needs


def flood(rows, start, passable, barred=()):
    """Steps from the start to each square, by the map's own letters alone."""
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            sign = rows[square[1]][square[0]]
            if (
                square not in steps
                and square not in barred
                and (sign in passable or sign.isdigit())
            ):
                steps[square] = steps[x, y] + 1
                queue.append(square)
    return steps


def find(rows, pattern):
    return [(hit.start(), y) for y, row in enumerate(rows) for hit in re.finditer(pattern, row)]


def floor_of(rows, number):
    [label] = find(rows, rf"(?<!\d){number}(?!\d)")
    return flood(rows, label, ".~<").keys()


def walked_by_the_wary(adventure, rules, kinds):
    """Where one hero gets to who searches for nothing and treads on no trap or scenery."""
    hero = piece_of(rules, next(kind for kind in kinds.values() if kind.role == "hero"))
    pieces = Setup(rules, adventure, (hero,), kinds).first_world().pieces.values()
    rows, shunned = adventure.rows, {p.at for p in pieces if p.role in ("trap", "scenery")}
    [stairs], locks = find(rows, "<"), {}
    for number, room in adventure.rooms.items():
        if room.lock:
            floor = floor_of(rows, number)
            [locks[room.lock]] = [
                (x, y)
                for x, y in find(rows, "L")
                if floor & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            ]
    assert sorted(locks.values()) == sorted(find(rows, "L"))
    while True:
        reached = flood(rows, stairs, ".~<'+L", shunned | {*locks.values()})
        found = [p.name for p in pieces if p.role == "key" and p.at in reached and p.name in locks]
        if not found:
            assert not locks
            return reached.keys(), pieces
        del locks[found[0]]


def assert_finishable(adventure, rules, kinds, rooms):
    assert faults(adventure, rules, kinds) == []
    assert list(adventure.rooms) == list(range(1, rooms + 1))
    reached, pieces = walked_by_the_wary(adventure, rules, kinds)
    finale = floor_of(adventure.rows, rooms)
    assert finale - {p.at for p in pieces} <= reached
    wanted = [piece.at for piece in pieces if piece.name == adventure.goal.what]
    assert adventure.goal.what == str(rooms) or (wanted and set(wanted) <= finale & reached)


@settings(max_examples=60)
@given(
    st.sampled_from(list(DUNGEON_GAMES)),
    st.integers(-5, 10**12),
    st.integers(2, 16),
    st.sampled_from(THEMES),
    st.integers(0, 3),
)
def test_every_dungeon_can_be_finished(game, seed, rooms, theme, deal):
    rules = DUNGEON_GAMES[game]
    kinds, deals = library.shipped(rules), ["", *rules.deals]
    adventure = generate(rules, kinds, seed, rooms, theme, deal=deals[deal % len(deals)])
    assert adventure.theme == theme
    assert_finishable(adventure, rules, kinds, rooms)


def test_the_largest_dungeon_fits_the_map_and_names_every_room_differently():
    adventure, _ = made(1, MAX_ROOMS)
    assert_finishable(adventure, RULES, KINDS, MAX_ROOMS)
    assert len({room.name for room in adventure.rooms.values()}) == MAX_ROOMS


@pytest.mark.parametrize("seed", range(7))
def test_a_heap_of_traps_bars_no_way_and_spares_the_stairs(seed):
    rules = Watched(Thing("Lizard Man"), *[Thing("Hidden Pit")] * 40)
    adventure = generate(rules, KINDS, seed, 8, THEMES[seed])
    assert_finishable(adventure, rules, KINDS, 8)
    assert not adventure.rooms[1].things
    assert all(len(adventure.rooms[number].things) > 2 for number in range(2, 9))


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_a_dungeon_survives_being_written(rules, tmp_path):
    for deal in ["", *rules.deals]:
        adventure = generate(rules, library.shipped(rules), 5, deal=deal)
        (path := tmp_path / "new.toml").write_text(adventure_toml(adventure), encoding="utf-8")
        assert read_adventure(path, DUNGEON_GAMES) == adventure


def test_a_seed_gives_the_same_map_on_every_python_and_in_every_game():
    rows = made(1)[0].rows
    assert hashlib.sha256("\n".join(rows).encode()).hexdigest()[:12] == "a23a1b2ed84d"
    for rules in DUNGEON_GAMES.values():
        assert generate(rules, library.shipped(rules), 1, 12).rows == rows
    assert generate(RULES, KINDS, 1, 12) == made(1)[0]
    assert len({made(seed)[0].rows for seed in range(20)}) == 20


@pytest.mark.parametrize("seed", range(20))
def test_twelve_rooms_are_paced_and_varied(seed):
    adventure, needs = made(seed)
    rows, rooms = adventure.rows, adventure.rooms
    purposes = Counter(need.purpose for need in needs)
    assert [(n.purpose, n.depth) for n in (needs[0], needs[-1])] == [("quiet", 0), ("finale", 1)]
    assert (purposes["fight"], purposes["finale"], purposes["trap"]) == (5, 1, 1)
    sentences = [s for room in rooms.values() for s in re.split(r"(?<=[.!?]) ", room.text)]
    assert len(set(sentences)) == len(sentences)
    assert any(room.dark for room in rooms.values())
    assert not any(r.dark and t.kind == "Key" for r in rooms.values() for t in r.things)

    floors = {number: floor_of(rows, number) for number in rooms}
    assert min(map(len, floors.values())) >= 23
    assert max(floors, key=lambda number: len(floors[number])) == 12
    [stairs] = find(rows, "<")
    open_ways, all_ways = (flood(rows, stairs, ".~<'+L" + more).keys() for more in ("", "S"))
    assert sum(open_ways.isdisjoint(floor) for floor in floors.values()) == 1
    assert all(floor <= all_ways for floor in floors.values())

    # With as many doors as areas, some way must lead round in a ring.
    grid = Grid(rows)
    ends = [grid.areas_at(door) for door, state in grid.doors.items() if state != "secret"]
    assert len(ends) >= len({area for pair in ends for area in pair})
    assert max(len(squares) for area, squares in grid.areas.items() if area < 0) <= 9


def test_the_goal_is_the_boss_or_a_prisoner_or_a_prize_and_the_words_say_which():
    kinds = {**KINDS, "Ruby": Kind("Ruby", "treasure")}

    class Finale(Watched):
        def stock(self, dice, kinds, need, deal):
            return list(self.things) if need.purpose == "finale" else []

    things = Thing("Big Boss", "Nigel"), Thing("Princess"), Thing("Ruby"), Thing("Gold Coins")
    adventures = [generate(Finale(*things), kinds, seed, 2) for seed in range(30)]
    assert {a.quest for a in adventures} == {"Defeat: Nigel", "Rescue: Princess", "Find: Ruby"}
    for adventure in adventures:
        assert "Nigel" in adventure.intro
        assert adventure.goal.what in adventure.intro
        assert adventure.goal.what in adventure.victory
        assert "{" not in adventure.name + adventure.intro + adventure.victory
    assert generate(Finale(), kinds, 0, 2).goal.verb == "reach"


@pytest.mark.parametrize("theme", THEMES)
def test_every_name_fits_and_every_shape_can_be_walked_and_entered(theme):
    style = words().themes[theme]
    for tale, place in product(style.tales, style.places):
        assert len(tale.title.format(place=place)) <= MAX_TITLE
    scenes = [*style.entrances, *style.rooms, *style.dark, *style.vaults]
    scenes += [tale.finale for tale in style.tales]
    assert len({scene.name for scene in scenes}) == len(scenes)
    for scene, quarter in product(scenes, words().quarters):
        assert len(f"{quarter} {scene.name} 2") <= MAX_NAME
    for family in {scene.shape for scene in scenes}:
        assert_sound(family)


@cache
def assert_sound(family):
    for shape in shapes(family):
        assert all(shape.door_sites.values()), family
        rows = ["".join(shape.signs.get((x, y), "#") for x in range(-8, 9)) for y in range(-8, 9)]
        footing = find(rows, "[.~]")
        assert flood(rows, footing[0], ".~").keys() == set(footing), family


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"rooms": 1}, "from 2 to 300 rooms, not 1"),
        ({"rooms": 10**9}, "from 2 to 300 rooms"),
        ({"theme": "jungel"}, 'did you mean "jungle"'),
        ({"deal": "lucky"}, "in one way only"),
    ],
)
def test_what_cannot_be_made_is_refused(asked, cause):
    with pytest.raises(RingsideError, match=cause):
        generate(RULES, KINDS, 0, **asked)
