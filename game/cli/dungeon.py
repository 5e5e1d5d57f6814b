"""`ringside dungeon`: the commands that make, check, list and print adventures."""

import re
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.arguments import GAME_NAMES, AnAdventure, Force, Json, adventure_file, read_adventure
from game.cli.console import check_output, notice, print_json, progress
from game.cli.printing import print_adventure
from game.cli.sharing import add_adventures, share_adventure
from rules.core.errors import located
from rules.core.phrases import counted
from rules.core.storage.files import read_text, write_file
from rules.core.user_files.bodies import copy_bodies
from rules.core.user_files.keys import as_word

if TYPE_CHECKING:
    from rules.dungeon.adventure_file.report import CheckReport, Finding
    from rules.dungeon.model.adventure import Adventure
    from rules.dungeon.model.kinds import Kinds
    from rules.dungeon.play.ruleset import Ruleset

BAD_INPUT = 2
MOST_SHOWN = 30
_EXCERPT = 96
_WHICH_GAME = f"Which game: {GAME_NAMES.removeprefix('mayhem, ')}."

DungeonGame = Annotated[str, typer.Option("--game", metavar="GAME", help=_WHICH_GAME)]
OutFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Where to write it. Left out, it joins your own adventures."),
]
Theme = Annotated[
    str | None, typer.Option(help="caves, crypt, castle, sewers, ice, volcano or jungle.")
]

app = typer.Typer(
    help="Make, import, check, list, print, share and export adventures.", no_args_is_help=True
)


