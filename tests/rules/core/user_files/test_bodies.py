import pytest

from rules.core.errors import RingsideError
from rules.core.user_files import bodies

# The first 16 digits of SHA-256("abc"), from FIPS 180.
NAME = "ba7816bf8f01cfea.png"
LOOK = {"body": "drawing", "file": NAME}


@pytest.fixture
def move_house(tmp_path, monkeypatch):
    def move(name):
        monkeypatch.setenv("RINGSIDE_HOME", str(tmp_path / name))

    move("first")
    return move


def test_a_body_is_named_by_what_it_holds(move_house):
    assert bodies.keep_body(b"abc", ".png") == NAME
    assert bodies.read_body(NAME) == b"abc"


def test_a_folder_takes_its_bodies_to_another_computer(move_house, tmp_path):
    bodies.keep_body(b"abc", ".png")
    bodies.copy_bodies([LOOK, {"body": "blob"}], tmp_path / "stick")
    move_house("second")
    with pytest.raises(RingsideError, match="is missing"):
        bodies.read_body(NAME)
    bodies.adopt_body(LOOK, tmp_path / "stick")
    assert bodies.read_body(NAME) == b"abc"


def test_a_damaged_body_is_refused_until_it_is_kept_again(move_house):
    bodies.keep_body(b"abc", ".png")
    bodies.body_path(NAME).write_bytes(b"abd")
    with pytest.raises(RingsideError, match="damaged"):
        bodies.read_body(NAME)
    bodies.keep_body(b"abc", ".png")
    assert bodies.read_body(NAME) == b"abc"


@pytest.mark.parametrize("name", ["holiday.jpg", "../settings.json", f"../{NAME}", ""])
def test_a_look_can_name_no_other_file(move_house, name):
    with pytest.raises(RingsideError, match="no name that Ringside gave"):
        bodies.read_body(name)
