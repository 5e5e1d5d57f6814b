"""Making and improving heroes, and their followers."""

import pytest
from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.heroquest.characters import followers, growth, ready_made
from rules.heroquest.characters.character import Ability, AbilityKind
from rules.heroquest.characters.health import Health, Wound

SKILLS = ("Cook", "Ride", "Sing")


def fresh():
    return growth.learn(growth.new_hero("Ann", "Hills", "Hunter"), Ability("Bow", 1))


def seasoned(points=10):
    return replace(growth.finish(fresh()), points=0, hero_points=points)


def raised(hero, name, times):
    for _ in range(times):
        hero = growth.improve(hero, name)
    return hero


def refused(cause):
    return pytest.raises(RingsideError, match=cause)


def test_a_new_hero():
    hero = growth.learn(fresh(), Ability("Track", 1, keyword="Hunter"))
    hero = growth.learn(hero, Ability("Rash", 25, kind=AbilityKind.FLAW))
    assert [each.rating for each in hero.abilities] == [17, 17, 13, 13, 17, 25]
    assert (hero.hero_points, hero.points, growth.picks_left(hero)) == (3, 20, 9)
    assert growth.new_hero("Ann", "Hills", "King", "very rich").ability("Wealth").rating == 50


def test_the_limits_on_a_new_hero():
    hero = raised(fresh(), "Bow", 10)
    with refused("At most 10"):
        growth.improve(hero, "Bow")
    with refused("keyword cannot"):
        growth.improve(hero, "Hunter")
    for number in range(9):
        hero = growth.learn(hero, Ability(f"Skill {number}", 1))
    with refused("chooses 10"):
        growth.learn(hero, Ability("More", 1))
    with refused("no starting points left"):
        raised(raised(hero, "Wealth", 10), "Skill 0", 1)
    assert (growth.take_back(hero, "Bow").points, growth.forget(hero, "Bow").points) == (11, 20)
    with refused("both be called"):
        growth.learn(fresh(), Ability("bow", 1))


def test_improvements_cost_1_3_6_and_10():
    assert [10 - raised(seasoned(), "Bow", n).hero_points for n in (1, 2, 3, 4)] == [1, 3, 6, 10]
    with refused("at most 4"):
        raised(seasoned(99), "Bow", 5)
    with refused("costs 2 hero points, and Ann has 1"):
        raised(seasoned(2), "Bow", 2)
    assert (
        str(growth.history(raised(seasoned(), "Bow", 2), "Bow")) == "Bow 13, Raised lately +2 = 15"
    )


def test_what_else_a_hero_point_buys():
    hero = growth.learn(seasoned(), Ability("Track", 1, keyword="Hunter"))
    hero = growth.learn(hero, Ability("Old Tom", 1, kind=AbilityKind.CONTACT))
    hero = growth.cement(growth.change_role(hero, "Old Tom", AbilityKind.ALLY), "The farm")
    assert (hero.ability("Track").rating, hero.ability("Old Tom").rating) == (18, 13)
    assert (hero.hero_points, hero.cemented) == (6, ("The farm",))
    assert growth.change_role(hero, "Old Tom", AbilityKind.PATRON, waived=True).hero_points == 6


def test_retainers_cost_1_and_share_a_bond():
    hero = followers.recruit(seasoned(), "Al", "Porter", typical_of="Hunter")
    hero = followers.recruit(hero, "Bo", "Guide")
    assert (hero.hero_points, hero.ability("Bo's Guide").rating) == (8, 17)
    assert hero.ability(followers.RETINUE).rating == 17
    assert followers.RETINUE in followers.release(hero, "Al").ability_names
    assert (
        followers.release(followers.release(hero, "Al"), "Bo").ability_names
        == seasoned().ability_names
    )


def test_a_sidekick_costs_3_either_way_and_has_15_points():
    direct = followers.recruit(seasoned(), "Al", "Page", SKILLS)
    assert direct == followers.promote(followers.recruit(seasoned(), "Al", "Page"), "Al", SKILLS)
    assert [each.rating for each in direct.follower("Al").abilities] == [17, 13, 13, 13]
    grown = raised(raised(direct, "Al's Cook", 10), "Al's Ride", 5)
    assert (grown.hero_points, growth.improve(grown, "Al's Sing").hero_points) == (7, 6)
    with refused("one sidekick"):
        followers.recruit(followers.recruit(fresh(), "Al", "Page", SKILLS), "Bo", "Page", SKILLS)


def test_replacing_demoting_and_releasing():
    hero = raised(followers.recruit(seasoned(), "Al", "Page", SKILLS), "Al's Cook", 4)
    hero = replace(hero, followers=(replace(hero.followers[0], wounds=(Wound(Health.DEAD),)),))
    hero = followers.replace_lost(hero, "Al", "Cy")
    assert (hero.hero_points, hero.ability("Cy's Cook").rating) == (6, 17)
    assert followers.replace_lost(followers.demote(hero, "Cy"), "Cy", "Di").hero_points == 6
    ally = followers.release(hero, "Cy", AbilityKind.ALLY)
    assert (ally.followers, ally.abilities[-1]) == ((), Ability("Cy", 13, kind=AbilityKind.ALLY))


def test_a_renamed_bond_still_binds():
    hero = followers.recruit(seasoned(), "Al", "Porter")
    hero = growth.rewrite(hero, followers.RETINUE, Ability("Boss", 13))
    assert followers.release(hero, "Al").ability_names == seasoned().ability_names


@pytest.mark.parametrize("hero", ready_made.heroes(), ids=lambda hero: hero.name)
def test_a_ready_made_hero_uses_exactly_the_starting_allowance(hero):
    chosen = [
        a
        for a in hero.abilities
        if a.kind not in (AbilityKind.KEYWORD, AbilityKind.WEALTH, AbilityKind.FLAW)
    ]
    assert (len(chosen), sum(each.rating - 13 for each in chosen)) == (10, 20)
    assert (max(each.rating for each in chosen) <= 23, hero.hero_points) == (True, 3)
