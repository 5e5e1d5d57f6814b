"""`ringside monster new` and `ringside monster balance`."""

import secrets
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import Force, GameOption, Json, SomeMonsters, check_game, check_options
from game.cli.console import notice, print_json, progress
from rules.core.errors import RingsideError, unknown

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
    drawing: Annotated[
        Path | None,
        typer.Option(metavar="PHOTO", help="A photograph of a drawing, to be its body."),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An STL, OBJ or 3MF, to be its body.")
    ] = None,
    up: Annotated[
        str | None,
        typer.Option(metavar="AXIS", help="Which way is up in the model: x, y, z, -x, -y or -z."),
    ] = None,
    front: Annotated[
        str | None, typer.Option(metavar="AXIS", help="Which way the model faces, likewise.")
    ] = None,
    describe: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help='How it looks, as in "a purple shark with a top hat".'),
    ] = None,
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
    from game.cli.monster_files import destinations, write
    from game.cli.own_bodies import described, drawn_look, modelled_look
    from game.games import TOOLS
    from game.games.tools import MonsterRequest
    from rules.core.user_files.names import files_for, name_from_file
    from rules.games import GAMES

    game = check_game(game)
    check_options(game, style=style, health=health, move=move)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    if sum(each is not None for each in (drawing, model, describe)) > 1:
        raise RingsideError("a monster has one body: give one of --drawing, --model and --describe")
    if (up or front) and not model:
        raise RingsideError("this goes with --model", "--up" if up else "--front")
    words, its_name = described(describe) if describe is not None else (None, None)
    if name is None and count == 1:
        name = name_from_file(file) if (file := drawing or model) else its_name
    share = _share(power)
    library = GAMES[game].library

    def check_names(names: list[str]) -> None:
        destinations(names, files_for(names, library.saved_folders()[0]), out, force)

    own = drawn_look(drawing) if drawing else modelled_look(model, up, front) if model else None
    with own or nullcontext(words) as look, progress() as report:
        wanted = MonsterRequest(seed, name, share, count, style, health, move, look)
        made = TOOLS[game].new_monsters(wanted, check_names, report)
    written = zip(made, write(library, [each.monster for each in made], out, force), strict=True)
    if as_json:
        print_json([each.data | {"seed": seed, "file": str(path)} for each, path in written])
    else:
        for each, path in written:
            print(f"{each.monster.name} (seed {seed}): {path}", *each.lines, sep="\n  ")
    _exit_unless(all(each.on_target for each in made))


def balance(
    monsters: SomeMonsters,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the changed monster here; a folder for a deck."),
    ] = None,
    power: Power = "50",
    keep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STAT",
            help='Leave health, move, offense or defense as it is; or one face, as in "offense 6".',
        ),
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Rate monsters, and propose the smallest changes that make them fair."""
    from game.cli.monster_files import destinations, read, write
    from rules.core.user_files.keys import key_for
    from rules.mayhem.deck import LIBRARY
    from rules.mayhem.lab import balance as lab
    from rules.mayhem.lab.edits import FACE_PLACES, STATS, changes
    from rules.mayhem.lab.flaws import flaws

    given_stats = [stat for stats in keep or () for stat in stats.split(",")]
    kept = [" ".join(map(key_for, stat.replace("-", " ").split())) for stat in given_stats]
    for stat in kept:
        if stat not in (*STATS, *FACE_PLACES):
            raise RingsideError(unknown("stat", stat, STATS), "--keep")
    deck = read(LIBRARY, monsters)
    given = deck.monsters
    if out:
        destinations([monster.name for monster in given], [], out, force, deck.sources)
    with progress() as report:
        before = lab.judge(given, _share(power), report)
        after = lab.balance(given, _share(power), kept, report)

    results = []
    for was, now in zip(before, after, strict=True):
        edits = [f"{place}: {edit}" for place, edit in changes(was.monster, now.monster).items()]
        notes = flaws(now.monster)
        results.append(was.data() | {"changes": edits, "notes": notes, "proposed": now.data()})
        if not as_json:
            print(was.monster.name, *was.lines(), *(f"Note: {n}." for n in notes), sep="\n  ")
            if edits:
                print("  Change:", *edits, sep="\n    ")
                print("  And then:", *now.lines(), sep="\n    ")
    if as_json:
        print_json(results)
    if out:
        write(LIBRARY, [verdict.monster for verdict in after], out, force)
        notice(f"Wrote {out}")
    _exit_unless(not any(verdict.faults for verdict in after))


def _share(power: str) -> float:
    """`75`, `75%` and `0.75` all mean the same."""
    try:
        number = float(power.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        raise RingsideError("must be a percentage from 10 to 90", "--power") from None
    return number if number < 1 else number / 100


def _exit_unless(on_target: bool) -> None:
    if not on_target:
        notice("ringside: the request could not be met; this is the nearest result found")
        raise typer.Exit(NOT_MET)
