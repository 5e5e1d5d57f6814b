"""What a story asks of a game: a roll, a purse, a pack, a bruise."""

from collections.abc import Collection, Sequence
from typing import Generic

from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import DIFFICULTIES
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView


class StoryRules(Generic[T]):
    """The defaults are for a game with no packs, purses or wounds. A talent is one of `TALENTS`."""

    def talents(self, hero: Piece[T]) -> Collection[str]:
        """What the hero is notably good at."""
        return ()

    def chance(self, view: WorldView[T], hero: Piece[T], talent: str, difficulty: str) -> float:
        """Of passing `test`, from 0 to 1."""
        return (7 - _needed(difficulty)) / 6

    def test(self, play: Play[T], hero: Piece[T], talent: str, difficulty: str) -> bool:
        return play.roll(hero, 6, f"to be {talent}") >= _needed(difficulty)

    def test_words(self, talent: str, difficulty: str) -> str:
        """The roll in a few words, for a button and for the printed key."""
        return f"{_needed(difficulty)} or more on a d6"

    def carried(self, hero: Piece[T]) -> Sequence[str]:
        """The names of its items. Keys are the whole party's, and are not among them."""
        return ()

    def take(self, play: Play[T], hero: Piece[T], item: str) -> None:
        """Take away one that is `carried`."""

    def coins(self, hero: Piece[T]) -> int:
        return 0

    def add_coins(self, play: Play[T], hero: Piece[T], number: int) -> None:
        """Below zero, it is never more than the hero has."""

    def badly_hurt(self, view: WorldView[T], piece: Piece[T]) -> bool:
        """Whether a creature has lost about half of what it can take."""
        return False

    def turned(self, play: Play[T], monster: Piece[T]) -> None:
        """An event has changed its side: wake it, say, or give it a seat."""

    def heal(self, play: Play[T], hero: Piece[T]) -> None:
        """As a good meal and a rest would."""

    def harm(self, play: Play[T], hero: Piece[T]) -> None:
        """As a small mishap would. It never takes a hero out of the game."""


def _needed(difficulty: str) -> int:
    return 3 + DIFFICULTIES.index(difficulty)
