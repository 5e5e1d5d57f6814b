"""Trial fights: bots meet a monster in a bare arena, to show how hard it is."""

from dataclasses import dataclass
from statistics import fmean
from typing import Generic

from rules.core.autoplay import steps
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.game import Delve
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.events import FightEnded
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup
from rules.dungeon.play.world_view import WorldView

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
    worn: float  # the mean share of their first gauge that they lost; all of it, for the fallen


def arena(game: str, foes: tuple[Thing, ...], own: tuple[Kind, ...]) -> Adventure:
    return Adventure(game, "Arena", ARENA, {1: Room(things=foes)}, Goal("clear"), kinds=own)


def trial(
    rules: Ruleset[T],
    kinds: Kinds,
    party: tuple[Piece[T], ...],
    kind: Kind,
    dice: Dice,
    many: int = 1,
) -> Trial[T]:
    """One fight against `many` of a kind, which need not be among `kinds`."""
    adventure = arena(rules.name, (Thing(kind.name),) * many, (kind,))
    game = Delve(Setup(rules, adventure, party, kinds, usual_options(rules.options)))
    before = game.world_view(game.start())
    world, ended = before.world, None
    for state, events in steps(game, [Bot(game)] * len(game.players), dice, LONGEST):
        world = state.world
        if ended := next((event for event in events if isinstance(event, FightEnded)), None):
            break
    heroes = [piece for piece in world.pieces.values() if piece.role == "hero"]
    worn = fmean(_worn(before, WorldView(game.setup, world), hero) for hero in range(len(party)))
    return Trial(ended.won if ended else world.won, heroes, worn)


def _worn(before: WorldView[T], after: WorldView[T], hero: int) -> float:
    rules = before.rules
    if after[hero].gone or not rules.standing(after[hero]):
        return 1
    was, now = (rules.summary(view, view[hero]).gauges[:1] for view in (before, after))
    if not (was and now and was[0].value and was[0].label == now[0].label):
        return 0
    return max(0, 1 - now[0].value / was[0].value)
