"""Spells that last: how their turns run out, and what happens when they end."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from rules.dungeon.play.deeds import Act
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.sheet import Mark, Piece, Sheet

MAKES_A_PIECE = ("wall", "ward", "conjure")  # their pieces vanish when the spell ends
PLACED = ("ward", "lock")  # they have no duration, but their caster can lift them


def marks(view: WorldView[Sheet]) -> list[tuple[Piece, Mark]]:
    return [(piece, mark) for piece in view.active() for mark in piece.sheet.marks]


def kept_up(view: WorldView[Sheet], caster: Piece) -> list[Mark]:
    """One mark for each casting that ties up a Mage die."""
    own = (mark for _, mark in marks(view) if mark.caster == caster.id and mark.tied)
    return list({mark.serial: mark for mark in own}.values())


def put(piece: Piece, mark: Mark) -> None:
    """Put a mark on a piece. Effects do not stack: it replaces one of the same effect."""
    others = (old for old in piece.sheet.marks if (old.effect, old.at) != (mark.effect, mark.at))
    piece.sheet.marks = (*others, mark)


def lift(piece: Piece, *effects: str) -> None:
    """Remove marks silently. For those whose ending changes something, use `end`."""
    piece.sheet.marks = tuple(mark for mark in piece.sheet.marks if mark.effect not in effects)


def end(play: Play[Sheet], ended: Callable[[Piece, Mark], object], how: str = "ends") -> None:
    told = []
    for piece, mark in marks(play):
        if not ended(piece, mark):
            continue
        piece.sheet.marks = tuple(each for each in piece.sheet.marks if each is not mark)
        if (mark.caster, mark.serial) not in told:
            told.append((mark.caster, mark.serial))
            whose = "" if mark.effect in MAKES_A_PIECE + PLACED else f" on {piece.name}"
            play.tell(f"{mark.name}{whose} {how}.")
        _undo(play, piece, mark)


def _undo(play: Play[Sheet], piece: Piece, mark: Mark) -> None:
    if mark.effect in MAKES_A_PIECE:
        play.remove(piece, "vanished")
    elif mark.effect == "lock" and mark.at and play.door(mark.at) == "locked":
        play.world.doors[mark.at] = "shut"
    elif mark.effect == "lock":
        for chest in play.at(mark.at) if mark.at else ():
            chest.sheet.locked = False
    elif mark.effect == "charm" and piece.role == "monster" and piece.side != "neutral":
        piece.side, piece.seat = "party" if mark.word == "party" else "dungeon", None
        piece.fighting = piece.side == "dungeon"
        play.mark(piece, "Itself again", "bad" if piece.fighting else "good")
    elif mark.effect == "sleep":
        play.mark(piece, "Awake", "plain")
        if piece.side == "dungeon" and play.world.fight and piece.at in play.world.sight:
            piece.fighting = True


def _count(play: Play[Sheet], counted: Callable[[Mark], Mark]) -> None:
    """Replace each timed mark by `counted(mark)`, and end those left with -1 turns."""
    for piece in play.active():
        piece.sheet.marks = tuple(counted(m) if m.turns else m for m in piece.sheet.marks)
    end(play, lambda _, mark: mark.turns < 0, "wears off")


def _older(mark: Mark) -> Mark:
    return replace(mark, turns=mark.turns - 1 or -1)


def count_turn(play: Play[Sheet], caster: Piece) -> None:
    def counted(mark: Mark) -> Mark:
        if mark.caster != caster.id:
            return mark
        return replace(mark, fresh=False) if mark.fresh else _older(mark)

    _count(play, counted)


def count_room(play: Play[Sheet], room: int) -> None:
    """Out of a fight, a turn passes each time that the party moves on to another room."""

    def counted(mark: Mark) -> Mark:
        aged = _older(mark) if mark.room not in (0, room) else mark
        return replace(aged, room=room, fresh=False)

    if any(mark.turns and (mark.room != room or mark.fresh) for _, mark in marks(play)):
        _count(play, counted)


def end_for_fallen_casters(play: Play[Sheet]) -> None:
    """A spell that is kept up ends when its caster falls or sleeps."""

    def orphaned(_: Piece, mark: Mark) -> bool:
        caster = play.world.pieces.get(mark.caster)
        if caster is None or caster.gone:
            return bool(mark.turns) or mark.effect in PLACED
        return bool(mark.turns) and (caster.sheet.down or bool(caster.sheet.mark("sleep")))

    end(play, orphaned)


class Stop(Act[Sheet]):
    text = "Let the spell end. It takes no time."
    free = True

    def __init__(self, spell: str) -> None:
        self.id, self.label, self.spell = f"stop:{spell}", f"Stop {spell}", spell

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        end(play, lambda _, mark: _stoppable(doer, mark) and mark.name == self.spell)


def _stoppable(caster: Piece, mark: Mark) -> bool:
    return mark.caster == caster.id and (mark.turns > 0 or mark.effect in PLACED)


def stops(view: WorldView[Sheet], caster: Piece) -> Iterator[Stop]:
    names = (mark.name for _, mark in marks(view) if _stoppable(caster, mark))
    return map(Stop, dict.fromkeys(names))
