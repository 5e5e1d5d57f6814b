import os
import subprocess
import sys
from itertools import combinations
from statistics import fmean

import pytest

from rules.core.errors import RingsideError
from rules.mayhem.deck import shipped
from rules.mayhem.lab.fairness import match_up
from rules.mayhem.lab.flaws import flaws
from rules.mayhem.lab.generator import Request, generate, names, sketch
from rules.mayhem.lab.styles import STYLES
from rules.mayhem.monster_file import monster_data, monster_from


def test_a_new_monster_is_fair_against_the_twelve():
    [verdict] = generate(Request(seed=1))
    against = [match_up(verdict.monster, each) for each in shipped()]
    assert 0.45 <= fmean(odds.score for odds in against) == verdict.rating.score <= 0.55
    assert fmean(odds.draw for odds in against) < 0.15
    assert 8 <= fmean(odds.turns for odds in against) <= 25
    assert flaws(verdict.monster, shipped()) == []


@pytest.mark.parametrize("style", STYLES)
def test_sketches_are_legal_named_readable_and_true_to_their_style(style):
    made = [sketch(Request(seed, style=style)) for seed in range(6)]
    for monster in made:
        assert monster_from(monster_data(monster)) == monster
        assert flaws(monster, shipped()) == []
        assert monster.flavor
        named = {face.name: face.text() for face in monster.offense}
        assert "" not in named
        assert len(named) == len({face.text() for face in monster.offense})
        assert {trick.effect for trick in STYLES[style].signature} <= set(monster.effects)
    assert len({(monster.offense, monster.defense) for monster in made}) == 6


def test_a_seed_gives_the_same_monster_in_every_process():
    code = "from rules.mayhem.lab.generator import *; print(ascii(sketch(Request(5))))"
    env = os.environ | {"PYTHONHASHSEED": "123"}
    other = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert other.stdout.strip() == ascii(sketch(Request(5))) != ascii(sketch(Request(6)))


def test_a_name_steers_the_style_and_the_moves():
    monster = sketch(Request(0, name="Frost Blaster"))
    assert sum(bool(face.ranged) for face in monster.offense) >= 4
    moves = " ".join(face.name for face in monster.faces)
    assert any(word in moves for word in ("Ice", "Icicle", "Snow", "Frost", "Hail", "Polar"))


def test_fixed_stats_are_kept_and_a_boss_is_as_strong_as_asked(small_field):
    [verdict] = generate(Request(2, name="Boss", health=11, move=3, power=0.75))
    boss = verdict.monster
    assert (boss.name, boss.health, boss.move, verdict.faults) == ("Boss", 11, 3, ())
    assert 0.70 <= fmean(match_up(boss, each).score for each in small_field) <= 0.80


def test_a_batch_is_fair_within_itself(small_field):
    batch = [verdict.monster for verdict in generate(Request(3), count=3)]
    assert [monster.name for monster in batch] == names(Request(3), 3)
    assert all(0.35 <= match_up(*pair).score <= 0.65 for pair in combinations(batch, 2))
    for monster in batch:
        rivals = [each for each in batch if each is not monster]
        assert 0.45 <= fmean(match_up(monster, each).score for each in rivals) <= 0.55
        assert 0.45 <= fmean(match_up(monster, each).score for each in small_field) <= 0.55
        assert flaws(monster, rivals) == []


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"style": "snipper"}, 'did you mean "sniper"'),
        ({"health": 0}, "health: must be a whole number from 1 to 30"),
        ({"move": 10}, "move: must be a whole number from 1 to 9"),
        ({"name": "x" * 41}, "at most 40"),
        ({"power": 0.95}, "from 10% to 90%"),
        ({"power": float("nan")}, "from 10% to 90%"),
    ],
)
def test_a_bad_request_is_refused_at_once(terms, message):
    with pytest.raises(RingsideError, match=message):
        Request(0, **terms)
