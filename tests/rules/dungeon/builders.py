"""A dungeon game on a small map, played with chosen dice."""

from textwrap import dedent

from rules.core.dice import Rolled
from rules.core.session import Session
from rules.dungeon.delve import deed_rules
from rules.dungeon.delve.game import Delve
from rules.dungeon.delve.odds import counting
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Answer, Begin, Do, Walk
from rules.dungeon.model.adventure import Adventure, Goal, Room, mapless
from rules.dungeon.model.state import State
from rules.dungeon.play.setup import Setup, piece_of

# Room 3 is the goal, so that clearing room 2 does not end the game.
THREE_ROOMS = """
    #####################
    #1....#2........#3..#
    #.....#.........#...#
    #..<..+.........+...#
    #.....#.........#...#
    #.....#.........#...#
    #####################
"""
FIRST_DOOR, INSIDE = (6, 3), (7, 3)


def rows_of(text):
    return tuple(dedent(text).strip("\n").split("\n"))


def adventure_of(rules, *things, text=THREE_ROOMS, rooms=None, goal=None, kinds=()):
    """Loose things go in room 2."""
    rooms = {2: Room(things=things)} | (rooms or {})
    goal = goal or Goal("reach", "3")
    return Adventure(rules.name, "Test", rows_of(text), rooms, goal, kinds=tuple(kinds))


def id_of(label, among):
    """A label that is not offered is passed on, for the rules to refuse."""
    return next((each.id for each in among if each.label == label), label)


def odds(view, action):
    return next(chances for chances in counting(view, action) if chances is not None)


class Sitting:
    """Each move takes the dice and answers that follow it: `do("Thief", "Attack", "Troll", 4)`."""

    def __init__(self, rules, heroes, adventure=None, options=(), refereed=False):
        """`heroes` are pieces, or names of ready-made ones. No adventure means no map."""
        kinds = library.shipped(rules)
        party = tuple(piece_of(rules, kinds[h]) if isinstance(h, str) else h for h in heroes)
        adventure = adventure or mapless(rules.name)
        self.game = Delve(Setup(rules, adventure, party, kinds, frozenset(options), refereed))
        self.table = Session.begin(self.game, 0)
        self.events = []

    @property
    def state(self):
        return self.table.state

    @property
    def world(self):
        return self.state.world

    @property
    def world_view(self):
        return self.game.world_view(self.state)

    @property
    def log(self):
        return " ".join(line for entry in self.table.log for line in entry.lines)

    def __getitem__(self, name):
        """The first piece of this name that is still on the map, or else the first that was."""
        named = [piece for piece in self.world.pieces.values() if piece.name == name]
        return min(named, key=lambda piece: bool(piece.gone))

    def act(self, action, *then):
        """A number is a die's result, and text is an answer's label."""
        self.events = list(self.table.act(action))
        return self.then(*then)

    def then(self, *steps):
        for step in steps:
            action = Rolled(step) if isinstance(step, int) else self.answer(step)
            self.events += self.table.act(action)
        return self

    def answer(self, label):
        question = self.game.question(self.state)
        return Answer(id_of(label, question.choices if question else ()))

    def begin(self, *then):
        return self.act(Begin(), *then)

    def walk(self, square, *then):
        return self.act(Walk(square), *then)

    def deed(self, doer, deed, target=None):
        """By its label."""
        deed = id_of(deed, deed_rules.deeds_of(self.world_view, self[doer]))
        return Do(self[doer].id, deed, self[target].id if isinstance(target, str) else target)

    def label(self, action):
        deeds = deed_rules.deeds_of(self.world_view, self.world_view[action.doer])
        return next(deed.label for deed in deeds if deed.id == action.deed)

    def do(self, doer, deed, target=None, *then):
        return self.act(self.deed(doer, deed, target), *then)

    def refusal(self, doer, deed, target=None):
        return self.game.objection(self.state, self.deed(doer, deed, target))

    def odds(self, doer, deed, target=None):
        return {
            each.label: each.share for each in odds(self.world_view, self.deed(doer, deed, target))
        }

    def set(self, name, **fields):
        """Write on a piece or its sheet, behind the rules' back."""
        world = self.world.copy()
        piece = world.pieces[self[name].id]
        for field, value in fields.items():
            setattr(piece if hasattr(piece, field) else piece.sheet, field, value)
        self.table.state = State(world)
        return self
