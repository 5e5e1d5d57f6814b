"""What a person as Dungeon may rule has come of an idea, or of a trick that is on no card."""

from rules.dungeon.play import upshots
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import conditions
from rules.polyhedragon.basics.loot import drive_off, win_over
from rules.polyhedragon.basics.traps import make_safe
from rules.polyhedragon.basics.tricks import engage
from rules.polyhedragon.sheet import Piece, Sheet


class Overcome(upshots.Overcome[Sheet]):
    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        if target.role == "trap":
            make_safe(play, doer, target, "Everyone gets past.")
        else:
            drive_off(play, target, doer, "@ [is|are] overcome!")


class LoseTurn(upshots.LoseTurn[Sheet]):
    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.role == "monster"

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        engage(play, target)
        conditions.afflict(play, target, conditions.BUSY, 1, "@ did not expect that!")


class MakePeace(upshots.MakePeace[Sheet]):
    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        win_over(play, target, doer, "@ let[s] the party be.")


UPSHOTS = (Overcome(), LoseTurn(), MakePeace())
