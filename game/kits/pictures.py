"""The tasks that draw a kit's pictures: of the whole set, and of each step of its assembly."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from assets.theme import DUSK, PAPER
from cad.figures.printing.sorts import figures_among
from cad.part import Part
from cad.plates import making
from cad.plates.store import Store, Task, key_of
from game.kits import colour
from game.kits.kit import Kit, SetPicture

if TYPE_CHECKING:
    from manifold3d import Manifold

PICTURE = "picture.png"


def part_tasks(kit: Kit, shown: Iterable[SetPicture]) -> list[Task]:
    """What these pictures need first. Of a drawn toy in its base, that is the base."""
    parts = [kit.order.coloured(part.printed()[-1]) for show in shown for part in show.parts]
    return [*map(making.part_task, parts), *colour.paint_tasks(parts, kit)]


def set_task(kit: Kit, show: SetPicture, code: str, store: Store) -> Task:
    return Task("Drawing the whole set", *_drawing(kit, show, code, store, 1100, DUSK))


def step_tasks(kit: Kit, code: str, store: Store) -> list[Task]:
    return [
        Task(f"Drawing step {number}", *_drawing(kit, step.picture, code, store, 640, PAPER))
        for number, step in enumerate(kit.steps, 1)
    ]


def _drawing(
    kit: Kit, show: SetPicture, code: str, store: Store, pixels: int, ground: str
) -> tuple[str, Callable[[Path], None]]:
    readers = {part: _reader(part, kit, store) for part in show.parts}
    key = key_of(
        code, show, kit.order.colours, kit.order.spools, kit.order.one_colour, pixels, ground
    )
    return key, partial(_draw, show, readers, pixels, ground)


def _reader(part: Part, kit: Kit, store: Store) -> Callable[[], "Manifold"]:
    built = colour.shown(kit.order.coloured(part.printed()[-1]), kit, store)
    figure = figures_among([part]).get(part)
    if not (part.pieces and figure and figure.standing):
        return built
    # Only modelling a drawn toy tells where it stands in its base.
    toy = kit.order.coloured(replace(part, recipe=figure.standing))
    return partial(_joined, built, colour.shown(toy, kit, store))


def _joined(base: Callable[[], "Manifold"], toy: Callable[[], "Manifold"]) -> "Manifold":
    return base() + toy()


def _draw(
    show: SetPicture,
    readers: Mapping[Part, Callable[[], "Manifold"]],
    pixels: int,
    ground: str,
    folder: Path,
) -> None:
    from cad.preview import preview

    scene = show.arrange(cache(lambda part: readers[part]()))
    (folder / PICTURE).write_bytes(preview(scene, pixels, show.yaw, show.pitch, ground))
