from pathlib import Path

import pytest

from cards.maps import battle
from tests.cards.pages import page_sizes, text_of

DARK = "The Dark Dungeon"


def text(name):
    return text_of(Path(name).read_bytes())


def test_a_booklet_is_written_on_the_paper_asked_for_and_never_over_a_users_file(ringside):
    Path("b.pdf").write_text("mine")
    assert ringside("booklet", "mayhem", "--out", "b.pdf").refused("--force")
    assert ringside("booklet", "Mayhem", "--out", "b.pdf", "--paper", "letter", "--force").code == 0
    assert page_sizes(Path("b.pdf").read_bytes())[0] == (215.9, 279.4)


def test_an_adventures_pieces_are_enough_for_its_fullest_rooms(ringside):
    assert ringside("pieces", "--adventure", DARK, "--out", "p.pdf").out == "p.pdf\n"
    printed = text("p.pdf").replace("-", "").replace("\ufffe", "").replace(" ", "")
    # By the rulebook's key: three dragons in room 9, and seven coins in room 10.
    assert printed.count("OneArmedDragon") == 3 * 2
    assert printed.count("Coin") - printed.count("Coins") == 7
    assert "Spider" not in printed


@pytest.mark.parametrize(("monster", "ring"), [("Boulder Bess", True), ("Troll", False)])
def test_pieces_follow_their_monsters_game(ringside, monster, ring):
    assert ringside("pieces", monster, monster, "--out", "p.pdf").code == 0
    assert text("p.pdf").count(monster) == 4
    assert ("+1 DAM" in text("p.pdf")) == ring


def test_maps_are_three_files_and_the_referees_can_be_had_when_the_rest_is_too_large(
    ringside, monkeypatch
):
    assert ringside("maps", DARK, "--out", "all").code == 0
    names = sorted(path.name for path in Path("all").iterdir())
    assert names == ["battle-map-a4.pdf", "referee-a4.pdf", "room-plans-a4.pdf"]
    monkeypatch.setattr(battle, "MAX_PAGES", 3)
    assert ringside("maps", DARK, "--out", "some").refused("--only referee")
    assert ringside("maps", DARK, "--out", "some", "--only", "referee").code == 0
    assert [path.name for path in Path("some").iterdir()] == ["referee-a4.pdf"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["booklet", "chess", "--out", "x.pdf"], 'unknown game "chess"'),
        (["booklet", "heroes", "--out", "x.txt"], "must end in .pdf"),
        (["booklet", "heroes", "--out", "new/x.pdf", "--paper", "a3"], 'unknown paper "a3"'),
        (["pieces", "--adventure", DARK, "--game", "patrol", "--out", "x.pdf"], "its own game"),
        (["maps", DARK, "--out", "x", "--only", "batle"], 'did you mean "battle"'),
        (["maps", DARK, "--out", "x.pdf"], "name a folder"),
        (["maps", "Nowhere", "--out", "x"], "Nowhere"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(ringside, arguments, message):
    assert ringside(*arguments).refused(message)
    assert not [*Path().iterdir()]
