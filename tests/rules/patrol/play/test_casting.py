"""What all magic shares: who may cast, durations, the sustained limit, items, users' own spells."""

from fractions import Fraction

import pytest

from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Place
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.setup import piece_of
from rules.patrol.die_sizes import D4, D12
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import Mark
from tests.rules.dungeon.builders import FIRST_DOOR, INSIDE, THREE_ROOMS, Sitting
from tests.rules.patrol.builders import (
    KINDS,
    USUAL,
    at,
    deeds,
    dummy,
    going,
    hero,
    mage,
    pass_turns,
    percy,
    sit,
    wanted,
)


def test_anyone_may_try_an_easy_spell_but_heal_once_a_fight_with_a_d4():
    game = sit([percy()], dummy((20, 3)))
    tries = {name.removeprefix("Try ") for name in deeds(game, "Percy") if name.startswith("Try")}
    easy = "Blink Climb Light Darkness Luck Unlucky Unlock Lock Wall Warn"
    assert tries == set(easy.split())
    assert wanted(game.do("Percy", "Try Unlucky", "Dummy", 2)) == 4
    pass_turns(game.then(1), "Dummy")
    assert "has had a try" in game.refusal("Percy", "Try Unlucky", "Dummy")


def test_an_unlearned_unlock_is_tried_once_for_each_lock():
    chests = at("Chest", (5, 2), locked=True), at("Chest", (5, 4), locked=True)
    game = sit([percy()], *chests).do("Percy", "Try Unlock", (5, 2), 1)
    assert game.refusal("Percy", "Try Unlock", (5, 2))
    assert not game.refusal("Percy", "Try Unlock", (5, 4))


def test_a_d4_mage_cannot_cast_a_hard_spell():
    game = sit([mage("Bolt", mage=D4)], dummy((9, 3)))
    assert game.refusal("Mage", "Cast Bolt", "Dummy") == "Mage would need 6 or more, on a d4."


def test_a_sustained_spell_blocks_casting_and_stopping_is_free():
    game = sit([mage("Light", "Bolt")], dummy((20, 3))).do("Mage", "Cast Light", None, 2, 5)
    pass_turns(game, "Dummy")
    assert "keeping up Light" in game.refusal("Mage", "Cast Bolt", "Dummy")
    assert not game.do("Mage", "Stop Light").refusal("Mage", "Cast Bolt", "Dummy")


@pytest.mark.parametrize(("options", "blocked"), [(USUAL, False), ((), True)])
def test_a_fancy_mage_has_a_die_left_over(options, blocked):
    game = sit([mage("Light", "Shield", mage=D12 + 2)], options=options)
    game.do("Mage", "Cast Light", None, 2, 5)
    assert bool(game.refusal("Mage", "Cast Shield", "Mage")) == blocked


def test_a_fancy_mage_takes_the_best_die_or_casts_with_each():
    game = sit([mage("Bolt", "Shield", mage=D12 + 2)], dummy((20, 3)))
    assert game.odds("Mage", "Cast Bolt", "Dummy")["Fizzles"] == Fraction(5, 12) * Fraction(5, 6)
    game.do("Mage", "Split Mage dice").do("Mage", "Cast Bolt", "Dummy", 6, 3)
    assert "Dagger" not in deeds(game, "Mage")
    assert wanted(game.do("Mage", "Cast Shield", "Mage")) == 6
    assert going(game.then(4, 2)) == "Dummy"


def test_a_duration_counts_the_casters_later_turns():
    game = sit([mage("Light")], dummy((20, 3))).do("Mage", "Cast Light", None, 2, 2)
    pass_turns(game, "Dummy", "Mage", "Dummy")
    assert game["Mage"].sheet.mark("light").turns == 1
    pass_turns(game, "Mage")
    assert not game["Mage"].sheet.marks


def test_out_of_a_fight_a_turn_is_a_room():
    game = sit([mage("Light")], text=THREE_ROOMS).do("Mage", "Cast Light", None, 2, 2)
    game.walk((4, 1)).walk(FIRST_DOOR).walk(INSIDE)
    assert game["Mage"].sheet.mark("light").turns == 1
    assert not game.walk((3, 3))["Mage"].sheet.marks


def test_a_spell_ends_when_its_caster_falls():
    game = sit([mage("Fly", health=1), percy()], dummy((3, 3)))
    game.do("Mage", "Cast Fly", "Percy", 4, 9)
    pass_turns(game, "Percy")
    assert not game.do("Dummy", "Club", "Mage", 8, 5)["Percy"].sheet.marks


def test_bad_luck_cannot_make_a_spell_last_for_ever():
    game = sit([mage("Light")], dummy((9, 3), mage="d12", spells=["Luck d10"]))
    pass_turns(game, "Mage")
    game.do("Dummy", "Cast Unlucky", "Mage", 2, 10)
    game.set("Mage", items=hero("", items=["Potion of Flying"]).sheet.items)
    assert not game.do("Mage", "Use Potion of Flying", None, 3)["Mage"].sheet.marks


