"""The deeds that every dungeon game has."""

from collections.abc import Iterator
from itertools import takewhile

from rules.core.phrases import listed, the
from rules.dungeon.delve import fights
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.map.paths import Path
from rules.dungeon.model import events
from rules.dungeon.model.state import RETREAT, Piece, T
from rules.dungeon.play.deeds import Act, Deed
from rules.dungeon.play.ladders import far_end, journeys, ladders_to, way_up_to
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import walk
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.climbing import climb, climbing_deeds, tried
from rules.dungeon.story.deeds import story_deeds
from rules.dungeon.story.handling import handling_deeds

NEAR_THE_STAIRS = 3


def _held_by_others(view: WorldView[T]) -> set[Square]:
    return view.occupied(known_only=True) - {piece.at for piece in view.party()}


def way_on(view: WorldView[T], leader: Piece[T]) -> Path | None:
    """The way to the nearest place that leads somewhere new, or to the ladder towards it."""
    return _lead(view, leader)[0]


def _lead(view: WorldView[T], leader: Piece[T]) -> tuple[Path | None, Piece[T] | None]:
    """The same, and that ladder. None is taken while this floor has more to show."""
    taken, ways = _held_by_others(view), view.ways(leader)

    def new(square: Square) -> bool:
        return square != leader.at and square not in taken and view.leads_on(square)

    if path := ways.to_first(new):
        return path, None
    for ladders, onward in journeys(view, leader):
        untried = not onward and (far_end(view, ladders[-1]) or not tried(view, ladders[-1]))
        if untried or (onward and onward.to_first(new) is not None):
            return way_up_to(view, ways, ladders[0]), ladders[0]
    return None, None


def first_trap(view: WorldView[T], path: Path) -> Piece[T] | None:
    """The first trap on a path that the party knows of."""
    traps = {piece.at: piece for piece in view.active(path) if piece.role == "trap" and piece.known}
    return next((traps[square] for square in path if square in traps), None)


def _short_of_traps(view: WorldView[T], path: Path) -> Path:
    trap = first_trap(view, path)
    path = tuple(takewhile(lambda square: not trap or square != trap.at, path))
    taken = _held_by_others(view) if trap else ()
    while path and path[-1] in taken:
        path = path[:-1]
    return path


def _in_the_way(view: WorldView[T]) -> Piece[T] | None:
    """A thing in sight that can be pushed or broken, and stands before somewhere new."""
    things = (
        p for p in view.known() if p.blocks and p.fixture and {"push", "break"} & {*p.fixture.can}
    )
    return next((p for p in things if any(map(view.leads_on, view.rim(p)))), None)


def follow_corridor(play: Play[T], leader: Piece[T]) -> None:
    """Go on round the bends of a corridor, until a new door or anything else comes into view."""
    corridors = [area for area in play.grid.areas_at(leader.at) if area < 0]
    doors = [door for area in corridors for door in play.grid.doors_of(area)]
    while True:
        whole, ladder = _lead(play, leader)
        path = _short_of_traps(play, whole or ())
        if ladder or not path or play.grid.area_of.get(path[-1]) not in corridors:
            return
        in_view = (door for door in doors if door in play.world.sight and play.leads_on(door))
        if any(play.door(door) != "secret" for door in in_view) or not walk(play, leader, path):
            return


class Explore(Act[T]):
    id, label = "explore", "Explore"
    text = "The party heads for the nearest place that it has not seen, until something turns up."

    def refusal(self, view: WorldView[T], doer: Piece[T]) -> str:
        path = way_on(view, view.walker())
        if path is None and (thing := _in_the_way(view)):
            return f"No way on is open. Perhaps {the(thing.name)} could be got out of the way."
        if path is None and view.setup.adventure.has_story:
            return "No way on is open. Talk to someone, try an idea or a thing, or search."
        if path is None:
            return "No way on is open. Look for a key, or search for a secret door."
        if (trap := first_trap(view, path)) and not _short_of_traps(view, path):
            return f"{trap.name} bars the way. Deal with it, or walk past it and take the risk."
        return ""

    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        leader, climbed = play.walker(), set[int]()
        while True:
            whole, ladder = _lead(play, leader)
            path = _short_of_traps(play, whole or ())
            if path and not walk(play, leader, path):
                return
            if ladder and path == whole and ladder.id not in climbed:
                climbed.add(ladder.id)
                if not climb(play, leader, play[ladder.id]):
                    return
            elif ladder or not path:
                return


