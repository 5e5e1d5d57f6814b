import json
import shutil

import pytest
from msgspec.structs import replace

from assets import ASSETS
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.library import adventures_folder, saved_adventures, saved_files
from rules.dungeon.adventure_file.report import examine
from rules.dungeon.drafting.digging import blank
from rules.dungeon.drafting.saving import SavedVersion, read_unsaved, unsaved_json
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Room, Thing
from rules.games import DUNGEON_GAMES

RULES = DUNGEON_GAMES["heroes"]
STOCK = library.shipped(RULES)
BLANK = blank("heroes", STOCK).adventure

BY_HAND = '''\
game = "heroes"  # for Saturday
name = "Cellar"
goal = { defeat = "crumb" }
map = """
  #########
  #1..#2..#
  #.<.+...#
  #...#...#
  #########
"""
[rooms.2]
smell = "damp"
monsters = ["Crumb", { kind = "Lizard Man", skill = 6, party = 3 }]

[[kinds]]
name = "Crumb"
skill = 9
picture = "pictures/crumb.png"
'''


def put(name, text):
    adventures_folder("heroes").mkdir(parents=True, exist_ok=True)
    (path := adventures_folder("heroes") / name).write_text(text, encoding="utf-8")
    return path


def opened(path):
    return SavedVersion.at(path, RULES, STOCK)


def test_an_unfinished_dungeon_reopens_whole_and_does_not_nag():
    saved_version = SavedVersion(BLANK)
    saved_version.save(BLANK, unfinished=True)
    again = opened(saved_version.file.path)
    assert (again.adventure, again.by_hand, again.unread) == (BLANK, False, ())
    assert saved_adventures(RULES) == ([], [])
    saved_version.save(BLANK, unfinished=False)
    assert len(saved_adventures(RULES)[1]) == 1


def test_a_file_written_by_hand_is_copied_before_it_is_rewritten_and_only_once():
    saved_version = opened(path := put("mine.toml", BY_HAND))
    assert "smell" in saved_version.unread[0]
    before = saved_version.adventure
    saved = saved_version.save(before, unfinished=False)
    assert saved.original.read_text() == BY_HAND
    assert examine(path, DUNGEON_GAMES).playable() == before
    assert 'picture = "pictures/crumb.png"' in path.read_text()
    assert saved_version.save(before, unfinished=False).original is None
    assert saved_files("heroes") == [path]


@pytest.mark.parametrize("source", sorted(ASSETS.glob("adventures/*/*.toml")), ids=lambda p: p.stem)
def test_opening_and_saving_a_story_loses_nothing(source):
    rules = DUNGEON_GAMES[source.parent.name]
    (folder := adventures_folder(rules.name)).mkdir(parents=True)
    path = folder / shutil.copy(source, folder)
    saved_version = SavedVersion.at(path, rules, library.shipped(rules))
    saved_version.save(saved_version.adventure, unfinished=False)
    assert examine(path, DUNGEON_GAMES).playable() == examine(source, DUNGEON_GAMES).playable()


def test_a_room_with_more_things_than_one_list_holds_reads_back():
    crowd = tuple(Thing("Lizard Man", f"Number {n}") for n in range(230))
    saved_version = SavedVersion(adventure := replace(BLANK, rooms={1: Room(things=crowd)}))
    saved_version.save(adventure, unfinished=True)
    assert opened(saved_version.file.path).adventure == adventure


def test_two_windows_keep_both_their_work():
    SavedVersion(BLANK).save(BLANK, unfinished=True)
    [path] = saved_files("heroes")
    one, other = opened(path), opened(path)
    one.save(replace(BLANK, intro="One"), unfinished=True)
    saved = other.save(replace(BLANK, intro="Other"), unfinished=True)
    assert (saved.clashed, saved.name) == (True, "My Dungeon 2")
    assert {opened(each).adventure.intro for each in saved_files("heroes")} == {"One", "Other"}


def test_the_file_follows_a_new_name_but_never_onto_another_dungeon():
    first, second = SavedVersion(BLANK), SavedVersion(BLANK)
    first.save(replace(BLANK, name="Attic"), unfinished=True)
    second.save(BLANK, unfinished=True)
    assert second.save(replace(BLANK, name="Attic"), unfinished=True).name == "Attic 2"
    assert [path.name for path in saved_files("heroes")] == ["attic.toml", "attic-2.toml"]


def test_a_file_that_was_deleted_meanwhile_is_saved_afresh():
    saved_version = opened(path := put("cellar.toml", BY_HAND))
    path.unlink()
    assert saved_version.save(saved_version.adventure, unfinished=False).name == "Cellar"
    assert path.exists()


def test_unsaved_work_finds_its_file_again_unless_that_has_changed(tmp_path):
    saved_version = opened(path := put("mine.toml", BY_HAND))
    work, spare = replace(saved_version.adventure, intro="New"), tmp_path / "draft.json"
    spare.write_bytes(unsaved_json(work, path, saved_version.file.seen))
    found, known = read_unsaved(spare, RULES, STOCK)
    assert (found, known.file.path, known.by_hand) == (work, path, True)
    put("mine.toml", BY_HAND + "# more\n")
    assert read_unsaved(spare, RULES, STOCK) == (work, None)


@pytest.mark.parametrize(
    ("data", "cause"),
    [({"format": 2}, "newer Ringside"), ({"format": 1, "adventure": "= x"}, "damaged")],
)
def test_unsaved_work_that_cannot_be_read_says_why(tmp_path, data, cause):
    (spare := tmp_path / "draft.json").write_text(json.dumps(data))
    with pytest.raises(RingsideError, match=cause):
        read_unsaved(spare, RULES, STOCK)
