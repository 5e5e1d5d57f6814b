"""`ringside monster new` and `ringside monster balance`."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import SomeMonsters
from game.cli.console import (
    Force,
    GameOption,
    Json,
    check_game,
    notice,
    only_for,
    print_json,
    progress,
)
from rules.core.errors import RingsideError, unknown

if TYPE_CHECKING:
    from rules.mayhem.lab.balance import Verdict

NOT_MET = 1  # the exit code when only the nearest result could be given

Power = Annotated[
    str,
    typer.Option(metavar="PERCENT", help="How strong, from 10 to 90: say 75 for a boss."),
]


def new(
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Where to write it; a folder with --count. Left out, it joins your own monsters.",
        ),
    ] = None,
    game: GameOption = "mayhem",
    seed: Annotated[int | None, typer.Option(help="The same seed makes the same monster.")] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Its name.")] = None,
    style: Annotated[
        str | None,
        typer.Option(
            help="brute, skirmisher, sniper, trickster, tank, grappler, berserker or leech."
        ),
    ] = None,
    health: Annotated[int | None, typer.Option(help="A Health to keep.")] = None,
    move: Annotated[int | None, typer.Option(help="A Move to keep.")] = None,
    power: Power = "50",
    count: Annotated[int, typer.Option(help="Make a batch that is fair within itself.")] = 1,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make a monster; for Mayhem, one that is an even match for the shipped ones."""
    from cad.figures.mayhem import look_of
    from game.cli import new_kinds
    from game.cli.monster_files import destinations, write
    from rules.core.files import slug
    from rules.games import DUNGEON_GAMES
    from rules.mayhem.deck import LIBRARY, saved_folder
    from rules.mayhem.lab.generator import Request, generate, names

    seed = secrets.randbelow(1_000_000) if seed is None else seed
    if rules := DUNGEON_GAMES.get(check_game(game)):
        only_for("mayhem", style=style, health=health, move=move)
        new_kinds.new(rules, seed, name, _share(power), count, out, force, as_json)
        return
    request = Request(seed, name, style and style.casefold(), health, move, _share(power))
    named = names(request, count)
    destinations(named, [saved_folder() / f"{slug(each)}.toml" for each in named], out, force)
    with progress() as report:
        verdicts = generate(request, count, report)
    monsters = [replace(v.monster, look=look_of(v.monster).words()) for v in verdicts]
    paths = write(LIBRARY, monsters, out, force)
    if as_json:
        pairs = zip(verdicts, paths, strict=True)
        print_json([_data(verdict) | {"seed": seed, "file": str(path)} for verdict, path in pairs])
    else:
        for verdict, path in zip(verdicts, paths, strict=True):
            print(f"{verdict.monster.name} (seed {seed}): {path}", *_lines(verdict), sep="\n")
    _exit_if_unmet(verdicts)


def balance(
    monsters: SomeMonsters,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the changed monster here; a folder for a deck."),
    ] = None,
    power: Power = "50",
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="STAT", help="Leave health, move, offense or defense as it is."),
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Rate monsters, and propose the smallest changes that make them fair."""
    from game.cli.monster_files import destinations, read, write
    from rules.core.keys import key_for
    from rules.mayhem.deck import LIBRARY
    from rules.mayhem.lab import balance as lab
    from rules.mayhem.lab.edits import STATS, changes
    from rules.mayhem.lab.flaws import flaws

    kept = [key_for(stat) for stats in keep or () for stat in stats.split(",")]
    for stat in kept:
        if stat not in STATS:
            raise RingsideError(unknown("stat", stat, STATS), "--keep")
    given = read(LIBRARY, monsters).monsters
    if out:
        destinations([monster.name for monster in given], [], out, force)
    with progress() as report:
        before = lab.judge(given, _share(power), report)
        after = lab.balance(given, _share(power), kept, report)

    results = []
    for was, now in zip(before, after, strict=True):
        edits = [f"{place}: {edit}" for place, edit in changes(was.monster, now.monster).items()]
        notes = flaws(now.monster)
        results.append(_data(was) | {"changes": edits, "notes": notes, "proposed": _data(now)})
        if not as_json:
            print(was.monster.name, *_lines(was), *(f"  Note: {n}." for n in notes), sep="\n")
            if edits:
                print("  Change:", *(f"    {edit}" for edit in edits), sep="\n")
                print("  And then:", *(f"  {line}" for line in _lines(now)), sep="\n")
    if as_json:
        print_json(results)
    if out:
        write(LIBRARY, [verdict.monster for verdict in after], out, force)
        notice(f"Wrote {out}")
    _exit_if_unmet(after)


def _share(power: str) -> float:
    """`75`, `75%` and `0.75` all mean the same."""
    try:
        number = float(power.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        raise RingsideError("must be a percentage from 10 to 90", "--power") from None
    return number if number < 1 else number / 100


def _lines(verdict: "Verdict") -> list[str]:
    lines = [f"  Against the shipped monsters it {verdict.rating.summary()}."]
    if verdict.in_deck:
        lines.append(f"  Against the rest of its deck it {verdict.in_deck.summary()}.")
    return lines + ([f"  It is {fault}." for fault in verdict.faults] or ["  It is on target."])


def _data(verdict: "Verdict") -> dict[str, object]:
    return {
        "name": verdict.monster.name,
        **verdict.rating.means(),
        "in_deck": verdict.in_deck.score if verdict.in_deck else None,
        "faults": verdict.faults,
    }


def _exit_if_unmet(verdicts: Sequence["Verdict"]) -> None:
    if any(verdict.faults for verdict in verdicts):
        notice("ringside: the request could not be met; this is the nearest result found")
        raise typer.Exit(NOT_MET)
