"""Small random stories, and all that the real engine lets a party do in one."""

from contextlib import suppress

from rules.core.dice import Dice, Rolled
from rules.core.errors import IllegalActionError
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Answer, Begin, Do, Walk
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.model.story import Clause, Ending, Offer, StoryEvent, Talk
from rules.dungeon.play.setup import Setup, piece_of
from rules.dungeon.story.deeds import Speak
from rules.games import DUNGEON_GAMES

RULES = DUNGEON_GAMES["polyhedragon"]
ROWS = (
    "###################",
    "#1....#2....#3....#",
    "#.....#.....#.....#",
    "#..<..+.....L.....#",
    "#.....#.....#.....#",
    "###################",
)
STOPS = (3, 2), (6, 3), (9, 3), (12, 3), (15, 3)
KINDS = (
    Kind("Tilly", "bystander"),
    Kind("Crank", "scenery", traits={"can": ["pull"]}),
    Kind("Box", "scenery", traits={"can": ["search"], "inside": ["bun"]}),
)


def random_story(seed):
    dice = Dice(f"story {seed}")

    def some(make, most):
        return tuple(make() for _ in range(dice.between(0, most)))

    def clause(*choices):
        return lambda: Clause(*dice.pick(choices).split(":"))

    flags = "flag:a", "flag:b"
    condition = clause(*flags, *flags, "has:bun", "has:key", "visited:3", "here:Tilly", "coins:2")
    effect = clause(
        *("set:a", "set:b", "set:a", "set:b", "unset:a", "give:key", "take:key", "take:bun"),
        *("open:3", "lock:3", "lock:2:1", "leave:Tilly", "arrive:Tilly:3", "go:3", "go:1"),
        *("earn:2", "pay:1", "end:Home", "end:Soup"),
    )
    when = clause(*flags, "entered:1", "entered:2", "entered:3", "used:Crank", "taken:bun")

    def common():
        needs, unless = some(condition, 1), some(condition, dice.between(0, 1))
        return {"needs": needs, "unless": unless, "then": (effect(), *some(effect, 1))}

    def offer():
        roll = dice.pick(["", "", "clever"])
        return Offer("Go", roll=roll, otherwise=some(effect, len(roll) > 0), **common())

    def event():
        return StoryEvent(when(), repeats=dice.fraction() < 0.2, **common())

    def talk():
        first_time = {"then": some(effect, dice.between(0, 1))}
        once = dice.fraction() < 0.2
        return Talk("Tilly", "Hello", some(offer, 2), once=once, **common() | first_time)

    home = Clause("end", "Home")
    things = [Thing("Crank", at=(2, 1))], [Thing("Tilly", at=(9, 1))], [Thing("Box", at=(15, 1))]
    rooms = {
        number: Room(things=(*there,), ideas=some(offer, 1), lock="key" * (number == 3))
        for number, there in enumerate(things, 1)
    }
    return Adventure(
        *(RULES.name, "Test", ROWS, rooms, Goal("story", "See it through")),
        kinds=KINDS,
        events=(event(), *some(event, 2), StoryEvent(when(), (home,), some(condition, 1))),
        talks=(talk(), *some(talk, 1)),
        endings=(Ending("Home"), Ending("Soup", won=False)),
    )


def brute_force(adventure):
    """The ids and the endings that can come up, and whether a party can be left with no ending."""
    kinds = library.shipped(RULES)
    hero = piece_of(RULES, of_role(kinds, "hero")[0])
    game = Delve(Setup(RULES, adventure, (hero,), kinds))
    queue, sources, found = [game.start()], {}, set()
    for state in queue:
        for action in _actions(game, state):
            with suppress(IllegalActionError):
                for after in _outcomes(game, game.apply(state, action)[0]):
                    found.update(after.world.story.done, [after.world.story.ending])
                    queue += [after] * ((gist := _gist(game, after)) not in sources)
                    sources.setdefault(gist, set()).add(_gist(game, state))
    hopeful = [gist for gist in sources if gist[0]]
    for gist in hopeful:
        hopeful += sources.get(gist, set()).difference(hopeful)
    return found, bool(hopeful) and not sources.keys() <= {*hopeful}


def _actions(game, state):
    if not state.world.begun or state.world.ending:
        return [Begin()]
    here = game.setup.grid.areas_at(state.world.pieces[0].at)
    deeds = (each for each in game.actions(state) if isinstance(each, Do))
    ours = [each for each in deeds if each.deed.startswith(("room-", "handle:", Speak.id))]
    # The proof does not count on calling through a door, or on doing things in a doorway.
    at_hand = (
        each
        for each in ours
        if each.target is None
        or [game.world_view(state).area(state.world.pieces[each.target])] == here
    )
    return [*(at_hand if len(here) == 1 else ()), *map(Walk, STOPS)]


def _outcomes(game, state):
    """Each way in which the questions can be answered, with the lowest rolls and the highest."""
    waiting = [state]
    while waiting:
        state = waiting.pop()
        if roll := game.roll(state):
            waiting += (game.apply(state, Rolled(value))[0] for value in (1, roll.sides))
        elif question := game.question(state):
            waiting += (game.apply(state, Answer(choice.id))[0] for choice in question.choices)
        else:
            yield state


def _gist(game, state):
    world, grid = state.world, game.setup.grid
    story = world.story
    placed = [world.pieces[number] for number in range(len(game.setup.cast))]
    pieces = tuple((p.gone, p.known, p.fixture, *grid.areas_at(p.at)) for p in placed)
    keys = frozenset((key, min(3, world.keys.count(key))) for key in world.keys)
    marks = frozenset(story.done), frozenset(story.flags), min(story.coins, 4), world.visited
    return story.ending, world.begun, pieces, keys, marks, tuple(world.doors.values())
