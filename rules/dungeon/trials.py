"""Trial fights: bots meet a monster in a bare arena, to show how hard it is."""

from dataclasses import dataclass
from typing import Generic

from rules.core.dice import Dice
from rules.core.playing import steps
from rules.dungeon.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.bots import Bot
from rules.dungeon.delve import Delve
from rules.dungeon.events import FightEnded
from rules.dungeon.exhibition import usual_options
from rules.dungeon.kinds import Kind, Kinds
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import Setup
from rules.dungeon.state import Piece, T

LONGEST = 2_000  # actions; a fight that lasts longer is not won
ARENA = (
    "#############",
    "#1..........#",
    "#...........#",
    "#...........#",
    "#.<.........#",
    "#...........#",
    "#...........#",
    "#############",
)


@dataclass(frozen=True)
class Trial(Generic[T]):
    won: bool
    heroes: list[Piece[T]]  # as the fight left them


def trial(
    rules: Ruleset[T],
    kinds: Kinds,
    party: tuple[Piece[T], ...],
    foes: tuple[Thing, ...],
    dice: Dice,
    own: tuple[Kind, ...] = (),
) -> Trial[T]:
    """One fight, with the usual options. `own` are kinds that need not be among `kinds`."""
    arena = Adventure(rules.name, "Arena", ARENA, {1: Room(things=foes)}, Goal("clear"), kinds=own)
    game = Delve(Setup(rules, arena, party, kinds, usual_options(rules)))
    world, ended = game.start().world, None
    for state, events in steps(game, [Bot(game)] * len(game.players), dice, LONGEST):
        world = state.world
        if ended := next((event for event in events if isinstance(event, FightEnded)), None):
            break
    heroes = [piece for piece in world.pieces.values() if piece.role == "hero"]
    return Trial(ended.won if ended else world.won, heroes)
