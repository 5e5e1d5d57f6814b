import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import Dice
from rules.mayhem.lab.edits import changes, distance, edits, rises
from rules.mayhem.lab.flaws import flaws
from rules.mayhem.monster_file import monster_data, monster_from
from tests.rules.mayhem.builders import monster, plain, random_monster


@given(st.integers())
def test_an_edit_changes_one_number_by_one_and_leaves_a_legal_card(seed):
    original = random_monster(Dice(seed))
    for edited in edits(original):
        assert distance(original, edited) == len(changes(original, edited)) == 1
        assert edited.effects == original.effects
        assert monster_from(monster_data(edited)) == edited


def test_edits_keep_a_charts_rise_and_the_stats_asked_for():
    assert all(rises(e.offense, red=True) and rises(e.defense, red=False) for e in edits(plain()))
    kept = edits(plain(), keep=("health", "offense", "defense"))
    assert [changes(plain(), each) for each in kept] == [{"move": "3 → 2"}, {"move": "3 → 4"}]


@pytest.mark.parametrize(
    ("card", "flaw"),
    [
        (monster(["2 DAM", "1 DAM"]), "DAM does not rise"),
        (monster("1 DAM", ["1 DEF", "-"]), "DEF does not rise"),
        (monster("1 DAM, pull 1"), "nowhere to pull"),
        (monster("pull 2, 1 DAM"), "never do more than pull 1"),
        (monster("1 DAM, push 3"), "never do more than push 2"),
        (monster("1 DAM, heal 3", health=3), "never do more than heal 2"),
        (monster("1 DAM, recoil 3", health=3), "knocks it out"),
        (plain(health=7), "nearly the same as Plain"),
    ],
)
def test_flaws(card, flaw):
    [found] = set(flaws(card, [plain()]))
    assert flaw in found
