"""Walking: the party as one, or a single piece in a fight."""

from collections.abc import Callable, Container, Set

from rules.core.errors import IllegalActionError
from rules.core.phrases import the
from rules.core.text import capital
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.map.paths import Path, Ways
from rules.dungeon.model import events
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.conditions import eventful_rooms
from rules.dungeon.play.ladders import is_ladder, ladders_to, way_up_to
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import CREATURES, WorldView

CLOSE = 2  # squares from the leader, within which the party keeps if it can
FAR = 30  # squares from the leader, beyond which no monster's lair is in the party's way


def path_to(view: WorldView[T], to: Square) -> Path:
    """The squares that a `Walk` would cover if nothing happened on the way. Towards another floor,
    they end by the first ladder."""
    world, walker = view.world, view.walker()
    if view.mapless:
        raise IllegalActionError("There is no map to walk on.")
    if world.fight and not view.going():
        way_out = ", or retreat" * view.rules.may_retreat(view)
        raise IllegalActionError(f"Nobody strolls off in a fight: see it through{way_out}.")
    if world.fight and not world.fight.moves:
        raise IllegalActionError(f"{walker.name} can move no further this turn.")
    if to == walker.at:
        raise IllegalActionError(f"{walker.name} is there already.")
    if obstacle := _obstacle(view, walker, to):
        raise IllegalActionError(obstacle)
    ours = walker.side == "party"
    taken = view.occupied(known_only=ours)
    if not world.fight:
        taken -= {piece.at for piece in view.party()}
    ways = view.ways(walker)
    if ladders := ladders_to(view, walker, to):
        return way_up_to(view, ways, ladders[0]) or ()
    if to in taken:
        near = {square for piece in view.at(to) for square in view.rim(piece)}
        path = ways.to_first(lambda s: s in near and (s not in taken or s == walker.at))
        if path is None:
            path = ways.to_first(near.__contains__)
            taken -= giving_way(view, walker).intersection((path or ())[-1:])
        room = view.grid.areas.get(view.grid.area_of.get(to, 0), ())
        shut_out = walker.at in near and view.area(walker) is None and taken.issuperset(room)
        if shut_out and to in giving_way(view, walker):
            return (to,)  # in from the doorway, to a room with no square free
    else:
        path = ways.to(to)
    if path is None:
        raise IllegalActionError(f"{walker.name} can find no way there.")
    path = path[: world.fight.moves] if world.fight else path
    while path and path[-1] in taken:
        path = path[:-1]
    if not path:
        raise IllegalActionError(f"{walker.name} can get no nearer.")
    return path


def _obstacle(view: WorldView[T], walker: Piece[T], to: Square) -> str:
    door = view.door(to)
    if walker.side == "party" and to not in view.walkable_for_party():
        return "Nobody has seen what lies there yet."
    if to not in view.grid.ground and door in (None, "secret"):
        return "That is solid wall."
    if door == "locked" and not view.has_key(to):
        return f"The door is locked. {view.setup.what_opens(to)}"
    if to in view.chasms and to in view.ways(walker).barred:
        return "Nobody can walk on a chasm."
    return ""


