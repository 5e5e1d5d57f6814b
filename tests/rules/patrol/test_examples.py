"""The rulebook's worked examples, with its own dice."""

from fractions import Fraction

import pytest

from rules.core.errors import IllegalActionError
from rules.dungeon.model.adventure import Room
from rules.patrol.campaign import town
from rules.patrol.campaign.heroes import HeroDraft
from rules.patrol.die_sizes import D4, D8, D12, written
from rules.patrol.sheet import TALENTS
from tests.rules.dungeon.builders import FIRST_DOOR, THREE_ROOMS
from tests.rules.patrol.builders import KINDS, at, going, hermione, make_hero, percy, sit, wanted


def talents(hero):
    return [written(hero.sheet.talent(talent)) for talent in TALENTS]


def offer(heroes, label):
    return next(o for o in town.training(heroes, 0, KINDS) if o.label.startswith(label))


def test_hermione_and_percy_are_made():
    witch, warrior = hermione(), percy()
    assert talents(witch) == ["d4", "d8", "d12"]
    assert {(s.name, s.die) for s in witch.sheet.skills} == {("Shield", "d6"), ("Lightning", "d10")}
    assert talents(warrior) == ["d12", "d8", "d4"]
    assert {(s.name, s.die) for s in warrior.sheet.skills} == {("sword", "d10"), ("bow", "d6")}
    for hero in (witch, warrior):
        assert (hero.sheet.health, hero.sheet.defense, hero.sheet.coins) == (15, 4, 15)


def test_merry_the_halfling():
    draft = HeroDraft("Merry", race="halfling", talents=(D12, D8, D4), skills=percy().sheet.skills)
    assert talents(make_hero(draft)) == ["d10", "d10", "d4"]


def test_percy_hits_the_goblin_and_it_misses_him():
    game = sit([percy()], at("Goblin", (3, 3)))
    assert game.odds("Percy", "Sword", "Goblin") == {
        "Hit": Fraction(11, 12),
        "Miss": Fraction(1, 12),
    }
    game.do("Percy", "Sword", "Goblin")
    for sides, rolled in ((12, 7), (10, 5), (4, 2)):
        assert wanted(game) == sides
        game.then(rolled)
    assert game["Goblin"].sheet.health == 5
    assert wanted(game.do("Goblin", "Axe", "Percy")) == 6
    game.then(3)
    assert (game["Percy"].sheet.health, going(game)) == (15, "Percy")


def test_hermione_sneaks_past_a_sleepy_giant_on_a_2():
    game = sit([hermione()], at("Giant", (9, 3), asleep=True), text=THREE_ROOMS)
    game.walk(FIRST_DOOR)
    assert game.odds("Hermione", "Sneak past", "Giant")["Unnoticed"] == Fraction(7, 8)
    assert wanted(game.do("Hermione", "Sneak past", "Giant")) == 8
    game.then(2).walk((15, 3))
    assert game["Hermione"].at == (15, 3)
    assert not game.world.fight


def test_percy_misses_the_spider_at_long_range():
    game = sit([percy()], at("Giant Spider", (17, 3)))
    assert wanted(game.do("Percy", "Bow", "Giant Spider")) == 4
    game.then(2)
    assert (game["Giant Spider"].sheet.health, going(game)) == (12, "Giant Spider")


@pytest.mark.parametrize(("rolled", "door"), [(1, "locked"), (2, "open")])
def test_hermione_unlocks_a_door_on_a_2(rolled, door):
    game = sit([hermione()], text=THREE_ROOMS.replace("<..+", "<..L"), rooms={2: Room()})
    assert wanted(game.do("Hermione", "Try Unlock", FIRST_DOOR)) == 12
    assert game.then(rolled).world.doors[FIRST_DOOR] == door


def test_hermione_spends_her_67_coins():
    witch = hermione()
    witch.sheet.coins = 67
    (hardier,) = town.accept(offer([witch], "Health"))
    assert (hardier.sheet.health, hardier.sheet.most_health, hardier.sheet.coins) == (16, 16, 17)
    with pytest.raises(IllegalActionError, match="costs 100 coins, and Hermione has 67"):
        town.accept(offer([witch], "Lightning"))
    witch.sheet.coins += 33
    (wiser,) = town.accept(offer([witch], "Lightning"))
    assert (wiser.sheet.skills[0].name, wiser.sheet.skills[0].die) == ("Lightning", "d12")
    assert wiser.sheet.coins == 0


def test_percy_pays_200_for_a_d12_and_a_d4():
    warrior = percy()
    warrior.sheet.coins = 200
    (stronger,) = town.accept(offer([warrior], "Warrior"))
    assert (talents(stronger)[0], stronger.sheet.coins) == ("d12+d4", 0)
