"""Wounds, healing, time and communities."""

import pytest
from msgspec.structs import replace

from rules.core.errors import IllegalActionError
from rules.heroquest.characters import community, healing, ready_made
from rules.heroquest.characters.character import rated
from rules.heroquest.characters.community import Support
from rules.heroquest.characters.health import (
    Care,
    Health,
    Wound,
    after_an_adventure_of_rest,
    after_days,
)
from rules.heroquest.results import Level
from tests.rules.heroquest.contest.builders import person

MUNDANE, MINOR, MAJOR, TIME = Care


def wounds(names):
    return tuple(Wound(Health[name.upper()]) for name in names.split())


def states(some):
    return " ".join(str(each.health) for each in some)


@pytest.mark.parametrize(
    ("names", "rating"),
    [("hurt hurt", 23), ("impaired", 22), ("impaired impaired", 20), ("hurt impaired", 21),
     ("injured", 12), ("injured injured impaired", 12), ("hurt injured", 11)],
)  # fmt: skip
def test_what_wounds_take_from_5m(names, rating):
    assert rated(person("Ann", 25, wounds=wounds(names)), "Main").value == rating


def test_a_wound_hinders_only_its_scope_and_never_softens_a_flaw():
    ann = person("Ann", wounds=(Wound(Health.HURT, scope=("talk", "Weak", "Clumsy")),))
    assert [rated(ann, name).value for name in ann.ability_names] == [15, 17, 7, 17]


def test_the_resistance_to_healing():
    def of(some, care=MUNDANE):
        return healing.resistance(some, care).value

    assert [of(wounds(n)) for n in ("hurt", "hurt impaired", "injured", "dying")] == [8, 14, 20, 34]
    assert [of((Wound(Health.HURT, ap=ap),)) for ap in (-7, 0)] == [7, 1]
    assert of(wounds("dying"), MINOR) == 14


@pytest.mark.parametrize(
    ("care", "level", "after", "needs"),
    [
        (MUNDANE, 4, "impaired injured", MUNDANE),
        (MUNDANE, 1, "hurt injured dying", MUNDANE),
        (MUNDANE, 0, "hurt impaired injured dying", MINOR),
        (MUNDANE, -3, "hurt impaired injured dying", MINOR),
        (MUNDANE, -4, "hurt impaired injured dead", MAJOR),
        (MINOR, 4, "", None),
        (MINOR, 3, "hurt impaired injured", MUNDANE),
        (MINOR, 0, "hurt impaired injured dying", MAJOR),
        (MINOR, -4, "hurt impaired injured dead", MAJOR),
        (MAJOR, 1, "", None),
        (MAJOR, -1, "hurt impaired injured dying", TIME),
        (MAJOR, -4, "hurt impaired injured dead", TIME),
    ],
)
def test_each_kind_of_healing(care, level, after, needs):
    left = healing.treated(wounds("hurt impaired injured dying"), care, Level(level))
    assert states(left) == after
    assert all(each.needs is needs for each in left)


def test_mundane_healing_steadies_the_injured_and_is_not_tried_twice():
    steadied = healing.treated(wounds("injured"), MUNDANE, Level.MINOR_VICTORY)
    assert healing.report("Ann", wounds("injured"), steadied) == "Ann is still injured, but stable."
    failed = healing.treated(wounds("hurt"), MUNDANE, Level.TIE)
    with pytest.raises(IllegalActionError, match="needs minor magic"):
        healing.resistance(failed, MUNDANE)
    with pytest.raises(IllegalActionError, match="dead cannot"):
        healing.resistance(wounds("dead"), MAJOR)


def test_time():
    some = wounds("hurt impaired hurt injured")
    assert states(after_days(some, 1)) == "impaired hurt injured"
    assert states(after_days(some, 6)) == "impaired injured"
    assert states(after_days(after_days(some, 6), 1)) == "injured"
    assert after_an_adventure_of_rest(some) == ()
    dying = wounds("hurt dying")
    assert after_days(dying, 99) == after_an_adventure_of_rest(dying) == dying


def test_a_community_with_a_total_bonus_of_15():
    assert [community.bonus(each, 15) for each in Support] == [15, 8, 2, 0, 0, -2, -8, -15]
    asked = Support.TOTAL, Support.EXTRAORDINARY, Support.MODERATE
    assert [community.resistance(each, 15).value for each in asked] == [55, 33, 18]


def test_what_a_community_answers():
    assert [str(community.answer(Support.MODERATE, level)).split()[0] for level in Level] == [
        "extraordinary", "moderate", "moderate", "ordinary", "ordinary",
        "limited", "objection", "forbiddance", "condemnation",
    ]  # fmt: skip
    assert community.answer(Support.TOTAL, Level.COMPLETE_VICTORY) is Support.TOTAL


@pytest.mark.parametrize("care", [MUNDANE, MINOR])
@pytest.mark.parametrize("names", ["impaired", "injured", "dying"])
def test_a_healing_that_worked_is_not_repeated_until_the_next_day(care, names):
    after = healing.treated(wounds(names), care, Level.MINOR_VICTORY)
    with pytest.raises(IllegalActionError, match="all that it can today"):
        healing.resistance(after, care)
    assert healing.resistance(after, MAJOR).value
    assert not any(each.tried for each in after_days(after, 1))
    assert healing.treated((*after, *wounds("hurt")), care, Level.MINOR_VICTORY) == after


@pytest.mark.parametrize(
    ("scope", "ratings"),
    [((), [6, 13, 13, 13]), (("wealth",), [13, 6, 13, 13]), (("ties",), [13, 13, 6, 6])],
)
def test_an_injury_spares_wealth_and_ties_unless_it_is_to_them(scope, ratings):
    brenna = replace(ready_made.heroes()[0], wounds=(Wound(Health.INJURED, scope=scope),))
    names = "Brave", "Wealth", "Oakshield Clan", "Leader of retainers"
    assert [rated(brenna, name).value for name in names] == ratings
