"""Fit the estimate that steers the search for fair monsters, and write its weights.

    python scripts/fit_estimate.py SAMPLES.jsonl [--count N]

Solves random match-ups until SAMPLES holds N of them (about four a second), then fits.
"""

import argparse
import json
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from rules.core.dice import Dice
from rules.mayhem.deck import shipped
from rules.mayhem.lab.edits import edits
from rules.mayhem.lab.estimate import (
    MIRROR,
    WEIGHTS_FILE,
    Floats,
    Network,
    figures,
    profile,
    stretched,
    unstretched,
)
from rules.mayhem.lab.styles import STYLES, draft
from rules.mayhem.monster import Monster
from rules.mayhem.monster_file import monster_data, monster_from
from rules.mayhem.odds import Odds
from rules.mayhem.solver.solution import odds

HIDDEN = 32
EPOCHS = 400
BATCH = 128
DECAY = 2e-4
# The score matters most, and a draw's log-odds swing widely where draws are rare anyway.
IMPORTANCE = np.array([1.0, 2.0, 0.25])


def subject(dice: Dice, twelve: list[Monster]) -> Monster:
    """A monster such as a search might visit."""
    styles = list(STYLES.values())
    monster = dice.pick(twelve) if dice.fraction() < 0.25 else draft(dice.pick(styles), dice)
    for _ in range(dice.pick((0, 1, 2, 4, 8))):
        monster = dice.pick(list(edits(monster, () if dice.fraction() < 0.5 else ("move",))))
    return replace(monster, health=dice.between(1, 14)) if dice.fraction() < 0.08 else monster


def collect(path: Path, count: int) -> list[tuple[Monster, Monster, Odds]]:
    path.touch()
    twelve = shipped()
    with path.open("r+", encoding="utf-8") as file:
        for number in range(len(file.readlines()), count):
            dice = Dice(f"sample {number}")
            pair = subject(dice, twelve), subject(dice, twelve)
            print(json.dumps([*map(monster_data, pair), odds(*pair)]), file=file, flush=True)
            print(f"\rSolved {number + 1} of {count}", end="")
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [(monster_from(one), monster_from(other), Odds(*exact)) for one, other, exact in rows]


def fit(forth: Floats, back: Floats, wanted: Floats) -> Network:
    """Adam, on squared error that counts most where the match is close."""
    random = np.random.default_rng(0)
    both = np.concatenate([forth, back])
    centre, spread, size = both.mean(0), both.std(0) + 0.05, both.shape[1]
    weights = [
        np.zeros((size, 3)),
        random.normal(0, 0.5 / size**0.5, (size, HIDDEN)),
        random.normal(0, 0.5, HIDDEN),
        random.normal(0, 0.1, (HIDDEN, 3)),
    ]
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in weights]
    closeness = np.cosh(wanted[:, :1] / 2) ** -2 + 0.03
    for epoch in range(EPOCHS):
        rate = 0.004 * (1 + np.cos(np.pi * epoch / EPOCHS))
        for batch in np.array_split(random.permutation(len(wanted)), len(wanted) // BATCH):
            inputs = (np.concatenate([forth[batch], back[batch]]) - centre) / spread
            hidden = np.tanh(inputs @ weights[1] + weights[2])
            one, other = np.split(inputs @ weights[0] + hidden @ weights[3], 2)
            error = (one + other * MIRROR - wanted[batch]) * IMPORTANCE * closeness[batch] / BATCH
            error = np.concatenate([error, error * MIRROR])
            inward = error @ weights[3].T * (1 - hidden**2)
            slopes = (inputs.T @ error, inputs.T @ inward, inward.sum(0), hidden.T @ error)
            for each, slope, (mean, square) in zip(weights, slopes, moments, strict=True):
                slope += DECAY * each
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                each -= rate * mean / (np.sqrt(square) + 1e-8)
    return Network(centre, spread, *weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--count", type=int, default=6000)
    arguments = parser.parse_args()

    first, second, exact = zip(*collect(arguments.samples, arguments.count), strict=True)
    forth, back = figures(*(np.array(list(map(profile, side))) for side in (first, second)))
    wanted = stretched(exact)
    held_out = np.arange(len(wanted)) % 10 == 0
    network = fit(forth[~held_out], back[~held_out], wanted[~held_out])

    guessed = unstretched(network.both_ways(forth[held_out], back[held_out]))
    score, turns, draw = np.sqrt(((guessed - np.array(exact)[held_out]) ** 2).mean(0))
    print(f"\nRMS error on {held_out.sum()} held-out match-ups of {len(wanted)}:")
    print(f"score {score:.1%}, turns {turns:.1f}, draw {draw:.1%}")
    rounded = {name: each.round(4).tolist() for name, each in asdict(network).items()}
    WEIGHTS_FILE.write_text(json.dumps(rounded, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