class Search(Act[T]):
    id, label = "search", "Search"
    text = "Look this place over for secret doors and hidden things."

    def refusal(self, view: WorldView[T], doer: Piece[T]) -> str:
        if (area := view.area(view.walker())) is None:
            return "Step out of the doorway first."
        return "This place has been searched." if area in view.world.searched else ""

    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        area = play.area(play.walker())
        assert area is not None
        if not play.rules.search(play, doer):
            return
        play.world.searched |= {area}
        found = uncover(play, area)
        play.mark(doer, "Found!" if found else "Nothing", "good" if found else "plain")
        play.tell(f"{doer.name} searches, and finds {listed(found) or 'nothing'}.")


def uncover(play: Play[T], area: int) -> list[str]:
    """Bring to light all that is hidden in an area, and name it."""
    found = []
    for door in play.grid.doors_of(area):
        if play.door(door) == "secret":
            play.world.doors[door] = "shut"
            play.world.seen |= {door}
            play.events.append(events.Opened(door))
            found.append("a secret door")
    for piece in play.active(play.grid.areas[area]):
        if piece.hidden and play.area(piece) == area and play.rules.findable(piece):
            play.world.seen |= {piece.at}
            play.reveal(piece)
            play.unmask(piece)
            found.append(piece.name)
        elif not piece.hidden and play.area(piece) == area and play.unmask(piece):
            play.world.seen |= {piece.at}
            play.reveal(piece)
            found.append(piece.name)
    return found


class Lead(Act[T]):
    id, label = "take-the-lead", "Take the lead"
    text = "Walk in front, and be the first to meet whatever is there."

    def refusal(self, view: WorldView[T], doer: Piece[T]) -> str:
        return f"{doer.name} is leading already." if doer.id == view.world.leader else ""

    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        play.world.leader = doer.id
        play.tell(f"{doer.name} takes the lead.")


class GoHome(Act[T]):
    id, label = "go-home", "Go home"
    text = "End the adventure here. Whoever has survived can set out again."

    def refusal(self, view: WorldView[T], doer: Piece[T]) -> str:
        leader, stairs = view.walker(), view.grid.stairs[0]
        here = view.setup.floors.same(leader.at, stairs)
        if view.mapless or (here and distance(leader.at, stairs) <= NEAR_THE_STAIRS):
            return ""
        # A party that is cut off must not be stuck for ever.
        way = (here and view.ways(leader).reaches(stairs)) or ladders_to(view, leader, stairs)
        where = "where you came in" if view.setup.starts_outdoors else "the stairs"
        return f"Walk back to {where} first." if way else ""

    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        answers = {"go-home": "Go home", "stay": "Stay"}
        if play.ask(doer, "End the adventure and go home?", answers) == 0:
            play.end(RETREAT, False, "The party goes home, to fight another day.")


class RollMonster(Act[T]):
    id = "roll-monster"
    text = "Let the dice say what the party meets next."
    free = True

    def __init__(self, label: str) -> None:
        self.label = label

    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        play.rules.roll_monster(play)


class Retreat(Act[T]):
    id, label = "retreat", "Retreat"
    text = "The whole party falls back to safety, and carries anyone who is down."
    free = True

    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        question = "Nowhere is safe. Flee the dungeon, and end the adventure?"
        answers = {"flee": "Flee", "stay": "Stay"}
        leaving = not fights.cornered(play) or play.ask(doer, question, answers) == 0
        if leaving and play.rules.lets_party_go(play):
            fights.retreat(play)


class EndTurn(Act[T]):
    id, label = "end-turn", "End turn"
    text = "Do nothing more this turn."

    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        pass


def common_deeds(view: WorldView[T], piece: Piece[T]) -> Iterator[Deed[T]]:
    if piece.role == "hero":
        yield from story_deeds(view, piece)
        yield from climbing_deeds(view)
        yield from handling_deeds(view)
    if view.world.fight:
        if view.rules.takes_turns:
            yield EndTurn()
        if piece.side == "party" and view.rules.may_retreat(view):
            yield Retreat()
    elif piece.role == "hero":
        if view.mapless:
            yield RollMonster(view.rules.encounter_label)
        else:
            yield from (Explore(), Search(), Lead())
        yield GoHome()
