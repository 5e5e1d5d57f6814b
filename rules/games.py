"""The games that Ringside knows. A game's rules are registered here and nowhere else."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from rules.core.dice import Dice
from rules.core.engine import Game
from rules.core.errors import RingsideError, located, unknown
from rules.core.storage.files import read_toml
from rules.core.storage.saves import Storage
from rules.core.user_files.keys import Keys, key_for
from rules.core.user_files.monster_folders import monster_files
from rules.core.user_files.monster_library import MonsterLibrary, existing_path
from rules.core.user_files.names import names_game
from rules.core.user_files.spreadsheets import Columns, holds_spreadsheet, read_spreadsheet
from rules.dungeon.bots import simulation
from rules.dungeon.kind_files.library import DungeonLibrary
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.saves.storage import DungeonStorage
from rules.heroes import ruleset as heroes
from rules.heroquest.dungeon import ruleset as heroquest
from rules.mayhem import deck, exhibition, guide, storage
from rules.patrol import ruleset as patrol
from rules.polyhedragon import ruleset as polyhedragon

MAYHEM = "mayhem"


@dataclass(frozen=True)
class GameRules:
    """A game's entry in `GAMES`."""

    title: str
    storage: Storage[Any, Any]
    sample: Callable[[Dice], Game[Any, Any, Any]]  # a game with random players and options
    library: MonsterLibrary[Any]


_RULESETS: list[Ruleset[Any]] = [heroes.RULES, polyhedragon.RULES, patrol.RULES, heroquest.RULES]

DUNGEON_GAMES = {rules.name: rules for rules in _RULESETS}
GAMES: dict[str, GameRules] = {
    MAYHEM: GameRules(guide.TITLE, storage.STORAGE, exhibition.sample, deck.LIBRARY),
    **{
        name: GameRules(
            rules.title,
            DungeonStorage(rules),
            partial(simulation.sample, rules),
            DungeonLibrary(rules),
        )
        for name, rules in DUNGEON_GAMES.items()
    },
}


def game_id(written: str) -> str:
    """The id of the game with this id or title. Any other text is only trimmed."""
    named = (name for name, game in GAMES.items() if names_game(written, name, game.title))
    return next(named, written.strip())


def game_of(monsters: Sequence[str]) -> str:
    """The game that some MONSTER arguments belong to: what the first file says, or else the first
    game that knows all the names. When in doubt it is Mayhem, whose reader then gives the error."""
    for path in filter(None, map(existing_path, monsters)):
        data: dict[str, Any] = {}
        with suppress(RingsideError):
            for file in monster_files(path, []) if path.is_dir() else [path]:
                with suppress(RingsideError):  # one that cannot be read says nothing of its game
                    data = _first_row(file) if holds_spreadsheet(file) else read_toml(file)
                    break
        with located(path):
            keys = Keys(data)
        named = game_id(str(keys.value("game", MAYHEM))).casefold() or MAYHEM
        if named not in GAMES and str(keys.value("format", 1)) == "1":
            raise RingsideError(unknown("game", named, GAMES), path, "game")
        return named if named in GAMES else MAYHEM
    for name, game in GAMES.items():
        with suppress(RingsideError):
            game.library.find(monsters)
            return name
    return MAYHEM


def _first_row(path: Path) -> dict[str, str]:
    """The first that names a game, among Mayhem's tabs if there are any, or else among all."""
    try:
        rows = read_spreadsheet(path, deck.LIBRARY.columns()).rows
    except RingsideError:
        rows = read_spreadsheet(path, Columns(["name"], [], key_for, ["game"])).rows
    return next((row.cells for row in rows if row.cells.get("game")), {})
