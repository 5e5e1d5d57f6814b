"""`ringside monster`: the commands that look at monsters and keep them."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli import monster_lab, sharing
from game.cli.arguments import (
    MONSTER_HELP,
    Force,
    GameOption,
    Json,
    Monsters,
    OptionalGame,
    SomeMonsters,
    check_game,
    library_of,
    only_for,
)
from game.cli.console import check_output, print_json
from rules.core.errors import Faults, RingsideError

app = typer.Typer(
    help="Make, list, check, balance, share and export monsters.", no_args_is_help=True
)
app.command("new")(monster_lab.new)
app.command("balance")(monster_lab.balance)
app.command("share")(sharing.share_monster)
app.command("take")(sharing.take)


@app.command("list")
def list_monsters(
    game: GameOption = "mayhem",
    everything: Annotated[
        bool, typer.Option("--all", help="A dungeon game's heroes, traps and treasure too.")
    ] = False,
    as_json: Json = False,
) -> None:
    """List the shipped monsters and your own."""
    from game.cli import monster_files

    library = library_of(None, game)
    origins = {"shipped": library.shipped(), "saved": monster_files.saved(library)}
    listed = [
        (monster, library.column(monster, everything), origin)
        for origin, monsters in origins.items()
        for monster in monsters
        if everything or monster.role == "monster"
    ]
    if as_json:
        print_json([library.data(monster) | {"origin": origin} for monster, _, origin in listed])
        return
    width = max(len(monster.name) for monster, *_ in listed)
    for monster, column, origin in listed:
        print(f"{monster.name:<{width}}  {column}{origin:<7}  {monster.flavor}".rstrip())


@app.command()
def show(monsters: SomeMonsters, game: OptionalGame = None, as_json: Json = False) -> None:
    """Read monsters, check them and print them."""
    from game.cli import monster_files

    library = library_of(monsters, game)
    deck = monster_files.read_for_cards(library, monsters)
    if as_json:
        print_json([library.data(each) | {"copies": copies} for each, copies, _ in deck.entries()])
    else:
        print("\n\n".join(map(library.card_text, deck.monsters)))


@app.command()
def add(
    monsters: Annotated[list[str], typer.Argument(metavar="MONSTER...", help=MONSTER_HELP)],
    game: OptionalGame = None,
    keep_both: sharing.KeepBoth = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Keep monsters among your own, so that the window offers them."""
    from game.cli import monster_files
    from game.sharing.reading import Arrival, is_picture, open_shared

    arrivals, results = list[Arrival](), []
    with Faults() as faults:
        for card in filter(is_picture, map(Path, monsters)):
            with faults.noted():
                arrivals += open_shared(card, "monster").values()
                if game and check_game(game) != arrivals[-1].game:
                    cause = f"this is a monster of {arrivals[-1].game}; leave out --game"
                    raise RingsideError(cause, card)
    keep_shared = sharing.plan_keeping(arrivals, keep_both, force)
    if others := [each for each in monsters if not is_picture(Path(each))]:
        only_for("shared cards", **{"keep-both": keep_both or None})
        library = library_of(others, game)
        given = monster_files.read_for_cards(library, others)
        paths = monster_files.write(library, given.monsters, None, force, given.sources)
        results = [
            {"name": monster.name, "game": library.game, "file": str(path), "added": True}
            for monster, path in zip(given.monsters, paths, strict=True)
        ]
    sharing.print_added(results + keep_shared(), as_json)


@app.command()
def export(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .csv, .tsv or .xlsx to write.")],
    monsters: Monsters = None,
    game: OptionalGame = None,
    force: Force = False,
) -> None:
    """Write monsters to a spreadsheet; with no MONSTER, all of a game's, and your own."""
    from game.cli import monster_files
    from rules.core.storage.files import write_file
    from rules.core.user_files.bodies import copy_bodies
    from rules.core.user_files.monster_library import Deck
    from rules.core.user_files.spreadsheet_writing import check_spreadsheet_name

    check_spreadsheet_name(out)
    check_output(out, force)
    library = library_of(monsters, game)
    if monsters:
        deck = monster_files.read(library, monsters)
    else:
        every = [*library.shipped(), *monster_files.saved(library)]
        deck = Deck.of({each.name: each for each in every}.values())
    sheet = library.export(deck, out)
    copy_bodies((each.look for each in deck.monsters), out.parent)
    write_file(out, sheet)
    print(out)
