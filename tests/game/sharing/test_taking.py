from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cad.figures.monsters import look_of
from game.games import TOOLS
from game.sharing.taking import profile_of, taken_to
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.core.profile import Knack, Profile
from rules.core.text import MAX_NAME
from rules.core.user_files.monster_library import with_changes
from rules.dungeon.bots.trials import trial
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.play.setup import piece_of
from rules.games import DUNGEON_GAMES, GAMES
from rules.heroquest.characters import growth
from rules.heroquest.dungeon.profiles import new_hero
from rules.mayhem.faces import read_face
from rules.mayhem.lab.profiles import request_for
from rules.mayhem.lab.styles import STYLES
from rules.mayhem.monster import Monster
from rules.patrol.campaign.heroes import advice, draft_of, objection
from tests.game.sharing.things import drawn_look, shipped

each_dungeon_game = pytest.mark.parametrize("game", DUNGEON_GAMES)
MOVES = ["", "Toast Cannon", "Bow", "Hide", "Mighty", "Wealth", "d6", "Roll 2 d", "É" * MAX_NAME]
profiles = st.builds(
    lambda power, knacks, move: Profile.of("Gus", power, dict.fromkeys(knacks, True), move),
    st.floats(0, 1),
    st.sets(st.sampled_from(Knack)),
    st.sampled_from(MOVES),
)
# What each game's monsters have a rule for.
KEPT = {
    "heroes": {Knack.BOSS},
    "polyhedragon": {
        Knack.BOSS,
        Knack.SHOOTS,
        Knack.CASTS,
        Knack.SLOW,
        Knack.ARMOURED,
        Knack.FLIES,
    },
    "patrol": {Knack.BOSS, Knack.SHOOTS, Knack.CASTS, Knack.FLIES, Knack.UNDEAD, Knack.MENDS},
    "heroquest": {Knack.BOSS, Knack.SLOW},
}


def through_its_file(game, role, traits):
    monsters = GAMES[game].library
    return monsters.from_data(monsters.data(Kind("Gus", role, traits=traits)), "gus.toml")


@each_dungeon_game
@given(profiles)
def test_any_profile_makes_a_foe_that_keeps_what_the_game_has_a_rule_for(game, profile):
    foe = through_its_file(game, "monster", DUNGEON_GAMES[game].foe_traits(profile))
    assert profile_of(game, foe).knacks & KEPT[game] == profile.knacks & KEPT[game]


@each_dungeon_game
@given(st.floats(0.1, 0.6), st.sets(st.sampled_from(list(Knack)[1:]), max_size=2))
@settings(max_examples=20)
def test_a_mightier_monster_arrives_mightier(game, power, knacks):
    profile = Profile("Gus", power, frozenset(knacks))
    weaker, stronger = (
        profile_of(game, Kind("Gus", traits=DUNGEON_GAMES[game].foe_traits(each))).power
        for each in (profile, replace(profile, power=power + 0.3))
    )
    assert weaker < stronger


@given(profiles)
def test_any_profile_makes_a_legal_hero_and_a_request_for_a_wrestler(profile):
    heroes = {
        g: through_its_file(g, "hero", r.hero_traits(profile)) for g, r in DUNGEON_GAMES.items()
    }
    draft, kinds = draft_of(heroes["patrol"]), library.shipped(DUNGEON_GAMES["patrol"])
    assert (objection(draft, kinds), advice(draft, kinds)) == ("", [])
    # The rulebook's allowance: ten abilities at 13, and 20 points, at most 10 of them on one.
    sheet = piece_of(DUNGEON_GAMES["heroquest"], heroes["heroquest"]).sheet
    added = [each.rating - 13 for each in sheet.character.abilities if each.kind.name == "SKILL"]
    assert (len(added), sum(added), min(added), max(added)) == (10, 20, 0, 10)
    assert growth.picks_left(new_hero(profile)) == 0
    request = request_for(profile, {"body": "blob"})
    assert request.power == (0.75 if profile.has(Knack.BOSS) else 0.5)
    assert not profile.has(Knack.SHOOTS) or STYLES[request.style].ranged_faces[0] > 3


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_creature_keeps_its_name_flavour_and_body(game):
    dice = Dice(game)
    for monster in GAMES[game].library.shipped():
        if monster.role in ("monster", "hero"):
            to = dice.pick([each for each in DUNGEON_GAMES if each != game])
            made = taken_to(game, monster, to, dice.pick(["foe", "hero"])).arrival.subject
            shown = with_changes(monster, look=dict(TOOLS[game].card_look(monster)))
            assert (made.name, look_of(made).words()) == (monster.name, look_of(shown).words())
            flavor, _, move = made.flavor.partition(" Best move: ")
            assert flavor == (monster.flavor or flavor) != ""
            assert move.startswith(profile_of(game, monster).best_move) or not move


def _wolf():
    faces = (*[read_face("1 DAM")] * 5, read_face("MEGA ICE BLAST: 9 DAM"))
    look = {"like": "wolf", "wings": "bat"}
    return Monster("Fang", 8, 4, faces, (read_face("-"),) * 6, "Howls.", look=look)


@each_dungeon_game
@pytest.mark.parametrize("side", ["foe", "hero"])
def test_its_best_move_is_named_once_on_its_new_card(game, side):
    made = taken_to("mayhem", _wolf(), game, side).arrival.subject
    named = "mega ice blast" in str(made.traits).lower(), "MEGA ICE BLAST" in made.flavor
    assert sum(named) == 1


def test_a_full_flavour_is_not_cut_for_the_best_move():
    wolf = replace(_wolf(), flavor="Grr! " * 39 + "Grrr!")
    assert taken_to("mayhem", wolf, "heroes", "foe").arrival.subject.flavor == wolf.flavor


def test_only_the_knacks_that_a_game_keeps_are_told():
    def told(game, side):
        return taken_to("mayhem", _wolf(), game, side).kept_knacks()

    assert told("heroes", "hero") == "It is quick, so it fights as an Elf."
    assert "quick" not in told("heroes", "foe") + told("polyhedragon", "foe")
    assert "quick" in told("patrol", "foe")
    assert "flies" in told("polyhedragon", "foe")


@each_dungeon_game
def test_a_drawn_wrestler_fights_on_either_side(game):
    rules, look = DUNGEON_GAMES[game], drawn_look()
    stock, gus = library.shipped(rules), replace(shipped("mayhem", "Bolt Bucket"), look=look)
    foe, hero = (taken_to("mayhem", gus, game, side).arrival.subject for side in ("foe", "hero"))
    assert foe.look["file"] == hero.look["file"] == look["file"]
    party = piece_of(rules, hero), *(piece_of(rules, each) for each in of_role(stock, "hero")[2:4])
    assert any(trial(rules, stock, party, foe, Dice(seed)).won for seed in range(4))


def test_a_tough_slow_brute_stays_one_in_the_ring(small_field):
    mummy = shipped("patrol", "Mummy")
    newcomer = taken_to("patrol", mummy, "mayhem", "foe")
    wrestler = newcomer.arrival.subject
    assert newcomer.on_target
    assert (wrestler.move, wrestler.health, wrestler.flavor) == (2, 10, mummy.flavor)
    assert look_of(wrestler).words() == look_of(mummy).words()
    assert "Fists" in [face.name for face in wrestler.offense]


def test_scenery_does_not_wrestle():
    with pytest.raises(RingsideError, match="cannot wrestle"):
        taken_to("heroquest", shipped("heroquest", "Sealed Door"), "mayhem", "foe")
