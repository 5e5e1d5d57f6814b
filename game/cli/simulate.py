"""`ringside simulate`."""

import time
from typing import Annotated

import typer

from game.cli.console import Json, check_game, print_json, progress
from game.cli.monsters_given import Monsters, read_deck
from rules.core.errors import RingsideError
from rules.mayhem.levels import LEVELS

MAX_GAMES = 1_000_000


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Which game: mayhem.")],
    monsters: Monsters = None,
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    players: Annotated[int, typer.Option(min=2, max=4, help="Three or four make a rumble.")] = 2,
    level: Annotated[
        list[str] | None,
        typer.Option(help=f"{', '.join(LEVELS)}; once, or once for each seat. [default: brawler]"),
    ] = None,
    as_json: Json = False,
) -> None:
    """Have bots play whole games, with the shipped monsters or with those given."""
    from rules.mayhem import deck, exhibition

    check_game(game)
    levels = [each.casefold() for each in level or ["brawler"]]
    if len(levels) not in (1, players):
        raise RingsideError(f"give --level once, or once for each of the {players} players")
    levels *= players // len(levels)
    pool = read_deck(monsters).monsters if monsters else deck.shipped()
    started = time.perf_counter()
    with progress() as report:
        tally = exhibition.simulate(pool, levels, games, seed, report)
    seconds = time.perf_counter() - started

    outcomes = dict(tally.outcomes.most_common())
    turns, quiet = tally.turns / games, tally.quiet_turns / max(1, tally.turns)
    if as_json:
        counts = {"games": games, "actions": tally.actions, "seconds": round(seconds, 3)}
        print_json(
            counts | {"outcomes": outcomes, "wins": tally.wins, "turns": turns, "quiet": quiet}
        )
        return
    print(f"{games:,} games, {tally.actions:,} actions, {seconds:.1f} s")
    print(f"{turns:.1f} turns a match, {quiet:.0%} of them with no attack")
    rows = list(outcomes.items())
    for seat, wins in enumerate(tally.wins):
        who = pool[seat].name if len(pool) == players else f"seat {seat + 1}"
        rows.append((f"won by {who} ({levels[seat]})", wins))
    width = max(len(label) for label, _ in rows)
    for label, count in rows:
        print(f"  {label:<{width}} {count:>7,} {count / games:>7.1%}")
