"""When the `when` and the `if` of a story's sentences are true."""

from collections.abc import Iterable

from rules.dungeon.model.state import GIVEN_UP, LATER, TAKEN, Piece, T
from rules.dungeon.model.story import Clause, Offer, StoryEvent, Talk, event_id, hurt_id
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
            return any(piece.known and not view.disguised(piece) for piece in view.named(what))
        case "here":
            return any(_with(view, hero, piece) for piece in view.named(what))
        case "has":
            return has(view, what)
        case "taken":
            return has(view, what) or any(p.gone in (TAKEN, GIVEN_UP) for p in view.named(what))
        case "coins":
            return story.coins(view) >= int(what)
        case "hurt":
            return any(badly_hurt(view, piece) for piece in view.named(what))
        case "beaten":
            named = view.named(what)
            return bool(named) and all(
                beaten(p) and (p.gone or not view.disguised(p)) for p in named
            )
        case "covered":
            return any(_covered(view, piece, clause.other) for piece in view.named(what))
        case "hero":
            return what in story.talents(hero)
    return False


def beaten(piece: Piece[T]) -> bool:
    """Slain, driven off, won over or made safe. One that has yet to arrive is not."""
    if piece.gone:
        return piece.gone != LATER
    return piece.role == "monster" and piece.side != "dungeon"


def badly_hurt(view: WorldView[T], piece: Piece[T]) -> bool:
    marked = hurt_id(piece.id) in view.world.story.done
    return not piece.gone and (marked or view.rules.story.badly_hurt(view, piece))


def has(view: WorldView[T], item: str) -> bool:
    packs = (name for hero in view.heroes() for name in view.rules.story.carried(hero))
    return bool(spelt(item, (*view.world.keys, *packs)) or keepsakes(view, item))


def spelt(item: str, among: Iterable[str]) -> str:
    """The item's name as it is written among these, whatever its capitals; or else empty."""
    return next((name for name in among if name.casefold() == item.casefold()), "")


def keepsakes(view: WorldView[T], item: str) -> list[Piece[T]]:
    """The treasures of this name that the party has, though they are in no pack."""
    taken = (p for p in view.named(item) if p.role == "treasure" and p.gone == TAKEN)
    return list(filter(view.rules.story.keepsake, taken))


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


def _covered(view: WorldView[T], flat: Piece[T], by: str) -> bool:
    on_top = (p for s in flat.squares for p in view.at(s) if not p.hidden and p.id != flat.id)
    wanted = {piece.id for piece in view.named(by)}
    return not flat.gone and any(piece.id in wanted or not by for piece in on_top)


def _foes_in(view: WorldView[T], room: int) -> bool:
    """Those that have chased the party out of it count."""
    pieces = (p for p in view.peek() if p.side == "dungeon" and not (p.gone or p.hidden))
    return any(view.grid.area_of.get(piece.post) == room for piece in pieces)
