"""What a maker may choose about the figures of any game. Light to import."""

from dataclasses import dataclass
from enum import StrEnum

from cad.magnet import Magnet


class BaseShape(StrEnum):
    ARROW = "arrow"
    ROUND = "round"
    SQUARE = "square"
    NONE = "none"


@dataclass(frozen=True)
class FigureStyle:
    """In millimetres. Whatever is None is left to the game."""

    height: float | None = None  # above the base
    base: BaseShape | None = None
    base_size: float | None = None
    magnet: Magnet | None = None
    resin: bool = False  # as sculpted, with nothing added to hold it up
