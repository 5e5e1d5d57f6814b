import pytest

from rules.dungeon.checking import faults
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.kinds import Kind
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import rows_of

PLAIN = """
    #################
    #1...#2...#3....#
    #.<..+....+.....#
    #....#....#.....#
    #################
"""
FIRST_DOOR, SECOND_DOOR = (5, 2), (10, 2)
CHASM = {(13, y): ":" for y in (1, 2, 3)}
BOSS, COINS = Thing("Big Boss"), Thing("Gold Coins")
DEFEAT, REACH_2 = Goal("defeat", "Big Boss"), Goal("reach", "2")


def key(name="iron key", **more):
    return Thing("Key", name, **more)


def room(*things, lock=""):
    return Room(lock=lock, things=things)


def checked(signs=None, rooms=None, goal=DEFEAT, kinds=()):
    """The plain map with some signs changed. The boss is in room 3 unless that is given."""
    rows = [list(row) for row in rows_of(PLAIN)]
    for (x, y), sign in (signs or {}).items():
        rows[y][x] = sign
    rooms = {3: room(BOSS)} | (rooms or {})
    adventure = Adventure("heroes", "Test", tuple(map("".join, rows)), rooms, goal, kinds=kinds)
    return faults(adventure, RULES, library.shipped(RULES))


def says(found, *expected):
    """Each is a piece of a cause, after a question mark if it is a warning."""
    assert len(found) == len(expected), found
    for fault, words in zip(found, expected, strict=True):
        assert words.removeprefix("?") in fault.cause
        assert fault.warning == words.startswith("?"), fault


def test_a_sound_adventure_has_nothing_said_of_it():
    assert checked() == []


@pytest.mark.parametrize(
    ("signs", "square", "cause"),
    [
        ({(3, 3): "x", (4, 3): "x"}, (3, 3), 'unknown sign "x"'),
        ({(7, 4): " ", (8, 4): " "}, (7, 3), "gap in the outer wall"),
        ({(16, 2): "."}, (16, 2), "gap in the outer wall"),
        ({(3, 0): "+"}, (3, 0), "joins nothing"),
        ({(5, 0): "S"}, (5, 0), "joins nothing"),
        ({(8, 2): "+"}, (8, 2), "?can be walked round"),
        ({(2, 2): "."}, None, "no stairs"),
        ({(8, 3): "<"}, (8, 3), "second flight"),
        ({(6, 1): "1"}, (6, 1), "the number 1 is on the map twice"),
        ({(6, 1): "0"}, (6, 1), "numbered from 1"),
        ({FIRST_DOOR: "."}, (6, 1), "rooms 1 and 2 run together"),
        ({(x, y): "#" for x in (1, 2, 3, 4) for y in (1, 3)}, (2, 2), "for 5 heroes"),
    ],
)
def test_a_fault_of_the_map_has_its_square(signs, square, cause):
    found = checked(signs)
    says(found, cause)
    assert found[0].square == square


def test_double_doors_and_doors_through_thick_walls_are_sound():
    assert checked({(5, 3): "+", (9, 1): "#", (9, 2): "+", (9, 3): "#"}) == []


@pytest.mark.parametrize(
    ("thing", "last_key", "cause"),
    [
        (Thing("Gold Coin"), "kind", 'did you mean "Gold Coins"?'),
        (Thing("Warrior"), "kind", "heroes come with the party"),
        (Thing("Lizard Man", traits={"skill": 20}), "skill", "from 1 to 19"),
        (Thing("Lizard Man", party=6), "party", "from 1 to 5"),
        (Thing("Lizard Man", at=(5, 1)), "at", "at [6, 2], is in a wall"),
        (Thing("Lizard Man", at=(17, 1)), "at", "off the map"),
        (Thing("Lizard Man", at=(2, 2)), "at", "on top of the stairs"),
        (Thing("Lizard Man", at=(7, 1)), "at", "on top of Gold Coins"),
        (Thing("Lizard Man", at=(12, 1)), "at", "?is in room 3"),
    ],
)
def test_a_fault_of_a_thing_has_its_key(thing, last_key, cause):
    found = checked(rooms={2: room(Thing("Gold Coins", at=(7, 1)), thing)})
    says(found, cause)
    assert found[0].key == ("rooms", 2, "things", 1, last_key)


def test_a_room_holds_a_thing_to_a_square_and_the_first_holds_five_heroes_too():
    assert checked(rooms={2: room(*[COINS] * 12), 1: room(*[COINS] * 7)}) == []
    says(checked(rooms={2: room(*[COINS] * 13)}), "room 2 has too little floor")
    says(checked(rooms={1: room(*[COINS] * 8)}), "for 5 heroes")


def test_an_adventures_own_kinds_are_checked():
    kinds = (Kind("Sid", traits={"skill": 0}), Kind("SID"))
    found = checked(rooms={2: room(Thing("Sid"))}, kinds=kinds)
    assert [fault.key for fault in found] == [("kinds", 0, "skill"), ("kinds", 1, "name")]


