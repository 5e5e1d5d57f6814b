from dataclasses import replace
from statistics import fmean

import pytest

from rules.mayhem.deck import shipped
from rules.mayhem.faces import Face, read_face
from rules.mayhem.lab.balance import balance, with_new_moves_named
from rules.mayhem.lab.edits import changes
from rules.mayhem.lab.ways import ways
from rules.mayhem.solver.solution import odds
from tests.rules.mayhem.builders import plain


@pytest.fixture
def fair(small_field):
    return balance([small_field[1]])[0].monster


def with_chomp(monster):
    offense = (*monster.offense[:5], read_face("Chomp: 9 DAM"))
    return replace(monster, offense=offense)


def test_each_way_is_fair_and_different_and_leaves_what_is_locked(small_field, fair):
    found = list(ways(with_chomp(fair), locked={"offense 6"}))
    assert 2 <= len(found) <= 3
    assert len({way.title for way in found}) == len(found)
    for way in found:
        assert way.new.offense[5] == read_face("Chomp: 9 DAM")
        assert 0.45 <= fmean(odds(way.new, each).score for each in small_field) <= 0.55


def test_two_things_raised_are_mended_by_changing_no_more_than_two():
    bolt = shipped()[0]
    unfair = replace(bolt, health=bolt.health + 4, offense=(*bolt.offense[:5], Face(ranged=9)))
    [verdict] = balance([unfair])
    assert verdict.faults == ()
    assert 1 <= len(changes(unfair, verdict.monster)) <= 2


def test_with_all_locked_the_one_way_is_no_change_and_no_claim_of_fairness(fair):
    unfair = replace(fair, health=fair.health + 8)
    [way] = ways(unfair, locked={"health", "move", "offense", "defense"})
    assert way.new == unfair
    assert way.rating.faults()[0].startswith("too strong")


def test_a_blank_face_that_gains_a_number_is_named_as_the_others_are():
    bare = plain()
    assert bare.defense[0] == Face()
    named = with_chomp(bare)
    for old, is_named in ((bare, False), (named, True)):
        new = replace(old, defense=(Face(defense=1), *old.defense[1:]))
        result = with_new_moves_named(old, new)
        assert (result.defense[0].defense, bool(result.defense[0].name)) == (1, is_named)
        assert (result.offense, result.defense[1:]) == (old.offense, old.defense[1:])


def test_a_huge_blow_can_be_paid_for_with_health_alone_if_matches_may_be_quick(small_field, fair):
    way = next(ways(with_chomp(fair), locked={"offense 6"}))
    assert (way.title, list(way.changes), way.even) == ("Less Health", ["health"], True)
    assert list(way.rating.shortfalls()) == ["quick"]
