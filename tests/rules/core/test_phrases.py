import pytest

from rules.core.phrases import the


@pytest.mark.parametrize(
    "name",
    ["Granny's Umbrella", "Granny Tuck’s Pie", "Twins’ Kite", "The Last Bun", "a bun", "Your Hat"],
)
def test_a_name_that_says_whose_or_which_it_is_takes_no_article(name):
    assert the(name) == name


@pytest.mark.parametrize("name", ["Rope", "Jar of Granny’s Jam", "Will-o’-the-Wisp", "Anvil"])
def test_any_other_name_does(name):
    assert the(name) == f"the {name}"
