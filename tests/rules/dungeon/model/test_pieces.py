"""Resting pieces and kept doors save work, and change nothing else."""

import copy
import pickle

import pytest
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.delve.game import Delve
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Remove, SetDoor
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.state import State
from rules.dungeon.play.play import Play
from rules.dungeon.play.setup import Setup
from rules.games import DUNGEON_GAMES
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import FIRST_DOOR, Sitting, adventure_of
from tests.rules.dungeon.meddling import meddled


def all_active(state):
    pending = state.pending and replace(state.pending, before=state.pending.before.copy())
    return State(state.world.copy(), pending)


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=DUNGEON_GAMES)
def test_a_game_plays_alike_whether_or_not_pieces_rest(rules):
    dice, kinds = Dice("rest"), library.shipped(rules)
    party = sample_party(rules, kinds, dice, 3)
    game = Delve(Setup(rules, generate(rules, kinds, 0, 8), party, kinds, refereed=True))
    rested = 0
    for state in meddled(game, dice, 120):
        if (seat := game.actor(state)) is None:
            break
        plain, roll = all_active(state), game.roll(state)
        action = dice.roll(roll.sides) if roll else Bot(game).decide(game.view(state, seat))
        assert roll or action == Bot(game).decide(game.view(plain, seat))
        assert game.apply(state, action) == game.apply(plain, action)
        assert state == plain
        rested += len(game.world_view(state).active()) < len(game.world_view(plain).active())
    assert rested > 20


@pytest.fixture
def sitting():
    lizards = (Thing("Lizard Man", at=(x, 3), traits={"skill": 1}) for x in (12, 13))
    adventure = adventure_of(RULES, *lizards)
    return Sitting(RULES, ["Warrior"], adventure, refereed=True).begin("Yes")


def test_an_action_copies_no_piece_that_it_has_nothing_to_do_with(sitting):
    before = sitting.world.pieces
    after = sitting.walk((4, 4)).act(Remove(2)).world.pieces
    assert [after[number] is before[number] for number in range(3)] == [False, True, False]


@pytest.mark.parametrize(
    "find",
    [
        lambda play: play[1],
        lambda play: play.at((12, 3))[0],
        lambda play: play.monsters()[0],
        lambda play: play.near((8, 1), 1)[1],
        lambda play: play.world.pieces.get(1),
        lambda play: dict(play.world.pieces.items())[1],
    ],
)
def test_however_a_rule_finds_a_resting_piece_it_changes_only_its_own_copy(sitting, find):
    play = Play(sitting.game.setup, sitting.world)
    find(play).at = (9, 1)
    after = sitting.game.world_view(State(play.finish()))
    assert ([piece.id for piece in after.at((9, 1))], after.at((12, 3))) == ([1], [])
    assert [piece.id for piece in sitting.world_view.at((12, 3))] == [1]


def test_the_closed_doors_follow_each_change_and_survive_a_copy(sitting):
    for door, closed in [("open", {(16, 3)}), ("locked", {FIRST_DOOR, (16, 3)})]:
        state = sitting.act(SetDoor(FIRST_DOOR, door)).state
        for twin in (state, copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            assert twin == state
            assert sitting.game.world_view(twin).closed() == closed
