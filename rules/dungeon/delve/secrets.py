"""Which steps show the party something new. Those cannot be undone, or undo would be a spyglass."""

from collections.abc import Sequence

from rules.core.dice import Rolled
from rules.dungeon.model import events
from rules.dungeon.model.actions import Action, Do, Ruling, Tick
from rules.dungeon.model.events import Event
from rules.dungeon.model.state import DieWanted, State, T, World


def reveals(
    before: State[T], action: Action | Rolled, after: State[T], told: Sequence[Event]
) -> bool:
    """A referee may always take back a ruling, whatever it showed."""
    if isinstance(action, Ruling | Tick):
        return False
    return (
        _saw_more(before.world, after.world)
        or any(_gives_away(event, before.world, after.world) for event in told)
        or _stumbled(action, after, told)
    )


def _saw_more(before: World[T], after: World[T]) -> bool:
    """Of the map. A search that finds nothing counts, as it shows that nothing is there."""
    return (
        len(after.seen) > len(before.seen)
        or after.visited != before.visited
        or after.searched != before.searched
    )


def _gives_away(event: Event, before: World[T], after: World[T]) -> bool:
    match event:
        case events.Disclosed() | events.ReadAloud():
            return True
        case events.Appeared(piece):  # but for scenery that has just been made, as a wall is
            return piece in before.pieces or after.pieces[piece].role != "scenery"
        case events.Spoke(speaker):  # by someone in the dungeon, who may drop a hint
            return any(piece.name == speaker for piece in before.pieces.values())
        case events.Opened(at):
            return before.doors.get(at) == "secret"
        case events.Left(piece, "taken") if piece in before.pieces:  # a chest's contents
            return before.pieces[piece].role == "treasure"
    return False


def _stumbled(action: Action | Rolled, after: State[T], told: Sequence[Event]) -> bool:
    """Whether a walk has been stopped. Merely to be asked for a real die is a warning."""
    if not after.pending or not any(isinstance(event, events.Moved) for event in told):
        return False
    pieces = [piece for piece in after.world.pieces.values() if not piece.gone]
    underfoot = {piece.at for piece in pieces if piece.side == "party"}
    if any(piece.hidden and piece.at in underfoot for piece in pieces):
        return True
    aimed = isinstance(action, Do) and action.target is not None  # the die is then the deed's own
    return isinstance(after.pending.wants, DieWanted) and not aimed
