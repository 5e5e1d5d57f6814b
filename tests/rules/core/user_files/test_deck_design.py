import pytest

from rules.core.errors import RingsideError
from rules.core.user_files.deck_design import DeckDesign, read_design
from rules.mayhem import deck
from rules.mayhem.monster_file import monster_toml
from tests.rules.mayhem.builders import plain, save_monster


def test_a_deck_file_is_no_monster_but_a_monster_may_be_called_deck(tmp_path):
    (tmp_path / "deck.toml").write_text('Title = "Mine"\ncolor = "F80"')
    (tmp_path / "gus.toml").write_text(monster_toml(plain()))
    for given_as in ("", "deck.toml", "gus.toml"):
        found = deck.LIBRARY.find([str(tmp_path / given_as)])
        assert found.monsters == [plain()]
        assert read_design(found.design_file) == DeckDesign("Mine", "#ff8800")
    save_monster(plain(name="Deck"))
    assert deck.LIBRARY.find(["deck"]).monsters == [plain(name="Deck")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('colour = "sky"', 'colour: "sky" is not a colour'),
        ('titel = "Mine"', 'did you mean "title"'),
        ("format = 2", "newer Ringside"),
        ('back = "a\\u0009b.png"', "back: must name a file"),
    ],
)
def test_a_fault_in_a_deck_file_names_its_key(text, message, tmp_path):
    (tmp_path / "deck.toml").write_text(text)
    with pytest.raises(RingsideError, match=f"deck.toml: .*{message}"):
        read_design(tmp_path / "deck.toml")
