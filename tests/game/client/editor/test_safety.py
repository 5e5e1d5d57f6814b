from functools import partial

import pygame
from msgspec.structs import replace
from PIL import Image

from game.client.editor import open_editor
from rules.core.storage import files
from rules.dungeon.adventure_file.library import saved_files, shipped_adventures
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.drafting.saving import unsaved_folder
from rules.dungeon.kind_files import library
from rules.dungeon.kind_files.library import DungeonLibrary
from rules.games import DUNGEON_GAMES
from tests.game.client.editor.editor_user import EditorUser
from tests.game.client.test_worker import until
from tests.rules.dungeon.test_moving import vault
from tests.rules.dungeon.test_saving_drafts import BY_HAND, put


def changed(user):
    author = EditorUser(user)
    author.drag("Room", (7, 1), (10, 4))
    return author


def spares(user):
    user.app.save_queue.finish()
    return list(unsaved_folder("heroes").glob("draft-*.json"))


def test_leaving_asks_only_if_there_is_something_to_lose(user):
    EditorUser(user).click("Back")
    assert user.screen == "Lobby"
    author = changed(user)
    author.click("Back", "Stay", "Back", "Don’t save")
    assert (user.screen, saved_files("heroes"), spares(user)) == ("Lobby", [], [])

    author = changed(user)
    unfinished = author.adventure
    author.click("Back", "Save")
    assert "1 thing to fix" in user.words()
    author.click("open-1")
    assert (author.adventure, spares(user)) == (unfinished, [])
    author.click("Back", "delete-1", "Delete")
    assert saved_files("heroes") == []


def test_work_reaches_the_disk_by_itself_and_is_offered_once_its_window_has_gone(user):
    author = changed(user)
    author.write("room-name", "Larder")
    user.frame(2)
    work, [spare] = author.adventure, spares(user)
    as_if_killed = spare.read_bytes()
    open_editor(user.app, "heroes")
    assert "Carry on" not in user.words()
    user.app.quit()
    spare.write_bytes(as_if_killed)

    user.reopen()
    author = EditorUser(user, start="open-1")
    assert author.adventure == work
    author.click("Back")
    assert "Save it first?" in user.words()


def test_with_a_full_disk_saving_says_so_and_closing_asks(user, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        author = changed(user)
        author.click("Back", "Save")
        assert "no space left on device" in user.words()
        author.click("OK")
        user.send(pygame.QUIT)
        assert "The changes to My Dungeon are not saved." in user.words()
    author.click("Stay")
    assert (author.editor.at_risk(), len(spares(user))) == ("", 1)


def test_the_user_is_told_what_becomes_of_a_file_written_by_hand(user):
    path = put("mine.toml", BY_HAND)
    author = EditorUser(user, start="open-1")
    assert 'unknown key "smell"' in user.words()
    author.click("OK", "Save")
    assert "comments" in user.words()
    assert "mine.toml.kept-1" in user.words()
    assert path.with_name("mine.toml.kept-1").read_text() == BY_HAND


def test_files_with_faults_open_if_they_can_and_say_why_if_not(user):
    put("a.toml", "format = 9\nmap = ''")
    put("b.toml", 'game = "heroes"\nmap = ""\n[rooms.3]\nthings = ["Nobody"]')
    put(
        "c.toml", BY_HAND.replace("Lizard Man", "Nobody").replace("<", "?").replace("skill = 9", "")
    )
    author = EditorUser(user, start="open-1")
    assert "newer Ringside" in user.words()
    author.click("OK", "open-2")
    assert "There is no floor yet" in user.words()
    author.drag("Room", (0, 0), (3, 3))
    author.click("Back", "Don’t save", "open-3", "OK")
    for _ in author.problems:
        author.click("next-problem")
        user.frame()
    assert 'Heroes and Monsters has no "Nobody". Erase it, or make one.' in author.problems


def test_a_shipped_story_opens_as_a_copy_and_ones_own_as_itself(user):
    story = shipped_adventures(DUNGEON_GAMES["heroes"])[0]
    open_editor(user.app, "heroes", story)
    user.click("Save")
    own = user.scene.doc.draft.adventure
    assert (own.name, own.rows) == (f"{story.name} (my copy)", story.rows)
    user.app.go_home()
    open_editor(user.app, "heroes", own)
    assert [user.scene.doc.saved_version.file.path] == saved_files("heroes")


def test_closing_asks_and_work_left_for_later_is_pointed_to(user):
    author = changed(user)
    author.click("Save")
    author.drag("Select", (8, 2), (9, 7))
    work = author.adventure
    user.send(pygame.QUIT)
    author.click("Later")
    assert not user.app.scenes

    user.reopen()
    author = EditorUser(user, "patrol", start=None)
    assert "Unsaved work" in user.words()
    author.click("Heroes and Monsters", "Blank paper", "Save", "Back", "open-2", "Carry on")
    assert author.adventure == work
    user.send(pygame.QUIT)
    user.keys("return")
    assert (user.app.scenes, spares(user), len(saved_files("heroes"))) == ([], [], 2)


def test_a_monster_changed_in_the_lab_is_a_change_to_save(user):
    def put_orc(skill):
        orc = replace(library.shipped(rules)["Lizard Man"], name="Orc", traits={"skill": skill})
        files.write_file(own.saved_path(orc), own.toml(orc, own.saved_path(orc).parent))
        author.editor.shown()

    author, rules = EditorUser(user), DUNGEON_GAMES["heroes"]
    own = DungeonLibrary(rules)
    put_orc(3)
    author.click("Monster", (4, 3), "Save")
    for skill in (4, 5):
        put_orc(skill)
        assert "Changes not saved" in user.words()
        author.click("Save")
        assert f"skill = {skill}" in saved_files("heroes")[0].read_text()
        author.click("Back", "open-1")


def test_a_kind_that_was_typed_wrongly_is_flagged_and_can_be_mended(user):
    kinds = '[[kinds]]\nname = "Odd"\nlook = { hat = "bucket of eels", colour = "red" }\n'
    put(
        "odd.toml",
        f'{adventure_toml(vault().adventure)}\n{kinds}[[kinds]]\nname = "ODD"',
    )
    author = EditorUser(user, start=None)
    assert "2 things to fix" in user.words()
    author.click("open-1", "problem-1", "Yes", "problem-1", "Yes")
    assert author.problems == []
    assert [kind.look for kind in author.adventure.kinds] == [{"colour": "red"}]


def test_a_missing_or_damaged_picture_is_listed_and_can_be_left_out(user):
    kind = '[[kinds]]\nname = "{0}"\npicture = "{0}.png"\n'
    text = BY_HAND.replace('smell = "damp"', "") + "".join(map(kind.format, ("Al", "Bo")))
    folder = put("mine.toml", text).parent
    Image.new("RGB", (40, 40), "red").save(folder / "Al.png")
    (folder / "Bo.png").write_bytes((folder / "Al.png").read_bytes()[:60])
    author = EditorUser(user, start="open-1")
    until(lambda: author.problems, partial(user.app.step, 0))
    missing, damaged = author.problems
    assert damaged == "Bo’s picture, Bo.png: this picture is damaged or cut short."
    assert missing.startswith("Crumb’s picture, crumb.png: cannot read")
    assert not author.editor.doc.faults
    author.click("problem-2", "Yes")
    assert author.problems == [missing]
