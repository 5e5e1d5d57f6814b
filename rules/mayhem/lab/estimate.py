"""A quick guess at a match-up's odds, for steering a search. Nothing reported comes from here.

It is a small neural network over figures of the two cards, which `scripts/fit_estimate.py` fits
to exact odds. It works in a space where differences add up: the log-odds of the score and of a
draw, and the log of the turns.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from assets import ASSETS
from rules.mayhem.monster import SIDES, Chart, Monster
from rules.mayhem.odds import Odds

Floats = NDArray[np.float64]

WEIGHTS_FILE = ASSETS / "mayhem-estimate.json"

# The effects that the weights were fitted to. Any other is left to the exact check.
_LISTED_FIRST = ("step", "pull", "spin")
_LISTED_LATER = ("step", "push", "spin", "swap", "throw", "heal", "recoil")
_MOVES = 5
_AMOUNTS = 19  # two faces of 9, and none
MIRROR = np.array([-1.0, 1.0, 1.0])  # what changing seats does to each output
_SURE = 1e-4


@dataclass(frozen=True)
class Network:
    centre: Floats
    spread: Floats
    direct: Floats
    inner: Floats
    bias: Floats
    outer: Floats

    def both_ways(self, forth: Floats, back: Floats) -> Floats:
        both: Floats = self._one_way(forth) + self._one_way(back) * MIRROR
        return both

    def _one_way(self, figures: Floats) -> Floats:
        inputs = (figures - self.centre) / self.spread
        hidden: Floats = np.tanh(inputs @ self.inner + self.bias)
        return inputs @ self.direct + hidden @ self.outer


@cache
def _network() -> Network:
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return Network(**{name: np.array(weights) for name, weights in stored.items()})


def guess(monsters: Sequence[Monster], opponents: Sequence[Monster]) -> Floats:
    """Odds as [monster, opponent, (score, turns, draw)], in log-odds and log turns."""
    mine, theirs = _profiles(monsters)[:, None], _profiles(opponents)[None]
    return _network().both_ways(*figures(mine, theirs))


def stretched(odds: Sequence[Odds]) -> Floats:
    score, turns, draw = np.array(odds).reshape(-1, 3).T
    score, draw = np.clip([score, draw], _SURE, 1 - _SURE)
    return np.stack([np.log(score / (1 - score)), np.log(turns), np.log(draw / (1 - draw))], -1)


def unstretched(values: Floats) -> Floats:
    plain: Floats = 1 / (1 + np.exp(-np.clip(values, -30, 30)))
    plain[..., 1] = np.exp(np.clip(values[..., 1], -30, 30))
    return plain


def figures(mine: Floats, theirs: Floats) -> tuple[Floats, Floats]:
    """The network's inputs for these profiles, as seen from each seat."""
    mine, theirs = np.broadcast_arrays(mine, theirs)
    sides = [_side(mine, theirs), _side(theirs, mine)]
    return np.concatenate(sides, -1), np.concatenate(sides[::-1], -1)


def _side(mine: Floats, theirs: Floats) -> Floats:
    dam, ranged, _, traits = np.split(mine, [_AMOUNTS, 2 * _AMOUNTS, 3 * _AMOUNTS], -1)
    defense, health = theirs[..., 2 * _AMOUNTS : 3 * _AMOUNTS], theirs[..., 3 * _AMOUNTS]
    columns = []
    for bonus in (-1, 0, 1, 2):
        damage = np.maximum(0, np.arange(_AMOUNTS) + bonus - np.arange(_AMOUNTS)[:, None])
        through, hits = defense @ damage, defense @ (damage > 0)
        columns += [
            np.log(0.1 + (dam * through).sum(-1)) - health,
            (dam * hits).sum(-1),
            np.sqrt((ranged * through)[..., 1:].sum(-1)),
        ]
    return np.concatenate([np.stack(columns, -1), traits], -1)


def _profiles(monsters: Sequence[Monster]) -> Floats:
    return np.array([profile(monster) for monster in monsters])


def profile(monster: Monster) -> Floats:
    """The chances of each DAM, (R) DAM and DEF; then the log of Health, Move, and effects."""
    (red, red_effects), (blue, blue_effects) = _chart(monster.offense), _chart(monster.defense)
    numbers = [np.convolve(one, other) for one, other in zip(red, blue, strict=True)]
    moves = [float(monster.move > move) for move in range(_MOVES)]
    return np.concatenate([*numbers, [np.log(monster.health)], moves, red_effects + blue_effects])


@lru_cache(maxsize=4096)
def _chart(chart: Chart) -> tuple[Floats, Floats]:
    numbers = np.zeros((3, _AMOUNTS // 2 + 1))
    for face in chart:
        numbers[(0, 1, 2), (min(9, face.dam + face.ranged), face.ranged, face.defense)] += 1 / SIDES
    first = [(e.word, face) for face in chart for e in face.before]
    later = [(e.word, e.amount) for face in chart for e in face.after]
    effects = [
        *(sum(word == each for word, _ in first) for each in _LISTED_FIRST),
        *(sum(face.dam for word, face in first if word == each) for each in _LISTED_FIRST),
        *(sum(min(3, amount) for word, amount in later if word == each) for each in _LISTED_LATER),
    ]
    return numbers, np.array(effects) / SIDES
