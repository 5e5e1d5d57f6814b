import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import self_contained
from rules.dungeon.adventure_file.reading import Reading
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.drafting import digging, doors, moving, patterns, sentences, things, wording
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.problems import problems
from rules.dungeon.drafting.references import Links
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.dungeon.model.clauses import LISTS
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.model.story import Clause, Offer, StoryEvent, Talk
from rules.dungeon.model.vocabulary import WHEN
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.story.stories import story

RULES = DUNGEON_GAMES["heroes"]
STOCK = library.shipped(RULES)
LEVER, LIZARD, PLAIN_DOOR, LOCKED_DOOR = (8, 5), (11, 2), (6, 3), (16, 3)
STORY = """
opening = ["Lever"]
[rooms.1]
notes = "Dusty."
ideas = [{ text = "Sneeze" }]
[rooms.2]
theme = "forest"
floor = "Cellar"
notes = "Damp."
things = [{ kind = "Lever", at = [9, 6] }, { kind = "Lizard Man", at = [12, 3] }]
ideas = [{ text = "Oil it", at = "Lever", then = { set = "oiled" } }]
[[events]]
when = { used = "Lever" }
if = [{ flag = "oiled" }, { visited = 2 }]
then = [{ open = 3, from = 2 }]
[[events]]
when = { entered = 3 }
then = { end = "Home" }
"""


@pytest.fixture
def draft():
    return Draft(story(RULES, STORY), STOCK)


def reopened(draft, rules=RULES):
    data = tomllib.loads(adventure_toml(draft.adventure))
    reading = Reading(data, rules, draft.stock, Path())
    assert reading.faults == []
    return reading.adventure


def faults(draft, rules=RULES):
    return [each for each in problems(draft, rules) if not each.warning]


def test_every_verb_can_be_saved_with_its_blanks_empty_and_each_is_a_problem(draft):
    before = len(draft.adventure.events)
    draft = sentences.add(draft, ("events",), *(StoryEvent(Clause(verb)) for verb in WHEN))
    draft = sentences.add(draft, ("talks",), Talk("", "", (Offer(""),)))
    expected = {("events", before + n, "when") for n, v in enumerate(WHEN.values()) if v.what}
    expected |= {("talks", 0, "who"), ("talks", 0, "replies", 0, "text")}
    for key, verbs in LISTS.values():
        path = "talks", 0, "replies", 0, key
        draft = sentences.add(draft, path, *map(Clause, verbs))
        expected |= {(*path, n) for n, verb in enumerate(verbs.values()) if verb.what}
    assert reopened(draft) == draft.adventure
    assert {each.fault.key for each in faults(draft)} >= expected


def test_the_paragraphs_of_a_blank_are_saved(draft):
    draft = sentences.add(draft, ("events", 0, "then"), Clause("tell"))
    draft = sentences.fill(draft, ("events", 0, "then", 1, "what"), "Creak.\nThud.")
    assert reopened(draft).events[0].then[1].what == "Creak.\nThud."


def test_every_kind_of_ones_own_that_a_story_names_travels_with_it(draft):
    barrel = Thing("Barrel", disguise="Mask", traits={"inside": ["Bun"], "becomes": "Stave"})
    adventure = replace(things.place(draft, (2, 2), barrel).adventure, closing=("Gran",))
    roles = {
        "Mask": "scenery",
        "Bun": "key",
        "Stave": "scenery",
        "Gran": "scenery",
        "Unused": "key",
    }
    own = {name: Kind(name, role) for name, role in roles.items()}
    written = self_contained(adventure, RULES, {**STOCK, **own}).kinds
    assert {kind.name for kind in written} == own.keys() - {"Unused"}


def test_a_renamed_thing_flag_or_ending_is_renamed_in_every_sentence(draft):
    draft = things.rename(draft, LEVER, "Handle")
    draft = sentences.rename(draft, "flag", "oiled", "greased")
    adventure = sentences.fill(draft, ("endings", 0, "name"), "Bed").adventure
    first, second = adventure.events
    idea = adventure.rooms[2].ideas[0]
    assert (first.when.what, idea.at, adventure.opening) == ("Handle", "Handle", ("Handle",))
    assert first.needs[0].what == idea.then[0].what == "greased"
    assert second.then[0].what == adventure.endings[0].name == "Bed"
    with pytest.raises(RingsideError, match="Another ending is called"):
        sentences.fill(draft, ("endings", 0, "name"), "SOUP")


def test_a_gift_of_stock_treasure_is_not_renamed_with_one_that_lies_about(draft):
    draft = things.place(draft, (2, 2), Thing("Gold Coins"))
    draft = sentences.add(draft, ("events", 0, "then"), Clause("give", "Gold Coins"))
    assert things.rename(draft, (2, 2), "Hoard").adventure.events == draft.adventure.events


def test_a_first_conversation_starts_from_what_someone_says_already():
    rules = DUNGEON_GAMES["patrol"]
    written = '[rooms.1]\nthings = [{ kind = "Villager", at = [3, 3], says = "Mind the step." }]'
    draft = Draft(story(rules, written), library.shipped(rules))
    first = sentences.new_talk(draft, "Villager", rules)
    assert first == Talk("Villager", "Mind the step.")
    draft = sentences.add(draft, ("talks",), first)
    assert sentences.new_talk(draft, "Villager", rules) == Talk("Villager", "")


def test_a_thing_that_is_to_arrive_is_kept_away_until_then(draft):
    made = patterns.arriving(draft, LIZARD, Clause("used", "Lever"))
    assert made.things[LIZARD].thing.later
    assert made.adventure.events[-1].then == (Clause("arrive", "Lizard Man"),)


