"""`ringside monster new` for a dungeon game."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cad.figures.dungeon import look_of
from game.cli.console import print_json, progress
from game.cli.monster_files import destinations, write
from rules.core.dice import Dice
from rules.core.errors import RingsideError, located
from rules.core.text import plain_name
from rules.dungeon import library
from rules.dungeon.kinds import Kind
from rules.dungeon.ruleset import Ruleset

MAX_BATCH = 100
_TRIES = 20  # for each new name


def new(
    rules: Ruleset[Any],
    seed: int,
    name: str | None,
    power: float,
    count: int,
    out: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    kinds = _invented(rules, Dice(seed), name, power, count)
    files = library.DungeonLibrary(rules)
    destinations([kind.name for kind in kinds], [*map(files.saved_path, kinds)], out, force)
    reports = []
    with progress() as report:
        for done, kind in enumerate(kinds):
            report("Trying it on heroes", done, count)
            reports.append(rules.appraise(kind, library.shipped(rules)))
    paths, results = write(files, kinds, out, force), []
    for kind, path, lines in zip(kinds, paths, reports, strict=True):
        results.append(files.data(kind) | {"report": lines, "seed": seed, "file": str(path)})
        if not as_json:
            print(f"{kind.name} (seed {seed}): {path}", *(f"  {line}" for line in lines), sep="\n")
    if as_json:
        print_json(results)


def _invented(
    rules: Ruleset[Any], dice: Dice, name: str | None, power: float, count: int
) -> list[Kind]:
    if not 0.1 <= power <= 0.9:
        raise RingsideError("must be a percentage from 10 to 90", "--power")
    if not 1 <= count <= (1 if name is not None else MAX_BATCH):
        raise RingsideError(f"must be from 1 to {MAX_BATCH}, and 1 with --name", "--count")
    with located("--name"):
        name = None if name is None else plain_name(name)
    kinds: dict[str, Kind] = {}
    for _ in range(_TRIES * count):
        kind = rules.invent(dice, name, power)
        if name or kind.name not in library.shipped(rules):
            # A whole look stays the same, whatever becomes of the name.
            kinds[kind.name] = replace(kind, look=kind.look or look_of(kind.name, {}).words())
        if len(kinds) == count:
            return list(kinds.values())
    raise RingsideError(f"only {len(kinds)} different monsters were found", "--count")
