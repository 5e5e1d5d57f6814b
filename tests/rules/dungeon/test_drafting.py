import re
import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.history import History
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.adventure_file.reading import Reading
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.drafting import digging, doors, moving, things, wording
from rules.dungeon.drafting.details import adjust, sections
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.estimate import BotGame, Estimate, grade, play_games
from rules.dungeon.drafting.problems import draft_faults, problems
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import CHASM, FLOOR, WATER
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.kinds import THEMES
from rules.dungeon.model.placing import placed
from rules.games import DUNGEON_GAMES

RULES = DUNGEON_GAMES["heroes"]
STOCK = library.shipped(RULES)
LIZARD, COINS = Thing("Lizard Man"), Thing("Gold Coins")


def drawn(picture, rooms=None, goal=None):
    rows = tuple(line.removeprefix(" " * 8) for line in picture.strip("\n").rstrip().split("\n"))
    return Draft(Adventure("heroes", "Test", rows, rooms or {}, goal), STOCK)


def looks(draft, picture):
    assert "\n".join(draft.adventure.rows) == "\n".join(drawn(picture).adventure.rows)


def words(draft):
    return [problem.words for problem in problems(draft, RULES)]


def pair(**second):
    picture = """
        ###########
        #1...#2...#
        #.<..+....#
        #....#....#
        ###########
    """
    rooms = {1: Room("Hall", "Cold."), 2: Room("Den", "Warm.", **second)}
    return drawn(picture, rooms, Goal("reach", "2"))


def test_a_room_gets_walls_a_number_and_a_door_to_the_room_that_it_touches():
    draft = digging.room(digging.blank("heroes", STOCK), (6, 2), (9, 4))
    looks(
        draft,
        """
        #######
        #1....#####
        #.<...#2..#
        #.....+...#
        #.....#...#
        ###########
        """,
    )


def test_the_map_grows_up_and_left_and_nothing_moves_on_the_paper():
    draft = things.place(pair(), (8, 2), LIZARD)
    grown = digging.room(draft, (-10, -7), (-8, -5))
    assert grown.corner == (-11, -8)
    assert grown.things[8, 2].thing.at == (19, 10)
    assert draft.signs.items() <= grown.signs.items()


def test_the_map_stops_at_its_limit():
    widest = digging.room(pair(), (297, 1), (298, 2))
    assert widest.grid.width == 300
    for corner in ((299, 2), (10**6, 10**6)):
        with pytest.raises(RingsideError, match="at most 300 squares"):
            digging.room(widest, (297, 1), corner)


def test_a_corridor_bends_once_and_has_a_door_at_each_room():
    draft = digging.room(digging.blank("heroes", STOCK), (9, 7), (11, 8))
    looks(
        digging.corridor(draft, (3, 2), (10, 8)),
        """
        #######
        #1....######
        #.<...+....#
        #.....####.#
        #.....#  #.#
        #######  #.#
                ##+##
                #2..#
                #...#
                #####
        """,
    )


def test_a_corridor_never_takes_a_rooms_wall_away():
    draft = pair()
    after = digging.corridor(draft, (-2, 0), (13, 0))
    assert after.room_of == draft.room_of


def test_a_room_drawn_over_a_corridor_gets_a_door_at_each_end():
    draft = digging.corridor(digging.blank("heroes", STOCK), (5, 2), (14, 2))
    looks(
        digging.room(draft, (9, 1), (11, 3)),
        """
        ####### #####
        #1....###2..####
        #.<...+.+...+..#
        #.....###...####
        #.....# #####
        #######
        """,
    )


def test_rooms_that_join_keep_all_their_words_and_things_and_the_goal():
    draft = things.place(things.place(pair(dark=True), (8, 2), LIZARD), (3, 3), COINS)
    joined = digging.room(draft, (4, 1), (6, 3))
    [(number, room)] = joined.adventure.rooms.items()
    assert (number, room.name, room.text, room.dark) == (1, "Hall", "Cold.\nWarm.", True)
    assert {s: e.name for s, e in joined.things.items()} == {
        (8, 2): "Lizard Man",
        (3, 3): COINS.kind,
    }
    assert joined.adventure.goal == Goal("reach", "1")


def test_rooms_do_not_join_if_words_would_be_lost():
    draft = wording.room_text(wording.room_text(pair(), 1, "a" * 1500), 2, "b" * 1500)
    with pytest.raises(RingsideError, match="too many words"):
        digging.room(draft, (4, 1), (6, 3))


