"""The colours and decorations of each dungeon theme, for the screen and for paper."""

from dataclasses import dataclass
from typing import Literal

Paving = Literal["slabs", "chequer", "bricks", "rubble"]


@dataclass(frozen=True, eq=False)
class Theme:
    """Colours are as they look in full light."""

    floor: str
    fleck: str  # what some flagstones lean towards
    grout: str
    paving: Paving
    face: str  # the front of a wall
    cap: str  # its top
    rough: bool  # walls of boulders, not of bricks
    water: str
    deep: str  # the glow at the bottom of a chasm
    flame: str
    gloom: str  # the light between the torches
    accent: str
    litter: tuple[str, ...]  # the names of things on the floor
    hangings: tuple[str, ...]


_THEMES = {
    "caves": Theme(
        "#d9b88c", "#b89478", "#6e5145", "rubble", "#9a7468", "#6b4c48", True,
        "#3fa7c9", "#2a1f4d", "#ffb347", "#b4aecb", "#6fe3d2",
        ("pebbles", "toadstools", "pebbles", "puddle"), ("crystals", "roots", "crystals"),
    ),
    "crypt": Theme(
        "#bdb6cf", "#9aa3b0", "#4d4566", "slabs", "#837aa6", "#4c4470", False,
        "#4f9f9a", "#1f3a3a", "#a6f59a", "#aaa0cf", "#efe8d2",
        ("bones", "crack", "candles", "crack"), ("niche", "cobweb"),
    ),
    "castle": Theme(
        "#eadbc0", "#b9a89c", "#756672", "chequer", "#a7a5bd", "#5f6185", False,
        "#4a9fe0", "#211c4a", "#ffbe55", "#b6b0d2", "#cf3b4f",
        ("straw", "crack"), ("banner", "arms", "banner"),
    ),
    "sewers": Theme(
        "#b4bb9c", "#98a08f", "#47533f", "bricks", "#a8705a", "#4a5c55", False,
        "#6cb843", "#1c3320", "#ffd166", "#9db5b0", "#9be04a",
        ("drain", "puddle", "moss", "puddle"), ("pipe", "grating"),
    ),
    "ice": Theme(
        "#e2f3fc", "#b3d9f2", "#79a9d1", "slabs", "#7dbdea", "#4a7fc0", False,
        "#2f7fd1", "#16306b", "#ffd9a0", "#adbfe8", "#ffffff",
        ("snow", "glint", "crack", "glint"), ("icicles", "icicles", "crystals"),
    ),
    "volcano": Theme(
        "#b09c9c", "#8c7a88", "#5a2a2a", "rubble", "#7a5257", "#43303f", True,
        "#4fa3a8", "#ff5a1a", "#ff9440", "#d4b6bc", "#ff8a24",
        ("embers", "pebbles", "embers"), ("lava", "crystals"),
    ),
    "jungle": Theme(
        "#ddcb8b", "#a9b56c", "#5b6b35", "slabs", "#b39c5c", "#47753f", False,
        "#2fb5a3", "#12332c", "#ffc44d", "#a7c0ad", "#ff7aa8",
        ("fern", "moss", "flowers", "fern"), ("vines", "idol", "vines"),
    ),
}  # fmt: skip


def theme_of(name: str) -> Theme:
    return _THEMES.get(name, _THEMES["caves"])
