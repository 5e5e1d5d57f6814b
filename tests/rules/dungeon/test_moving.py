from contextlib import suppress

import pytest

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.drafting import moving
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.problems import problems
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import beside
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.test_drafting import drawn, looks, words


def vault():
    picture = """
        #####   #####
        #1..#####2..#
        #.<.+...L...#
        #...#####...#
        #####   #####
    """
    hall = Room(things=(Thing("Key", "iron key", (1, 3)),))
    den = Room("Den", "Warm.", lock="iron key", things=(Thing("Lizard Man", at=(10, 2)),))
    return drawn(picture, {1: hall, 2: den}, Goal("defeat", "Lizard Man"))


def test_a_room_takes_its_things_its_lock_and_its_corridor_along():
    draft = moving.room(vault(), (9, 1), (7, 1)).finished()
    looks(
        draft,
        """
        ##### #####
        #1..###2..#
        #.<.+.L...#
        #...###...#
        ##### #####
        """,
    )
    assert draft.things[8, 2].name == "Lizard Man"
    assert (draft.room(2).text, draft.room(2).lock, words(draft)) == ("Warm.", "iron key", [])


def test_rooms_that_come_to_share_a_wall_keep_the_lock_and_part_again():
    near = moving.room(vault(), (9, 1), (5, 1)).finished()
    assert near.adventure.rows[2] == "#.<.L...#"
    assert moving.room(near, (5, 1), (9, 1)).finished().adventure == vault().adventure
    with pytest.raises(RingsideError, match="Room 1 is in the way"):
        moving.room(near, (5, 1), (4, 1))


def test_a_door_goes_to_another_wall_and_its_corridor_follows():
    draft = moving.door(vault(), (8, 2), (10, 4)).finished()
    assert (draft.signs[10, 4], draft.signs.get((8, 2)), words(draft)) == ("L", None, [])
    with pytest.raises(RingsideError, match="same room"):
        moving.door(vault(), (8, 2), (2, 4))


def test_a_room_that_is_removed_takes_its_corridor_its_key_and_the_goal():
    draft = moving.remove_room(vault(), 2)
    assert draft.adventure.rows == ("#####", "#1..#", "#.<.#", "#...#", "#####")
    assert (draft.entries, draft.adventure.goal) == ([], None)


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_no_move_spoils_a_shipped_story(rules):
    def gist(draft):
        rooms = {n: (r.text, r.lock, len(r.things)) for n, r in draft.adventure.rooms.items()}
        return rooms, {problem.words for problem in problems(draft, rules)}

    dice, moved = Dice(1), 0
    draft = Draft(shipped_adventures(rules)[0], library.shipped(rules))
    before = gist(draft)
    for number in filter(draft.grid.doors_of, draft.labels):
        start, door = draft.labels[number], dice.pick(draft.grid.doors_of(number))
        end = start[0] + dice.between(-2, 2), start[1] + dice.between(-2, 2)
        for move, *ends in (
            (moving.room, start, end),
            (moving.door, door, dice.pick(beside(door))),
        ):
            with suppress(RingsideError):
                assert gist(move(draft, *ends).finished()) == before
                moved += 1
    assert moved >= 3
