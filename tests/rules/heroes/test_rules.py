"""Heroes and Monsters, rule by rule, with chosen dice."""

from fractions import Fraction

import pytest

from rules.core.dice import Dice
from rules.core.errors import IllegalActionError, RingsideError
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Do, Tick
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.dungeon.model.events import Spoke
from rules.dungeon.saves.party import survivors
from rules.heroes.fighting import duel_chance
from rules.heroes.ruleset import RULES
from rules.heroes.sheet import die, level
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, Sitting, adventure_of

LIZARD, GOBLIN = "Lizard Man", "Rock-Throwing Goblin"


def monster(skill, kind=LIZARD, **traits):
    return Thing(kind, traits={"skill": skill, **traits})


def at_the_door(heroes, *things, options=(), **more):
    sitting = Sitting(RULES, heroes, adventure_of(RULES, *things, **more), options)
    return sitting.begin("Yes").walk(FIRST_DOOR)


def fighting(heroes, *things, **more):
    return at_the_door(heroes, *things, **more).walk(INSIDE, 1)


def speech(sitting):
    return [event.words for event in sitting.events if isinstance(event, Spoke)]


def test_the_skill_chart():
    dice = [4, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12, *[20] * 9]
    assert [die(skill) for skill in range(1, 21)] == dice
    assert [level(skill) for skill in (1, 2, 3, 4, 13, 19)] == [-2, -1, 0, 1, 10, 16]


def test_saying_no_in_the_tavern_is_an_ending_that_everyone_survives():
    sitting = Sitting(RULES, ["Warrior"], adventure_of(RULES)).begin("No")
    outcome = sitting.game.outcome(sitting.state)
    assert (outcome.ending, outcome.winners) == ("declined", ())
    assert [hero.name for hero in survivors(sitting.world_view)] == ["Warrior"]


def test_all_four_types_start_alike_and_the_elf_declares_for_each_adventure():
    types = ["Warrior", "Priest", "Magician", "Elf"]
    sitting = Sitting(RULES, types, adventure_of(RULES)).begin("Yes")
    assert sitting.game.prompt(sitting.state).startswith("Elf: ")
    sitting.then("Magician")
    assert [sitting[name].sheet.skill for name in types] == [4] * 4
    assert "This time: a Magician." in RULES.summary(sitting.world_view, sitting["Elf"]).facts
    assert "no sharp weapon" in RULES.summary(sitting.world_view, sitting["Priest"]).facts[0]
    assert survivors(sitting.world_view)[3].sheet.acts_as == ""


@pytest.mark.parametrize(
    ("ours", "theirs", "skill", "fate"), [(5, 4, 5, "slain"), (4, 4, 5, "slain"), (4, 5, 3, "")]
)
def test_the_higher_roll_wins_and_a_tie_goes_to_the_hero(ours, theirs, skill, fate):
    sitting = fighting(["Warrior"], monster(6)).do("Warrior", "Fight", LIZARD, ours, theirs)
    assert (sitting["Warrior"].sheet.skill, sitting[LIZARD].gone) == (skill, fate)
    assert sitting[LIZARD].sheet.skill == 6


def test_a_wound_shrinks_the_die_at_once_and_the_fourth_kills():
    sitting = fighting(["Warrior"], monster(15))
    sides = []
    for _ in range(4):
        sides.append(sitting.game.roll(sitting.do("Warrior", "Fight", LIZARD).state).sides)
        sitting.then(1, 20)
    assert sides == [6, 4, 4, 4]
    assert (sitting["Warrior"].gone, sitting.world.ending) == ("died", "defeat")


def test_as_written_a_fight_is_fought_out():
    sitting = fighting(["Warrior", "Priest"], monster(6))
    for _ in range(2):
        with pytest.raises(IllegalActionError, match="cannot do that"):
            sitting.act(Do(1, "retreat"))
        with pytest.raises(IllegalActionError, match=r"see it through\.$"):
            sitting.walk(FIRST_DOOR)
        sitting.do("Warrior", "Fight", LIZARD, 1, 2)


