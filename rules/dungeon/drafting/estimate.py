"""How hard an adventure is, judged by how parties of bots fare in it."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rules.core.autoplay import play_out
from rules.core.dice import Dice
from rules.core.options import usual_options
from rules.dungeon.bots.bot import Bot
from rules.dungeon.bots.simulation import PACE, Tally, sample_party
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.model.state import DEFEAT
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup

Z = 1.96  # for a range that holds the true share 19 times in 20
# Each word, and the least share of wins that earns it.
GRADES = (("Gentle", 0.85), ("Fair", 0.6), ("Hard", 0.3), ("Deadly", 0.0))


@dataclass(frozen=True)
class BotGame:
    """One party's game. `fell_in` is the area where it was defeated, if it was."""

    won: bool
    fights: int
    fell_in: int | None = None


@dataclass(frozen=True)
class Estimate:
    games: tuple[BotGame, ...] = ()

    @property
    def won(self) -> int:
        return sum(each.won for each in self.games)

    @property
    def share(self) -> float:
        return self.won / max(1, len(self.games))

    @property
    def margin(self) -> tuple[float, float]:
        """Wilson's interval, which stays honest when bots win every game, or none."""
        games, share = len(self.games), self.share
        if not games:
            return 0, 1
        middle = share + Z * Z / (2 * games)
        spread = Z * math.sqrt(share * (1 - share) / games + (Z / (2 * games)) ** 2)
        scale = 1 + Z * Z / games
        return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)

    @property
    def falls(self) -> Counter[int]:
        return Counter(each.fell_in for each in self.games if each.fell_in is not None)

    @property
    def gave_up(self) -> int:
        """Parties that went home, or wandered without end."""
        return len(self.games) - self.won - self.falls.total()


def grade(share: float) -> str:
    return next(word for word, least in GRADES if share >= least)


def play_games(
    rules: Ruleset[Any], adventure: Adventure, stock: Kinds, heroes: int, numbers: range
) -> Iterator[BotGame]:
    """Plays one game for each number, with random ready-made heroes and the usual options."""
    for number in numbers:
        dice, tally = Dice(f"estimate {number}"), Tally()
        party = sample_party(rules, library.shipped(rules), dice, heroes)
        game = Delve(Setup(rules, adventure, party, stock, usual_options(rules.options)))
        state, _ = play_out(game, [Bot(game, PACE)] * len(game.players), dice, watch=tally.watch)
        world = state.world
        areas = game.setup.grid.areas_at(world.pieces[world.leader].at)
        fell_in = max(areas, default=-1) if world.ending == DEFEAT else None
        yield BotGame(world.won, tally.fights, fell_in)
