"""`ringside odds`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.arguments import Force, Json, Monsters, read_deck
from game.cli.console import check_output, notice, print_json, progress
from rules.core.errors import RingsideError
from rules.core.storage.files import write_file

if TYPE_CHECKING:
    from rules.mayhem.monster import Monster


def odds(
    monsters: Monsters = None,
    table: Annotated[
        bool, typer.Option("--table", help="Every pairing of those given, or of the shipped ones.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the table as a .png or .pdf heat map.")
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Exact Mayhem odds of two monsters, under best play by both."""
    from rules.mayhem.deck import shipped

    given = read_deck(monsters or ()).monsters
    if table:
        _table(given or shipped(), out, force, as_json)
    elif out:
        raise RingsideError("--out draws a table; add --table")
    elif len(given) != 2:
        raise RingsideError(f"name two monsters, not {len(given)}, or add --table")
    else:
        _pair(given[0], given[1], as_json)


def _pair(first: "Monster", second: "Monster", as_json: bool) -> None:
    with progress() as report:
        report("Solving", 0, 1)
        from rules.mayhem.solver import solution

        result = solution.odds(first, second, report=report)
    if as_json:
        print_json({"score": result.score, "draw": result.draw, "turns": result.turns})
        return
    print(f"{first.name} scores {result.score:.4f} against {second.name}.")
    print(f"It wins {result.win:.1%}, draws {result.draw:.1%} and loses {result.loss:.1%}.")
    print(f"A match lasts {result.turns:.1f} turns on average.")


def _table(monsters: Sequence["Monster"], out: Path | None, force: bool, as_json: bool) -> None:
    from rules.mayhem.lab import fairness

    names = [monster.name for monster in monsters]
    if out:
        from cards import heat_map
        from cards.drawing.emoji import text_notices

        if out.suffix.lower() not in heat_map.SUFFIXES:
            raise RingsideError(f"a heat map is a {' or '.join(heat_map.SUFFIXES)} file", out)
        check_output(out, force)
        heat_map.check_names(monsters)
        notice(*text_notices(names))
    with progress() as report:
        ratings = fairness.table(monsters, report)
    if out:
        write_file(out, heat_map.heat_map(names, ratings, out.suffix.lower()))
        notice(f"Wrote {out}")
    if as_json:
        rows = enumerate(ratings)
        print_json([{"name": names[n], **each.means(), "against": each.row(n)} for n, each in rows])
        return
    width = max(map(len, names))
    numbers = "".join(f"{number:>4}" for number in range(1, len(names) + 1))
    print(f"{'':{width + 3}}{numbers}   mean  draws  turns")
    for at, rating in enumerate(ratings):
        cells = ("-" if s is None else f"{s * 100:.0f}" for s in rating.row(at))
        means = f"{rating.score:7.1%}{rating.draw:7.1%}{rating.turns:7.1f}"
        print(f"{at + 1:>2} {names[at]:<{width}}{''.join(f'{cell:>4}' for cell in cells)}{means}")
