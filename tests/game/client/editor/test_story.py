import pygame
import pytest

from game.sharing.reading import open_shared
from game.sharing.sending import adventure_png
from rules.dungeon.adventure_file.library import saved_files
from rules.dungeon.drafting.saving import SavedVersion, read_unsaved, unsaved_json
from rules.dungeon.model import vocabulary
from rules.dungeon.model.adventure import Goal
from rules.dungeon.model.story import Clause, Ending, Offer, StoryEvent, Talk
from tests.game.client.editor.editor_user import EditorUser

MONSTER, DOOR, LEVER, PERSON = (9, 8), (9, 6), (1, 4), (2, 4)


@pytest.fixture
def author(user):
    author = EditorUser(user)
    author.draw_a_dungeon()
    author.click("Furniture")
    author.write("search", "lever")
    author.click("thing-1", LEVER, "Select")
    return author


def pick(user, *searches):
    """By the keyboard: each is typed into the picker or the box that is open, and entered."""
    for words in searches:
        user.frame()
        user.keys(words[0].lower())
        user.type(words)
        user.keys("return")


def test_an_event_is_started_from_its_thing_and_filled_in_by_searching(author, user):
    author.click(LEVER, "When this is used…", "+ what happens")
    pick(user, "doors open", "3")
    author.click("+ only if")
    pick(user, "flag", "oiled")
    user.keys("return")
    author.click("+ what happens")
    pick(user, "speaks", "lever", "Ouch!")
    author.click("events-0-then-1-up", "repeats")
    then = Clause("say", "Ouch!", "Lever"), Clause("open", "3")
    expected = StoryEvent(Clause("used", "Lever"), then, (Clause("flag", "oiled"),), repeats=True)
    assert author.adventure.events == (expected,)


def test_a_new_verb_needs_no_editor_code(author, user, monkeypatch):
    blanks = vocabulary.Blank("thing"), vocabulary.Blank("coins", "for")
    verb = vocabulary.Verb("Someone juggles", "{what} juggles {other}", *blanks)
    monkeypatch.setitem(vocabulary.THEN, "juggle", verb)
    author.click(LEVER, "When this is used…", "+ what happens")
    pick(user, "juggles", "lever", "3")
    assert author.adventure.events[0].then == (Clause("juggle", "Lever", "3"),)


def test_a_half_filled_sentence_is_a_problem_that_is_saved_and_opens_its_page(
    author, user, tmp_path
):
    author.click(LEVER, "When this is used…", "+ what happens", "Doors open", "Cancel", "Done")
    doc, half = author.editor.doc, author.adventure
    assert half.events[0].then == (Clause("open"),)
    author.click("Undo", "Redo", "Save")
    assert SavedVersion.at(saved_files("heroes")[0], doc.rules, doc.draft.stock).adventure == half
    (unsaved := tmp_path / "draft.json").write_bytes(unsaved_json(half, None, None))
    assert read_unsaved(unsaved, doc.rules, doc.draft.stock)[0] == half
    assert "fill in the blank in “Doors open”" in author.problems[0]
    author.click("problem-1", "events-0-then-0-what", "Room 3")
    assert author.adventure.events[0].then == (Clause("open", "3"),)


def test_a_person_who_is_to_change_sides_is_made_able_to_fight(author, user):
    author.click("People", "thing-1", PERSON, "Select")
    name = author.draft.things[PERSON].name
    author.click(LEVER, "When this is used…", "+ what happens")
    pick(user, "changes sides", name)
    author.click("Make them someone who can fight")
    pick(user, "attacks")
    person = author.draft.things[PERSON]
    assert (person.name, person.role, person.thing.waits) == (name, "monster", True)
    assert author.adventure.events[0].then == (Clause("turn", name, "foe"),)
    assert not author.problems


def test_a_conversation_with_a_roll_and_an_ending(author, user):
    author.click(MONSTER, "Give them something to say")
    author.write("says", "Boo!")
    author.click("+ a reply")
    author.write("text", "Tea?")
    author.click("+ a roll", "Charming", "add-then")
    pick(user, "story ends", "Picnic")
    user.keys("return")
    reply = Offer("Tea?", then=(Clause("end", "Picnic"),), roll="charming")
    assert author.adventure.talks == (Talk(author.draft.things[MONSTER].name, "Boo!", (reply,)),)
    author.click("Done", "Done", "Story", "Endings", "endings-0", "won", "+ who or what", "Lever")
    author.write("name", "Soup")
    assert author.adventure.endings == (Ending("Soup", won=False, picture=("Lever",)),)
    assert author.adventure.talks[0].replies[0].then == (Clause("end", "Soup"),)


def test_a_name_that_is_typed_through_another_is_not_tangled_with_it(author):
    other = author.draft.things[MONSTER].name
    author.click(MONSTER, "When they are beaten…", "Done", LEVER, "When this is used…", "Done")
    author.write("thing-name", f"{other} Pump")
    assert [each.when.what for each in author.adventure.events] == [other, f"{other} Pump"]


def test_undoing_a_part_closes_its_page(author, user):
    author.click(MONSTER, "Give them something to say", "+ a reply")
    for screen in "Page", "DungeonEditor":
        user.keys("z", pygame.KMOD_CTRL)
        user.frame()
        assert user.screen == screen
    assert author.adventure.talks == ()


def test_an_erased_thing_is_a_problem_in_its_sentence(author, user):
    author.click(LEVER, "When this is used…", "Done", "Remove", "problem-1")
    assert user.scene.path == ("events", 0)
    assert 'nothing in any room is called "Lever"' in user.words()


def test_a_goal_in_words_and_private_notes(author, user):
    author.click("Goal", "In your own words")
    pick(user, "Find the cat")
    author.click("Story", "Notes", "rooms-2-notes")
    pick(user, "It is in the hat.")
    assert author.adventure.goal == Goal("story", "Find the cat")
    assert author.adventure.rooms[2].notes == "It is in the hat."


def test_a_whole_story_is_the_same_once_edited_saved_and_shared(author, tmp_path):
    author.click(MONSTER, "More…", "A surrender", "talks-0-replies-0", "add-then")
    pick(author.user, "story ends", "Tea")
    author.user.keys("return")
    author.click("Done", "Done", (3, 3), "Add an idea")
    author.write("text", "Whistle")
    author.click("+ at a thing", "Lever", "Done", "Private notes")
    pick(author.user, "Draughty.")
    author.click("Story", "opening", "+ who or what", "Lever", "Done", "Done", "Save")
    doc = author.editor.doc
    saved = SavedVersion.at(saved_files("heroes")[0], doc.rules, doc.draft.stock)
    assert (saved.adventure, saved.by_hand) == (author.adventure, False)
    (picture := tmp_path / "story.png").write_bytes(adventure_png(saved.adventure))
    assert [each.subject for each in open_shared(picture).values()] == [author.adventure]


def test_the_lists_are_searched_by_any_of_their_words(author, user):
    author.click(DOOR, "Opened by…", "A riddle door", "Done", "Story", "People")
    pick(user, "pudding")
    assert user.scene.path == ("talks", 0)
