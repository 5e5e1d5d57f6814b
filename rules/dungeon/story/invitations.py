"""Which things are worth a hero's while, so that a screen can point them out."""

from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.ladders import is_ladder
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.deeds import story_deeds
from rules.dungeon.story.handling import handlings


def invites(view: WorldView[T], thing: Piece[T]) -> bool:
    """Whether the party can do anything with it just now, beyond breaking it."""
    if is_ladder(thing) or {*handlings(view, thing)} - {"break"}:
        return True
    return any(
        isinstance(deed, ActOn) and deed.suits(view, hero, thing)
        for hero in view.standing()
        for deed in story_deeds(view, hero)
    )
