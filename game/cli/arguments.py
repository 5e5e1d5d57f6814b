"""The arguments and options that several commands take, and how they are read and checked."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.console import notice
from rules.core.errors import RingsideError
from rules.core.user_files.keys import as_word
from rules.core.user_files.pictures import SHARED_SUFFIXES, outside_notices

if TYPE_CHECKING:
    from rules.core.user_files.monster_library import Deck, MonsterLibrary
    from rules.core.user_files.parcels import Holds
    from rules.dungeon.model.adventure import Adventure


def _monster_file(argument: str) -> str:
    return _unpacked(argument, "monster")


def _monster_files(arguments: list[str] | None) -> list[str] | None:
    return arguments and [_monster_file(each) for each in arguments]


def _unpacked(argument: str, holds: "Holds") -> str:
    """A shared picture stands for the file that it holds. Anything else is left as it is."""
    if Path(argument).suffix.lower() not in SHARED_SUFFIXES:
        return argument
    from game.sharing.reading import is_picture, open_shared

    path = Path(argument)
    return str(next(iter(open_shared(path, holds)))) if is_picture(path) else argument


MONSTER_HELP = "A monster's name, file or shared card, or a folder or spreadsheet of them."
Monsters = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[MONSTER]...", help=MONSTER_HELP, show_default=False, callback=_monster_files
    ),
]
SomeMonsters = Annotated[
    list[str], typer.Argument(metavar="MONSTER...", help=MONSTER_HELP, callback=_monster_files)
]
OneMonster = Annotated[
    str, typer.Argument(metavar="MONSTER", help="Its name or its file.", callback=_monster_file)
]
AnAdventure = Annotated[
    str, typer.Argument(metavar="ADVENTURE", help="A file, or a shipped or saved adventure's name.")
]
Json = Annotated[bool, typer.Option("--json", help="Give the result as JSON.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that are already there.")]
# Spelled out, so that `--help` need not import the games. A test compares it with the registry.
GAME_NAMES = "mayhem, heroes, polyhedragon, patrol or heroquest"
GameOption = Annotated[
    str, typer.Option("--game", metavar="GAME", help=f"Which game: {GAME_NAMES}.")
]
OptionalGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="GAME", help="Which game. Left out: the monsters' own, or mayhem."
    ),
]
Paper = Annotated[str, typer.Option("--paper", metavar="a4|letter", help="The paper's size.")]
PdfFile = Annotated[Path, typer.Option("--out", metavar="FILE.pdf", help="The PDF to write.")]
PartyName = Annotated[
    str | None, typer.Option("--party", metavar="NAME", help="The heroes of this saved party.")
]


def read_deck(wanted: Iterable[str], game: str = "mayhem") -> "Deck[Any]":
    from game.cli.monster_files import read

    return read(library_of(None, game), wanted)


def one_monster(library: "MonsterLibrary[Any]", wanted: str) -> Any:
    from game.cli.monster_files import read

    found = read(library, [wanted], pictures=True).monsters
    if len(found) > 1:
        advice = "take them in with `ringside monster add`, and then name one"
        raise RingsideError(f"this holds {len(found)} monsters; {advice}", wanted)
    return found[0]


def adventure_file(wanted: str) -> Path:
    from rules.dungeon.adventure_file.library import adventure_path
    from rules.games import DUNGEON_GAMES

    return adventure_path(_unpacked(wanted, "adventure"), DUNGEON_GAMES)


def read_adventure(wanted: str) -> "Adventure":
    from rules.dungeon.adventure_file.library import find_adventure
    from rules.games import DUNGEON_GAMES

    path = adventure_file(wanted)
    notices: list[str] = []
    try:
        adventure = find_adventure(path, DUNGEON_GAMES, notices)
    finally:
        notice(*notices)
    for kind in adventure.kinds:
        notice(*(f"{path}: {kind.name}: {each}" for each in outside_notices(kind.picture, path)))
    return adventure


def check_game(name: str) -> str:
    from rules.games import GAMES, game_id

    return as_word(game_id(name), GAMES, "game")


def game_for(monsters: list[str] | None, game: str | None) -> str:
    """The game that was asked for, or else the one that these monsters belong to."""
    from rules.games import game_of

    return game_of(monsters or []) if game is None else check_game(game)


def only_for(whom: str, **options: object) -> None:
    """Refuse options that were given where they would do nothing."""
    for name, value in options.items():
        if value is not None:
            raise RingsideError(f"is only for {whom}", name if name.isupper() else f"--{name}")


def check_options(game: str, **options: object) -> None:
    """Refuse options that were given though only other games take them."""
    from game.games import TOOLS

    for name, value in options.items():
        if name not in TOOLS[game].options:
            owner = next(each for each in TOOLS.values() if name in each.options)
            only_for(owner.sort_name, **{name: value})


def check_pdf(out: Path) -> None:
    if out.suffix.casefold() != ".pdf":
        raise RingsideError("the name of the file to write must end in .pdf", out)


def library_of(monsters: list[str] | None, game: str | None) -> "MonsterLibrary[Any]":
    from rules.games import GAMES

    return GAMES[game_for(monsters, game)].library
