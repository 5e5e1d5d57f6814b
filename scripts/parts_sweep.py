"""Go through every printed part: python scripts/parts_sweep.py JOB...

stls     checks each sort of part over many printers and tiles
steps    checks the STEP of each sort of part
sweep    PrusaSlicer looks at every part and slices every plate, of every game and a few dungeons,
         and lib3mf reads every 3MF; any warning is a fault
options  the same, only for the options: light parts, colours, bases, magnets, resin and drawings
starter  the same, only for the set in models/
record   rewrites the table of usual times and weights, after parts have changed
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import tomlkit
from made_up_drawings import made_up_drawing
from parts_samples import LIGHT_TILES, STONE_TILES, mayhem_parts, other_parts
from plate_faults import reading_faults, slicing_faults
from rich.progress import track

from cad.dungeon.parts import tile_parts
from cad.dungeon.pieces import furniture_part
from cad.dungeon.terrain import Terrain
from cad.dungeon.tiles import GROUNDS, KINDS, Tile
from cad.figures.drawings.toys.toy import drawing_words
from cad.figures.dungeon import look_of
from cad.figures.printing.style import BaseShape, FigureStyle
from cad.magnet import Magnet
from cad.mayhem.sizes import Piece, Sizes
from cad.part import Part
from cad.plates import slicer, usual
from cad.plates.making import part_task
from cad.plates.parallel import do_all
from cad.plates.store import cache_store
from cad.printer import Printer
from game.cli.console import progress
from game.games import plan
from game.kits import Group, Kit, Listing, Order, build, colour, quote
from game.kits.fit_test import fit_test_kit
from game.kits.kit import Section
from models import ORDER
from rules.core.errors import RingsideError, located
from rules.core.user_files import monster_library
from rules.dungeon.generator.building import generate
from rules.dungeon.kind_files.library import shipped
from rules.dungeon.model.furniture import fixture_of, furniture
from rules.games import DUNGEON_GAMES, GAMES
from rules.mayhem.deck import Deck, starter_deck
from rules.mayhem.deck import shipped as monsters
from rules.mayhem.monster import Monster

PLASTIC = frozenset({Group.PAPER})
SMALL = Printer(150, 120, nozzle=0.6, clearance=0.35)


def usual_kits() -> Iterator[Kit]:
    yield fit_test_kit(Printer())
    yield from (plan(Order(game, without=PLASTIC)) for game in GAMES)
    pieces, others = (Piece.BASE, Piece.STANDEE), _but(Group.FIGURES)
    yield plan(Order("mayhem", starter_deck(), without=others, pieces=pieces))


def dungeon_kits() -> Iterator[Kit]:
    """Tiles alone, as their figures are those of the games."""
    others = _but(Group.TILES)
    for seed, (game, rules) in enumerate(DUNGEON_GAMES.items()):
        whole, light = seed == 0, seed == 1
        adventure = generate(rules, shipped(rules), seed, rooms=2 if whole else 8)
        yield plan(Order(game, None, adventure, without=others, whole_map=whole, light=light))


def small_kits() -> Iterator[Kit]:
    adventure = generate(DUNGEON_GAMES["heroes"], shipped(DUNGEON_GAMES["heroes"]), 1, rooms=3)
    without = PLASTIC | {Group.FIGURES, Group.DICE}
    yield plan(Order("mayhem", starter_deck(), printer=SMALL, without=without))
    yield plan(Order("heroes", None, adventure, SMALL, without=without))


def option_kits() -> Iterator[Kit]:
    heroes, magnet = DUNGEON_GAMES["heroes"], Magnet(6, 2)
    kinds = monster_library.Deck.of(
        [each for each in shipped(heroes).values() if each.role == "monster"][:1]
    )
    styles = (
        FigureStyle(60, BaseShape.ROUND, 50, magnet),
        FigureStyle(25, BaseShape.SQUARE, 25),
        FigureStyle(base=BaseShape.ARROW),
        FigureStyle(base=BaseShape.NONE),
        FigureStyle(resin=True),
    )
    for order in (Order("mayhem", Deck.of(monsters()[:1])), Order("heroes", kinds)):
        for style in styles:
            yield plan(replace(order, without=_but(Group.FIGURES), figures=style))
    yield plan(Order("mayhem", Deck.of(_drawn(2)), without=_but(Group.FIGURES), colours=4))
    yield plan(Order("mayhem", without=_but(Group.RING), light=True))
    adventure = generate(heroes, shipped(heroes), 2, rooms=2)
    tiles = Order("heroes", None, adventure, without=_but(Group.TILES))
    yield plan(replace(tiles, light=True))
    yield plan(replace(tiles, light=True, solid=True))
    yield plan(replace(tiles, figures=FigureStyle(magnet=magnet), colours=2))


def _but(group: Group) -> frozenset[Group]:
    return frozenset(Group) - {group}


def _drawn(count: int) -> list[Monster]:
    """No shipped monster is drawn, so made-up ones stand for all."""
    looks = [drawing_words(made_up_drawing(seed).png()) for seed in range(count)]
    return [replace(monsters()[0], name=f"Toy {at}", look=look) for at, look in enumerate(looks)]


def stls() -> bool:
    parts = _unsculpted_parts()
    for nozzle, clearance in product((0.2, 0.5, 0.6), (0.05, 0.15, 0.5)):
        parts += other_parts(Printer(120, 120, nozzle, clearance))
    for tile, bed, clearance in product((30, 38, 50, 65), (120, 160, 300), (0.05, 0.5)):
        parts += mayhem_parts(Sizes(tile, None, Printer(bed, bed, 0.6, clearance)))
    return _all_pass(parts, Part.write)


def steps() -> bool:
    return _all_pass(_unsculpted_parts(), lambda part, to: part.write_step(to / "part.step"))


def _unsculpted_parts() -> list[Part]:
    return other_parts(Printer(), monsters=None) + mayhem_parts(Sizes())


def _all_pass(parts: list[Part], write: Callable[[Part, Path], object]) -> bool:
    failed, distinct = 0, {part.recipe: part for part in parts}.values()
    with TemporaryDirectory() as scratch:
        for part in track(distinct, "Checking"):
            try:
                write(part, Path(scratch))
            except RingsideError as error:
                failed += 1
                print(f"{part.stem}: {error.cause}", flush=True)
    print(f"{failed} of {len(distinct)} parts failed")
    return not failed


def sweep() -> bool:
    return _all_slice([*usual_kits(), *dungeon_kits(), *small_kits(), *option_kits()])


def options() -> bool:
    return _all_slice(option_kits())


def starter() -> bool:
    return _all_slice([plan(replace(ORDER, without=PLASTIC))])


def _all_slice(kits: Iterable[Kit]) -> bool:
    seen: set[int] = set()
    faults: list[str] = []
    errors: list[tuple[float, float]] = []
    for kit in kits:
        with TemporaryDirectory() as scratch:
            try:
                listing = build(kit, Path(scratch))
                faults += _kit_faults(listing, Path(scratch), seen, errors)
            except RingsideError as error:
                faults.append(f"{kit.title}: {error}")
                continue
        plates = sum(plate.copies for plate in listing.plates)
        print(f"{kit.title}: {len(kit.parts)} parts, {plates} plates", flush=True)
    print(f"{len(seen) - len(errors)} different parts; {len(errors)} plates sliced")
    for name, shares in zip(("time", "weight"), zip(*errors, strict=True), strict=False):
        typical, span = median(map(abs, shares)), f"{min(shares):+.0%} to {max(shares):+.0%}"
        print(f"A plate's estimated {name} is off by a median of {typical:.0%} ({span})")
    print(*faults, f"{len(faults)} faults", sep="\n")
    return not faults


def _is_new(file: Path, seen: set[int]) -> bool:
    before = len(seen)
    seen.add(hash(file.read_bytes()))
    return len(seen) > before


def part_faults(part: Part, folder: Path) -> list[str]:
    found = slicer.info(folder / part.file)
    sound = (found.get("manifold"), found.get("number_of_parts")) == ("yes", "1")
    return [] if sound else [f"{part.file}: {found}"]


def _kit_faults(
    listing: Listing, folder: Path, seen: set[int], errors: list[tuple[float, float]]
) -> Iterator[str]:
    printer = listing.kit.order.printer
    for line in listing.lines:
        if _is_new(folder / line.part.file, seen):
            yield from part_faults(line.part, folder)
        if line.legend:
            file = colour.file_of(line.part)
            yield from (f"{file}: {fault}" for fault in reading_faults(folder / file, strict=False))
    for plate in listing.plates:
        if _is_new(file_path := folder / plate.file, seen):
            with located(plate.file):
                sliced = slicer.sliced(file_path, printer)
            faults = reading_faults(file_path) + slicing_faults(plate, sliced, printer.nozzle)
            yield from (f"{listing.kit.title}: {plate.file}: {fault}" for fault in faults)
            ours, theirs = listing.of_plate(plate), sliced.cost
            times = f"{theirs.minutes:.0f} min, estimated {ours.minutes:.0f}"
            print(f"  {plate.file}: {times}", flush=True)
            errors.append((ours.minutes / theirs.minutes - 1, ours.grams / theirs.grams - 1))


def rarer_kit() -> Kit:
    """The ring in pieces, and tiles of every size, in each set."""
    sizes = [(width, depth) for width in range(1, 9) for depth in range(1, min(width, 6) + 1)]
    grounds = [Tile(kind, *size) for kind in KINDS if kind in GROUNDS for size in sizes]
    stone = [
        *grounds,
        *STONE_TILES,
        *(Tile("corner", *arms) for arms in product(range(1, 5), repeat=2)),
    ]
    stone += [*(Tile("wall", n) for n in range(1, 9)), *(Tile("passage", n) for n in range(1, 8))]
    light = dict.fromkeys([*(tile for tile in grounds if tile.width <= 4), *LIGHT_TILES], 1)
    parts = {*tile_parts(dict.fromkeys(stone, 1), Terrain())}
    for solid in (False, True):
        parts.update(tile_parts(light, Terrain(light=True, solid=solid)))
    kit = plan(Order("mayhem", printer=Printer(120, 120), without=_but(Group.RING)))
    return replace(kit, sections=[*kit.sections, Section(Group.TILES, [*parts])])


def drawn_kit() -> Kit:
    """Toys and their slotted bases."""
    return plan(Order("mayhem", Deck.of(_drawn(6)), without=_but(Group.FIGURES)))


def furniture_kit() -> Kit:
    """A sample of each size, and of each way to stand."""
    names = ["Barrel", "Table", "Rug", "Big Rug", "Lever", "Ladder", "Bed", "Wardrobe", "Chair"]
    names += ["Cupboard", "Feast Table"]
    kinds = [furniture()[name] for name in names]
    parts = [
        furniture_part(it.name, look_of(it.name, it.look), fixture.size, 1, Printer())
        for it in kinds
        if (fixture := fixture_of(it, {}))
    ]
    return Kit(Order("heroes"), "Furniture", [Section(Group.FURNITURE, parts)])


def light_kits() -> Iterator[Kit]:
    for bed in (Printer(), Printer(120, 120)):
        yield plan(Order("mayhem", printer=bed, without=_but(Group.RING), light=True))
    for game, solid in product(DUNGEON_GAMES, (False, True)):
        yield plan(Order(game, without=_but(Group.TILES), light=True, solid=solid))


def record() -> bool:
    table: usual.Table = {}
    store = cache_store()
    with progress() as report:
        samples = rarer_kit(), drawn_kit(), furniture_kit()
        for kit in [*samples, *light_kits(), *dungeon_kits(), *usual_kits()]:
            do_all([*map(part_task, kit.parts)], store, report)
            for line in quote(kit, store).lines:
                row = usual.row_of(line.part, line.each)
                table.setdefault(line.part.recipe.function, {})[line.part.stem] = row
    heading = "# Minutes, grams and any bulk. Written by `scripts/parts_sweep.py record`.\n\n"
    ordered = {recipe: dict(sorted(table[recipe].items())) for recipe in sorted(table)}
    usual.TABLE.write_text(heading + tomlkit.dumps(ordered), "utf-8")
    return True


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (stls, steps, sweep, options, starter, record)}
    names = sys.argv[1:]
    if not names or not jobs.keys() >= set(names):
        sys.exit(__doc__)
    passed = [jobs[name]() for name in names]
    sys.exit(not all(passed))
