import pytest

from rules.core.autoplay import play_out
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.mayhem.bots import Bot
from rules.mayhem.events import RingOut
from rules.mayhem.exhibition import simulate
from rules.mayhem.levels import LEVELS
from rules.mayhem.solver import graph
from tests.rules.mayhem.builders import Scene, game_of, monster, plain, random_monster


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_level_finishes_a_match_with_any_effects(level, players):
    dice = Dice(f"{level} {players}")
    game = game_of(
        *(random_monster(dice, 2, 2, health=(3, 5)) for _ in range(players)), turns_each=4
    )
    events = []
    state, _ = play_out(game, [Bot(game, level)] * players, dice, watch=events.extend)
    assert game.outcome(state)
    if level != "perfect":
        assert all(event.forced for event in events if isinstance(event, RingOut))


@pytest.mark.parametrize("level", ["brawler", "champion", "perfect"])
def test_goes_for_an_open_back(level):
    scene = Scene((plain(), "a1 east"), (plain(), "b2 north"), tokens=(5, 1))
    assert str(Bot(scene.game, level).plan(scene.state).pose) == "b1 north"


@pytest.mark.parametrize("level", ["brawler", "champion", "perfect"])
@pytest.mark.parametrize(("tokens", "choice"), [((9, 3), "DAM"), ((2, 9), "DEF")])
def test_takes_the_diamonds_bonus_that_decides_the_match(level, tokens, choice):
    fighter = monster(["2 DAM", "-"])
    scene = Scene((fighter, "b2 north"), (fighter, "b3 south"), tokens=tokens).fight()
    assert Bot(scene.game, level).plan(scene.state).advice == f"take +1 {choice}"


@pytest.mark.parametrize("seed", range(10))
def test_a_rookie_keeps_to_the_goal_that_it_set_out_for(seed):
    scene = Scene((plain(move=4), "a1 north"), (plain(), "c3 west"))
    bot = Bot(scene.game, "rookie", seed)
    goal = bot.plan(scene.state).pose
    while scene.state.decision:
        scene.do(bot.plan(scene.state).actions[0])
    assert scene.state.poses[0] == goal


def test_the_levels_differ_in_strength_and_the_low_ones_attack_more():
    def against_perfect(level):
        return simulate([plain(), plain()], [level, "perfect"], 150, seed=3)

    rookie, champion, perfect = map(against_perfect, ("rookie", "champion", "perfect"))
    assert rookie.score(0) + 0.15 < champion.score(0)
    brawl = simulate([plain(), plain()], ["brawler", "rookie"], 150, seed=3)
    assert brawl.score(0) > 0.6
    assert brawl.quiet_turns / brawl.turns + 0.2 < perfect.quiet_turns / perfect.turns


def test_a_duel_past_the_solvers_limit_is_played_by_rule_of_thumb(monkeypatch):
    monkeypatch.setattr(graph, "MAX_CHOICES", 10)
    scene = Scene((plain(name="Unsolved"), "a1 east"), (plain(), "b2 north"))
    assert str(Bot(scene.game, "perfect").plan(scene.state).pose) == "b1 north"


def test_an_unknown_level_is_refused():
    with pytest.raises(RingsideError, match='did you mean "rookie"'):
        Bot(game_of(plain(), plain()), "rooky")


def test_a_match_that_hits_the_cap_counts_as_stalled():
    tally = simulate([plain(), plain()], ["rookie"] * 2, 3, seed=0, cap=5)
    assert (tally.outcomes, tally.actions, tally.wins) == ({"stalled": 3}, 15, [0, 0])
