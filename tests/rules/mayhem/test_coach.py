import pickle

import pytest

from rules.core.autoplay import RandomPlayer
from rules.core.dice import Dice
from rules.core.session import Session
from rules.mayhem import coach
from rules.mayhem.bots import Bot
from rules.mayhem.events import DieRolled
from tests.rules.mayhem.builders import Scene, game_of, monster, plain

TRICKY = monster(["1 DAM, spin", "step 2, 2 DAM", "2 DAM, throw"], ["1 DEF", "2 DEF"], 5, name="T")


def played(seed, **terms):
    """A perfect player in seat 0 against a random one."""
    game = game_of(plain(), TRICKY, **terms)
    table, players = (
        Session.begin(game, seed),
        [Bot(game, "perfect"), RandomPlayer(game, Dice(seed))],
    )
    while (seat := game.actor(table.state)) is not None:
        if game.roll(table.state):
            table.roll()
        else:
            table.act(players[seat].decide(table.state))
    return table


@pytest.mark.parametrize("seed", range(5))
def test_a_review_splits_the_result_into_luck_and_mistakes(seed):
    table = played(seed)
    review = pickle.loads(pickle.dumps(coach.review(table)))
    rolls = [moment for moment in review.moments if moment.seat is None]
    result = {(0,): 1, (): 0.5, (1,): 0}[table.game.outcome(table.state).winners]
    assert review.mistakes(0) == pytest.approx(0, abs=1e-7)
    assert review.mistakes(1) > 0
    assert review.luck(0) == pytest.approx(sum(moment.swing for moment in rolls)) == -review.luck(1)
    assert review.opening.score + sum(moment.swing for moment in review.moments) == pytest.approx(
        result
    )
    assert all(sum(isinstance(e, DieRolled) for e in m.events) == 4 for m in rolls[1:])
    states = [moment.before for moment in review.moments] + [table.state]
    assert [moment.after for moment in review.moments] == states[1:]


def test_with_the_bell_off_best_play_is_still_no_mistake():
    assert coach.review(played(1, turns_each=None)).mistakes(0) == pytest.approx(0, abs=1e-7)


def test_the_hint_and_the_chances_in_the_last_turn():
    # Level, with one turn left: 1 DAM gets past 2 DEF only from behind.
    placed = (monster("1 DAM", health=2), "a1 east"), (monster("-", "2 DEF", health=2), "b2 north")
    scene = Scene(*placed, turn=30)
    assert coach.chances(scene.game, scene.state).draw == pytest.approx(
        1
    )  # the diamond's +1 DEF saves it
    scene = Scene(placed[0], (placed[1][0], "c2 north"), turn=30)
    assert coach.hint(scene.game, scene.state).advice == "go to c1, facing north"
    assert coach.chances(scene.game, scene.state).win == pytest.approx(1)
