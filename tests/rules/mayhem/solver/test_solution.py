import pytest

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.mayhem import ring
from rules.mayhem.decisions import Change, PutBack
from rules.mayhem.effects import EFFECTS, Effect
from rules.mayhem.exhibition import simulate
from rules.mayhem.match import Mayhem
from rules.mayhem.solver import tables
from rules.mayhem.solver.positions import positions
from rules.mayhem.solver.solution import Solution, odds
from rules.mayhem.state import Entrant
from tests.rules.mayhem.builders import Scene, game_of, monster, plain, random_monster
from tests.rules.mayhem.solver.expectimax import expectimax, searcher

BRUTE = ["1 DAM", "2 DAM", "2 DAM", "3 DAM", "3 DAM", "4 DAM"]
ARCHER = ["1 DAM", "1 DAM", "2 DAM (R)", "2 DAM (R)", "3 DAM (R)", "4 DAM (R)"]
TRICKY = monster(
    ["1 DAM (R)", "step 1, 2 DAM", "3 DAM, push 1"], ["1 DEF", "2 DEF, heal 1"], 4, name="Tricky"
)


@pytest.mark.parametrize(
    ("changes", "score"),
    [
        ({}, 0.5),
        ({"health": 6}, 0.6048),
        ({"move": 2}, 0.1728),
        ({"health": 8, "move": 2, "red": BRUTE}, 0.5405),
        ({"red": ARCHER}, 0.5011),
    ],
)
def test_scores_on_which_two_other_solvers_agree(changes, score):
    result = odds(plain(**changes), plain())
    assert result.score == pytest.approx(score, abs=0.00005)
    assert 12 <= round(result.turns) <= 21
    assert result.draw < 0.1


def test_the_ring_has_1152_positions_of_150_shapes():
    # By Burnside's lemma: each of the two straight mirrors fixes 3 × 2 × 2 × 2 positions.
    assert (len(positions().row), len(positions().distinct)) == (1152, (1152 + 2 * 24) // 8)


def small(dice):
    """Few enough choices for a plain search: two red faces, and at most three effects in all."""
    while True:
        made = random_monster(dice, 2, 1, health=(2, 2), move=(2, 3))
        if sum(len(face.effects) for face in set(made.faces)) <= 3:
            return made


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_a_plain_search_on_random_effects(seed):
    dice = Dice(seed)
    first, second = small(dice), small(dice)
    expected = expectimax(game_of(first, second).entrants, turns_each=1)
    assert odds(first, second, turns_each=1) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("word", EFFECTS)
def test_agrees_with_a_plain_search_on_each_effect_before_and_after(word):
    effect = EFFECTS[word]()
    first = monster([f"{effect}, 1 DAM", f"2 DAM (R), {effect}"], "1 DEF", health=2, move=2)
    second = monster(["1 DAM", "2 DAM"], health=2, move=3)
    expected = expectimax(game_of(first, second).entrants, turns_each=1)
    assert odds(first, second, turns_each=1) == pytest.approx(expected, abs=1e-7)


def test_agrees_with_a_plain_search_over_more_turns_and_with_no_use_of_symmetry():
    first = monster(["1 DAM (R), swap", "2 DAM"], health=2, move=2)
    second = monster("1 DAM", "1 DEF", health=1, move=2)
    expected = expectimax(game_of(first, second).entrants, turns_each=2, symmetric=False)
    assert odds(first, second, turns_each=2) == pytest.approx(expected, abs=1e-7)


def test_a_new_effect_needs_no_second_description(monkeypatch):
    class Teleport(Effect, frozen=True):
        word, counted, on_enemy = "teleport", False, False

        def resolve(self, poses, seat, target):
            return Change(ring.with_pose(poses, seat, None), then=(PutBack(seat, seat),))

    monkeypatch.setitem(EFFECTS, "teleport", Teleport)
    first = monster(["teleport, 1 DAM", "1 DAM"], health=2, move=1)
    second = monster("1 DAM", "1 DEF", health=2, move=1)
    result = odds(first, second, turns_each=1)
    assert result == pytest.approx(
        expectimax(game_of(first, second).entrants, turns_each=1), abs=1e-7
    )
    assert result.score > odds(monster("1 DAM", health=2, move=1), second, 1).score + 0.1


@pytest.mark.parametrize("seed", range(2))
def test_the_value_of_every_state_on_the_way_agrees_too(seed):
    dice = Dice(f"states {seed}")
    game = Mayhem([Entrant("Ann", small(dice), handicap=1), Entrant("Ben", small(dice))], 1)
    solution, search = Solution(game), searcher(game)
    for _ in range(6):
        state = game.start()
        while actions := game.actions(state):
            state, _ = game.apply(state, dice.pick(actions))
            if state.turn:
                score, last_turn, draw = search(state)
                assert solution.value(state) == pytest.approx(
                    (score, last_turn - state.turn, draw), abs=1e-7
                )


def test_swapping_seats_mirrors_the_odds():
    assert odds(TRICKY, plain()) == pytest.approx(odds(plain(), TRICKY).swapped(), abs=1e-7)


def test_solving_in_parts_and_from_disk_changes_nothing(monkeypatch):
    scene = Scene((TRICKY, "a1 north"), (plain(), "b2 west"), turn=3, turns_each=3)
    whole = Solution(scene.game)
    monkeypatch.setattr(tables, "_WORKING_BYTES", 300_000)
    monkeypatch.setattr(tables, "_KEPT_BYTES", 2)
    monkeypatch.setattr(tables, "_MANY_CELLS", 1)
    parts = Solution(scene.game)
    assert parts.odds() == pytest.approx(whole.odds(), abs=1e-7)
    assert parts.value(scene.state) == pytest.approx(whole.value(scene.state), abs=1e-7)


def test_simulated_matches_agree_within_sampling_error():
    games, rival = 300, plain(health=3)
    exact = odds(TRICKY, rival)
    tally = simulate([TRICKY, rival], ["perfect", "perfect"], games, seed=1)
    draws = 1 - sum(tally.wins) / games
    assert tally.score(0) == pytest.approx(exact.score, abs=3 * 0.5 / games**0.5)
    assert draws == pytest.approx(exact.draw, abs=3 * (exact.draw / games) ** 0.5)
    assert tally.turns / games == pytest.approx(exact.turns, abs=3 * 10 / games**0.5)


def test_with_the_bell_off_every_turn_is_valued_as_the_first():
    placed = (plain(), "a1 north"), (plain(health=2), "c3 west")
    late, first = Scene(*placed, turn=77, turns_each=None), Scene(*placed)
    assert Solution(late.game).value(late.state) == Solution(first.game).value(first.state)


def test_reports_progress_to_the_end():
    steps = []
    odds(plain(), plain(), 2, lambda doing, done, total: steps.append((done, total)))
    assert sorted(steps) == [(done, 8) for done in range(1, 9)]


def test_refuses_a_rumble_and_a_fight_of_too_many_choices():
    with pytest.raises(RingsideError, match="two players"):
        Solution(game_of(plain(), plain(), plain()))
    red = [f"step 9, step {n}, {n} DAM (R)" for n in range(4, 10)]
    blue = [f"step {n}, {n - 4} DEF, heal {n - 3}" for n in range(4, 10)]
    with pytest.raises(RingsideError, match="too many to solve"):
        odds(monster(red, blue), monster(red, blue))
