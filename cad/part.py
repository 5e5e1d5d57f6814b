"""A part to print. Describing one imports nothing heavy; building it does."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from assets import theme
from rules.core.errors import located

if TYPE_CHECKING:
    from manifold3d import Manifold

    from cad.checks import Measures
    from cad.shape import Shape


class Filament(Enum):
    """Parts of one filament may share a plate. Its name is a word for the user."""

    CREAM = theme.CANVAS
    RED = theme.OFFENSE
    BLUE = theme.DEFENSE
    GOLD = theme.GOLD
    GREY = "#a9a6b3"
    SLATE = "#4d4a5c"
    BROWN = "#b07a45"
    GREEN = theme.GREEN
    PURPLE = theme.mix(theme.GAME_COLOURS["mayhem"], theme.DUSK, 0.3)
    ANY = theme.SEAT_COLOURS[0]


@dataclass(frozen=True)
class Swap:
    """A change of filament by hand, which colours all of a part above a height."""

    height: float  # a whole number of 0.2 mm layers
    filament: Filament
    colours: str  # what it colours, such as "the name and the arrow"
    tint: str = ""  # of its previews, if not the filament's


@dataclass(frozen=True, init=False)
class Recipe:
    """A function by its `module:name`, so that it need not be imported yet, and its arguments.

    These must be all that shapes the part, and must show in full in their `repr`.
    """

    function: str
    arguments: tuple[Hashable, ...]

    def __init__(self, function: str, *arguments: Hashable) -> None:
        object.__setattr__(self, "function", function)
        object.__setattr__(self, "arguments", arguments)

    def __call__(self) -> "Shape":
        shape: Shape = resolve_name(self.function)(*self.arguments)
        return shape


@dataclass(frozen=True)
class Part:
    """Hashable and picklable. `dataclasses.replace` gives it another count."""

    stem: str  # its files' names, without their endings
    title: str
    count: int
    filament: Filament
    widest: float  # the room that it must fit: a tile, or the bed
    recipe: Recipe
    purpose: str = ""  # a sentence for the parts list: what it is for, or how it joins
    tint: str = ""  # of its previews, if not the filament's
    sculpted: bool = False  # it holds a figure, so it has no STEP
    engraved: bool = False  # it has letters sunk in its sides; see `check_stl`
    supported: bool = False  # it needs the slicer's supports, so overhangs are no fault
    resin: bool = False  # it is for a resin printer, so it is on no plate and takes no filament
    steady: bool = True  # a figure with no base need not be
    lying: bool = False  # it prints on its back and is used upright; so is its first piece
    swap: Swap | None = None
    magnets: int = 0  # its pockets for them
    notice: str = ""  # what must be said to whoever prints it
    # If it is made of others: what each adds to the stem and the title, its recipe and swap.
    pieces: tuple[tuple[str, str, Recipe, Swap | None], ...] = ()

    def printed(self) -> list["Part"]:
        """What goes on the bed: its pieces, or else itself."""
        return [
            replace(
                self,
                stem=self.stem + stem,
                title=self.title + title,
                recipe=recipe,
                swap=swap,
                lying=self.lying and not stem,
                pieces=(),
            )
            for stem, title, recipe, swap in self.pieces
        ] or [self]

    @property
    def file(self) -> str:
        return f"{self.stem}.stl"

    @property
    def colour(self) -> str:
        return self.tint or self.filament.value

    def build(self) -> "Manifold":
        with located(self.file):
            return self.recipe().mesh

    def write(self, folder: Path) -> tuple["Manifold", "Measures"]:
        """Write the STL, and check it as read back."""
        from cad.checks import UnprintableError, check_stl
        from cad.solids import stl

        solid = self.build()
        (folder / self.file).write_bytes(stl(solid))
        try:
            return solid, check_stl(
                folder / self.file,
                self.widest,
                self.engraved,
                self.supported,
                self.steady,
                self.lying,
            )
        except UnprintableError as error:
            cause = f"would not print, so nothing was written: {error.cause}"
            raise UnprintableError(cause, self.file) from error

    def write_step(self, path: Path) -> None:
        """Write a STEP file, for a part that is not `sculpted`. It takes seconds."""
        with located(path.name):
            self.recipe().write_step(path)


# Gives a part's solid, as it lies on the bed. `Part.build` is one; a kit's reads what is built.
Solids = Callable[[Part], "Manifold"]


def distinct(stems: Iterable[str]) -> Iterator[str]:
    """Numbers any repeated file name, so that no file is written over another."""
    taken = set()
    for first in stems:
        stem, number = first, 1
        while stem in taken:
            number += 1
            stem = f"{first}-{number}"
        taken.add(stem)
        yield stem
