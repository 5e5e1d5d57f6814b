import hashlib
import re
from collections import Counter
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME
from rules.dungeon.adventure_file.report import read_adventure
from rules.dungeon.adventure_file.values import MAX_TITLE
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.bots.simulation import simulate
from rules.dungeon.checking import faults
from rules.dungeon.generator.arranging import Arranger
from rules.dungeon.generator.building import MAX_ROOMS, generate
from rules.dungeon.generator.fragments import fragments, read
from rules.dungeon.generator.shapes import shapes
from rules.dungeon.generator.themes import style_of, words
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid, beside, distance
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.clauses import clauses, mentions
from rules.dungeon.model.furniture import fixture_of, furniture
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
        usual = super().stock(dice, kinds, need, deal)
        boss = usual[: need.purpose == "finale"]
        return [*boss, *self.things] if self.things else usual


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
    """Where one hero gets to who searches for nothing and treads on no trap, and solves each puzzle
    that he can walk up to."""
    hero = piece_of(rules, next(kind for kind in kinds.values() if kind.role == "hero"))
    pieces = Setup(rules, adventure, (hero,), kinds).first_world().pieces.values()
    rows = adventure.rows
    shunned = {square for p in pieces if p.role == "trap" or p.blocks for square in p.squares}
    given = {clause.what for *_, clause in clauses(adventure) if clause.verb == "give"}
    named = {mention.value for mention in mentions(adventure) if mention.sort == "thing"}
    finale = floor_of(rows, len(adventure.rooms))
    needed = [p for p in pieces if p.name in named and p.at not in finale and p.name != p.kind]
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
        # Only a room's own ideas may be at things that are shut away.
        ideas = {idea.at for room in adventure.rooms.values() for idea in room.ideas}
        if all(p.name in ideas or reached.keys() & {*beside(p.at)} for p in needed):
            found += given & locks.keys()
        if not found:
            assert not locks
            return reached.keys(), pieces
        del locks[found[0]]


def assert_finishable(adventure, rules, kinds, rooms):
    assert faults(adventure, rules, kinds) == []
    assert list(adventure.rooms) == list(range(1, rooms + 1))
    reached, pieces = walked_by_the_wary(adventure, rules, kinds)
    finale = floor_of(adventure.rows, rooms)
    assert finale - {square for p in pieces for square in p.squares} <= reached
    wanted = [piece.at for piece in pieces if piece.name == adventure.goal.what]
    assert adventure.goal.what == str(rooms) or (wanted and set(wanted) <= finale & reached)


@settings(max_examples=25)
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
    assert not {"Lizard Man", "Hidden Pit"} & {thing.kind for thing in adventure.rooms[1].things}
    for number in range(2, 9):
        assert [thing.kind for thing in adventure.rooms[number].things].count("Hidden Pit") > 1


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_a_dungeon_survives_being_written(rules, tmp_path):
    for deal in ["", *rules.deals]:
        adventure = generate(rules, library.shipped(rules), 5, deal=deal)
        (path := tmp_path / "new.toml").write_text(adventure_toml(adventure), encoding="utf-8")
        assert read_adventure(path, DUNGEON_GAMES) == adventure


def test_a_seed_gives_the_same_map_on_every_python_and_in_every_game():
    rows = made(1)[0].rows
    assert hashlib.sha256("\n".join(rows).encode()).hexdigest()[:12] == "68d35e79b6df"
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

    boss = Thing("Big Boss", "Nigel {sic}")
    things = boss, Thing("Princess"), Thing("Ruby"), Thing("Gold Coins")
    adventures = [generate(Finale(*things), kinds, seed, 2) for seed in range(10)]
    quests = {f"Defeat: {boss.name}", "Rescue: Princess", "Find: Ruby"}
    assert {adventure.quest for adventure in adventures} == quests
    for adventure in adventures:
        assert boss.name in adventure.intro
        assert adventure.goal.what in adventure.intro
        assert adventure.goal.what in adventure.victory
        assert set(re.findall(r"\{\S+\}", adventure_toml(adventure))) == {"{sic}"}
        held = "Princess" in [thing.kind for thing in adventure.rooms[2].things]
        assert held == (adventure.goal.verb == "rescue")


def test_ten_in_a_row_are_not_alike():
    ten = [made(seed)[0] for seed in range(10)]
    assert len({adventure.rooms[12].name for adventure in ten}) == 10
    assert len({adventure.theme for adventure in ten}) == len(THEMES)
    assert len({adventure.endings[0].name for adventure in ten}) >= 7
    names = [room.name for adventure in ten for room in adventure.rooms.values()]
    assert len(set(names)) > 0.75 * len(names)


