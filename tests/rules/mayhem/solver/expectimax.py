"""A plain search through the engine's public interface. It shares no code with the solver."""

from collections import Counter
from functools import cache
from itertools import product

from msgspec.structs import replace

from rules.mayhem.match import Mayhem
from rules.mayhem.ring import read_pose


def expectimax(entrants, turns_each, symmetric=True):
    """(score, turns, draw), averaged over who sets up first."""
    search = searcher(Mayhem(entrants, turns_each), symmetric)
    values = [search(Mayhem(entrants, turns_each, first).start()) for first in (0, 1)]
    return _mean([(value, 1) for value in values])


@cache
def _upright(poses):
    """The same position, turned and mirrored one fixed way, to spare searching it eight times."""
    ways = "north", "east", "south", "west"

    def image(pose, quarters, mirrored):
        x, y, way = "abc".index(str(pose)[0]), int(str(pose)[1]) - 1, ways.index(str(pose)[3:])
        if mirrored:
            x, way = 2 - x, -way
        for _ in range(quarters):
            x, y, way = y, 2 - x, way + 1
        return f"{'abc'[x]}{y + 1} {ways[way % 4]}"

    turns = product(range(4), (False, True))
    least = min([image(pose, *turn) if pose else "" for pose in poses] for turn in turns)
    return tuple(read_pose(text) if text else None for text in least)


def searcher(game, symmetric=True):
    """Gives a state's (score, number of the last turn, chance of a draw)."""

    def search(state):
        return value(replace(state, poses=_upright(state.poses)) if symmetric else state)

    @cache
    def value(state):
        if outcome := game.outcome(state):
            score = 0.5 if not outcome.winners else float(outcome.winners == (0,))
            return score, state.turn, float(not outcome.winners)
        roll = game.roll(state)
        if roll and roll.die == "roll-off":
            # Ties roll again, so it is even: try each player winning it.
            wins = (("roll 6", "roll 1"), ("roll 1", "roll 6"))
            return _mean([(search(_after(state, *rolls)), 1) for rolls in wins])
        if roll:
            monster = game.entrants[roll.seat].monster
            chart = monster.offense if roll.die == "red" else monster.defense
            ways = Counter(f"roll {chart.index(face) + 1}" for face in chart)
            return _mean([(search(_after(state, pips)), count) for pips, count in ways.items()])
        values = [search(game.apply(state, action)[0]) for action in game.actions(state)]
        best = (min if game.actor(state) else max)(score for score, _, _ in values)
        values = [value for value in values if abs(value[0] - best) <= 1e-9]
        shortest = min(turns for _, turns, _ in values)
        return min((v for v in values if v[1] <= shortest + 1e-9), key=lambda v: v[2])

    def _after(state, *actions):
        for action in actions:
            state, _ = game.apply(state, game.read_action(action))
        return state

    return search


def _mean(weighted):
    total = sum(weight for _, weight in weighted)
    return tuple(sum(value[at] * weight for value, weight in weighted) / total for at in range(3))
