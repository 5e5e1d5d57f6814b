"""Moving a thing by one square. Whatever is pushed can be dragged back, so no move is for ever."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.phrases import the
from rules.dungeon.map.grid import SIDEWAYS, Square
from rules.dungeon.map.paths import Path
from rules.dungeon.model import events
from rules.dungeon.model.state import Choice, Piece, T
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import walk
from rules.dungeon.play.world_view import CREATURES, WorldView

PUSH = "push"  # the topic of the question
LEAVE = Choice("leave", "Leave it")
_WAYS = ("up", "right", "down", "left")  # as SIDEWAYS


class Shove(NamedTuple):
    way: str
    to: Square  # of the thing's own square
    path: Path  # the hero's, to get behind it; or in front of it and a step back, to drag it
    drags: bool


def shoves(view: WorldView[T], hero: Piece[T], thing: Piece[T]) -> Iterator[Shove]:
    """The ways in which it can be moved. It is pushed if the hero can get behind it."""
    # A bridge that was pushed ashore could not be pushed back.
    if view.mapless or (thing.flat and not view.grid.chasms.isdisjoint(thing.squares)):
        return
    fight, area = view.world.fight, view.area(thing)
    ways = view.ways(hero, fight.moves if fight and view.going() else None)
    own = thing.squares

    def clear(square: Square) -> bool:
        """Out of a fight, friends step aside."""
        there = (p for p in view.at(square) if p.known and p.id not in (hero.id, thing.id))
        return view.door(square) in (None, "open") and all(
            piece.side == "party" and not fight for piece in there
        )

    for way, (dx, dy) in zip(_WAYS, SIDEWAYS, strict=True):
        ahead = [s for x, y in own if (s := (x + dx, y + dy)) not in own]
        behind = [s for x, y in own if (s := (x - dx, y - dy)) not in own]
        floor = (s for s in ahead if s not in view.chasms and s not in view.grid.stairs)
        if ahead != [s for s in floor if view.grid.area_of.get(s, 0) == area and clear(s)]:
            continue
        to = thing.at[0] + dx, thing.at[1] + dy
        backs = {(x, y): (x + dx, y + dy) for x, y in ahead}
        grips = [s for s, back in backs.items() if clear(back) and _firm(view, back)]
        if (path := ways.to_first({*filter(clear, behind)}.__contains__)) is not None:
            yield Shove(way, to, path, False)
        elif (path := ways.to_first(grips.__contains__)) is not None:
            yield Shove(way, to, (*path, backs[(hero.at, *path)[-1]]), True)


def _firm(view: WorldView[T], square: Square) -> bool:
    return view.door(square) == "open" or (square in view.grid.ground and square not in view.chasms)


def shove(play: Play[T], hero: Piece[T], thing: Piece[T]) -> bool:
    """Ask which way, and move it. True if it has moved."""
    if not (moves := list(shoves(play, hero, thing))):
        play.tell(f"{hero.name} heaves at {the(thing.name)}, but it has nowhere to go.")
        return False
    choices = [Choice(m.way, f"{'Drag' if m.drags else 'Push'} it {m.way}", at=m.to) for m in moves]
    chosen = play.ask(hero, f"Which way shall {the(thing.name)} go?", [*choices, LEAVE], PUSH)
    if chosen == len(moves):
        return False
    move, vacated = moves[chosen], thing.squares
    if move.path:
        walk(play, hero, move.path)
        if hero.gone or hero.at != move.path[-1] or not play.rules.standing(hero):
            return False
    thing.at = thing.post = move.to
    for other in [p for s in thing.squares for p in play.at(s) if thing.blocks]:
        if other.role in CREATURES and not other.hidden:
            play.jump(other, hero.at)
    line = f"{hero.name} {'drags' if move.drags else 'pushes'} {the(thing.name)} {move.way}."
    play.events.append(events.Moved(((thing.id, (move.to,)),), text=line))
    for square in [square for square in vacated if square not in thing.squares]:
        for found in [piece for piece in play.at(square) if piece.hidden]:
            play.reveal(found)
            play.mark(hero, "Found!", "good", f"There is something under it: {found.name}!")
    return True
