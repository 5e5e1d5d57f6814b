"""A plain goal, when the story changes what it names or takes that away."""

from rules.dungeon.checking import faults
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Do
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.builders import FIRST_DOOR
from tests.rules.dungeon.story.stories import HEAD, set_out

RULES = DUNGEON_GAMES["heroes"]
KINDS = """kinds = [
  { name = "Frog", kind = "bystander" },
  { name = "Prince", kind = "bystander" },
  { name = "Imp", skill = 1 },
  { name = "Ogre", skill = 1 },
  { name = "Crown", kind = "treasure" },
]"""
THERE = (9, 2)  # a file counts from 1


def begun(verb, kind, first, idea='"heal"'):
    """The goal's thing is in room 2. `first` happens as the party sets out."""
    head = HEAD.replace('"See it through"', f'{{ {verb} = "{kind}" }}').split("endings")[0]
    text = f"""{KINDS}
        events = [{{ when = "begins", then = {first} }}]
        rooms.1.ideas = [{{ text = "Whistle", then = {idea} }}]
        rooms.2.things = [{{ kind = "{kind}", at = [10, 3] }}]
    """
    return set_out(RULES, text, head.replace("L", "+"))


def provable(sitting):
    found = faults(sitting.game.setup.adventure, RULES, library.shipped(RULES))
    return all(fault.warning for fault in found)


def go_in(sitting):
    for square in (FIRST_DOOR, THERE):
        if not sitting.world.ending and sitting.world_view.walker().at != square:
            sitting.walk(square)
    return sitting


def test_a_foe_who_is_changed_has_still_to_be_defeated():
    sitting = begun("defeat", "Imp", '{ change = "Imp", into = "Ogre" }')
    assert not sitting.world.ending
    assert provable(sitting)


def test_a_captive_who_is_changed_can_still_be_rescued():
    sitting = begun("rescue", "Frog", '{ change = "Frog", into = "Prince" }')
    assert provable(sitting)
    assert go_in(sitting).world.won


def test_a_prize_that_has_left_is_not_found_until_it_is_back_and_taken():
    sitting = begun("find", "Crown", '{ leave = "Crown" }')
    assert not go_in(sitting).world.ending
    assert not provable(sitting)
    sitting = begun("find", "Crown", '{ leave = "Crown" }', '{ arrive = "Crown" }')
    assert not sitting.act(Do(0, "room-1-idea-0")).world.ending
    assert provable(sitting)
    assert go_in(sitting).world.won


def test_a_captive_who_is_whisked_away_is_not_rescued():
    sitting = begun("rescue", "Frog", '"heal"', '{ leave = "Frog" }')
    sitting.world.pieces[1].known = True
    assert not go_in(sitting.act(Do(0, "room-1-idea-0"))).world.ending
