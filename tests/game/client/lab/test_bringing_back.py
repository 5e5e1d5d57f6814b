from dataclasses import replace

import pytest

from rules.core.errors import ChangedError
from rules.core.storage.guarded_files import GuardedFile
from rules.core.user_files.deleted import bring_back, delete_and_keep, deleted
from rules.games import GAMES
from rules.mayhem.deck import LIBRARY
from rules.mayhem.monster_file import monster_toml
from tests.game.client.lab.lab_user import PLAIN
from tests.game.client.lab.test_saving import saved
from tests.rules.mayhem.builders import save_monster
from tests.samples import SAMPLES


def test_a_monster_that_the_bestiary_deleted_comes_back_through_the_doors_after_a_restart(user):
    save_monster(PLAIN)
    user.clicks("back", "Bestiary", "delete", "Delete")
    assert saved() == {}
    user.reopen()
    user.clicks("New", "Bring back", "Bring it back")
    assert (user.scene, user.monster.name, saved()) == (user.lab, PLAIN.name, {PLAIN.name: 6})
    assert not user.doc.work.unsaved
    user.click("New")
    assert "Bring back" not in user.words()


def test_namesakes_all_come_back_and_overwrite_nothing(user):
    user.click("back")
    for health in (1, 2):
        save_monster(replace(PLAIN, health=health))
        user.clicks("Bestiary", "group-yours", "delete", "Delete", "back")
    save_monster(replace(PLAIN, name="PLAIN JANE", health=3))
    user.clicks("Bestiary", "group-deleted", "bring-back", "group-deleted", "bring-back")
    assert saved() == {"PLAIN JANE": 3, "Plain Jane 2": 2, "Plain Jane 3": 1}
    assert "this one is Plain Jane 3" in user.app.notices.told[-1]


def test_it_is_deleted_for_good_only_when_asked(user):
    user.clicks("Save", "delete", "Delete", "back", "Bestiary", "group-deleted", "delete", "Keep")
    assert len(deleted(LIBRARY, [])) == 1
    user.clicks("delete", "Delete")
    assert deleted(LIBRARY, []) == []


def test_one_that_was_saved_again_by_undo_does_not_come_back_twice(user):
    user.clicks("Save", "delete", "Delete", "Undo", "Save", "New", "Bring back", "Bring it back")
    assert saved() == {"Plain Jane": 6}


@pytest.mark.parametrize("game", ["mayhem", "heroes"])
def test_the_file_comes_back_byte_for_byte(home, game):
    library, sample = GAMES[game].library, SAMPLES / f"{game}-monster-1.toml"
    path, data = library.saved_path(library.read(sample)), b"# mine\r\n" + sample.read_bytes()
    GuardedFile(path).write(data)
    delete_and_keep(GuardedFile.at(path))
    [gone] = deleted(library, [])
    assert bring_back(library, gone)[1].read_bytes() == data


def test_a_delete_that_is_refused_keeps_no_copy(home):
    save_monster(PLAIN)
    file = GuardedFile.at(LIBRARY.saved_path(PLAIN))
    file.path.write_text(monster_toml(replace(PLAIN, health=2)))
    with pytest.raises(ChangedError):
        delete_and_keep(file)
    assert (deleted(LIBRARY, []), saved()) == ([], {"Plain Jane": 2})