def test_as_written_a_party_may_leave_a_fight_in_which_no_blow_can_be_struck():
    text = """
        ###########
        #1<+2.::..#
        ###########
    """
    foe = Thing(LIZARD, at=(9, 1), traits={"skill": 6})
    sitting = Sitting(RULES, ["Warrior"], adventure_of(RULES, foe, text=text)).begin("Yes")
    sitting.walk((3, 1)).walk((4, 1), 1)
    assert "reach" in sitting.refusal("Warrior", "Fight", LIZARD)
    assert sitting.do("Warrior", "Retreat").world.fight is None


def test_as_written_the_dungeon_guy_advises_no_retreat():
    def advice(*options):
        sitting = fighting(["Warrior"], monster(15), options=["nagging", *options])
        return speech(sitting.act(Tick(45)))[0]

    assert "Retreat" in advice("retreat")
    assert "Retreat" not in advice()


def test_fights_go_one_at_a_time_until_one_dies_or_the_party_retreats():
    sitting = fighting(["Warrior", "Priest"], monster(6), monster(3, GOBLIN), options=["retreat"])
    assert not sitting.refusal("Priest", "Fight", LIZARD)
    sitting.do("Warrior", "Fight", LIZARD, 1, 2)
    assert sitting.refusal("Priest", "Fight", GOBLIN).startswith("One at a time")
    assert sitting.refusal("Warrior", "Fight", GOBLIN).startswith("One at a time")
    sitting.do("Priest", "Retreat").walk(INSIDE, 6)
    sitting.do("Priest", "Fight", GOBLIN, 2, 1).do("Warrior", "Fight", LIZARD, 4, 1)
    assert [sitting[name].sheet.skill for name in ("Warrior", "Priest")] == [4, 5]
    assert sitting.world.fight is None


def test_the_odds_of_an_exchange():
    sitting = fighting(["Warrior"], monster(6))
    # A d6 matches or beats a d8 in 1 + 2 + … + 6 of 48 ways.
    assert sitting.odds("Warrior", "Fight", LIZARD) == {
        "Slays it": Fraction(21, 48),
        "Loses 1 SKILL": Fraction(27, 48),
    }
    assert set(sitting.set("Warrior", skill=1).odds("Warrior", "Fight", LIZARD)) == {
        "Slays it",
        "Dies",
    }
    assert duel_chance(2, 1) == 1 - Fraction(6, 16) ** 2


def test_a_monster_with_no_skill_rolls_a_d12_when_it_is_seen():
    sitting = at_the_door(["Warrior"], Thing(LIZARD))
    roll = sitting.game.roll(sitting.state)
    assert (roll.seat, roll.sides) == (1, 12)
    assert sitting.then(11)[LIZARD].sheet.skill == 11


def test_the_slayer_takes_a_monsters_coins():
    sitting = fighting(["Warrior", "Priest"], monster(1, coins=2)).do(
        "Priest", "Fight", LIZARD, 6, 1
    )
    assert (sitting["Priest"].sheet.skill, sitting["Warrior"].sheet.skill) == (7, 4)
    assert sitting["Priest"].tally == {"monsters-slain": 1, "gold-coins": 2}


@pytest.mark.parametrize(
    ("answers", "skills"),
    [
        (["Share them out"], [6, 6]),
        (["All to Warrior"], [9, 3]),
        (["Hand them out one by one", "Priest", "Warrior", "Warrior", "Warrior"], [8, 4]),
    ],
)
def test_the_party_divides_loose_coins(answers, skills):
    gold = Thing("Gold Coins", at=(9, 3), traits={"coins": 4})
    sitting = (
        at_the_door(["Warrior", "Priest"], gold).set("Warrior", skill=5).set("Priest", skill=3)
    )
    sitting.walk((9, 3), *answers)
    assert [sitting[name].sheet.skill for name in ("Warrior", "Priest")] == skills


