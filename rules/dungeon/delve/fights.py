"""What follows from any action: fights start and end, turns pass, and the adventure may be over."""

from collections import Counter
from contextlib import suppress

from rules.core.phrases import listed
from rules.dungeon.map.grid import Square
from rules.dungeon.map.paths import Ways
from rules.dungeon.model import events
from rules.dungeon.model.state import DEFEAT, LATER, REMOVED, RETREAT, VICTORY, Fight, Piece, T
from rules.dungeon.play.ladders import far_end, journeys, ladders_to, landing, way_up_to
from rules.dungeon.play.play import AdventureOver, InputNeeded, Play
from rules.dungeon.play.walking import gather
from rules.dungeon.play.world_view import CREATURES, WorldView
from rules.dungeon.story.telling import run_events, taunt

# A fight in which so many rounds pass with nobody able to act is broken off.
IDLE_ROUNDS = 30


def advance(play: Play[T], acted: Piece[T] | None = None) -> None:
    """Play on until someone must choose. `acted` has used a turn, even if it starts a fight."""
    world = play.world
    going = play.going()
    if going and going is acted:
        _end_turn(play, going)
        going = None
    _settle(play)
    if play.fighters() and not world.fight:
        _begin_fight(play, acted)
    elif going and _in_fight(going) and play.rules.standing(going):
        return
    elif going and world.fight:
        _end_turn(play, going)
    idle = 0
    while (fight := world.fight) and play.rules.takes_turns:
        if not fight.turns:
            fight.round, idle = fight.round + 1, idle + 1
            fight.turns = tuple(piece.id for piece in play.rules.turn_order(play))
            if idle > IDLE_ROUNDS:
                retreat(play)
                _settle(play)
                return
        piece = play[fight.turns[0]]
        play.subject = piece.id
        able = _in_fight(piece) and play.rules.turn_begins(play, piece)
        _settle(play)
        if able and world.fight and _in_fight(piece):
            fight.moves = 0 if play.mapless else play.rules.speed(play, piece)
            return
        if world.fight:
            _end_turn(play, piece)
            _settle(play)
    if play.fighters() and not world.fight:
        advance(play)


def _in_fight(piece: Piece[T]) -> bool:
    return not piece.gone and (
        piece.side == "party" or (piece.fighting and piece.side == "dungeon")
    )


def _end_turn(play: Play[T], piece: Piece[T]) -> None:
    assert play.world.fight
    if _in_fight(piece):
        play.rules.turn_ends(play, piece)
    play.world.fight.turns = play.world.fight.turns[1:]


def _begin_fight(play: Play[T], acted: Piece[T] | None) -> None:
    play.world.fight = fight = Fight(round=1)
    band = Counter(monster.name for monster in play.fighters())
    names = listed([f"{name} ×{many}" if many > 1 else name for name, many in band.items()])
    play.events.append(events.FightBegan(text=play.rules.fight_words.opening.format(names=names)))
    taunt(play)
    play.rules.fight_begins(play)
    if play.rules.takes_turns:
        fight.turns = tuple(p.id for p in play.rules.turn_order(play) if p is not acted)
        if acted and _in_fight(acted) and play.rules.standing(acted):
            play.tell(f"That was {acted.name}’s turn for the first round.")
    _settle(play)


def _settle(play: Play[T]) -> None:
    """Apply deaths, sight and roused monsters, and end the fight or the adventure if it is over."""
    world = play.world
    play.rules.settle(play)
    if not (standing := play.standing()):
        play.end(DEFEAT, False, "No hero is left standing.")
    if all(hero.id != world.leader for hero in standing):
        world.leader = standing[0].id
    play.look_around()
    if run_events(play, play.hero_for(play.walker())):
        _settle(play)
        return
    for square in [hero.at for hero in standing]:
        for monster in play.roused_by(square):
            play.provoke(monster)
    if world.fight and not play.fighters():
        world.fight = None
        play.events.append(events.FightEnded(True, text=play.rules.fight_words.closing))
        play.rules.fight_ends(play, ())
        _settle(play)
    else:
        _stand_aside(play)
        win_if_due(play)


def _stand_aside(play: Play[T]) -> None:
    """Move peaceful creatures off keys and treasure, which could not be picked up otherwise."""
    for piece in [p for p in play.active() if p.side == "neutral" and p.role in CREATURES]:
        if any(other.role in ("key", "treasure") for other in play.at(piece.at)):
            play.jump(piece, play.free_square(piece.at))


def win_if_due(play: Play[T]) -> None:
    if goal_met(play):
        adventure = play.setup.adventure
        play.end(VICTORY, True, adventure.victory or f"The party has won {adventure.name}!")


