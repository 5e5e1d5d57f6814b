"""When the `when` and the `if` of a story's sentences are true."""

from rules.dungeon.model.state import LATER, Piece, T
from rules.dungeon.model.story import Clause, Offer, StoryEvent, Talk, event_id
from rules.dungeon.play.world_view import WorldView


def allows(view: WorldView[T], part: StoryEvent | Talk | Offer, hero: Piece[T]) -> bool:
    needed = all(holds(view, each, hero) for each in part.needs)
    return needed and not any(holds(view, each, hero) for each in part.unless)


def holds(view: WorldView[T], clause: Clause, hero: Piece[T]) -> bool:
    """A `when` happens at the moment that this turns true. Being `used` is over at once, so it
    never holds."""
    what, world, story = clause.what, view.world, view.rules.story
    match clause.verb:
        case "begins":
            return world.begun
        case "flag":
            return what in world.story.flags
        case "visited":
            return int(what) in world.visited
        case "entered":
            return any(int(what) in view.grid.areas_at(each.at) for each in view.heroes())
        case "cleared":
            return int(what) in world.visited and not _foes_in(view, int(what))
        case "met":
            return any(piece.known for piece in view.named(what))
        case "here":
            return any(_with(view, hero, piece) for piece in view.named(what))
        case "has":
            return has(view, what)
        case "taken":
            return has(view, what) or any(piece.gone == "taken" for piece in view.named(what))
        case "coins":
            return sum(map(story.coins, view.heroes())) >= int(what)
        case "hurt":
            return any(not p.gone and story.badly_hurt(view, p) for p in view.named(what))
        case "beaten":
            named = view.named(what)
            return bool(named) and all(map(beaten, named))
        case "hero":
            return what in story.talents(hero)
    return False


def beaten(piece: Piece[T]) -> bool:
    """Slain, driven off, won over or made safe. One that has yet to arrive is not."""
    if piece.gone:
        return piece.gone != LATER
    return piece.role == "monster" and piece.side != "dungeon"


def has(view: WorldView[T], item: str) -> bool:
    return item in view.world.keys or any(
        item in view.rules.story.carried(h) for h in view.heroes()
    )


def spent(view: WorldView[T], id: str, part: StoryEvent | Offer) -> bool:
    return not part.repeats and id in view.world.story.done


def eventful_rooms(view: WorldView[T], hero: Piece[T]) -> set[int]:
    """The rooms in which something would happen if the party came in."""
    return {
        int(event.when.what)
        for index, event in enumerate(view.setup.adventure.events)
        if event.when.verb == "entered" and index not in view.world.story.holding
        if not spent(view, event_id(index), event) and allows(view, event, hero)
    }


def _with(view: WorldView[T], hero: Piece[T], piece: Piece[T]) -> bool:
    if piece.gone or not piece.known:
        return False
    return piece.side == "party" or view.area(piece) in view.grid.areas_at(hero.at)


def _foes_in(view: WorldView[T], room: int) -> bool:
    """Those that have chased the party out of it count."""
    pieces = (p for p in view.peek() if p.side == "dungeon" and not (p.gone or p.hidden))
    return any(view.grid.area_of.get(piece.post) == room for piece in pieces)
