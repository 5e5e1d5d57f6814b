"""Undo never takes back a move that showed the party something new."""

from contextlib import suppress

import pytest

from rules.core.dice import Dice
from rules.core.errors import IllegalActionError
from rules.core.session import Session
from rules.core.storage.saves import read_save, save_json
from rules.dungeon.bots import simulation
from rules.dungeon.bots.bot import Bot
from rules.dungeon.model.actions import Reveal, Walk
from rules.dungeon.model.adventure import Thing
from rules.dungeon.saves.storage import DungeonStorage
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.builders import FIRST_DOOR, Sitting, adventure_of
from tests.rules.patrol.builders import percy, sit
from tests.rules.polyhedragon.builders import group, mapped


def reopened(table, folder):
    storage, path = DungeonStorage(table.game.setup.rules), folder / "save.json"
    path.write_bytes(save_json(table, storage))
    return read_save(path, storage)


def assert_final(table, folder):
    for each in (table, reopened(table, folder)):
        state, log = each.state, list(each.log)
        assert not each.can_undo
        with pytest.raises(IllegalActionError, match="showed you something new"):
            each.undo()
        assert (each.state, each.log) == (state, log)


def warrior(*things, **terms):
    rules = DUNGEON_GAMES["heroes"]
    return Sitting(rules, ["Warrior"], adventure_of(rules, *things), **terms).begin("Yes")


def test_a_look_through_a_door_is_final_but_the_steps_back_are_not(tmp_path):
    sitting = warrior().walk(FIRST_DOOR)
    looked = sitting.state
    for table in (reopened(sitting.walk((3, 3)).table, tmp_path), sitting.table):
        table.undo()
        assert table.state == looked
        assert_final(table, tmp_path)


def test_a_search_is_final_even_if_it_finds_nothing(tmp_path):
    assert_final(warrior().do("Warrior", "Search").table, tmp_path)


def test_a_chests_contents_are_final(tmp_path):
    sitting = warrior(Thing("Gold Coins", at=(9, 3))).walk(FIRST_DOOR).walk((9, 3))
    assert sitting["Gold Coins"].gone
    assert_final(sitting.table, tmp_path)


@pytest.mark.parametrize("game", ["heroes", "patrol", "heroquest"])
def test_a_hidden_trap_cannot_be_backed_out_of_before_a_real_die_is_thrown(game, tmp_path):
    rules = DUNGEON_GAMES[game]
    setup = simulation.sample(rules, Dice(0)).setup
    trap = next(kind for kind in setup.stock.values() if kind.role == "trap")
    sitting = Sitting(rules, setup.party[:1], adventure_of(rules, Thing(trap.name, at=(8, 3))))
    while sitting.state.pending or not sitting.world.begun:
        sitting.act(sitting.game.actions(sitting.state)[0])
    sitting.walk(FIRST_DOOR).walk((8, 3))
    assert sitting.state.pending
    assert_final(sitting.table, tmp_path)


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_a_riddle_has_one_guess(answer, tmp_path):
    asker = Thing("Lost Pedlar", at=(5, 3), traits={"riddle": "Is it?", "answers": ["Yes", "No"]})
    sitting = sit([percy()], asker).do("Percy", "Talk", "Lost Pedlar", "Goodbye")
    sitting.table.undo()
    assert_final(sitting.then(answer).table, tmp_path)


@pytest.mark.parametrize("thing", [group("Fake Carpet"), Thing("Healing Potion")])
def test_a_prod_is_final_whatever_it_shows(thing, tmp_path):
    sitting = mapped("Fighter", thing).walk(FIRST_DOOR)
    name = next(piece.name for piece in sitting.world_view.pieces() if piece.role == "treasure")
    assert_final(sitting.do("Fighter", "Prod", name).table, tmp_path)


def test_a_referee_may_take_back_a_ruling_and_allow_any_undo_but_a_rolls():
    sitting = warrior(Thing("Lizard Man", traits={"skill": 5}), refereed=True)
    before = sitting.state
    sitting.act(Reveal((12, 3))).table.undo()
    assert sitting.walk(FIRST_DOOR).table.secret_stops_undo
    sitting.table.undo(despite_secrets=True)
    assert sitting.state == before
    with pytest.raises(IllegalActionError, match="A roll cannot"):
        sitting.walk(FIRST_DOOR).walk((7, 3), 1).table.undo(despite_secrets=True)


def knowledge(game, state):
    """What the heroes can read off their own view of the game."""
    world = game.view(state, 0).world
    pieces = {(p.id, p.name) for p in world.pieces.values()}
    opened = {p.id for p in world.pieces.values() if p.role == "treasure" and p.gone == "taken"}
    return world.seen, world.searched, set(world.doors), pieces, opened


@pytest.mark.parametrize("rules", DUNGEON_GAMES.values(), ids=list(DUNGEON_GAMES))
def test_no_undo_makes_the_party_forget_anything(rules, tmp_path):
    undone = refused = 0
    for seed in range(40):
        if seed >= 4 and min(undone, refused) > 10:  # enough of both have been tried
            break
        dice = Dice(f"secrets {seed}")
        game = simulation.sample(rules, dice)
        table, bot = Session.begin(game, seed), Bot(game)
        for _ in range(120):
            if (seat := game.actor(table.state)) is None:
                break
            if game.roll(table.state):
                table.roll()
            elif dice.fraction() < 0.3 and table.state.world.seen and not table.state.pending:
                with suppress(IllegalActionError):
                    table.act(Walk(dice.pick(sorted(table.state.world.seen))))
            else:
                table.act(bot.decide(game.view(table.state, seat)))
            trial = table.copy()
            if dice.fraction() < 0.05:
                trial = reopened(table, tmp_path)
                assert trial.can_undo == table.can_undo
            refused += trial.secret_stops_undo
            if trial.can_undo:
                trial.undo()
                undone += 1
                assert knowledge(game, trial.state) == knowledge(game, table.state)
    assert min(undone, refused) > 10
