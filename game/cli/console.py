"""How commands speak: results on stdout; messages and progress on stderr."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from rules.core.errors import RingsideError, unknown
from rules.core.progress import Report
from rules.core.storage.files import check_writable, refuse_overwrite

Json = Annotated[bool, typer.Option("--json", help="Give the result as JSON.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that are already there.")]
# Spelled out, so that `--help` need not import the games. A test compares it with the registry.
GAME_NAMES = "mayhem, heroes, polyhedragon, patrol or heroquest"
GameOption = Annotated[
    str, typer.Option("--game", metavar="GAME", help=f"Which game: {GAME_NAMES}.")
]
TheirGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="GAME", help="Which game. Left out: the monsters' own, or mayhem."
    ),
]


def notice(message: str) -> None:
    print(message, file=sys.stderr)


def print_json(result: object) -> None:
    print(json.dumps(result, indent=2))


def check_game(name: str) -> str:
    from rules.games import GAMES

    if name.casefold() not in GAMES:
        raise RingsideError(unknown("game", name, GAMES))
    return name.casefold()


def their_game(monsters: list[str] | None, game: str | None) -> str:
    """The game that was asked for, or else the one that these monsters belong to."""
    from rules.games import game_of

    return game_of(monsters or []) if game is None else check_game(game)


def only_for(whom: str, **options: object) -> None:
    """Refuse options that were given where they would do nothing."""
    for name, value in options.items():
        if value is not None:
            raise RingsideError(f"is only for {whom}", name if name.isupper() else f"--{name}")


def only_for_mayhem(game: str, **options: object) -> None:
    from rules.games import MAYHEM

    if game != MAYHEM:
        only_for(MAYHEM, **options)


def only_for_dungeons(game: str, **options: object) -> None:
    from rules.games import DUNGEON_GAMES

    if game not in DUNGEON_GAMES:
        only_for("the dungeon games", **options)


def check_output(path: Path, force: bool) -> None:
    """Before long work: may this file be written, and can it be?"""
    check_writable(path)
    if not force:
        refuse_overwrite(path)


@contextmanager
def progress() -> Iterator[Report]:
    """A bar on a terminal; elsewhere a line for each new piece of work."""
    if not sys.stderr.isatty():
        last = ""

        def tell(doing: str, done: int, total: int) -> None:
            nonlocal last
            if doing != last:
                notice(f"{doing}…")
                last = doing

        yield tell
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=doing, completed=done, total=total
        )