def test_skill_20_retires_at_once_and_spare_coins_go_to_the_others():
    gold = Thing("Gold Coins", at=(9, 3), traits={"coins": 5})
    sitting = at_the_door(["Warrior", "Priest"], gold).set("Warrior", skill=18)
    sitting.walk((9, 3), "All to Warrior")
    assert (sitting["Warrior"].gone, sitting["Priest"].sheet.skill) == ("became a god", 7)
    assert not sitting.world.ending
    assert [hero.name for hero in survivors(sitting.world_view)] == ["Priest"]


def test_the_last_hero_to_ascend_ends_it_in_godhood():
    sitting = fighting(["Warrior"], monster(1), monster(1, GOBLIN)).set("Warrior", skill=19)
    assert sitting.do("Warrior", "Fight", LIZARD, 20, 1).world.ending == "godhood"


@pytest.mark.parametrize(
    ("options", "party"), [(["newcomers"], ["Warrior II", "Priest"]), ([], ["Priest"])]
)
def test_a_newcomer_arrives_at_the_next_room(options, party):
    sitting = fighting(["Warrior", "Priest"], monster(1), options=options).set("Warrior", skill=1)
    sitting.do("Warrior", "Fight", LIZARD, 1, 2).do("Priest", "Fight", LIZARD, 6, 1)
    assert [hero.name for hero in sitting.world_view.heroes()] == ["Priest"]
    heroes = sitting.walk((16, 3)).world_view.heroes()
    assert [hero.name for hero in heroes] == party
    assert (heroes[0].seat, heroes[0].sheet.skill) == ((0, 4) if options else (1, 5))


@pytest.mark.parametrize(
    ("lost", "friend", "heir"),
    [
        ("Warrior 2", "Warrior", "Warrior III"),
        ("Warrior", "Warrior 2", "Warrior III"),
        ("Henry VIII", "Anne", "Henry IX"),
        ("Pius X", "Anne", "Pius 11"),
        ("R2 D2", "Anne", "R2 D2 II"),
        ("7", "Anne", "7 II"),
        ("W" * 40, "Anne", "W" * 35 + " II"),
    ],
)
def test_an_heir_takes_the_familys_next_numeral(lost, friend, heir):
    sitting = fighting(["Warrior", "Priest"], monster(1), options=["newcomers"])
    sitting.set("Warrior", skill=1)
    sitting.world.pieces[0].name, sitting.world.pieces[1].name = lost, friend
    sitting.do(lost, "Fight", LIZARD, 1, 2).do(friend, "Fight", LIZARD, 6, 1)
    assert [hero.name for hero in sitting.walk((16, 3)).world_view.heroes()] == [heir, friend]


def test_whoever_falls_in_the_last_fight_has_a_newcomer_for_the_next_adventure():
    adventure = adventure_of(RULES, monster(1), goal=Goal("defeat", LIZARD))
    sitting = Sitting(RULES, ["Elf", "Priest"], adventure, ["newcomers"]).begin("Yes", "Warrior")
    sitting.walk(FIRST_DOOR).walk(INSIDE, 1).set("Elf", skill=1).do("Elf", "Fight", LIZARD, 1, 2)
    assert "Elf II is on the way" in sitting.log
    assert sitting.do("Priest", "Fight", LIZARD, 6, 1).world.won
    assert [hero.name for hero in survivors(sitting.world_view)] == ["Elf II", "Priest"]


@pytest.mark.parametrize(("rolled", "skill"), [(3, 3), (4, 4)])
def test_a_trap_fires_once_on_the_leader_and_four_avoids_it(rolled, skill):
    sitting = at_the_door(["Warrior", "Priest"], Thing("Hidden Pit", at=(9, 3)))
    sitting.walk(INSIDE).do("Warrior", "Search").do("Priest", "Take the lead").walk((8, 3))
    assert not sitting["Hidden Pit"].known
    sitting.walk((12, 3), rolled)
    assert (sitting["Priest"].sheet.skill, sitting["Warrior"].sheet.skill) == (skill, 4)
    assert sitting["Hidden Pit"].gone