@pytest.mark.parametrize("spell", ["Charm", "Sleep"])
def test_a_boss_must_have_its_defense_met_and_falls_for_it_once(spell):
    game = sit([mage(spell)], at("Dragon", (9, 3)), dummy((20, 3)))
    assert game.odds("Mage", f"Cast {spell}", "Dragon")["Works"] == Fraction(5, 12)
    game.do("Mage", f"Cast {spell}", "Dragon", 8, 5)
    while going(game) != "Mage":
        pass_turns(game, going(game))
    assert "twice" in game.do("Mage", f"Stop {spell}").refusal("Mage", f"Cast {spell}", "Dragon")


def test_a_turned_boss_only_loses_a_turn():
    game = sit([mage("Turn")], at("Vampire", (9, 3))).do("Mage", "Cast Turn", "Vampire", 4, 3)
    assert (game["Vampire"].gone, going(game)) == ("", "Mage")


def test_a_scroll_needs_no_mage_roll_and_is_used_up():
    game = sit([hero("Al", items=["Scroll of Fireball"])], dummy((20, 3)))
    game.do("Al", "Use Scroll of Fireball", "Dummy", 12)
    assert (game["Dummy"].sheet.health, game["Al"].sheet.items) == (8, ())


def test_a_wand_runs_out_until_the_next_adventure():
    game = sit([hero("Al", items=["Wand of Lightning"])], dummy((20, 3)))
    for _ in range(3):
        pass_turns(game.do("Al", "Use Wand of Lightning", "Dummy", 1), "Dummy")
    assert "spent" in game.refusal("Al", "Use Wand of Lightning", "Dummy")
    rested = game["Al"].copy()
    RULES.ready_for_next_adventure(rested)
    assert rested.sheet.items[0].used == 0


def test_a_cloak_ties_up_no_mage_die():
    game = sit([mage("Light", items=["Cloak of Invisibility"])])
    game.do("Mage", "Use Cloak of Invisibility", None, 3)
    assert game["Mage"].sheet.mark("invisibility")
    assert not game.refusal("Mage", "Cast Light")


def own(**keys):
    return library.kind_from({"kind": "spell", "name": "Frost"} | keys, RULES)


def test_a_users_spell_joins_two_effects_with_one_roll():
    frost = own(difficulty="hard", effects="bolt, slow")
    game = sit([mage("Frost")], dummy((9, 3)), kinds=[frost]).do(
        "Mage", "Cast Frost", "Dummy", 6, 4
    )
    assert (game["Dummy"].sheet.health, game["Dummy"].sheet.mark("slow").turns) == (16, 4)
    assert "magic arrow" in RULES.card(piece_of(RULES, frost)).text[0]


def test_the_director_rules_on_a_spell_of_words():
    frost = own(difficulty=4, text="The floor turns to ice.")
    game = sit([mage("Frost")], kinds=[frost], refereed=True).do("Mage", "Cast Frost", None, 4, 7)
    question = game.game.question(game.state)
    assert question.seat == 1
    assert "roll of 7: “The floor turns to ice.”" in question.text
    assert "does nothing" in game.then("Nothing happens").log


def test_a_spell_whose_file_is_missing_is_reported():
    assert 'unknown spell "Lightnin"; did you mean "Lightning"?' in sit([mage("Lightnin")]).log


@pytest.mark.parametrize("spell", [kind.name for kind in of_role(KINDS, "spell")])
def test_every_spell_can_be_cast_with_no_map(spell):
    game = Sitting(RULES, [mage(spell, health=9), percy()], options=USUAL).begin()
    game.act(Place("Skeleton", (9, 4)))
    game.set("Skeleton", marks=(Mark("shield", "Shield", game["Skeleton"].id, amount=1),))
    casts = [a for a in game.game.actions(game.state) if a.deed == f"cast:{spell}"]
    game.act(casts[0], 12)
    while game.state.pending:
        question = game.game.question(game.state)
        game.then(question.choices[0].label if question else 4)
    assert game["Mage"].tally["spells-cast"] == 1


def test_with_no_map_a_wall_shelters_one_friend():
    game = Sitting(RULES, [mage("Wall")], options=USUAL).begin().act(Place("Goblin", (9, 4)))
    game.do("Mage", "Cast Wall", "Mage", 2, 3)
    assert game.refusal("Goblin", "Axe", "Mage") == "A magic wall is in the way."


def test_an_ally_conjured_before_a_fight_gets_its_one_turn():
    game = sit([mage("Conjure")], dummy((9, 3)), text=THREE_ROOMS).walk(FIRST_DOOR)
    game.do("Mage", "Cast Conjure", None, 6, 1).do("Mage", "Thrown knife", "Dummy", 1)
    assert going(game) == "Conjured Spirit"


def test_a_charmed_monster_shares_its_coins_and_spoils_a_rest():
    game = sit([mage("Charm", health=5)], dummy((9, 3))).do("Mage", "Cast Charm", "Dummy", 4, 5)
    assert (game["Mage"].sheet.coins, game.world.fight) == (20, None)
    assert "Dummy so near" in game.refusal("Mage", "Quick break")