def walk(play: Play[T], walker: Piece[T], path: Path) -> bool:
    """Follow a path until something happens. True if nothing did.

    Out of a fight the party comes too, and crowds in if a fight is about to start.
    """
    world, ours = play.world, walker.side == "party"
    together = ours and not world.fight
    start, trail = walker.at, list[Square]()
    taken = play.occupied() - {p.at for p in (play.party() if together else [walker])}
    taken -= giving_way(play, walker).intersection(path[-1:])
    things = (p for p in play.active(path) if p.role not in CREATURES or p.hidden)
    stops = {p.at for p in things if p.role == "trap" or (ours and p.role != "scenery")} - taken
    seen, bumped = set[Square](), list[Piece[T]]()
    eventful = eventful_rooms(play, walker) if together else set()
    # What is found on the way is told after the walk, so that it is shown in that order.
    calm = True
    for square in path:
        if ours and square in taken and (bumped := _unmet(play, {square})):
            calm = False
            break
        if play.door(square) in ("shut", "locked"):
            _open(play, square)
        walker.at = square
        trail.append(square)
        if square in stops:
            calm = False
        elif ours and square not in taken:
            seen |= (view := play.seen_from(square))
            rooms = [area for area in play.grid.areas_at(square) if area > 0]
            new_room = any(room not in world.visited or room in eventful for room in rooms)
            news = (piece for piece in _unmet(play, view) if _worth_a_stop(play, piece))
            calm = not (new_room or any(news) or play.roused_by(square))
        if not calm:
            break
    if not seen <= world.seen:
        world.seen |= seen
    while trail and trail[-1] in taken:
        trail.pop()
    walker.at = trail[-1] if trail else start
    if world.fight:
        world.fight.moves = max(0, world.fight.moves - len(trail))
    paths = [(walker.id, tuple(trail))]
    if together:
        paths += _bring_party(play, walker, (start, *trail))
    play.events.append(events.Moved(tuple(paths)))
    for other in play.at(walker.at) if trail else ():
        if other is not walker and other.role in CREATURES and not other.hidden:
            _make_way(play, other, (start, *trail)[-2])
    play.look_around()
    for piece in [*bumped, *_unmet(play, seen)]:
        play.reveal(piece)
    for thing in play.at(walker.at) if trail else ():
        if thing is not walker and (thing.role not in CREATURES or thing.hidden):
            step_on(play, walker, thing)
    return calm


def giving_way(view: WorldView[T], walker: Piece[T]) -> set[Square]:
    """The squares of those who step aside for a walker who has nowhere else to stand: the peaceful
    and the fallen, and friends as well where there are no turns to keep."""
    return {
        piece.at
        for piece in view.known()
        if piece.role in CREATURES and not piece.blocks
        if piece.side == "neutral"
        or not view.rules.standing(piece)
        or (piece.side == walker.side and not view.going())
    }


def _make_way(play: Play[T], piece: Piece[T], behind: Square) -> None:
    """A bystander keeps to its own room if it can, since that is where it must be rescued."""
    room = play.grid.areas.get(play.area(piece) or 0, []) if piece.side == "neutral" else []
    free = [square for square in room if square not in play.chasms and not play.at(square)]
    piece.at = min(free, key=lambda s: distance(s, behind)) if free else play.free_square(behind)
    play.events.append(events.Moved(((piece.id, (piece.at,)),)))


def _unmet(view: WorldView[T], squares: Set[Square]) -> list[Piece[T]]:
    """What the party would meet for the first time, on seeing these squares."""
    unmet = (piece for piece in view.active(squares) if not piece.known and not piece.hidden)
    return [piece for piece in unmet if not squares.isdisjoint(piece.squares)]


def _worth_a_stop(view: WorldView[T], piece: Piece[T]) -> bool:
    """Furniture is taken in on the way past, unless it leads somewhere or is in the story."""
    return not piece.furniture or is_ladder(piece) or piece.id in view.setup.in_story


def step_on(play: Play[T], walker: Piece[T], thing: Piece[T]) -> None:
    if walker.gone or (walker.side != "party" and thing.role != "trap"):
        return
    if play.disguised(thing) and not thing.fixture:
        play.reveal(thing)
        play.unmask(thing)
        if thing.role in (*CREATURES, "scenery"):
            return
    if thing.role == "key":
        play.world.keys += (thing.name,)
        play.remove(thing, "taken", f"{walker.name} picks up {the(thing.name)}.")
        play.mark(walker, thing.name, "good")
    else:
        play.rules.step_on(play, walker, thing)
        if thing.role == "bystander" and not thing.gone:
            play.reveal(thing)


def _open(play: Play[T], door: Square) -> None:
    fitting = [lock for lock in play.setup.locks(door) if lock in play.world.keys]
    locked = play.door(door) == "locked"
    play.open_door(door, f"{capital(the(fitting[0]))} turns in the lock." if locked else "")