# When `goal_met` holds, in words, by the goal's verb.
GOAL_RULES = {
    "defeat": "It is enough to drive it off or win it over, once no fight is going on.",
    "rescue": "A hero must stand in the same room, with no monster left there.",
    "find": "A hero must pick it up, and any fight must be over.",
    "reach": "A hero must stand in that room, with no fight going on.",
    "clear": "Those that are driven off, won over or still hidden do not count.",
    "story": "The events say how it ends.",
}


def goal_met(view: WorldView[T]) -> bool:
    goal = view.setup.adventure.goal
    if goal is None or goal.verb == "story" or view.world.story.goal:
        return False
    if goal.verb == "clear":
        return all(p.hidden or p.gone for p in view.peek() if p.side == "dungeon")
    if view.fighters():
        return False
    if goal.verb == "reach":
        return any(view.area(hero) == int(goal.what) for hero in view.standing())
    named = [piece for piece in view.named(goal.what) if piece.role != "hero"]
    if any(view.disguised(piece) for piece in named if not piece.gone):
        return False
    inside = not named and any(p.fixture and goal.what in p.fixture.inside for p in view.peek())
    if inside or any(piece.gone == LATER for piece in named):
        return False
    if goal.verb == "defeat":
        return all(p.gone or p.side != "dungeon" for p in named)
    # A referee who takes a monster away has ruled it beaten, but a prize has still to be had.
    named = [piece for piece in named if piece.gone != REMOVED]
    if not named or any(piece.away for piece in named):
        return False
    if goal.verb == "find":
        return all(piece.gone for piece in named)
    reached = {view.area(hero) for hero in view.standing()}
    if not all(piece.known and view.area(piece) in reached for piece in named):
        return False
    guarded = {view.area(monster) for monster in view.lurking(view.peek())}
    return all(view.area(piece) not in guarded for piece in named)


def retreat(play: Play[T]) -> None:
    """The party falls back toward the stairs, carrying its fallen, to the first place that is safe.
    If there is none, it flees the dungeon."""
    fled_from = play.fighters()
    play.world.fight = None
    play.events.append(events.FightEnded(False, text="The party retreats!"))
    for monster in fled_from:
        monster.fighting = False
    play.rules.fight_ends(play, fled_from)
    if play.mapless:
        for monster in play.monsters():
            play.remove(monster, "left behind")
        return
    posts = [(monster, monster.post) for monster in fled_from if not monster.gone]
    for monster, post in posts:
        monster.at = post
    for monster, post in posts:
        if any(
            other is not monster and (other.role in CREATURES or other.blocks)
            for other in play.at(post)
            if other.side != "party"
        ):
            monster.at = play.free_square(post)
    lairs = {square for monster in play.lurking(play.peek()) for square in play.lair(monster)}
    unsafe = lairs | play.cluttered(but={piece.id for piece in play.party()})
    leader = play[play.world.leader]
    safe = [square for square in _way_back(play, leader) if square not in unsafe]
    if not safe:
        way = "the way it came" if play.setup.starts_outdoors else "up the stairs"
        play.end(RETREAT, False, f"The party flees {way}, to fight another day.")
    leader.at = safe[min(2, len(safe) - 1)]
    others = [piece for piece in play.party() if piece is not leader]
    spots = gather(play, leader, others, lambda square: square in safe, lairs)
    for piece, spot in zip(others, spots, strict=True):
        piece.at = spot
    for piece in [leader, *others, *(monster for monster, _ in posts)]:
        play.events.append(events.Jumped(piece.id, piece.at))


def cornered(view: WorldView[T]) -> bool:
    """Whether a retreat would find nowhere safe. It is tried on a copy of the world."""
    trial = Play(view.setup, view.world)
    with suppress(AdventureOver, InputNeeded):
        retreat(trial)
    return trial.world.ending == RETREAT


def _way_back(view: WorldView[T], leader: Piece[T]) -> list[Square]:
    """The firm squares on the way to the stairs, in places where the party has been. It crosses
    a chasm only if there is no way round. With no way there, any in reach will do."""
    grid, world, stairs = view.grid, view.world, view.grid.stairs[0]
    shut, chasms = view.closed() | view.obstacles(of_scenery=True), view.chasms
    start, way = leader.at, list[Square]()
    for ladder in ladders_to(view, leader, stairs):
        way += way_up_to(view, Ways(grid, start, shut | chasms, world.seen), ladder) or ()
        way.append(start := landing(view, far_end(view, ladder) or ladder))
    ways = [Ways(grid, start, barred, world.seen) for barred in (shut | chasms, shut)]
    if view.setup.floors.same(start, stairs):
        way += next(filter(None, (each.to(stairs) for each in ways)), (stairs,))
    else:
        onward = (each for _, each in journeys(view, leader) if each)
        way += [square for each in (ways[0], *onward) for square in each]
    return [s for s in way if grid.area_of.get(s) in world.visited and s not in chasms]
