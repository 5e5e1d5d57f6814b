"""The Dark Dungeon: its key is the rulebook's, and a lone hero's fate is the rulings'."""

from collections import Counter, defaultdict

import pytest

from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.map.grid import Grid
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.actions import Do, Walk
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import Sitting

LIZARD, GOBLIN = "Lizard Man", "Rock-Throwing Goblin"
ZOMBIE, DRAGON = "Brain-Eating Zombie", "One-Armed Dragon"
KEY = {
    1: [],
    2: [(LIZARD, 6), (LIZARD, 5)],
    3: [(GOBLIN, 3), (GOBLIN, 4)],
    4: [(DRAGON, 10)],
    5: [(ZOMBIE, 6)],
    6: [(ZOMBIE, 8)],
    7: [(LIZARD, 7)],
    8: [(ZOMBIE, 8), (ZOMBIE, 9)],
    9: [(DRAGON, 8), (DRAGON, 9), (DRAGON, 10)],
    10: [("Gold Coins", 7)],
    11: [],
    12: [("Big Boss", 15), ("Princess", 6)],
}


@pytest.fixture(scope="module")
def dark():
    return shipped_adventures(RULES)[0]


def test_its_twelve_rooms_hold_what_the_rulebook_says_and_no_more(dark):
    view = Sitting(RULES, ["Warrior"], dark).world_view
    found = {room: [] for room in dark.rooms}
    for piece in view.pieces()[1:]:
        found[view.area(piece)].append((piece.name, piece.sheet.skill + piece.sheet.coins))
    assert found == KEY
    assert all(thing.party == 1 for room in dark.rooms.values() for thing in room.things)


def test_the_entrance_has_a_door_to_the_left_and_one_ahead(dark):
    grid = Grid(dark.rows)
    [(x, y)], (left, ahead) = grid.stairs, grid.doors_of(1)
    assert left[0] < min(square[0] for square in grid.areas[1])
    assert ahead == (x, min(square[1] for square in grid.areas[1]) - 1) < (x, y)


def next_move(game, state):
    """Toward the first monster or treasure left in the key, by way of no later room."""
    view = game.world_view(state)
    goal = next(piece for piece in view.pieces() if piece.role in ("monster", "treasure"))
    if goal.fighting:
        return Do(0, "fight", goal.id)
    if goal.known:
        return Walk(goal.at)
    barred = {s for s, area in view.grid.area_of.items() if area > view.area(goal)}
    barred |= {s for s, door in view.grid.doors.items() if door == "secret"}
    path = Ways(view.grid, view[0].at, barred).to(goal.at)
    return Walk(next(s for s in reversed(path) if s in view.world.seen))


def test_the_three_fates_of_a_hero_who_takes_the_rooms_in_order(dark):
    """Every roll of every fight is played through the engine; states with one future are merged."""
    sitting = Sitting(RULES, ["Warrior"], dark).begin("Yes")
    game, endings = sitting.game, Counter()

    def settled(state, chance):
        if roll := game.roll(state):
            for face in game.actions(state):
                yield from settled(game.apply(state, face)[0], chance / roll.sides)
        else:
            yield state, chance

    def key(state):
        """Sorts in the order of play: kills go up, and within one duel SKILL goes down."""
        world = state.world
        done = sum(bool(piece.gone) for piece in world.pieces.values())
        return done, -world.pieces[0].sheet.skill

    states, chances = {key(sitting.state): sitting.state}, defaultdict(float)
    chances[key(sitting.state)] = 1.0
    while states:
        first = min(states)
        state, chance = states.pop(first), chances.pop(first)
        while isinstance(move := next_move(game, state), Walk) and key(state) == first:
            # The only roll on a walk is for who attacks first, and it changes nothing.
            [state] = {after for after, _ in settled(game.apply(state, move)[0], 1)}
            if state.world.ending:
                break
        fought = key(state) == first
        for after, share in (
            settled(game.apply(state, move)[0], chance) if fought else [(state, chance)]
        ):
            if after.world.ending:
                endings[after.world.ending] += share
            else:
                states[key(after)] = after
                chances[key(after)] += share

    expected = {"defeat": 0.73028, "godhood": 0.10157, "victory": 0.16815}
    assert endings == pytest.approx(expected, abs=5e-6)
