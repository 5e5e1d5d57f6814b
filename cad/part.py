"""A part to print, and writing it as a checked STL."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from manifold3d import Manifold

from cad.checks import Measures, UnprintableError, check_stl
from cad.solids import stl
from rules.core.errors import located


@dataclass(frozen=True)
class Part:
    stem: str  # its files' names, without their endings
    title: str
    count: int
    colour: str  # of its previews
    widest: float  # the room that it must fit: a tile, or the bed
    build: Callable[[], Manifold]

    @property
    def file(self) -> str:
        return f"{self.stem}.stl"

    def write(self, folder: Path) -> tuple[Manifold, Measures]:
        with located(self.file):
            solid = self.build()
        (folder / self.file).write_bytes(stl(solid))
        try:
            return solid, check_stl(folder / self.file, self.widest)
        except UnprintableError as error:
            cause = f"would not print, so nothing was written: {error.cause}"
            raise UnprintableError(cause, self.file) from error