@pytest.mark.parametrize("seed", range(10))
def test_a_plot_runs_from_the_first_room_to_the_last_and_a_puzzle_holds_a_key(seed):
    adventure = made(seed)[0]
    rooms, talkers = adventure.rooms, {talk.who for talk in adventure.talks}
    assert talkers & {thing.kind for thing in rooms[1].things}
    assert rooms[12].things[0].name in talkers
    assert all([adventure.opening, adventure.closing, adventure.endings])
    effects = {(clause.verb, clause.what) for *_, clause in clauses(adventure)}
    assert "news" in {verb for verb, _ in effects}
    lying = {thing.name for room in rooms.values() for thing in room.things}
    [earned] = {room.lock for room in rooms.values() if room.lock} - lying
    assert ("give", earned) in effects


@pytest.mark.parametrize("seed", range(len(fragments("puzzles"))))
def test_bots_solve_every_puzzle_and_finish(seed):
    class Peaceful(Watched):
        def stock(self, dice, kinds, need, deal):
            boss = Thing("Lizard Man", "Pushover", traits={"skill": 1})
            return [boss] * (need.purpose == "finale")

    tally = simulate(RULES, 1, seed, 2, generate(Peaceful(), KINDS, seed, 4))
    assert tally.won == 1


def scenes_of(style):
    listed = [*style.entrances, *style.rooms, *style.dark, *style.vaults, *style.nooks]
    return listed + [tale.finale for tale in style.tales]


@pytest.mark.parametrize("theme", THEMES)
def test_every_name_fits_and_every_shape_can_be_walked_and_entered(theme):
    style = style_of(theme)
    for tale, place in product(style.tales, style.places):
        assert len(tale.title.format(place=place)) <= MAX_TITLE
    scenes = scenes_of(style) + scenes_of(style_of())
    assert len({scene.name for scene in scenes}) == len(scenes)
    for scene, quarter in product(scenes, words().quarters):
        assert len(f"{quarter} {scene.name} 2") <= MAX_NAME
    for family in {scene.shape for scene in scenes}:
        assert_sound(family)


@pytest.mark.parametrize("theme", [*THEMES, "shared"])
def test_every_scene_is_furnished_with_things_that_exist_and_its_idea_can_be_read(theme):
    style, known = style_of(theme), {*furniture(), *words().props}
    for scene in scenes_of(style):
        pieces = {name for _, names in scene.groups() for name in names}
        assert set() < pieces <= known, scene.name
        assert not scene.idea or scene.idea["at"] in pieces, scene.name
    signs = [*words().draughts, *words().warnings, *(tale.sign for tale in style.tales)]
    assert {sign.thing for sign in signs} <= known
    ideas = {s.name: {"ideas": [s.idea]} for s in scenes_of(style) if s.idea}
    assert len(read({"rooms": ideas}, theme, RULES, KINDS).rooms) == len(ideas)


@pytest.mark.parametrize("seed", range(20))
def test_what_a_text_speaks_of_is_in_its_room(seed):
    adventure = made(seed)[0]
    grid, style = Grid(adventure.rows), style_of(adventure.theme)
    scenes = {scene.name: scene for scene in scenes_of(style) + scenes_of(style_of())}
    for number, room in adventure.rooms.items():
        there = {thing.name or thing.kind for thing in room.things}
        assert {name for _, names in scenes[room.name].groups() for name in names} <= there
        secret = [door for door in grid.doors_of(number) if grid.doors[door] == "secret"]
        for sign in (sign for sign in words().draughts if sign.text in room.text):
            hints = [t.at for t in room.things if (t.name or t.kind) == sign.thing]
            assert min(distance(*pair) for pair in product(hints, secret)) <= 3
        assert all(sign.thing in there for sign in words().warnings if sign.text in room.text)


def test_furniture_is_set_out_like_a_room():
    rows = ["#" * 11, "#1........#", *["#.........#"] * 4, "#####+#####"]
    floor = Arranger(Grid(rows), 1, Dice(0))
    bed, table, chair = (fixture_of(furniture()[name], {}) for name in ("Bed", "Table", "Chair"))
    assert sorted(floor.arrange("north", [bed] * 3)) == [(3, 1), (5, 1), (7, 1)]
    (x, y), *chairs = floor.arrange("middle", [table, chair, chair])
    assert all(min(distance(at, (x + n, y)) for n in (0, 1)) == 1 for at in chairs)
    crates = {*floor.arrange("about", [chair] * 40)} - {None}
    assert (5, 5) not in crates
    assert flood(rows, (5, 5), ".", floor.blocked).keys() == floor.firm - floor.blocked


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
