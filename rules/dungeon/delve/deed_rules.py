"""The rules for any deed: who may do it, to whom, and the walk to get within reach."""

from dataclasses import dataclass
from typing import Generic

from rules.core.errors import IllegalActionError
from rules.dungeon.delve.common_deeds import common_deeds
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.map.paths import Path
from rules.dungeon.model.actions import Do
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.deeds import Act, ActAt, ActOn, Aimed, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import giving_way, walk
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.deeds import talk_deed


@dataclass(frozen=True)
class DeedPlan(Generic[T]):
    """An allowed deed: where it is aimed, and the path that the doer takes first."""

    deed: Deed[T]
    at: Square | None = None
    path: Path = ()
    free: bool = False  # so was the deed that was chosen, whatever it has turned out to be


def deeds_of(view: WorldView[T], piece: Piece[T]) -> list[Deed[T]]:
    if piece.gone or piece.side == "neutral":
        return []
    deeds = [*view.rules.deeds(view, piece), *common_deeds(view, piece)]
    if talk := talk_deed(view, piece):
        deeds.insert(0 if talk.first else 1, talk)
    return deeds


def refusal(view: WorldView[T], doer: Piece[T], deed: Deed[T]) -> str:
    """Why a piece cannot do a deed just now, whatever its target."""
    going = view.going()
    if not view.rules.standing(doer):
        return f"{doer.name} is in no state to do that."
    if going and going.id != doer.id and not (deed.any_time and doer.side == "party"):
        return f"It is {going.name}’s turn."
    if not going and doer.side != "party":
        return f"{doer.name} acts only in its turn."
    return deed.refusal(view, doer)


def aims(view: WorldView[T], doer: Piece[T], deed: Deed[T]) -> list[int | Square | None]:
    """The targets of the right sort, though some may be out of reach."""
    if isinstance(deed, ActOn):
        pieces = view.active() if doer.side == "party" else view.pieces()
        visible = (piece for piece in pieces if _visible(view, doer, piece))
        return [piece.id for piece in visible if deed.suits(view, doer, piece)]
    if isinstance(deed, ActAt):
        return [*sorted(deed.squares(view, doer))]
    return [None]


def _visible(view: WorldView[T], doer: Piece[T], piece: Piece[T]) -> bool:
    if piece.gone or not piece.known:
        return False
    return doer.side != "party" or piece.fighting or view.in_sight(piece)


def plan(view: WorldView[T], action: Do) -> DeedPlan[T]:
    """Check a deed and find the walk that it needs. Raises IllegalActionError."""
    doer = view.world.pieces.get(action.doer)
    if doer is None or doer.gone or not doer.known:
        raise IllegalActionError("Nobody like that is here.")
    deed = next((each for each in deeds_of(view, doer) if each.id == action.deed), None)
    if deed is None:
        raise IllegalActionError(f"{doer.name} cannot do that just now.")
    _refuse(refusal(view, doer, deed))
    return aimed(view, doer, deed, action.target)


def aimed(
    view: WorldView[T], doer: Piece[T], deed: Deed[T], aim: int | Square | None
) -> DeedPlan[T]:
    if isinstance(deed, ActOn):
        target = view.world.pieces.get(aim) if isinstance(aim, int) else None
        if target is None or not _visible(view, doer, target):
            raise IllegalActionError(f"{deed.label} needs a target in sight.")
        if not deed.suits(view, doer, target):
            raise IllegalActionError(f"{deed.label} is not for {target.name}.")
        _refuse(deed.objection(view, doer, target))
        free, deed = deed.free, deed.towards(view, doer, target)
        path = _approach(view, doer, deed, target.squares, target.name)
        return DeedPlan(deed, target.at, path, free)
    if isinstance(deed, ActAt):
        if not isinstance(aim, tuple) or aim not in deed.squares(view, doer):
            raise IllegalActionError(f"{deed.label} cannot be done there.")
        _refuse(deed.objection(view, doer, aim))
        return DeedPlan(deed, aim, _approach(view, doer, deed, [aim], "That square"))
    _refuse("" if aim is None else f"{deed.label} takes no target.")
    return DeedPlan(deed)


def _refuse(reason: str) -> None:
    if reason:
        raise IllegalActionError(reason)


def _approach(
    view: WorldView[T], doer: Piece[T], deed: Aimed[T], squares: list[Square], what: str
) -> Path:
    if view.mapless or doer.at in squares:
        return ()
    fields = [(at, view.field(at) if deed.needs_line else None) for at in squares]

    def in_reach(square: Square) -> bool:
        for at, field in fields:
            if distance(square, at) <= deed.reach and (field is None or square in field):
                return True
        return False

    if in_reach(doer.at):
        return ()
    fight, going = view.world.fight, view.going()
    moves = None if not fight or not going else fight.moves if going.id == doer.id else 0
    taken = view.occupied(known_only=doer.side == "party").union(squares)
    ways = view.ways(doer, moves)

    def free_and_in_reach(square: Square) -> bool:
        return square not in taken and in_reach(square)

    path = ways.to_first(free_and_in_reach)
    held = (
        {*filter(in_reach, giving_way(view, doer).difference(squares))} if path is None else set()
    )
    # Nobody makes way for one who could get to a free square in a later turn.
    if held and view.ways(doer).to_first(free_and_in_reach) is None:
        path = ways.to_first(held.__contains__)
    if path is None:
        raise IllegalActionError(f"{what} is out of {doer.name}’s reach.")
    return path


def step_up(play: Play[T], doer: Piece[T], planned: DeedPlan[T]) -> bool:
    """Walk to within reach. False if something happened on the way that cancels the deed."""
    if not planned.path:
        return True
    walk(play, doer, planned.path)
    play.rules.settle(play)
    ambushed = not play.world.fight and play.roused_by(doer.at)
    arrived = doer.at == planned.path[-1]
    return arrived and not doer.gone and play.rules.standing(doer) and not ambushed


def unmasks(play: Play[T], deed: Deed[T], action: Do) -> bool:
    """Whether the deed has found its target out, and so is over. It is no part of `perform`, so
    that the odds give nothing away."""
    if not (isinstance(deed, ActOn) and deed.unmasks and isinstance(action.target, int)):
        return False
    return play.unmask(play[action.target])


def perform(play: Play[T], deed: Deed[T], action: Do) -> None:
    doer = play[action.doer]
    if isinstance(deed, Act):
        deed.perform(play, doer)
    elif isinstance(deed, ActOn) and isinstance(action.target, int):
        if not play[action.target].gone:
            play.subject = action.target
            deed.perform(play, doer, play[action.target])
    elif isinstance(deed, ActAt) and isinstance(action.target, tuple):
        deed.perform(play, doer, action.target)
