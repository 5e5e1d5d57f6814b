"""The `monster` commands as they work for the dungeon games, whose files hold kinds."""

import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cad.figures.dungeon import look_of
from game.cli.console import notice, print_json, progress
from game.cli.monsters_given import check_destination, check_pictures
from rules.core.decks import Deck
from rules.core.dice import Dice
from rules.core.errors import RingsideError, located
from rules.core.files import write_file
from rules.core.pictures import keep_picture
from rules.core.text import plain_name
from rules.dungeon import library
from rules.dungeon.kinds import Kind
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import piece_of

MAX_BATCH = 100
_TRIES = 20  # for each new name


def read_kinds(wanted: Iterable[str], rules: Ruleset[Any]) -> Deck[Kind]:
    """Find them, check their looks too, and pass on any notices."""
    deck = library.find(wanted, rules)
    for kind, source in zip(deck.monsters, deck.sources, strict=True):
        with located(source):
            look_of(kind.name, kind.look)
    for message in deck.notices:
        notice(message)
    return deck


def list_kinds(rules: Ruleset[Any], everything: bool, as_json: bool) -> None:
    shelf = library.Library(rules)
    own = shelf.saved()
    for message in own.notices:
        notice(message)
    listed = [(k, "shipped") for k in shelf.shipped()] + [(k, "saved") for k in own.monsters]
    listed = [(kind, origin) for kind, origin in listed if everything or kind.role == "monster"]
    if as_json:
        print_json([_data(kind, rules) | {"origin": origin} for kind, origin in listed])
        return
    width = max(len(kind.name) for kind, _ in listed)
    for kind, origin in listed:
        role = f"{kind.role:<9}  " * everything
        print(f"{kind.name:<{width}}  {role}{origin:<7}  {kind.flavor}".rstrip())


def show(wanted: Iterable[str], rules: Ruleset[Any], as_json: bool) -> None:
    deck = read_kinds(wanted, rules)
    check_pictures(deck)
    if as_json:
        pairs = zip(deck.monsters, deck.copies, strict=True)
        print_json([_data(kind, rules) | {"copies": copies} for kind, copies in pairs])
    else:
        print("\n\n".join(_card_text(kind, rules) for kind in deck.monsters))


def add(wanted: Iterable[str], rules: Ruleset[Any], force: bool) -> None:
    deck = read_kinds(wanted, rules)
    check_pictures(deck)
    paths = _destinations(deck.monsters, rules, None, force)
    for kind, path in zip(deck.monsters, paths, strict=True):
        kept = replace(kind, picture=keep_picture(kind.picture, path.parent))
        write_file(path, library.kind_toml(kept, rules, path.parent))
        print(f"{kind.name}: {path}")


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
    paths = _destinations(kinds, rules, out, force)
    reports = []
    with progress() as report:
        for done, kind in enumerate(kinds):
            report("Trying it on heroes", done, count)
            reports.append(rules.appraise(kind, library.shipped(rules)))
    results = []
    for kind, path, lines in zip(kinds, paths, reports, strict=True):
        write_file(path, library.kind_toml(kind, rules))
        results.append(_data(kind, rules) | {"report": lines, "seed": seed, "file": str(path)})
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


def _destinations(
    kinds: Sequence[Kind], rules: Ruleset[Any], out: Path | None, force: bool
) -> list[Path]:
    own = [library.saved_path(kind, rules) for kind in kinds]
    return check_destination([kind.name for kind in kinds], out, force, own)


def _data(kind: Kind, rules: Ruleset[Any]) -> dict[str, object]:
    return {"format": library.FORMAT, "game": rules.name} | library.kind_data(kind)


def _card_text(kind: Kind, rules: Ruleset[Any]) -> str:
    card = rules.card(piece_of(rules, kind))
    stats = ", ".join(f"{label} {value}" for label, value in card.stats)
    heading = ": ".join(filter(None, [card.title, card.subtitle or card.group, stats]))
    lines = [card.flavor, *card.text, *("  ".join(row) for row in card.table)]
    wrapped = (
        textwrap.fill(line, 98, initial_indent="  ", subsequent_indent="  ") for line in lines
    )
    return "\n".join([heading, *filter(None, wrapped)])