@app.command()
def new(
    game: DungeonGame,
    out: OutFile = None,
    seed: Annotated[int | None, typer.Option(help="The same seed makes the same dungeon.")] = None,
    rooms: Annotated[int, typer.Option(help="How many rooms, from 2 to 300.")] = 10,
    theme: Theme = None,
    deal: Annotated[str, typer.Option(help="Another way to stock it, if the game has one.")] = "",
    party: Annotated[
        str | None, typer.Option(metavar="NAME", help="A saved party whose strength it fits.")
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make a themed, stocked adventure that can always be finished."""
    from rules.dungeon.generator.building import generate
    from rules.dungeon.kind_files import library
    from rules.dungeon.saves.party import find_party

    rules = _rules(game)
    if out:
        check_output(out, force)
    with located("--party"):
        heroes = () if party is None else find_party(rules, party).heroes
    kinds, notices = library.all_kinds(rules)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    adventure = generate(rules, kinds, seed, rooms, theme, heroes, deal)
    notice(*notices)
    _keep(adventure, rules, kinds, seed, out, force, as_json)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Watabou's JSON, or donjon's TSV.")],
    game: DungeonGame,
    out: OutFile = None,
    seed: Annotated[int, typer.Option(help="Another seed stocks it differently.")] = 0,
    theme: Theme = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make a furnished, stocked adventure from a Watabou or donjon map."""
    from rules.dungeon.importing.building import import_map
    from rules.dungeon.kind_files import library

    rules = _rules(game)
    if out:
        check_output(out, force)
    kinds, notices = library.all_kinds(rules)
    adventure = import_map(file, rules, kinds, notices, seed, theme)
    notice(*notices)
    _keep(adventure, rules, kinds, seed, out, force, as_json)


def _keep(
    adventure: "Adventure",
    rules: "Ruleset[Any]",
    kinds: "Kinds",
    seed: int,
    out: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Write a new adventure, and say what it is."""
    from rules.dungeon.adventure_file.library import save_adventure, self_contained
    from rules.dungeon.adventure_file.writing import adventure_toml

    adventure = self_contained(adventure, rules, kinds)
    if out:
        copy_bodies((kind.look for kind in adventure.kinds), out.parent)
        write_file(out, adventure_toml(adventure))
    else:
        adventure, out = save_adventure(adventure, force)
    if as_json:
        print_json(_data(adventure) | {"seed": seed, "file": str(out)})
    else:
        print(f"{adventure.name} (seed {seed}): {out}", f"  {_outline(adventure)}", sep="\n")


@app.command()
def check(adventure: AnAdventure, as_json: Json = False) -> None:
    """Check an adventure, and that its goal can be reached, keys before locks."""
    from cad.figures.look_faults import look_faults
    from game.cli.picture_faults import picture_faults
    from rules.dungeon.adventure_file.report import examine
    from rules.games import DUNGEON_GAMES

    path = adventure_file(adventure)
    notices: list[str] = []
    report = examine(
        path,
        DUNGEON_GAMES,
        also=lambda read, kinds: [*look_faults(read, kinds), *picture_faults(read, path)],
        notices=notices,
    )
    notice(*notices)
    faults, warnings = report.faults, report.warnings
    _print_findings(report)
    tally = f"{counted(len(faults), 'fault')}, {counted(len(warnings), 'warning')}"
    if as_json:
        print_json(
            (_data(report.adventure) if report.adventure else {})
            | {"file": str(report.path), "ok": not faults}
            | {"faults": [*map(_finding, faults)], "warnings": [*map(_finding, warnings)]}
        )
    elif faults:
        notice(f"{report.path} cannot be played yet: {tally}")
    else:
        sound = report.playable()
        print(f"{sound.name} is ready to play: {tally}", f"  {_outline(sound)}", sep="\n")
    if faults:
        raise typer.Exit(BAD_INPUT)


@app.command("list")
def list_adventures(
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help=_WHICH_GAME)] = None,
    as_json: Json = False,
) -> None:
    """List the shipped adventures and your own."""
    from rules.dungeon.adventure_file.library import saved_adventures, shipped_adventures
    from rules.games import DUNGEON_GAMES

    listed: list[tuple[Adventure, str]] = []
    for rules in DUNGEON_GAMES.values() if game is None else [_rules(game)]:
        own, notices = saved_adventures(rules)
        notice(*notices)
        listed += [(each, "shipped") for each in shipped_adventures(rules)]
        listed += [(each, "saved") for each in own]
    if as_json:
        print_json([_data(adventure) | {"origin": origin} for adventure, origin in listed])
        return
    width = max((len(adventure.name) for adventure, _ in listed), default=0)
    for adventure, origin in listed:
        print(
            f"{adventure.name:<{width}}  {adventure.game:<12}  {origin:<7}  {_outline(adventure)}"
        )


@app.command()
def export(
    adventure: AnAdventure,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write in.")],
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Write Universal VTT maps and token pictures, for Foundry, Roll20 and the like."""
    from game.sharing.tabletop.exporting import Export

    files = Export(found := read_adventure(adventure))
    with progress() as report:
        files.write(out, force, report)
    maps, tokens = ([str(out / name) for name in each] for each in (files.maps, files.tokens))
    keys = {"key": str(out / files.key), "story": files.story and str(out / files.story)}
    if files.notice:
        notice(files.notice)
    if as_json:
        print_json(_data(found) | {"maps": maps, "tokens": tokens} | keys)
    else:
        counted_tokens = f"{out / 'tokens'}: {counted(len(tokens), 'token')}"
        print(*maps, *filter(None, keys.values()), counted_tokens, sep="\n")


app.command("print")(print_adventure)
app.command("share")(share_adventure)
app.command("add")(add_adventures)


def _rules(game: str) -> "Ruleset[Any]":
    from rules.games import DUNGEON_GAMES

    return DUNGEON_GAMES[as_word(game, DUNGEON_GAMES, "dungeon game")]


def _print_findings(report: "CheckReport") -> None:
    """Prints each finding, with the line that it is about and a pointer to its column."""
    findings = [*report.faults, *report.warnings]
    lines = read_text(report.path).split("\n")
    for finding in findings[:MOST_SHOWN]:
        notice(f"{report.path}: {finding.place}: {'warning: ' * finding.warning}{finding.cause}")
        start = max(0, finding.column - _EXCERPT * 3 // 4)
        line = lines[finding.line - 1][start : start + _EXCERPT]
        line = "".join(letter if letter.isprintable() else " " for letter in line)
        notice(f"    {line}\n    {'^':>{finding.column - start}}")
    if rest := findings[MOST_SHOWN:]:
        notice(f"… and {len(rest):,} more; --json gives them all")


def _finding(finding: "Finding") -> dict[str, object]:
    at = finding.square and [finding.square[0] + 1, finding.square[1] + 1]
    return {"line": finding.line, "column": finding.column, "cause": finding.cause, "at": at}


def _rooms(adventure: "Adventure") -> int:
    """How many rooms the map has, whether or not the key describes them."""
    return len(set(re.findall("[0-9]+", " ".join(adventure.rows))))


def _outline(adventure: "Adventure") -> str:
    return f"{counted(_rooms(adventure), 'room')}, {adventure.theme}. {adventure.quest}"


def _data(adventure: "Adventure") -> dict[str, object]:
    return {
        "name": adventure.name,
        "game": adventure.game,
        "theme": adventure.theme,
        "rooms": _rooms(adventure),
        "goal": adventure.goal and adventure.quest,
    }
