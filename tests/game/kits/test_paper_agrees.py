"""A kit's pages agree with each other and with the rules, and say who may see them."""

import re
from collections import Counter

import pytest
from msgspec import structs

from cards.games import PRINTED_DUNGEONS
from game.kits.dungeon_pieces import dials_needed
from game.kits.inventory import inventory
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.generator.building import generate
from rules.dungeon.guide import exploring
from rules.dungeon.kind_files.library import shipped
from rules.dungeon.model.adventure import Room, Thing
from rules.dungeon.model.story import Clause, StoryEvent
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES
from tests.cards.maps.dungeons import hall

POLYHEDRAGON, PATROL = DUNGEON_GAMES["polyhedragon"], DUNGEON_GAMES["patrol"]


def placed(rules, kind, **traits):
    return piece_of(rules, shipped(rules)[kind], Thing(kind, traits=traits))


def holding(game, *things):
    return hall(7, 7, game=game, rooms={1: Room(things=things)})


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_whatever_the_key_says_of_a_thing_is_on_a_card(game):
    rules = DUNGEON_GAMES[game]
    adventure = generate(rules, shipped(rules), 41, 6)
    kinds, cards = adventure.kinds_with(shipped(rules)), inventory(game, adventure).cards.monsters
    printed = [(card.stats, card.text) for card in cards]
    for thing in (thing for room in adventure.rooms.values() for thing in room.things):
        keyed = rules.card(piece_of(rules, kinds[thing.kind], thing))
        assert keyed.sort in ("key", "scenery") or (keyed.stats, keyed.text) in printed


def test_a_boss_has_its_own_health_for_each_party_and_no_card_says_otherwise():
    boss = Thing("Troll", "Gnash", traits={"health": 6, "extra_health": 6})
    [card] = inventory("patrol", holding("patrol", boss)).cast.others
    assert (card.title, card.subtitle) == ("Gnash", "Troll · Room 1")
    assert ("Health", "6–30") in card.stats
    assert card.text[0] == "Health for 1 to 5 heroes: 6, 12, 18, 24 or 30."


def test_words_too_many_for_a_card_do_not_stop_the_kit():
    speech = "MMMMMMMMMMMMMMMMMMM " * 20
    traits = {"says": speech, "riddle": speech, "answers": ["a", "b"], "holds": ["M" * 40] * 12}
    talker = Thing("Villager", traits=traits)
    assert inventory("patrol", holding("patrol", talker)).cast.others == []


def test_there_is_a_card_and_a_named_token_for_each_thing_to_hold():
    found = inventory("polyhedragon", shipped_adventures(POLYHEDRAGON)[0])
    party, finds = (Counter(c.title for c in lot) for lot in (found.cast.party, found.cast.finds))
    assert (party["Torch"], party["Lunch"], party["Fireball"]) == (5, 5, 1)
    assert (finds["Healing Potion"], finds["Wishing Gem"]) == (2, 1)
    assert {"Bottled Sunshine", "Healing Potion"} <= {each.name for each in found.standees}


def test_the_key_says_what_tricks_do_to_a_boss():
    boss = placed(POLYHEDRAGON, "Vampire", behaviours=["vampire", "stubborn"])
    notes = dict(note.split(": ", 1) for note in POLYHEDRAGON.referee_notes(boss))
    assert "Talk or torch as a stake: 5 damage and a lost turn." in notes["If a trick works"]
    assert not re.search("destroyed|runs away|2 turns", notes["If a trick works"])
    assert "Torch as a stake: destroyed." in notes["With no quirks"]
    assert "Magic Wish" in notes["As a boss"]


@pytest.mark.parametrize(
    ("kind", "loot", "rolled"),
    [("Troll", True, True), ("Jelly Cube", False, False), ("Dragon", True, False)],
)
def test_the_key_says_whether_loot_takes_a_roll(kind, loot, rolled):
    note = POLYHEDRAGON.referee_notes(placed(POLYHEDRAGON, kind, loot=loot))[-1]
    assert note.endswith("it has a Magic treasure.")
    assert ("add its full HP to a d20. On 21 or more" in note) is rolled


def test_a_scroll_of_fireball_has_one_figure_for_its_damage():
    text = " ".join(POLYHEDRAGON.card(placed(POLYHEDRAGON, "Scroll of Fireball")).text)
    assert "Does 10 fire damage." in text
    assert "the roll" not in text


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_only_patrols_guide_has_picked_locks_and_a_roll_to_search(game):
    said = {each.id: " ".join(each.text) for each in exploring(DUNGEON_GAMES[game])}
    assert ("picked, forced" in said["doors-and-keys"]) is (game == "patrol")
    assert ("a Rogue roll of 4" if game == "patrol" else "no roll") in said["searching"]


@pytest.mark.parametrize("game", DUNGEON_GAMES)
def test_a_booklets_house_rules_chapter_repeats_nothing(game):
    chapters = dict(PRINTED_DUNGEONS[game].contents().chapters)
    last = chapters.pop("House rules")
    rest = " ".join(text for topics in chapters.values() for each in topics for text in each.text)
    assert [each.title for each in last if each.text[0] in rest] == []


def test_a_renamed_villager_prints_under_the_new_name():
    found = inventory("patrol", holding("patrol", Thing("Villager", "Aunt Maud")))
    for names in (
        [card.title for card in found.cast.others],
        [each.name for each in found.standees],
        [each.name for each in found.figures],
    ):
        assert "Aunt Maud" in names
        assert "Villager" not in names


def test_a_monster_that_changes_has_a_figure_for_each_form_but_one_dial():
    plain = holding("patrol", Thing("Goblin"))
    changes = Clause("change", "Goblin", "Giant Rat"), Clause("change", "Goblin", "Skeleton")
    changing = structs.replace(plain, events=(StoryEvent(when=Clause("begins"), then=changes),))
    found, needs = inventory("patrol", changing), PRINTED_DUNGEONS["patrol"].needs
    assert {"Goblin", "Giant Rat", "Skeleton"} <= {each.name for each in found.figures}
    assert sum(dials_needed(needs, found).values()) == 5 + 1