def with_power(name, *things):
    sitting = Sitting(
        RULES,
        ["Warrior"],
        adventure_of(RULES, *things, rooms={1: Room(things=(Thing(name, at=(4, 3)),))}),
    )
    return sitting.begin("Yes").walk((4, 3)).walk(FIRST_DOOR)


def test_the_hammer_kills_with_no_roll_for_sixty_seconds_and_still_gives_skill():
    sitting = with_power("Mystic Hammer", monster(19), monster(19, GOBLIN)).walk(INSIDE, 1)
    assert RULES.timing(sitting.world_view) == 1
    sitting.act(Tick(59)).do("Warrior", "Fight", LIZARD)
    assert (sitting[LIZARD].gone, sitting["Warrior"].sheet.skill) == ("slain", 5)
    sitting.act(Tick(1))
    assert RULES.timing(sitting.world_view) is None
    assert sitting.game.roll(sitting.do("Warrior", "Fight", GOBLIN).state)


def test_doubling_doubles_the_rolled_number_in_fights_and_against_traps():
    sitting = with_power("Doubling Star", monster(8), Thing("Hidden Pit", at=INSIDE))
    sitting.walk(INSIDE, 2, 1).do("Warrior", "Fight", LIZARD, 5, 10)
    assert sitting["Warrior"].sheet.skill == 5


def test_time_that_passes_during_a_roll_counts_when_it_is_done():
    sitting = with_power("Doubling Star", monster(8)).walk(INSIDE, 1).do("Warrior", "Fight", LIZARD)
    sitting.act(Tick(60), 5, 10)
    assert (sitting[LIZARD].gone, sitting["Warrior"].sheet.doubling) == ("slain", 0)


def test_trap_sense_shows_traps_and_the_party_walks_round_them():
    sitting = with_power("Lens of Trap Sense", Thing("Hidden Pit", at=(9, 3)))
    assert sitting["Hidden Pit"].known
    sitting.act(Tick(60)).walk((12, 3))
    assert (sitting["Warrior"].at, sitting["Hidden Pit"].gone) == ((12, 3), "")


def test_the_dungeon_guy_nags_a_party_that_dawdles_and_then_gives_up():
    sitting = at_the_door(["Warrior"], options=["nagging"])
    assert not speech(sitting.act(Tick(30)).walk(INSIDE).act(Tick(30)))
    nags = [speech(sitting.act(Tick(seconds))) for seconds in (15, 45, 45, 45)]
    assert [len(each) for each in nags] == [1, 1, 1, 0]
    assert len({each[0] for each in nags[:3]}) == 3
    assert RULES.timing(sitting.world_view) is None
    assert not speech(at_the_door(["Warrior"]).act(Tick(100)))


def test_with_no_map_a_monster_is_rolled_and_fought_where_it_stands():
    sitting = Sitting(RULES, ["Warrior"]).begin().do("Warrior", "Roll a monster", None, 7, 1)
    [foe] = sitting.world_view.fighters()
    assert foe.sheet.skill == 7
    assert sitting.do("Warrior", "Fight", foe.name, 6, 6).world.fight is None
    with pytest.raises(IllegalActionError, match="no map"):
        sitting.walk((5, 5))


@pytest.mark.parametrize("skill", [0, 20, "six"])
def test_a_monsters_skill_is_from_1_to_19(skill):
    with pytest.raises(RingsideError, match="skill: must be a whole number from 1 to 19"):
        library.kind_from({"name": "Odd", "skill": skill}, RULES)


def test_new_monsters_have_a_d12_of_skill_unless_made_weaker_or_stronger():
    def skills(power):
        return {RULES.invent(Dice(seed), None, power).traits["skill"] for seed in range(200)}

    assert skills(0.5) == set(range(1, 13))
    assert (max(skills(0.1)), min(skills(0.9)), max(skills(0.9))) == (2, 11, 19)