def _bring_party(play: Play[T], leader: Piece[T], trail: Path) -> list[tuple[int, Path]]:
    """The others follow in the leader's steps, and gather round. Any who are cut off stay."""
    followers = [piece for piece in play.party() if piece is not leader]
    barred = _closed_or_blocked(play)
    routes = {piece.id: _party_ways(play, piece, barred).to(trail[0]) for piece in followers}
    coming = [piece for piece in followers if routes[piece.id] is not None]
    roused = play.roused_by(leader.at)
    x, y = leader.at
    near = (p for p in play.peek() if abs(p.at[0] - x) <= FAR and abs(p.at[1] - y) <= FAR)
    lairs = {square for monster in play.lurking(near) for square in play.lair(monster)}
    if roused:
        spots = gather(play, leader, coming, lambda square: square in lairs, ())
    else:
        behind = {*trail, *(piece.at for piece in coming)}
        inside = play.area(leader) is not None
        spots = gather(play, leader, coming, lambda square: inside or square in behind, lairs)
    paths = []
    for piece, spot in zip(coming, spots, strict=True):
        # It leaves the leader's trail where that passes closest.
        turn = min(range(len(trail)), key=lambda n: distance(trail[n], spot))
        start, piece.at = piece.at, trail[turn]
        whole = (start, *(routes[piece.id] or ()), *trail[1 : turn + 1])
        whole += _party_ways(play, piece, barred).to(spot) or ()
        piece.at = spot
        paths.append((piece.id, _without_loops((*whole, spot))[1:]))
    return paths


def take_party_to(play: Play[T], square: Square) -> None:
    """Set the whole party down by a square, as at the foot of a ladder. It leaves any fight."""
    for monster in play.fighters():
        monster.fighting = False
    for piece in sorted(play.party(), key=lambda each: each.id != play.world.leader):
        play.jump(piece, square)
    play.look_around()


def gather(
    play: Play[T],
    leader: Piece[T],
    others: list[Piece[T]],
    liked: Callable[[Square], bool],
    shunned: Container[Square],
) -> list[Square]:
    """A free square near the leader for each of the others, in a liked place if one is close."""
    moving = {piece.id for piece in others}
    taken = play.cluttered(but=moving) | play.chasms
    near = []
    entered = play.world.visited.union(play.grid.areas_at(leader.at))
    for square in _party_ways(play, leader, _closed_or_blocked(play)):
        free = square not in taken and square not in shunned
        # Nobody looks into a new room before the leader does.
        if free and all(area < 0 or area in entered for area in play.grid.areas_at(square)):
            near.append(square)
        if len(near) >= 4 * (len(others) + CLOSE):
            break
    stood = {p.at for p in play.known() if p.id not in moving and p.role in CREATURES}
    foes = [p.at for p in play.known() if p.side == "dungeon" and play.area(p) == play.area(leader)]

    def cost(square: Square) -> tuple[bool, ...]:
        """In a room, avoid standing directly north or south of a figure, as one would hide the
        other. Avoid standing nearer to a foe than the leader does."""
        x, y = square
        in_a_room = play.grid.area_of.get(square, 0) > 0
        in_file = not stood.isdisjoint([(x, y - 1), (x, y + 1)])
        ahead = any(distance(square, foe) < distance(leader.at, foe) for foe in foes)
        return not liked(square), distance(square, leader.at) > CLOSE, in_a_room and in_file, ahead

    spots = []
    for _ in others:
        spots.append(spot := min(near, key=cost, default=leader.at))
        stood.add(spot)
        near = [square for square in near if square != spot]
    return spots


def _closed_or_blocked(play: Play[T]) -> set[Square]:
    return play.closed() | play.obstacles()


def _party_ways(play: Play[T], piece: Piece[T], barred: set[Square]) -> Ways:
    """Paths within the party: over squares that have been seen, and through open doors only."""
    if play.grid.chasms and not play.rules.crosses_chasms(play, piece):
        barred = barred | play.chasms
    return Ways(play.grid, piece.at, barred, play.world.seen)


def _without_loops(path: Path) -> Path:
    last = {square: index for index, square in enumerate(path)}
    short, index = [], 0
    while index < len(path):
        short.append(path[index])
        index = last[path[index]] + 1
    return tuple(short)
