"""`ringside simulate`."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import typer

from game.cli.arguments import Monsters, read_adventure, read_deck
from game.cli.console import GAME_NAMES, Json, check_game, only_for, print_json, progress
from rules.core.errors import RingsideError, unknown
from rules.mayhem.levels import LEVELS

MAX_GAMES = 1_000_000


@dataclass(frozen=True)
class Results:
    actions: int
    outcomes: Counter[str]
    figures: Mapping[str, object]  # the game's own, for JSON
    line: str  # and in words
    rows: list[tuple[str, int]]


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
    as_json: Json = False,
) -> None:
    """Have bots play whole games."""
    game = check_game(game)
    started = time.perf_counter()
    if game == "mayhem":
        only_for("the dungeon games", adventure=adventure, rooms=rooms, deal=deal)
        results = _matches(monsters, games, seed, players or 2, level)
    else:
        only_for("mayhem", level=level, MONSTER=monsters or None)
        results = _delves(game, games, seed, players, adventure, rooms, deal)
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


def _matches(
    monsters: list[str] | None, games: int, seed: int, players: int, level: list[str] | None
) -> Results:
    from rules.mayhem import deck, exhibition
    from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS

    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RingsideError(f"a match has {MIN_PLAYERS} to {MAX_PLAYERS} players", "--players")
    levels = [each.casefold() for each in level or ["brawler"]]
    if len(levels) not in (1, players):
        raise RingsideError(f"give --level once, or once for each of the {players} players")
    levels *= players // len(levels)
    pool = read_deck(monsters).monsters if monsters else deck.shipped()
    with progress() as report:
        tally = exhibition.simulate(pool, levels, games, seed, report)
    turns, quiet = tally.turns / games, tally.quiet_turns / max(1, tally.turns)
    rows = []
    for seat, wins in enumerate(tally.wins):
        who = pool[seat].name if len(pool) == players else f"seat {seat + 1}"
        rows.append((f"won by {who} ({levels[seat]})", wins))
    figures = {"wins": tally.wins, "turns": turns, "quiet": quiet}
    line = f"{turns:.1f} turns a match, {quiet:.0%} of them with no attack"
    return Results(tally.actions, tally.outcomes, figures, line, rows)


def _delves(
    game: str,
    games: int,
    seed: int,
    heroes: int | None,
    adventure: str | None,
    rooms: int | None,
    deal: str | None,
) -> Results:
    from rules.dungeon import exhibition
    from rules.games import DUNGEON_GAMES

    rules = DUNGEON_GAMES[game]
    if deal and deal not in rules.deals:
        raise RingsideError(unknown("deal", deal, rules.deals or ["(none)"]), "--deal")
    if adventure is not None:
        only_for("new dungeons", rooms=rooms, deal=deal)
    given = None if adventure is None else read_adventure(adventure)
    rooms = exhibition.USUAL_ROOMS if rooms is None else rooms
    with progress() as report:
        tally = exhibition.simulate(rules, games, seed, heroes, given, rooms, deal or "", report)
    figures = {"won": tally.won, "fights": tally.fights / games}
    line = f"{tally.fights / games:.1f} fights a game; the heroes win {tally.won / games:.1%}"
    return Results(tally.actions, tally.outcomes, figures, line, [])
