"""What holds for every game's `MonsterLibrary`."""

from pathlib import Path

import pytest

from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.core.user_files.monster_library import with_changes
from rules.games import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_all_that_is_shipped_comes_back_from_its_data(game):
    library = GAMES[game].library
    for monster in library.shipped():
        data = library.data(monster)
        assert (data["format"], data["game"]) == (1, game)
        assert library.from_data(data, Path("draft.json")) == monster


def test_faulty_data_is_refused_with_its_place(game):
    library = GAMES[game].library
    with pytest.raises(RingsideError, match=r"^draft\.json: name"):
        library.from_data(library.data(library.shipped()[0]) | {"name": ""}, Path("draft.json"))


def test_one_of_each_role_is_saved_and_then_found_in_its_own_game_alone(game):
    library = GAMES[game].library
    own = {each.role: with_changes(each, name=f"My {each.role}") for each in library.shipped()}
    for monster in own.values():
        path = library.saved_path(monster)
        write_file(path, library.toml(monster, path.parent))
        assert library.find([monster.name]).monsters == [monster]
    assert library.saved_path(own["monster"]).parent == library.saved_folders()[0]
    counts = {name: len(each.library.saved().monsters) for name, each in GAMES.items()}
    assert counts == dict.fromkeys(GAMES, 0) | {game: len(own)}


def test_a_rewritten_file_keeps_the_comments_of_the_old_one(game, tmp_path):
    library, old = GAMES[game].library, tmp_path / "old.toml"
    monster = library.shipped()[0]
    write_file(old, "# Mine\n" + library.toml(monster, tmp_path))
    text = library.toml(with_changes(monster, name="Renamed"), tmp_path, old)
    assert text.startswith("# Mine\n")
    assert 'name = "Renamed"' in text