@pytest.mark.parametrize(
    ("goal", "thing", "cause"),
    [
        (None, BOSS, "there is no goal"),
        (Goal("defeat", "Big Bass"), BOSS, 'did you mean "Big Boss"?'),
        (DEFEAT, Thing("Big Boss", "Nigel"), 'goes by "Nigel"'),
        (DEFEAT, Thing("Big Boss", party=2), "only for 2 or more heroes"),
        (Goal("find", "Big Boss"), BOSS, 'write "defeat"'),
        (Goal("defeat", "Princess"), Thing("Princess"), 'write "rescue"'),
        (Goal("rescue", "Princess"), Thing("Princess", at=SECOND_DOOR), "not a doorway"),
        (Goal("clear"), COINS, "no monsters"),
        (Goal("clear"), Thing("Big Boss", party=3), "only for 3 or more heroes"),
        (Goal("reach", "4"), BOSS, "no room 4"),
        (Goal("reach", "1"), BOSS, "would win at once"),
    ],
)
def test_a_goal_must_be_there_for_every_party(goal, thing, cause):
    says(checked(rooms={3: room(thing)}, goal=goal), cause)


def test_a_key_before_its_lock_opens_it():
    rooms = {
        1: room(key()),
        2: room(key("tin key"), lock="iron key"),
        3: room(BOSS, lock="tin key"),
    }
    assert checked({FIRST_DOOR: "L", SECOND_DOOR: "L"}, rooms) == []


def test_a_lock_that_was_passed_opens_once_its_key_is_found():
    rooms = {1: room(BOSS, lock="iron key"), 3: room(key())}
    assert checked({(2, 2): ".", (6, 2): "<", FIRST_DOOR: "L"}, rooms) == []


def test_a_key_behind_its_own_lock_is_a_fault():
    says(
        checked({SECOND_DOOR: "L"}, {3: room(BOSS, key(), lock="iron key")}),
        "goal: Big Boss in room 3 cannot be reached: it is behind a locked door",
        "the iron key is locked away behind a door that needs it",
        "?room 3 cannot be reached",
    )


def test_two_keys_behind_each_others_locks_do_not_open_either():
    rooms = {1: room(key(), lock="tin key"), 3: room(BOSS, key("tin key"), lock="iron key")}
    signs = {(2, 2): ".", (7, 2): "<", FIRST_DOOR: "L", SECOND_DOOR: "L"}
    says(checked(signs, rooms), "goal: Big Boss", "?room 1 cannot", "?room 3 cannot")


def test_a_key_for_a_large_party_does_not_count():
    rooms = {2: room(key(party=2)), 3: room(BOSS, lock="iron key")}
    says(checked({SECOND_DOOR: "L"}, rooms), "only for a larger party", "?only for a larger party")


def test_a_goal_behind_a_secret_is_a_warning_and_a_secret_room_is_nothing():
    says(checked({SECOND_DOOR: "S"}), "?only by finding a secret door")
    rooms = {2: room(key(hidden=True)), 3: room(BOSS, lock="iron key")}
    says(checked({SECOND_DOOR: "L"}, rooms), "?or a hidden key")
    assert checked({SECOND_DOOR: "S"}, goal=REACH_2) == []


def test_chasms_and_keyless_locks_bar_the_goal_but_only_warn_of_the_rest():
    beyond = {3: room(Thing("Big Boss", at=(15, 2)))}
    says(checked(CHASM, beyond), "a chasm is in the way", "?Big Boss cannot be reached")
    says(checked(CHASM, beyond, REACH_2), "?Big Boss cannot be reached: a chasm")
    says(checked({SECOND_DOOR: "L"}, goal=REACH_2), "?room 3 cannot be reached: it is behind")


def test_a_chasm_cannot_be_slipped_through_on_the_slant():
    slant = {(12, 3): ":", (13, 2): ":", (14, 1): ":"}
    says(
        checked(slant, {3: room(BOSS, Thing("Gold Coins", at=(13, 3)))})[-1:], "?Gold Coins cannot"
    )


def test_a_room_with_no_door_is_a_fault():
    found = checked({SECOND_DOOR: "#"}, goal=REACH_2)
    says(found, "room 3 cannot be reached: no door leads there")
    assert found[0].square == (11, 1)


def test_locks_and_keys_that_do_nothing_are_warned_of():
    says(
        checked(rooms={2: room(key("iron kee"), lock="iron key")}),
        '?no room holds the "iron key"; did you mean "iron kee"?',
        "?has a lock but no locked door",
        '?no room\'s lock is opened by the "iron kee"',
    )


@pytest.mark.parametrize(("width", "crossed"), [(1, True), (6, True), (7, False)])
def test_heroes_who_climb_cross_a_chasm_that_is_not_too_wide(monkeypatch, width, crossed):
    monkeypatch.setattr(type(RULES), "climbs_chasms", True)
    rows = ("#" * (width + 12), f"#<.....{':' * width}.+2.#", "#" * (width + 12))
    adventure = Adventure("heroes", "Test", rows, {}, REACH_2)
    assert (faults(adventure, RULES, {}) == []) == crossed