def test_the_larger_part_of_a_divided_room_keeps_its_words_and_things_go_with_their_floor():
    draft = pair(dark=True)
    for square, thing in (((6, 3), COINS), ((7, 2), LIZARD)):
        draft = things.place(draft, square, thing)
    parted = digging.wall(draft, (7, 1), (7, 3))
    assert (parted.room_of[9, 2], parted.room_of[6, 2]) == (2, 3)
    assert (parted.room(2).text, parted.room(3).text, parted.room(3).dark) == ("Warm.", "", True)
    assert [(e.name, e.room) for e in parted.entries] == [("Lizard Man", 2), (COINS.kind, 3)]
    assert "Room 2 cannot be reached: no door leads there from the stairs." in words(parted)


def test_erasing_takes_one_layer_of_a_square_and_all_of_an_area():
    draft = things.place(digging.cover(pair(), (8, 2), (8, 2), WATER), (8, 2), LIZARD)
    layers = []
    for _ in range(3):
        draft = digging.erase(draft, (8, 2), (8, 2))
        layers.append((len(draft.things), draft.signs.get((8, 2))))
    assert layers == [(0, WATER), (0, FLOOR), (0, None)]
    gone = digging.erase(things.place(draft, (9, 1), LIZARD), (6, 0), (12, 5))
    assert (list(gone.adventure.rooms), gone.entries, gone.grid.doors) == ([1], [], {})
    assert words(gone) == ["There is no way to win yet. Choose a goal."]


def test_a_lock_comes_with_a_key_on_the_near_side_and_takes_it_away_again():
    locked = doors.door(pair(), (5, 2), "locked")
    [key] = locked.entries
    assert (locked.room(2).lock, key.name, key.room) == ("brass key", "brass key", 1)
    assert words(locked) == []
    renamed = things.rename(locked, key.square, "Gran's key")
    assert (renamed.room(2).lock, words(renamed)) == ("Gran's key", [])
    assert "The brass key is locked away behind a door that needs it." in words(
        things.move(locked, key.square, (8, 2))
    )
    assert doors.door(renamed, (5, 2), "shut") == pair()


def test_a_goal_singles_one_out_of_a_crowd_and_follows_its_name():
    draft = things.place(things.place(pair(), (8, 2), LIZARD), (9, 3), LIZARD)
    aimed = things.set_goal_at(things.change(draft, (8, 2), hidden=False, party=3), (8, 2))
    assert (aimed.adventure.goal, words(aimed)) == (Goal("defeat", "Chief Lizard Man"), [])
    renamed = things.rename(aimed, (8, 2), "  Hissbert ")
    assert renamed.adventure.goal == Goal("defeat", "Hissbert")
    assert things.remove(renamed, (8, 2)).adventure.goal is None
    assert things.remove(renamed, (9, 3)).adventure.goal == renamed.adventure.goal


def test_details_are_those_that_the_game_reads_and_only_differences_are_written():
    draft = things.place(pair(), (8, 2), Thing("Big Boss", traits={"coins": 4}))
    found = sections(RULES, draft.kinds, draft.kinds["Big Boss"], draft.things[8, 2].thing)
    rows = {row.id: row for section in found.values() for row in section}
    assert [rows[key].steps[rows[key].at] for key in ("skill", "coins")] == ["15", "4"]
    usual = draft.kinds["Big Boss"].traits
    changed = adjust(draft, (8, 2), RULES, usual | {"skill": 9})
    assert changed.things[8, 2].thing.traits == {"skill": 9}
    with pytest.raises(RingsideError, match="from 1 to 19"):
        adjust(draft, (8, 2), RULES, usual | {"skill": 20})


def test_a_change_to_the_map_mends_one_that_was_typed_badly():
    draft = drawn(
        """
        ###########
        #1..x 2...#
        #.<.......
        ###########
        """,
        {2: Room(text="Kept.", things=(Thing("Lizard Man", at=(40, 40)),))},
        Goal("clear"),
    )
    assert len(words(draft)) >= 4
    mended = digging.cover(draft, (3, 1), (3, 1), WATER)
    assert (words(mended), mended.room(1).text, len(mended.things)) == ([], "Kept.", 1)


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_an_edit_leaves_the_rest_of_a_shipped_story_as_it_plays(rules):
    stock = library.shipped(rules)
    for story in shipped_adventures(rules):
        draft = Draft(story, stock)
        after = doors.stairs(draft, draft.grid.stairs[0])

        def as_played(draft):
            pieces = placed(draft.adventure, draft.grid, draft.kinds)
            rooms = {n: replace(draft.room(n), things=()) for n in draft.labels}
            where = {draft.on_paper(square): replace(thing, at=None) for thing, square in pieces}
            return draft.signs, draft.room_of, rooms, where, draft.adventure.kinds

        assert as_played(after) == as_played(draft)


TEXTS = [
    "",
    "Plain",
    'He said """hi""" \\',
    "Two\nparagraphs \n\n",
    "Zoë  ☃ " * 5,
    "BRASS KEY",
    "#'",
]


