"""`ringside simulate`."""

import time
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import (
    GAME_NAMES,
    Json,
    Monsters,
    check_game,
    check_options,
    only_for,
    read_adventure,
    read_deck,
)
from game.cli.console import print_json, progress
from rules.mayhem.levels import LEVELS

if TYPE_CHECKING:
    from rules.dungeon.model.adventure import Adventure

MAX_GAMES = 1_000_000


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"Which game: {GAME_NAMES}.")],
    monsters: Monsters = None,
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    players: Annotated[
        int | None,
        typer.Option(
            min=1, max=5, help="Mayhem: 2 to 4 [default: 2]. A dungeon: 1 to 5 [default: any]."
        ),
    ] = None,
    level: Annotated[
        list[str] | None,
        typer.Option(help=f"{', '.join(LEVELS)}; once, or once for each seat. [default: brawler]"),
    ] = None,
    adventure: Annotated[
        str | None, typer.Option(metavar="ADVENTURE", help="Play this one, not new dungeons.")
    ] = None,
    rooms: Annotated[int | None, typer.Option(help="In each new dungeon. [default: 10]")] = None,
    deal: Annotated[str | None, typer.Option(help="Another way to stock new dungeons.")] = None,
    as_written: Annotated[
        bool, typer.Option("--as-written", help="Turn off every house rule that changes the game.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Have bots play whole games."""
    from game.games import TOOLS
    from game.games.tools import Simulation

    game = check_game(game)
    check_options(game, level=level, MONSTER=monsters or None)
    check_options(game, adventure=adventure, rooms=rooms, deal=deal)

    def given_adventure(name: str) -> "Adventure":
        only_for("new dungeons", rooms=rooms, deal=deal)
        return read_adventure(name)

    deck = partial(read_deck, monsters) if monsters else None
    given = None if adventure is None else partial(given_adventure, adventure)
    wanted = Simulation(games, seed, players, as_written, deck, level, given, rooms, deal)
    started = time.perf_counter()
    with progress() as report:
        results = TOOLS[game].simulate(wanted, report)
    seconds = time.perf_counter() - started

    outcomes = dict(results.outcomes.most_common())
    if as_json:
        counts = {"games": games, "actions": results.actions, "seconds": round(seconds, 3)}
        print_json({**counts, "outcomes": outcomes, **results.figures})
        return
    print(f"{games:,} games, {results.actions:,} actions, {seconds:.1f} s", results.line, sep="\n")
    rows = [*outcomes.items(), *results.rows]
    width = max(len(label) for label, _ in rows)
    for label, count in rows:
        print(f"  {label:<{width}} {count:>7,} {count / games:>7.1%}")
