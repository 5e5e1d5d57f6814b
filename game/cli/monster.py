"""`ringside monster`: the commands that look at monsters and keep them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import monster_lab
from game.cli.console import (
    Force,
    GameOption,
    Json,
    TheirGame,
    check_game,
    check_output,
    notice,
    print_json,
    their_game,
)
from game.cli.monsters_given import (
    Monsters,
    SomeMonsters,
    check_pictures,
    read_any,
    read_deck,
    write_monsters,
)

if TYPE_CHECKING:
    from rules.mayhem.monster import Monster

app = typer.Typer(help="Make, list, check, balance and export monsters.", no_args_is_help=True)
app.command("new")(monster_lab.new)
app.command("balance")(monster_lab.balance)


@app.command("list")
def list_monsters(
    game: GameOption = "mayhem",
    everything: Annotated[
        bool, typer.Option("--all", help="A dungeon game's heroes, traps and treasure too.")
    ] = False,
    as_json: Json = False,
) -> None:
    """List the shipped monsters and your own."""
    from game.cli import kinds
    from rules.games import DUNGEON_GAMES
    from rules.mayhem import deck

    if rules := DUNGEON_GAMES.get(check_game(game)):
        kinds.list_kinds(rules, everything, as_json)
        return
    own = deck.saved()
    for message in own.notices:
        notice(message)
    listed = [(m, "shipped") for m in deck.shipped()] + [(m, "saved") for m in own.monsters]
    if as_json:
        print_json([_data(monster) | {"origin": origin} for monster, origin in listed])
        return
    width = max(len(monster.name) for monster, _ in listed)
    for monster, origin in listed:
        stats = f"Health {monster.health:<2} Move {monster.move}"
        print(f"{monster.name:<{width}}  {stats}  {origin:<7}  {monster.flavor}".rstrip())


@app.command()
def show(monsters: SomeMonsters, game: TheirGame = None, as_json: Json = False) -> None:
    """Read monsters, check them and print them."""
    from game.cli import kinds
    from rules.games import DUNGEON_GAMES

    if rules := DUNGEON_GAMES.get(their_game(monsters, game)):
        kinds.show(monsters, rules, as_json)
        return
    given = read_deck(monsters)
    check_pictures(given)
    if as_json:
        pairs = zip(given.monsters, given.copies, strict=True)
        print_json([_data(monster) | {"copies": copies} for monster, copies in pairs])
    else:
        print("\n\n".join(map(_card_text, given.monsters)))


@app.command()
def add(monsters: SomeMonsters, game: TheirGame = None, force: Force = False) -> None:
    """Keep monsters among your own, so that the window offers them."""
    from game.cli import kinds
    from rules.games import DUNGEON_GAMES

    if rules := DUNGEON_GAMES.get(their_game(monsters, game)):
        kinds.add(monsters, rules, force)
        return
    deck = read_deck(monsters)
    check_pictures(deck)
    given = deck.monsters
    for monster, path in zip(given, write_monsters(given, None, force), strict=True):
        print(f"{monster.name}: {path}")


@app.command()
def export(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .csv, .tsv or .xlsx to write.")],
    monsters: Monsters = None,
    game: TheirGame = None,
    force: Force = False,
) -> None:
    """Write monsters to a spreadsheet; with no MONSTER, all of a game's, and your own."""
    from rules.core.decks import Deck
    from rules.core.files import write_file
    from rules.core.sheet_writing import check_sheet_name
    from rules.games import GAMES

    check_sheet_name(out)
    check_output(out, force)
    game = their_game(monsters, game)
    shelf = GAMES[game].shelf
    if monsters:
        deck = read_any(monsters, game)
    else:
        own = shelf.saved()
        for message in own.notices:
            notice(message)
        deck = Deck.of({each.name: each for each in [*shelf.shipped(), *own.monsters]}.values())
    write_file(out, shelf.export(deck, out))
    print(out)


def _data(monster: "Monster") -> dict[str, object]:
    from rules.mayhem.monster_file import monster_data

    return monster_data(monster)


def _card_text(monster: "Monster") -> str:
    from rules.mayhem.guide import glossary

    width = max(len("Offense (red)"), *(len(str(face)) for face in monster.offense))
    faces = enumerate(zip(monster.offense, monster.defense, strict=True), start=1)
    lines = [
        f"{monster.name}: Health {monster.health}, Move {monster.move}",
        *filter(None, [monster.flavor]),
        f"     {'Offense (red)':<{width}}   Defense (blue)",
        *(f"  {number}  {red!s:<{width}}   {blue}" for number, (red, blue) in faces),
        *(f"  {topic.heading}: {topic.text}" for topic in glossary(monster)),
    ]
    return "\n".join(lines)
