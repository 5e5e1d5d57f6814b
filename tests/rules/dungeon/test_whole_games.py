"""What holds in every dungeon game, however it is played."""

import copy
import json

import msgspec
import pytest

from rules.core.autoplay import STALLED
from rules.core.dice import Dice
from rules.dungeon.bots import simulation
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Do
from rules.dungeon.play.setup import piece_of
from rules.dungeon.play.world_view import CREATURES
from rules.dungeon.saves.party import survivors
from rules.dungeon.saves.storage import DungeonStorage
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.builders import odds
from tests.rules.dungeon.meddling import meddled, only_told


@pytest.fixture(params=DUNGEON_GAMES)
def rules(request):
    return DUNGEON_GAMES[request.param]


def check_step(game, state, dice):
    view, rules, untouched = (
        game.world_view(state),
        game.setup.rules,
        copy.deepcopy(state.world.pieces),
    )
    storage = DungeonStorage(rules)
    stored = json.loads(msgspec.json.encode(storage.dump_state(state)))
    assert storage.load_state(game, stored) == state

    fogged = game.view(state, 0)
    assert all(piece.known and not piece.hidden for piece in fogged.world.pieces.values())
    assert "secret" not in fogged.world.doors.values()
    for seen in (game.world_view(fogged), view):
        assert all(rules.summary(seen, piece).subtitle for piece in seen.world.pieces.values())
    if not state.pending:
        standing = [p.at for p in view.pieces() if p.role in CREATURES and not p.hidden]
        assert len(set(standing)) == len(standing)
    listed = game.actions(state)
    for action in dice.shuffled(listed)[:3]:
        after, events = game.apply(state, action)
        assert after != state or only_told(action, events)
    deeds = [action for action in listed if isinstance(action, Do)]
    if deeds and dice.fraction() < 0.2:
        chances = odds(view, dice.pick(deeds))
        assert not chances or sum(chance.share for chance in chances) == 1
    assert state.world.pieces == untouched


@pytest.mark.parametrize("seed", range(6))
def test_no_meddling_breaks_a_game(rules, seed):
    dice = Dice(f"meddle {seed}")
    game = simulation.sample(rules, dice)
    for number, state in enumerate(meddled(game, dice, 200)):
        if number % 3 == 0:
            check_step(game, state, dice)
    assert all(rules.card(hero).title == hero.name for hero in survivors(game.world_view(state)))


def test_bots_both_win_and_lose_and_never_stall(rules):
    # Patrols lose about one game in ten, so not every run of 16 has a defeat.
    tally = simulation.simulate(rules, games=16, seed=10 if rules.name == "patrol" else 0)
    assert STALLED not in tally.outcomes
    assert 0 < tally.won < tally.games


def test_every_shipped_kind_has_a_card_and_reads_back_from_its_own_keys(rules):
    for kind in library.shipped(rules).values():
        assert rules.card(piece_of(rules, kind)).title == kind.name
        assert library.kind_from(library.kind_data(kind), rules) == kind


@pytest.mark.parametrize("power", [0.1, 0.5, 0.9])
def test_every_invented_monster_is_one_that_a_file_can_hold(rules, power):
    kinds = [rules.invent(Dice(seed), None, power) for seed in range(30)]
    assert all(library.kind_from(library.kind_data(kind), rules) == kind for kind in kinds)
    assert len({kind.name for kind in kinds}) > 20
    assert rules.invent(Dice(0), "Zoë", power).name == "Zoë"
