import pygame

from game.client.editor import open_editor
from rules.core import files
from rules.dungeon.adventure_file import saved_files, shipped_adventures
from rules.dungeon.drafting.manuscript import unsaved_folder
from rules.games import DUNGEON_GAMES
from tests.game.client.editor.maker import Maker
from tests.rules.dungeon.test_manuscript import BY_HAND, put


def changed(user):
    maker = Maker(user)
    maker.drag("Room", (7, 1), (10, 4))
    return maker


def spares(user):
    user.app.scribe.finish()
    return list(unsaved_folder("heroes").glob("draft-*.json"))


def test_leaving_asks_only_if_there_is_something_to_lose(user):
    Maker(user).click("Back")
    assert user.screen == "Lobby"
    maker = changed(user)
    maker.click("Back", "Stay", "Back", "Don’t save")
    assert (user.screen, saved_files("heroes"), spares(user)) == ("Lobby", [], [])

    maker = changed(user)
    unfinished = maker.adventure
    maker.click("Back", "Save")
    assert "1 thing to fix" in user.words()
    maker.click("Open 1")
    assert (maker.adventure, spares(user)) == (unfinished, [])
    maker.click("Back", "Delete 1", "Delete")
    assert saved_files("heroes") == []


def test_work_reaches_the_disk_by_itself_and_is_offered_once_its_window_has_gone(user):
    maker = changed(user)
    maker.write("Room name", "Larder")
    user.frame(2)
    work, [spare] = maker.adventure, spares(user)
    as_if_killed = spare.read_bytes()
    open_editor(user.app, "heroes")
    assert "Carry on" not in user.words()
    user.app.quit()
    spare.write_bytes(as_if_killed)

    user.reopen()
    maker = Maker(user, start="Open 1")
    assert maker.adventure == work
    maker.click("Back")
    assert "Save it first?" in user.words()


def test_with_a_full_disk_saving_says_so_and_closing_asks(user, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        maker = changed(user)
        maker.click("Back", "Save")
        assert "no space left on device" in user.words()
        maker.click("OK")
        user.send(pygame.QUIT)
        assert "The changes to My Dungeon are not saved." in user.words()
    maker.click("Stay")
    assert (maker.editor.at_risk(), len(spares(user))) == ("", 1)


def test_the_user_is_told_what_becomes_of_a_file_written_by_hand(user):
    path = put("mine.toml", BY_HAND)
    maker = Maker(user, start="Open 1")
    assert 'unknown key "smell"' in user.words()
    maker.click("OK", "Save")
    assert "comments" in user.words()
    assert "mine.toml.kept-1" in user.words()
    assert path.with_name("mine.toml.kept-1").read_text() == BY_HAND


def test_files_with_faults_open_if_they_can_and_say_why_if_not(user):
    put("a.toml", "format = 9\nmap = ''")
    put("b.toml", 'game = "heroes"\nmap = ""\n[rooms.3]\nthings = ["Nobody"]')
    put(
        "c.toml", BY_HAND.replace("Lizard Man", "Nobody").replace("<", "?").replace("skill = 9", "")
    )
    maker = Maker(user, start="Open 1")
    assert "newer Ringside" in user.words()
    maker.click("OK", "Open 2")
    assert "There is no floor yet" in user.words()
    maker.drag("Room", (0, 0), (3, 3))
    maker.click("Back", "Don’t save", "Open 3", "OK")
    for _ in maker.problems:
        maker.click("Next problem")
        user.frame()
    assert 'Heroes and Monsters has no "Nobody". Erase it, or make one.' in maker.problems


def test_a_shipped_story_opens_as_a_copy_and_ones_own_as_itself(user):
    story = shipped_adventures(DUNGEON_GAMES["heroes"])[0]
    open_editor(user.app, "heroes", story)
    user.click("Save")
    own = user.scene.desk.draft.adventure
    assert (own.name, own.rows) == (f"{story.name} (my copy)", story.rows)
    user.app.go_home()
    open_editor(user.app, "heroes", own)
    assert [user.scene.desk.manuscript.file.path] == saved_files("heroes")
