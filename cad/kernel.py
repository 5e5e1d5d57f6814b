"""CadQuery, started only when a part is built: it takes seconds, and libraries from the system."""

import logging
from types import ModuleType
from typing import TYPE_CHECKING

from rules.core.errors import RingsideError

if TYPE_CHECKING:
    from cadquery import Workplane


def cadquery() -> ModuleType:
    # It comes with CadQuery, and warns if it cannot cache a list of fonts that nothing here uses.
    logging.getLogger("ezdxf").setLevel(logging.ERROR)
    try:
        import cadquery
        from cadquery import Workplane  # noqa: F401
    except ImportError as error:
        repair = (
            "on Debian or Ubuntu, run: sudo apt install libgl1 libx11-6 libexpat1"
            if ".so" in str(error)
            else "install Ringside again"
        )
        raise RingsideError(f"CadQuery cannot start ({error}); {repair}") from error
    return cadquery


def workplane(x: float = 0, y: float = 0, z: float = 0) -> "Workplane":
    """A level plane to sketch on, with its origin at this point."""
    plane: Workplane = cadquery().Workplane(origin=(x, y, z))
    return plane
