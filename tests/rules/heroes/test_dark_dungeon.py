"""The Dark Dungeon: its key is the rulebook's, and a lone hero's fate is the rulings'."""

from collections import Counter, defaultdict
from itertools import product

import pytest

from rules.core.dice import Rolled
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.map.grid import Grid
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.actions import Do, Walk
from rules.dungeon.model.clauses import clauses
from rules.heroes.ruleset import RULES
from tests.rules.dungeon.builders import Sitting
from tests.rules.dungeon.story.stories import story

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


def test_the_old_man_opens_it_and_any_plain_dungeon_but_no_other_story(dark):
    own = story(RULES, 'events = [{ when = "begins", then.tell = "Happy birthday!" }]')
    sittings = (Sitting(RULES, ["Warrior"], each).begin() for each in (dark, story(RULES, ""), own))
    assert [bool(each.state.pending) for each in sittings] == [True, True, False]


def test_its_twelve_rooms_hold_what_the_rulebook_says_and_no_more(dark):
    view = Sitting(RULES, ["Warrior"], dark).world_view
    found = {room: [] for room in dark.rooms}
    for piece in view.pieces()[1:]:
        if piece.role != "scenery" and piece.name != "Old Man":
            found[view.area(piece)].append((piece.kind, piece.sheet.skill + piece.sheet.coins))
    assert {room: Counter(each) for room, each in found.items()} == {
        room: Counter(each) for room, each in KEY.items()
    }
    assert dark.rooms[11].things == ()
    things = [thing for room in dark.rooms.values() for thing in room.things]
    assert all(thing.party == 1 for thing in things)
    assert not any(thing.later or thing.hidden or thing.disguise for thing in things)


def test_its_story_adds_and_removes_no_monster_and_no_coin(dark):
    view = Sitting(RULES, ["Warrior"], dark).world_view
    kinds, said = view.setup.kinds, [clause for *_, clause in clauses(dark)]
    assert not {clause.verb for clause in said} & {"earn", "pay", "arrive", "leave"}
    assert {kinds[c.what].role for c in said if c.verb in ("give", "take")} == {"key"}
    changed = [name for c in said if c.verb == "change" for name in (c.what, c.other)]
    assert {kinds[name].role for name in changed} == {"scenery"}
    for piece in view.pieces():
        assert piece.role == "treasure" or not piece.sheet.coins
        assert not (piece.fixture and (piece.fixture.inside or piece.fixture.becomes))


def test_the_princess_leaves_once_she_has_her_boots_and_the_curtains_close(dark):
    sitting = Sitting(RULES, ["Warrior"], dark).begin("Yes")
    sitting.do("Warrior", "Talk", "Old Man", "The marshmallows, please.", "Goodbye")
    sitting.set("Warrior", at=(4, 14)).do("Warrior", "Search", None, 1)
    sitting.do("Warrior", "Talk", "Sooty Dragon", "Toast these marshmallows instead.")
    sitting.do("Warrior", "Rummage", "Trunk")
    sitting.set("Warrior", at=(32, 4)).do("Warrior", "Search")
    sitting.do("Warrior", "Use", "Curtain Winch")
    assert not sitting.world.ending
    sitting.do("Warrior", "Talk", "Princess", "We have brought your boots.")
    sitting.do("Warrior", "Use", "Curtain Winch")
    assert (sitting.world.story.ending, sitting.world.won) == ("Curtains", True)
    assert sitting["Warrior"].sheet.skill == 4


def test_the_entrance_has_a_door_to_the_left_and_one_ahead(dark):
    grid = Grid(dark.rows)
    [(x, y)], (left, ahead) = grid.stairs, grid.doors_of(1)
    assert left[0] < min(square[0] for square in grid.areas[1])
    assert ahead == (x, min(square[1] for square in grid.areas[1]) - 1) < (x, y)


def next_move(game, state):
    """Toward the first monster or treasure left in the key, by way of no later room."""
    view = game.world_view(state)
    goal = next(piece for piece in view.pieces() if piece.role in ("monster", "treasure"))
    if goal.fighting or (goal.waiting and view.area(goal) == view.area(view[0])):
        return Do(0, "fight", goal.id)
    if goal.known and not goal.waiting:
        return Walk(goal.at)
    barred = {s for s, area in view.grid.area_of.items() if area > view.area(goal)}
    barred |= {s for s, door in view.grid.doors.items() if door == "secret"}
    path = Ways(view.grid, view[0].at, barred).to(goal.at)
    return Walk(next(s for s in reversed(path) if s in view.world.seen))


def test_the_three_fates_of_a_hero_who_takes_the_rooms_in_order(dark):
    """Every roll of every pair of dice is played through the engine. Rolls that come to the same,
    and states with one future, are merged."""
    sitting = Sitting(RULES, ["Warrior"], dark).begin("Yes")
    game, endings = sitting.game, Counter()

    def thrown(state, *faces):
        """A blow at a foe who waits is followed by the roll for who attacks first."""
        for face in faces:
            state = game.apply(state, Rolled(face))[0]
        return thrown(state, 1) if game.roll(state) else state

    throws = {}

    def fought(state, move):
        """The states that can follow one exchange of blows, each with its chance."""
        rolling = game.apply(state, move)[0]
        second = game.apply(rolling, Rolled(1))[0]
        ours, theirs = dice = game.roll(rolling).sides, game.roll(second).sides
        if dice not in throws:
            throws[dice] = defaultdict(list)
            for faces in product(range(1, ours + 1), range(1, theirs + 1)):
                throws[dice][thrown(rolling, *faces).world.pieces[move.target].gone].append(faces)
        for alike in throws[dice].values():
            yield thrown(rolling, *alike[0]), len(alike) / (ours * theirs)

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
            walked = game.apply(state, move)[0]
            # The only roll on a walk is for who attacks first, and it changes nothing.
            [state] = {thrown(walked, n) for n in range(1, 7)} if game.roll(walked) else [walked]
            if state.world.ending:
                break
        for after, share in fought(state, move) if key(state) == first else [(state, 1)]:
            if after.world.ending:
                endings[after.world.ending] += chance * share
            else:
                states[key(after)] = after
                chances[key(after)] += chance * share

    expected = {"defeat": 0.73028, "godhood": 0.10157, "victory": 0.16815}
    assert endings == pytest.approx(expected, abs=5e-6)
