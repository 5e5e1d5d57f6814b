"""What a story asks of a game: a roll, a purse, a pack, a bruise."""

from collections.abc import Collection, Sequence
from typing import Generic

from msgspec.structs import replace

from rules.core.phrases import counted
from rules.dungeon.model.speech import Speech
from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import DIFFICULTIES
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView

STORY_TALLIES = {"bright-ideas": "Bright ideas"}  # in every game


class StoryRules(Generic[T]):
    """The defaults are for a game with no packs, purses or wounds. A talent is one of `TALENTS`."""

    # For the guide: how a story's roll is made; and what its coins, healing and hurts are.
    roll_rule = "Roll a d6: 3 or more if it is easy, 4 if fair, 5 if hard."
    mishap_rule = "The only coins are those that the story gives."
    purses = False  # whether heroes' sheets show their coins; if not, the party has one purse
    finds_coins = False  # whether there are any coins beside those that the story gives

    # Rolls

    def talents(self, hero: Piece[T]) -> Collection[str]:
        """What the hero is notably good at."""
        return ()

    def chance(self, view: WorldView[T], hero: Piece[T], talent: str, difficulty: str) -> float:
        """Of passing `test`, from 0 to 1."""
        return (7 - _needed(difficulty)) / 6

    def test(self, play: Play[T], hero: Piece[T], talent: str, difficulty: str) -> bool:
        return play.roll(hero, 6, f"to be {talent}") >= _needed(difficulty)

    def tally_id(self, talent: str) -> str:
        """The id under which a reply or an idea whose roll works is counted in a hero's tally."""
        return "bright-ideas"

    def test_words(self, talent: str, difficulty: str) -> str:
        """The roll in a few words, for a button and for the printed key."""
        return f"{_needed(difficulty)} or more on a d6"

    # Items

    def carried(self, hero: Piece[T]) -> Sequence[str]:
        """The names of its items. Keys are the whole party's, and are not among them."""
        return ()

    def take(self, play: Play[T], hero: Piece[T], item: str) -> None:
        """Take away one that is `carried`."""

    def keepsake(self, treasure: Piece[T]) -> bool:
        """Whether it goes into no pack. Once it is taken, the party has it until it is given up."""
        return True

    def items_in(self, piece: Piece[T]) -> Sequence[str]:
        """The kinds that the party gets by taking or beating it."""
        return ()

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

    def wounded(self, hero: Piece[T]) -> bool:
        """Whether `heal` would do anything."""
        return False

    def heal(self, play: Play[T], hero: Piece[T], strength: int = 0) -> None:
        """In full, unless the game's files can give a `strength` to someone who heals."""

    def harm(self, play: Play[T], hero: Piece[T]) -> None:
        """As a small mishap would. It never takes a hero out of the game."""

    def badly_hurt(self, view: WorldView[T], piece: Piece[T]) -> bool:
        """Whether a creature has lost about half of what it can take."""
        return False

    # Talk

    def speech(self, piece: Piece[T]) -> Speech | None:
        """What its own keys have it say, ask and give."""
        return None

    def listens(self, piece: Piece[T]) -> bool:
        return True

    def greeted(self, play: Play[T], hero: Piece[T], person: Piece[T]) -> None:
        """A hero is about to talk to it."""

    def satisfied(self, play: Play[T], hero: Piece[T], person: Piece[T]) -> None:
        """It has had all that its `speech` asks, and has given what that promises."""

    def ploys(self, view: WorldView[T], hero: Piece[T], foe: Piece[T]) -> Sequence[ActOn[T]]:
        """The game's own ways to get round it with words, which any conversation offers too."""
        return ()

    def plain_talk(self, view: WorldView[T], hero: Piece[T], foe: Piece[T]) -> ActOn[T] | None:
        """What Talk does to one who has nothing to say, if anything."""
        return None

    # Comings and goings

    def interrupt(self, play: Play[T], piece: Piece[T], leaving: bool) -> None:
        """An event is about to alter a piece, which is `leaving` any fight that it is in."""

    def break_off(self, play: Play[T]) -> None:
        """An event is about to end the fight, which nobody has won."""

    def won(self, play: Play[T]) -> None:
        """An event is about to end the adventure in a victory."""

    def turned(self, play: Play[T], monster: Piece[T]) -> None:
        """An event has changed its side."""

    def changed(self, play: Play[T], piece: Piece[T]) -> None:
        """An event has made it anew, as another kind."""


def announce_coins(play: Play[T], hero: Piece[T], number: int) -> None:
    coins, who = counted(number, "coin"), "The party" if play.heroes()[1:] else hero.name
    play.mark(hero, f"+{coins}", "good", f"{who} gets {coins}.")


def _needed(difficulty: str) -> int:
    return 3 + DIFFICULTIES.index(difficulty)


def _change_purse(play: Play[T], by: int) -> None:
    story = play.world.story
    play.world.story = replace(story, coins=story.coins + by)