def any_edit(dice, draft):
    def square():
        near = dice.pick(sorted(draft.signs) or [(0, 0)])
        spread = dice.pick([0, 0, 1, 6])
        return near[0] + dice.between(-spread, spread), near[1] + dice.between(-spread, spread)

    one = square()
    other = one[0] + dice.between(-6, 6), one[1] + dice.between(-5, 5)
    thing, text = dice.pick(sorted(draft.things) or [one]), dice.pick(TEXTS)
    room, door = dice.pick(sorted(draft.labels) or [0]), dice.pick([*draft.grid.doors, (0, 0)])
    kind = dice.pick([kind.name for kind in draft.stock.values() if kind.role != "hero"])
    state = dice.pick(["open", "shut", "locked", "locked", "secret"])
    edits = [
        *[(digging.room, one, other), (digging.corridor, one, square())] * 2,
        (digging.wall, one, other),
        (digging.erase, one, dice.pick([one, other])),
        (digging.cover, one, other, dice.pick([WATER, CHASM, FLOOR])),
        (doors.door, one, state),
        (doors.door, draft.on_paper(door), state),
        (doors.stairs, one),
        *[(moving.remove_room, room)] * (len(draft.labels) > 2),
        *[(things.place, one, Thing(kind))] * 3,
        (things.move, thing, one),
        (things.rename, thing, text),
        (things.set_goal_at, dice.pick([thing, one])),
        (lambda d: things.change(d, thing, hidden=True, party=dice.between(1, 5)),),
        (wording.story, "name", text),
        (wording.story, "theme", dice.pick(THEMES)),
        (wording.story, dice.pick(["intro", "victory"]), text * 5),
        *[(wording.room_text, room, text * 5), (wording.room_name, room, text)] * bool(room),
        *[(wording.darken, room, True)] * bool(room),
    ]
    edit, *arguments = dice.pick(edits)
    return edit, edit(draft, *arguments)


MENDED = (
    "gap in the outer|stairs \\(|no stairs|twice|run together|not on the map|is in a wall|on top"
)


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_edits_reads_back_the_same_and_undoes_exactly(seed):
    dice, rules = Dice(seed), list(DUNGEON_GAMES.values())[seed % 4]
    stock = library.shipped(rules)
    start = Draft(generate(rules, stock, seed, 3), stock)
    history = History(start if seed % 3 else digging.blank(rules.name, stock))
    drafts = [history.present]
    for _ in range(50):
        before = history.present
        try:
            edit, draft = any_edit(dice, before)
        except RingsideError:
            continue
        if draft != before:
            history.push(draft)
            drafts.append(draft)
        reading = Reading(tomllib.loads(adventure_toml(draft.adventure)), rules, stock, Path())
        assert reading.adventure == draft.adventure
        # None of these faults waits on a long search of the story.
        found = draft_faults(Draft(reading.adventure, stock), rules, hurried=True)
        causes = [fault.cause for fault in found]
        assert not [cause for cause in causes if re.search(MENDED, cause)]
        if edit in (digging.room, digging.corridor, digging.cover, things.move):
            assert len(draft.entries) == len(before.entries)
            texts = "".join(room.text for room in draft.adventure.rooms.values())
            assert all(room.text in texts for room in before.adventure.rooms.values())
    assert len(drafts) > 15
    for draft in reversed(drafts):
        assert history.present == draft == start.changed(draft.adventure, draft.corner)
        history.undo()
    for draft in drafts:
        assert history.present == draft
        history.redo()


def test_typing_is_undone_as_one_and_a_new_edit_ends_the_redoing():
    history = History(pair())
    for name in ("C", "Ca", "Cave"):
        history.push(wording.story(history.present, "name", name), "title")
    history.undo()
    assert history.present == pair()
    history.push(icy := wording.story(pair(), "theme", "ice"))
    assert (history.redo(), history.present) == (False, icy)


@pytest.mark.parametrize(
    ("won", "games", "low", "high"),
    # Newcombe (1998), Statistics in Medicine 17, table II: the score method.
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_the_margin_is_wilsons(won, games, low, high):
    estimate = Estimate(tuple(BotGame(n < won, 1) for n in range(games)))
    assert estimate.margin == pytest.approx((low, high), abs=1e-4)


def test_bots_tell_a_stroll_from_a_slaughter_and_say_where_they_fell():
    rules = DUNGEON_GAMES["patrol"]
    draft = Draft(replace(pair().adventure, game="patrol"), library.shipped(rules))

    def estimate(kind):
        aimed = things.set_goal_at(things.place(draft, (8, 2), Thing(kind)), (8, 2))
        return Estimate(tuple(play_games(rules, aimed.adventure, draft.stock, 1, range(4))))

    assert grade(estimate("Gem").share) == "Gentle"
    slaughter = estimate("Dragon")
    assert grade(slaughter.share) == "Deadly"
    assert set(slaughter.falls) in ({1}, {2}, {1, 2})
