"""Locked doors and chests: picking them, and forcing them."""

from collections.abc import Iterable

from rules.dungeon.map.grid import Square, distance
from rules.dungeon.play.deeds import ActAt
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import director, hurts, loot, rolls
from rules.patrol.basics.sneaking import risk_being_heard
from rules.patrol.die_sizes import HARD, NORMAL, difficulty
from rules.patrol.sheet import Piece, Sheet

ONLY_THE_STORY = "That door has no lock to pick or force. Something else opens it."
_TRIED = "lock at"


def beaten_by_one(hero: Piece) -> bool:
    """Whether a rest would give this hero another try at a lock."""
    return any(each.startswith(_TRIED) for each in hero.sheet.tried)


def _locked_doors(view: WorldView[Sheet]) -> set[Square]:
    return {s for s in view.grid.doors.keys() & view.world.sight if view.door(s) == "locked"}


def lockless(view: WorldView[Sheet]) -> list[Square]:
    """The doors in sight that only the story opens."""
    return sorted(_locked_doors(view) & view.setup.story_doors)


def why_none(view: WorldView[Sheet]) -> str:
    """Why nothing in sight can be unlocked, if nothing can."""
    return "" if in_sight(view) else ONLY_THE_STORY if lockless(view) else "No lock is in sight."


def in_sight(view: WorldView[Sheet]) -> list[Square]:
    sight = view.world.sight
    doors = _locked_doors(view) - view.setup.story_doors
    chests = [piece.at for piece in view.known() if piece.sheet.locked and piece.at in sight]
    return sorted(doors, key=lambda square: square[::-1]) + chests


def unlock(play: Play[Sheet], opener: Piece, square: Square) -> None:
    if opener.role == "hero":
        play.count(opener, "locks-opened")
    if square in play.grid.doors:
        play.open_door(square, "The door swings open.")
    for chest in play.at(square):
        if chest.sheet.locked:
            chest.sheet.locked = False
            if opener.side == "party" and (play.mapless or distance(opener.at, square) <= 1):
                loot.pick_up(play, opener, chest)
                risk_being_heard(play, opener)


class _OnALock(ActAt[Sheet]):
    needs_line = False

    def squares(self, view: WorldView[Sheet], doer: Piece) -> Iterable[Square]:
        return in_sight(view) + lockless(view)

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        return why_none(view)

    def objection(self, view: WorldView[Sheet], doer: Piece, square: Square) -> str:
        return ONLY_THE_STORY if square in view.setup.story_doors else ""


class PickLock(_OnALock):
    id, label = "pick-the-lock", "Pick the lock"
    text = f"A Rogue roll, usually {difficulty(NORMAL)}. One try each, and another after a rest."

    def objection(self, view: WorldView[Sheet], doer: Piece, square: Square) -> str:
        if f"{_TRIED} {square}" in doer.sheet.tried:
            return f"This lock has beaten {doer.name}. Someone else may try."
        return super().objection(view, doer, square)

    def perform(self, play: Play[Sheet], doer: Piece, square: Square) -> None:
        sides = rolls.rogue_dice(doer, "locks")
        target = director.target_number(play, f"for {doer.name} to pick the lock", NORMAL)
        opened = rolls.talent_roll(play, doer, sides, target, "to pick the lock")
        if rolls.record_verdict(play, opened, "Opens", "Stays locked"):
            unlock(play, doer, square)
        else:
            doer.sheet.tried += (f"{_TRIED} {square}",)
            play.mark(doer, "Stuck", "plain", "The lock will not budge.")


class ForceLock(_OnALock):
    id, label = "force-the-lock", "Force the lock"
    text = f"A Warrior roll, usually {difficulty(HARD)}. It is loud, and each failure is 1 Hurt."

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        if reason := super().refusal(view, doer):
            return reason
        if doer.sheet.health <= 1:
            return f"{doer.name} is too weak for that."
        sides = rolls.talent_dice(doer, "Warrior")
        return rolls.why_hopeless(doer, sides, director.easiest(view, HARD))

    def perform(self, play: Play[Sheet], doer: Piece, square: Square) -> None:
        sides = rolls.talent_dice(doer, "Warrior")
        target = director.target_number(play, f"for {doer.name} to force the lock", HARD)
        opened = rolls.talent_roll(play, doer, sides, target, "to force the lock")
        rolls.record_verdict(play, opened, "Opens", "Ouch")
        play.strike(doer, square, "blow")
        risk_being_heard(play, doer, noisily=True)
        if opened:
            unlock(play, doer, square)
        else:
            play.tell("Ouch! The lock holds.")
            hurts.hurt(play, doer, 1, pierce=True)
