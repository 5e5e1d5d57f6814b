"""The promises of the engine's interface, checked on every game as it is played at random."""

import copy
import json
import random
from functools import partial

import msgspec
import pytest

from rules.core.autoplay import ACTION_CAP, RandomPlayer, play_out
from rules.core.dice import Dice, Rolled
from rules.core.errors import IllegalActionError
from rules.core.session import Session
from rules.core.storage.files import write_file
from rules.core.storage.saves import read_save, save_json
from rules.dungeon.delve.game import Delve
from rules.dungeon.model.actions import Walk
from rules.games import DUNGEON_GAMES, GAMES
from rules.heroquest.contest.storage import STORAGE as CONTEST_STORAGE
from tests.rules.dungeon.crowds import crowded
from tests.rules.dungeon.meddling import only_told
from tests.rules.heroquest.contest import samples as contests
from tests.rules.mayhem.builders import game_of, random_monster

SEEDS = range(12)


def odd_mayhem(dice):
    monsters = [random_monster(dice) for _ in range(dice.between(2, 4))]
    return game_of(*monsters, turns_each=dice.pick((1, 4, 15)))


# Each game as it ships, and on terms that only users would think of.
SAMPLES = {name: (book.storage, book.sample) for name, book in GAMES.items()} | {
    "odd mayhem": (GAMES["mayhem"].storage, odd_mayhem),
    "contest": (CONTEST_STORAGE, contests.sample),
}
CROWDS = {
    f"crowded {name}": (GAMES[name].storage, partial(crowded, rules))
    for name, rules in DUNGEON_GAMES.items()
}
SAMPLES |= CROWDS
TABLES = [(name, seed) for name in SAMPLES for seed in SEEDS[: 2 if name in CROWDS else None]]


@pytest.fixture(scope="module", params=TABLES, ids="{0[0]}-{0[1]}".format)
def name_and_seed(request):
    return request.param


@pytest.fixture
def storage(name_and_seed):
    return SAMPLES[name_and_seed[0]][0]


@pytest.fixture(scope="module")
def table(name_and_seed):
    name, seed = name_and_seed
    dice = Dice(seed)
    table = Session.begin(SAMPLES[name][1](dice), seed)
    while table.game.outcome(table.state) is None:
        assert len(table.log) < ACTION_CAP
        if table.game.roll(table.state):
            table.roll()
        else:
            table.act(dice.pick(table.game.actions(table.state)))
    return table


def some(game, actions, step):
    """All of them; but a spell may be aimed at a hundred squares, so of a dungeon's, a dozen."""
    actions = list(actions)
    if not isinstance(game, Delve) or len(actions) <= 12:
        return actions
    return random.Random(step).sample(actions, 12)


def some_states(table):
    """All of them, numbered; but a dungeon takes hundreds of steps, so of its, half, by lot."""
    states = list(enumerate(state for state, *_ in table.replay()))
    if not isinstance(table.game, Delve):
        return states
    return random.Random(0).sample(states, (len(states) + 1) // 2)


def test_until_the_end_somebody_acts_and_is_asked_by_name(table):
    game = table.game
    for state, *_ in table.replay():
        seat, actions = game.actor(state), list(game.actions(state))
        assert game.outcome(state) is None
        assert game.players[seat] in game.prompt(state)
        assert len(set(actions)) == len(actions) > 0
        assert list(game.actions(game.view(state, seat))) == actions
        if roll := game.roll(state):
            assert roll.seat == seat
            assert actions == [Rolled(value) for value in range(1, roll.sides + 1)]
        else:
            assert not any(isinstance(action, Rolled) for action in actions)


def test_at_the_end_nobody_does(table):
    game, end = table.game, table.state
    assert (game.actor(end), game.roll(end), list(game.actions(end))) == (None, None, [])
    assert set(game.outcome(end).winners) <= set(range(len(game.players)))
    assert game.prompt(end)


def test_every_listed_action_applies_the_same_way_twice_and_changes_nothing(table):
    game = table.game
    for step, state in some_states(table):
        untouched = copy.deepcopy(state)
        for action in some(game, game.actions(state), step):
            after, events = game.apply(state, action)
            assert (after, events) == game.apply(untouched, action)
            assert after != state or only_told(action, events), game.write_action(action)
            assert all(isinstance(game.narrate(event), str) for event in events)
            assert game.read_action(game.write_action(action)) == action
        assert (state, hash(state)) == (untouched, hash(untouched))


def test_every_other_action_is_refused_with_a_reason(table):
    game = table.game
    states = [state for state, *_ in table.replay()]
    states.append(table.state)
    listed = [dict.fromkeys(game.actions(state)) for state in states]
    # A party may walk to any square in reach, listed or not; the dungeon's own tests check which.
    known = {action: None for each in listed for action in each if not isinstance(action, Walk)}
    for step, state in enumerate(states):
        others = some(game, (action for action in known if action not in listed[step]), step)
        for action in [*others, Rolled(0), Rolled(101), None, "stop"]:
            with pytest.raises(IllegalActionError, match=r"\w+ \w+.*\.$"):
                game.apply(state, action)


def test_every_state_survives_storage(table, storage):
    def plain(data):
        return json.loads(msgspec.json.encode(data))

    game = storage.load_game(plain(storage.dump_game(table.game)))
    for before, action, after, _ in table.replay():
        restored = storage.load_state(game, plain(storage.dump_state(before)))
        assert restored == before
        assert game.apply(restored, action)[0] == after


def test_a_finished_game_saves_whole(table, storage, tmp_path):
    write_file(tmp_path / "save.json", save_json(table, storage))
    opened = read_save(tmp_path / "save.json", storage)
    assert (opened.state, opened.log) == (table.state, table.log)
    assert [step[2] for step in opened.replay()] == [step[2] for step in table.replay()]


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_a_seed_plays_the_same_game_and_a_cap_stops_it(sample):
    def play(seed, cap=ACTION_CAP):
        dice = Dice(seed)
        game = sample[1](Dice(0))
        state, actions = play_out(game, [RandomPlayer(game, dice)] * len(game.players), dice, cap)
        return state, actions, game.outcome(state)

    assert play(1) == play(1) != play(2)
    assert play(1, cap=2)[1:] == (2, None)
