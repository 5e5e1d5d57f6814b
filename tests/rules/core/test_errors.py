import pickle
from pathlib import Path

import pytest

from rules.core.errors import ChangedError, DamagedError, MissingFileError, RingsideError, located
from rules.core.storage.files import TomlError, read_bytes, read_toml
from rules.core.storage.saves import read_json, set_aside_if_damaged
from rules.core.user_files.keys import Keys


def raised(attempt):
    with pytest.raises(RingsideError) as caught:
        attempt()
    return caught.value


def test_locating_an_error_keeps_its_type_and_fields_even_between_processes():
    def attempt():
        with located(Path("a.toml"), ""), located("look"):
            raise TomlError("no good", "body", position=(3, 7))

    error = pickle.loads(pickle.dumps(raised(attempt)))
    assert (type(error), error.position, error.file) == (TomlError, (3, 7), Path("a.toml"))
    assert str(error) == "a.toml: look: body: no good"


def test_dropping_a_place_leaves_the_original_alone():
    error = ChangedError("no good", "Gus", "health")
    assert (str(error.without("Gus")), str(error)) == ("health: no good", "Gus: health: no good")


@pytest.mark.parametrize("key", ["helth", 'a "quoted" key', "long" * 30])
def test_an_unknown_key_is_named_whole(key):
    assert raised(Keys({key: 1}).refuse_others).key == key


def test_the_key_at_fault_is_the_outermost():
    assert RingsideError("no good", "look", key="hat").key == "look"
    assert RingsideError("no good").key == ""


@pytest.mark.parametrize(
    ("text", "position"), [("a = 1\nb = ?\n", (2, 5)), ("a = [\n1,\n", (2, 1))]
)
def test_bad_toml_gives_its_line_and_column(tmp_path, text, position):
    (path := tmp_path / "bad.toml").write_text(text)
    assert raised(lambda: read_toml(path)).position == position


def test_only_a_file_that_is_not_there_is_missing(tmp_path):
    (tmp_path / "file").touch()
    paths = tmp_path / "none", tmp_path / "file" / "none", tmp_path
    missing = [isinstance(raised(lambda p=p: read_bytes(p)), MissingFileError) for p in paths]
    assert missing == [True, True, False]


def test_only_a_damaged_file_is_set_aside_whatever_the_message_says(tmp_path):
    (path := tmp_path / "save").write_text("{")
    set_aside_if_damaged(path, RingsideError("no good", path, "damaged"))
    assert path.exists()
    assert isinstance(raised(lambda: read_json(path, dict, 1)), DamagedError)
    set_aside_if_damaged(path, DamagedError("no good", path))
    assert [each.name for each in tmp_path.iterdir()] == ["save.kept-1"]
