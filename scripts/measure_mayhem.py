"""Measure how the shipped monsters and the bots play.

python scripts/measure_mayhem.py [--games N]
"""

import argparse
from dataclasses import replace
from itertools import combinations
from statistics import fmean, stdev

from benchmarks.mayhem import PLAIN
from msgspec import structs

from rules.mayhem.deck import shipped
from rules.mayhem.effects import EFFECTS
from rules.mayhem.exhibition import Tally, simulate
from rules.mayhem.faces import Face
from rules.mayhem.lab.fairness import others, rate
from rules.mayhem.levels import LEVELS
from rules.mayhem.monster import Monster


def quiet(tallies: list[Tally]) -> str:
    share = sum(t.quiet_turns for t in tallies) / sum(t.turns for t in tallies)
    return f"{share:.1%} of turns with no attack"


def levels(games: int) -> None:
    """Each level plays each side of every pairing against the perfect bot."""
    tallies: dict[str, list[tuple[Tally, int]]] = {level: [] for level in LEVELS}
    for number, pair in enumerate(combinations(shipped(), 2)):
        for level in LEVELS:
            for seat, seats in enumerate(([level, "perfect"], ["perfect", level])):
                tallies[level].append((simulate(pair, seats, games, f"{number} {seat}"), seat))
    for level, played in tallies.items():
        scores = [tally.score(seat) for tally, seat in played]
        error = stdev(scores) / len(scores) ** 0.5
        print(
            f"{level}: {fmean(scores):.1%} ± {error:.1%} in {games * len(scores)} games; "
            f"{quiet([tally for tally, _ in played])}"
        )
    five = replace(PLAIN, health=5)
    print(f"plain cards: {quiet([simulate([five, five], ['perfect'] * 2, games * 100, 0)])}")


def stripped(monster: Monster, word: str) -> Monster:
    def strip(face: Face) -> Face:
        if word == "range":
            return structs.replace(face, dam=face.dam + face.ranged, ranged=0)
        before, after = (tuple(e for e in es if e.word != word) for es in (face.before, face.after))
        return structs.replace(face, before=before, after=after)

    offense, defense = (tuple(map(strip, chart)) for chart in (monster.offense, monster.defense))
    return replace(monster, offense=offense, defense=defense)


def worth() -> None:
    """What range and each effect add to the exact score of each monster that has it."""
    twelve = shipped()
    for word in ("range", *EFFECTS):
        gains = []
        for at, monster in enumerate(twelve):
            without, rivals = stripped(monster, word), others(twelve, at)
            if without != monster:
                gain = rate(monster, rivals).score - rate(without, rivals).score
                gains.append(f"{monster.name} {gain * 100:+.1f}")
        print(f"{word}: {', '.join(gains)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8, help="for each side of each pairing")
    games = parser.parse_args().games
    worth()
    levels(games)
