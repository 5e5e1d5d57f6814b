"""What a story asks of a game: a roll, a purse, a pack, a bruise."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Generic

from msgspec.structs import replace

from rules.core.phrases import counted
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView


class StoryRules(ABC, Generic[T]):
    """A talent is one of `TALENTS`, and a difficulty one of `DIFFICULTIES`."""

    roll_rule: str  # for the guide: how a story's roll is made
    mishap_rule: str  # and what its coins, healing and hurts are
    purses = False  # whether heroes' sheets show their coins; if not, the party has one purse
    finds_coins = False  # whether there are any coins beside those that the story gives

    # Rolls

    @abstractmethod
    def talents(self, hero: Piece[T]) -> Collection[str]:
        """What the hero is notably good at."""

    @abstractmethod
    def chance(self, view: WorldView[T], hero: Piece[T], talent: str, difficulty: str) -> float:
        """Of passing `test`, from 0 to 1."""

    @abstractmethod
    def test(self, play: Play[T], hero: Piece[T], talent: str, difficulty: str) -> bool: ...

    @abstractmethod
    def test_words(self, talent: str, difficulty: str) -> str:
        """The roll in a few words, for a button and for the printed key."""

    # Items

    def carried(self, hero: Piece[T]) -> Sequence[str]:
        """The names of its items. Keys are the whole party's, and are not among them."""
        return ()

    def take(self, play: Play[T], hero: Piece[T], item: str) -> None:
        """Take away one that is `carried`."""

    def keepsake(self, treasure: Piece[T]) -> bool:
        """Whether it goes into no pack. Once it is taken, the party has it until it is given up."""
        return True

    def receive(self, play: Play[T], hero: Piece[T], treasure: Piece[T]) -> None:
        play.rules.step_on(play, hero, treasure)

    # Coins

    def coins(self, view: WorldView[T]) -> int:
        """All that the party has."""
        return view.world.story.coins

    def coins_in(self, piece: Piece[T]) -> int:
        """What the party gets by taking or beating it."""
        return 0

    def earn(self, play: Play[T], hero: Piece[T], coins: int) -> None:
        _change_purse(play, coins)
        announce_coins(play, hero, coins)

    def pay(self, play: Play[T], coins: int) -> None:
        """It is never more than the party has."""
        _change_purse(play, -coins)

    # Hurts

    @abstractmethod
    def wounded(self, hero: Piece[T]) -> bool:
        """Whether `heal` would do anything."""

    @abstractmethod
    def heal(self, play: Play[T], hero: Piece[T], strength: int = 0) -> None:
        """In full, unless the game's files can give a `strength` to someone who heals."""

    @abstractmethod
    def harm(self, play: Play[T], hero: Piece[T]) -> None:
        """As a small mishap would. It never takes a hero out of the game."""

    def badly_hurt(self, view: WorldView[T], piece: Piece[T]) -> bool:
        """Whether a creature has lost about half of what it can take."""
        return False

    # Comings and goings

    def interrupt(self, play: Play[T], piece: Piece[T], leaving: bool) -> None:
        """An event is about to alter a piece, which is `leaving` any fight that it is in."""

    def break_off(self, play: Play[T]) -> None:
        """An event is about to end the fight, which nobody has won."""

    def turned(self, play: Play[T], monster: Piece[T]) -> None:
        """An event has changed its side."""

    def changed(self, play: Play[T], piece: Piece[T]) -> None:
        """An event has made it anew, as another kind."""


def announce_coins(play: Play[T], hero: Piece[T], number: int) -> None:
    coins, who = counted(number, "coin"), "The party" if play.heroes()[1:] else hero.name
    play.mark(hero, f"+{coins}", "good", f"{who} gets {coins}.")


def _change_purse(play: Play[T], by: int) -> None:
    story = play.world.story
    play.world.story = replace(story, coins=story.coins + by)
