"""A hero who is made by the rules, as a file and in a party."""

import tomllib

import pytest

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.kind_files import library
from rules.dungeon.play.setup import piece_of
from rules.heroquest.characters import growth, ready_made
from rules.heroquest.characters.character import TAGS, AbilityKind, best
from rules.heroquest.characters.suggestions import filled_in
from rules.heroquest.dungeon.hero_files import hero_of, kind_of
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.dungeon.sheet import pictured


def through_a_file(hero):
    return library.kind_from(tomllib.loads(library.kind_toml(kind_of(hero), RULES)), RULES)


@pytest.mark.parametrize("seed", range(20))
def test_a_hero_chosen_by_lot_is_as_the_rules_say(seed):
    hero = filled_in(growth.new_hero("Al", "Woods", "Hunter"), Dice(seed))
    ratings = [each.rating for each in hero.abilities if each.kind is AbilityKind.SKILL]
    assert (len(ratings), sum(ratings), min(ratings), max(ratings)) == (10, 10 * 13 + 20, 13, 23)
    assert [each.kind for each in hero.abilities].count(AbilityKind.FLAW) == 1
    assert all(best(hero, tag) for tag in TAGS)


@pytest.mark.parametrize("hero", ready_made.heroes(), ids=lambda hero: hero.name)
def test_a_file_holds_the_whole_sheet(hero):
    kind = through_a_file(hero)
    for back in (hero_of(kind), pictured(piece_of(RULES, kind))):
        assert (back.abilities, back.followers) == (hero.abilities, hero.followers)
        assert (back.figure, back.about, back.hero_points) == (hero.figure, hero.about, 3)


def test_a_follower_needs_a_bond_that_is_on_the_sheet():
    data = library.kind_data(kind_of(ready_made.heroes()[0]))
    data["followers"][0]["bond"] = "Nobody"
    with pytest.raises(RingsideError, match=r"followers.*bond.*Nobody"):
        library.kind_from(data, RULES)
