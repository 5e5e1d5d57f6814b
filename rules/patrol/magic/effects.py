"""What every stock effect has in common, and one casting of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.options import Option
from rules.core.phrases import counted
from rules.dungeon.map.grid import Square
from rules.dungeon.model.events import Style
from rules.dungeon.model.kinds import Role
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import lasting
from rules.patrol.die_sizes import Size
from rules.patrol.sheet import Aim, Mark, Piece, Sheet


@dataclass(frozen=True)
class Cast:
    """A spell or an item that has worked. If it was aimed at no piece, `target` is the caster."""

    play: Play[Sheet]
    name: str
    caster: Piece
    target: Piece
    at: Square
    power: Size
    points: int  # what its die showed
    style: Style
    serial: int
    tied: bool  # it was cast, and not drawn from an item

    def mark(
        self, effect: str, turns: int = 0, amount: int = 0, word: str = "", at: Square | None = None
    ) -> Mark:
        play = self.play
        return Mark(
            effect,
            self.name,
            self.caster.id,
            self.serial,
            turns,
            amount,
            word,
            at,
            tied=self.tied and turns > 0,
            fresh=play.going() is self.caster,
            room=max(0, play.area(play[play.world.leader]) or 0),
        )

    def make(self, role: Role, name: str, like: str, sheet: Sheet, near: Square) -> Piece:
        """Add a piece that exists only while the spell lasts."""
        piece = Piece(0, role, name, name, sheet, look={"like": like})
        if role == "monster":
            piece.side, piece.seat = self.caster.side, self.caster.seat
            piece.fighting = piece.side == "dungeon"
        self.play.reveal(self.play.add(piece, near))
        return piece


class Effect(ABC):
    name: str  # as files write it
    text: str  # as cards and buttons give it
    house_rule: tuple[Option, str] | None = None  # an option, and what it adds to that text
    aim: Aim
    aim_without_map: Aim = "self"  # in place of a square
    style: Style = "magic"
    radius = 0
    sustained = False
    rolls = True  # its die is rolled as it is cast
    quiet = False  # when it works on a monster, it starts no fight
    resisted = False  # against a stubborn boss it must meet Defense, and works once a fight
    needs_line = True

    def refusal(self, view: WorldView[Sheet], caster: Piece) -> str:
        return ""

    def suits(self, view: WorldView[Sheet], caster: Piece, target: Piece) -> bool:
        """Whether it works on this target, which its aim already allows."""
        return target.sheet.health > 0

    def objection(self, view: WorldView[Sheet], caster: Piece, target: Piece, power: Size) -> str:
        return ""

    def squares(self, view: WorldView[Sheet], caster: Piece, power: Size) -> Iterable[Square]:
        return ()

    def area(self, view: WorldView[Sheet], caster: Piece, at: Square) -> dict[Square, float]:
        return {at: 1.0}

    def strength(self, target: Piece, power: Size) -> Size:
        return power

    @abstractmethod
    def work(self, cast: Cast) -> None: ...


class Lasting(Effect):
    """Puts a mark on the target for as many turns as are rolled. Other rules check for it."""

    sustained = True
    condition: str  # what the target is while it lasts

    def work(self, cast: Cast) -> None:
        self.put_mark(cast)

    def put_mark(self, cast: Cast, word: str = "", state: str = "") -> None:
        target = cast.target
        line = f"{target.name} is {state or self.condition} for {counted(cast.points, 'turn')}."
        cast.play.mark(target, self.condition.capitalize(), target.tone(self.aim != "foe"), line)
        lasting.put(target, cast.mark(self.name, cast.points, word=word))
