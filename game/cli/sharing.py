"""The commands that send monsters and adventures as one picture, and take them in."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.arguments import (
    GAME_NAMES,
    AnAdventure,
    Force,
    Json,
    OneMonster,
    OptionalGame,
    check_game,
    library_of,
    one_monster,
)
from game.cli.console import check_output, notice, print_json, progress
from game.cli.monster_lab import NOT_MET
from rules.core.errors import Faults, RingsideError, located, quoted
from rules.core.storage.files import write_file
from rules.core.user_files.keys import as_word

if TYPE_CHECKING:
    from game.sharing.reading import Arrival

PngFile = Annotated[Path, typer.Option("--out", metavar="FILE.png", help="The PNG to write.")]
KeepBoth = Annotated[
    bool, typer.Option("--keep-both", help="If its name is taken, give it a number.")
]


def share_monster(
    monster: OneMonster,
    out: PngFile,
    game: OptionalGame = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Write a monster's or a hero's card as one PNG that holds all of it."""
    from game.sharing.sending import monster_png

    _check_png(out, force)
    library = library_of([monster], game)
    found = one_monster(library, monster)
    _write(out, monster_png(library.game, found), found.name, library.game, as_json)


def share_adventure(
    adventure: AnAdventure, out: PngFile, force: Force = False, as_json: Json = False
) -> None:
    """Write an adventure's cover as one PNG that holds it all, with your monsters that it uses."""
    from game.cli.arguments import read_adventure
    from game.sharing.sending import adventure_png

    _check_png(out, force)
    found = read_adventure(adventure)
    _write(out, adventure_png(found), found.name, found.game, as_json)


def take(
    monster: OneMonster,
    to: Annotated[str, typer.Option("--to", metavar="GAME", help=f"Where to: {GAME_NAMES}.")],
    side: Annotated[
        str, typer.Option("--as", metavar="foe|hero", help="In Mayhem, a hero is always fair.")
    ] = "foe",
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to write it. Left out, it joins your own."),
    ] = None,
    game: OptionalGame = None,
    keep_both: KeepBoth = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Take a monster or a hero into another game, with its name, its body and fitting numbers."""
    from game.cli.monster_files import destinations, write
    from game.sharing.taking import SIDES, taken_to

    to, library = check_game(to), library_of([monster], game)
    with located("--as"):
        chosen = as_word(side, SIDES, "side")
    found, there = one_monster(library, monster), library_of(None, to)
    if out:
        destinations([found.name], [], out, force)
    with progress() as report:
        newcomer = taken_to(library.game, found, to, chosen, report)
    made, knacks = newcomer.arrival.subject, newcomer.profile.words()
    if out:
        [file] = write(there, [made], out, force)
        result = {"name": made.name, "game": to, "file": str(file), "added": True}
    else:
        [result] = plan_keeping([newcomer.arrival], keep_both, force)()
    if as_json:
        print_json(
            result | {"knacks": knacks, "report": newcomer.lines, "monster": there.data(made)}
        )
    else:
        print_added([result], as_json)
        print(there.card_text(made), *newcomer.lines, sep="\n")
    if not newcomer.on_target:
        raise typer.Exit(NOT_MET)


def add_adventures(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="A shared PNG, or TOML.")],
    keep_both: KeepBoth = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Keep adventures among your own, so that the window offers them."""
    from game.sharing.reading import is_picture, open_shared, read_adventure_file

    arrivals, notices = list["Arrival"](), list[str]()
    with Faults() as faults:
        for file in files:
            with faults.noted():
                if is_picture(file):
                    arrivals += open_shared(file, "adventure").values()
                else:
                    arrivals.append(read_adventure_file(file, notices))
    notice(*notices)
    print_added(plan_keeping(arrivals, keep_both, force)(), as_json)


def plan_keeping(
    arrivals: Sequence["Arrival"], keep_both: bool, force: bool
) -> Callable[[], list[dict[str, Any]]]:
    """Refuses if any would replace something unasked. Otherwise, returns what writes them all."""
    from game.sharing.keeping import Shelves
    from rules.core.user_files.names import name_key

    if keep_both and force:
        raise RingsideError("choose one of --keep-both and --force")
    shelves, first = Shelves(), dict[object, "Arrival"]()
    with Faults() as faults:
        for arrival in () if keep_both else arrivals:
            shelf, name = shelves.of(arrival), arrival.subject.name
            if first.setdefault((arrival.game, name_key(name)), arrival) != arrival:
                faults.add(
                    RingsideError(f"two of these are called {quoted(name)}; add --keep-both")
                )
            if (rival := shelf.rival(arrival.subject)) and not shelf.twin(arrival.subject):
                both = "add --keep-both to give this one a number"
                if not rival.file:
                    faults.add(RingsideError(f"another {quoted(name)} comes with the game; {both}"))
                elif not force:
                    cause = f"already exists; add --force to replace it, or {both[4:]}"
                    faults.add(RingsideError(cause, rival.file.path))

    def keep(arrival: "Arrival") -> dict[str, Any]:
        shelf, subject = shelves.of(arrival), arrival.subject
        twin, rival = shelf.twin(subject), shelf.rival(subject)
        if twin and force and rival and rival.file and rival is not twin:
            twin = None  # its twin has a number, and it is the namesake that is to be replaced
        # As with any `monster add`, a shipped monster is copied among the user's own.
        if twin and (twin.file or arrival.holds == "adventure"):
            notice(f"You have {twin.name} already, so nothing was changed.")
            kept = twin
        else:
            kept = (
                shelf.keep_both(subject) if keep_both and not twin else shelf.keep(subject, rival)
            )
        file = kept.file and str(kept.file.path)
        return {"name": kept.name, "game": arrival.game, "file": file, "added": kept is not twin}

    return lambda: [keep(arrival) for arrival in arrivals]


def print_added(results: Sequence[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        print_json(results)
    else:
        for each in results:
            print(f"{each['name']}: {each['file'] or 'shipped'}")


def _check_png(out: Path, force: bool) -> None:
    if out.suffix.casefold() != ".png":
        raise RingsideError("the name of the file to write must end in .png", out)
    check_output(out, force)


def _write(out: Path, png: bytes, name: str, game: str, as_json: bool) -> None:
    write_file(out, png)
    if as_json:
        print_json({"name": name, "game": game, "file": str(out), "bytes": len(png)})
    else:
        print(out)
        notice("Send it as a file, not as a photo: chat programs strip what a photo holds.")