def test_joined_rooms_keep_their_story_under_one_number(draft):
    adventure = digging.room(draft, (4, 1), (8, 2)).adventure
    room = adventure.rooms[1]
    assert (room.notes, room.theme, room.floor) == ("Dusty.\nDamp.", "forest", "Cellar")
    assert [idea.text for idea in room.ideas] == ["Sneeze", "Oil it"]
    assert adventure.events[0].needs[1] == Clause("visited", "1")
    assert adventure.events[0].then == (Clause("open", "3", "1"),)


def test_an_idea_and_a_door_go_with_their_part_of_a_divided_room(draft):
    west = digging.wall(draft, (10, 1), (10, 5)).adventure
    assert (west.rooms[2].ideas, west.rooms[2].notes) == ((), "Damp.")
    assert (west.rooms[4].ideas[0].at, west.rooms[4].theme) == ("Lever", "forest")
    east = digging.wall(draft, (13, 1), (13, 5))
    assert Links(east).at(LOCKED_DOOR) == [("events", 0)]


def test_what_is_erased_stays_mentioned_and_its_number_is_not_used_again(draft):
    erased = moving.remove_room(things.remove(draft, LEVER), 3)
    redrawn = digging.room(erased, (1, 8), (4, 10))
    assert redrawn.adventure.events == draft.adventure.events
    assert sorted(redrawn.labels) == [1, 2, 4]


def test_a_key_that_the_story_needs_outlasts_its_lock(draft):
    draft = doors.door(draft, PLAIN_DOOR, "locked")
    draft = sentences.add(draft, ("events", 0, "if"), Clause("has", "brass key"))
    assert "brass key" in [each.name for each in doors.door(draft, PLAIN_DOOR, "shut").entries]


def test_a_second_lever_is_not_mistaken_for_the_first(draft):
    assert things.place(draft, (2, 2), Thing("Lever")).things[2, 2].name == "Lever 2"


def test_a_goal_in_words_is_not_mistaken_for_a_thing(draft):
    draft = wording.goal(draft, "Lever")
    for changed in things.remove(draft, LEVER), things.rename(draft, LEVER, "Handle"):
        assert changed.adventure.goal == Goal("story", "Lever")


def test_only_prose_is_left_out_of_what_the_checks_read(draft):
    text = "rooms", 2, "ideas", 0, "text"
    assert sentences.fill(draft, text, "Oil it well").without_text == draft.without_text
    for path, value in (text, ""), (("rooms", 2, "ideas", 0, "then", 0, "what"), "wet"):
        assert sentences.fill(draft, path, value).without_text != draft.without_text


def test_a_new_verb_keeps_the_blanks_that_still_fit(draft):
    path = "events", 0, "then", 0
    changed = sentences.change_verb(draft, path, "arrive")
    assert changed.adventure.events[0].then == (Clause("arrive", "", "3"),)
    assert sentences.blanks_to_fill(changed.adventure, path) == [(*path, "what")]


def test_a_thing_can_be_handled_as_its_event_says(draft):
    draft = sentences.fill(draft, ("events", 0, "when", "other"), "break")
    assert draft.things[LEVER].thing.traits == {"can": ["pull", "break"]}


@pytest.mark.parametrize("name", ["lever", "riddle"])
def test_a_pattern_locks_its_door_and_opens_it_from_the_near_side(draft, name):
    made = patterns.PATTERNS[name].make(draft, PLAIN_DOOR)
    assert made.grid.doors[PLAIN_DOOR] == "locked"
    links = Links(made)
    (opener,) = {*links.ends(links.at(PLAIN_DOOR))} - {PLAIN_DOOR}
    assert made.things[opener].room == 1


def test_a_lever_does_not_open_a_door_that_is_locked_afterwards(draft):
    draft = doors.door(sentences.put(draft, ("events",), ()), LOCKED_DOOR, "shut")
    draft = patterns.PATTERNS["lever"].make(draft, PLAIN_DOOR)
    assert Links(doors.door(draft, LOCKED_DOOR, "locked")).at(LOCKED_DOOR) == []


@pytest.mark.parametrize("game", DUNGEON_GAMES)
@pytest.mark.parametrize("name", patterns.PATTERNS)
def test_each_pattern_leaves_a_dungeon_with_no_problem(game, name):
    rules, pattern = DUNGEON_GAMES[game], patterns.PATTERNS[name]
    stock = library.shipped(rules)
    draft = Draft(replace(story(rules, ""), goal=Goal("reach", "3"), endings=()), stock)
    draft = doors.door(draft, LOCKED_DOOR, "shut")
    for square in LIZARD, (12, 4):
        draft = things.place(draft, square, Thing(of_role(stock, "monster")[0].name))
    made = pattern.make(draft, patterns.subjects(draft, pattern.subject)[-1])
    assert made.adventure.events or made.adventure.talks
    assert [each.words for each in problems(made, rules)] == []
    assert reopened(made, rules) == made.adventure


@pytest.mark.parametrize("seed", range(4))
def test_no_edit_of_the_map_loses_a_sentence(draft, seed):
    dice, kept = Dice(seed), draft.adventure
    for _ in range(25):
        one, other = ((dice.between(1, 22), dice.between(1, 9)) for _ in range(2))
        edit = dice.pick((digging.room, digging.wall, digging.corridor, things.move))
        try:
            draft = edit(draft, one, other)
        except RingsideError:
            continue
        problems(draft, RULES)
    rooms = draft.adventure.rooms
    assert [e.when.verb for e in reopened(draft).events] == [e.when.verb for e in kept.events]
    assert sorted(i.text for room in rooms.values() for i in room.ideas) == ["Oil it", "Sneeze"]
    assert "Damp." in "".join(rooms.get(n, Room()).notes for n in draft.labels)
