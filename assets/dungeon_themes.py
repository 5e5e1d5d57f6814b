"""The colours and decorations of each dungeon theme, for the screen and for paper."""

from dataclasses import dataclass
from typing import Literal

Paving = Literal["slabs", "chequer", "bricks", "rubble", "boards", "cobbles", "grass", "sand"]
Walling = Literal["bricks", "boulders", "plaster", "hedge", "trees", "sea"]

GRASS, EARTH, TIMBER, ROOF = "#8fcb62", "#dcbb85", "#b9834e", "#cf6a4c"


@dataclass(frozen=True, eq=False)
class Theme:
    """Colours are as they look in full light."""

    floor: str
    fleck: str  # what some flagstones lean towards
    grout: str
    paving: Paving
    face: str  # the front of a wall
    cap: str  # its top
    walling: Walling
    water: str
    deep: str  # the glow at the bottom of a chasm
    flame: str
    gloom: str  # the light between the torches
    accent: str
    litter: tuple[str, ...]  # the names of things on the floor
    hangings: tuple[str, ...]  # and of those on the walls

    @property
    def rough(self) -> bool:
        return self.walling == "boulders"

    @property
    def outdoors(self) -> bool:
        return self.walling in ("hedge", "trees", "sea")


_THEMES = {
    "caves": Theme(
        "#d9b88c", "#b89478", "#6e5145", "rubble", "#9a7468", "#6b4c48", "boulders",
        "#3fa7c9", "#2a1f4d", "#ffb347", "#b4aecb", "#6fe3d2",
        ("pebbles", "crack", "pebbles", "puddle"), ("crystals", "roots", "crystals"),
    ),
    "crypt": Theme(
        "#bdb6cf", "#9aa3b0", "#4d4566", "slabs", "#837aa6", "#4c4470", "bricks",
        "#4f9f9a", "#1f3a3a", "#a6f59a", "#aaa0cf", "#efe8d2",
        ("crack", "pebbles", "crack"), ("cobweb", "carving"),
    ),
    "castle": Theme(
        "#eadbc0", "#b9a89c", "#756672", "chequer", "#a7a5bd", "#5f6185", "bricks",
        "#4a9fe0", "#211c4a", "#ffbe55", "#b6b0d2", "#cf3b4f",
        ("straw", "crack"), ("banner",),
    ),
    "sewers": Theme(
        "#b4bb9c", "#98a08f", "#47533f", "bricks", "#a8705a", "#4a5c55", "bricks",
        "#6cb843", "#1c3320", "#ffd166", "#9db5b0", "#9be04a",
        ("crack", "puddle", "moss", "puddle"), ("pipe", "roots"),
    ),
    "ice": Theme(
        "#e2f3fc", "#b3d9f2", "#79a9d1", "slabs", "#7dbdea", "#4a7fc0", "bricks",
        "#2f7fd1", "#16306b", "#ffd9a0", "#adbfe8", "#ffffff",
        ("snow", "glint", "crack", "glint"), ("icicles", "icicles", "crystals"),
    ),
    "volcano": Theme(
        "#b09c9c", "#8c7a88", "#5a2a2a", "rubble", "#7a5257", "#43303f", "boulders",
        "#4fa3a8", "#ff5a1a", "#ff9440", "#d4b6bc", "#ff8a24",
        ("embers", "pebbles", "embers"), ("lava", "crystals"),
    ),
    "jungle": Theme(
        "#ddcb8b", "#a9b56c", "#5b6b35", "slabs", "#b39c5c", "#47753f", "bricks",
        "#2fb5a3", "#12332c", "#ffc44d", "#a7c0ad", "#ff7aa8",
        ("fern", "moss", "flowers", "fern"), ("vines", "carving", "vines"),
    ),
    "house": Theme(
        "#e0ac6c", "#c98f55", "#7a4f2e", "boards", "#f6e9cf", "#7d5236", "plaster",
        "#5fb4e5", "#2a1f2d", "#ffc861", "#e6dad2", "#d8564a",
        ("knot",), ("window", "brace", "window"),
    ),
    # Out of doors `face` is rock, and `cap` is what stands in place of a wall.
    "village": Theme(
        "#ded3c0", "#c2b4a8", "#8f8370", "cobbles", "#b5aeb0", "#3f9a4a", "hedge",
        "#55b7ea", "#2c2440", "#ffc861", "#fffcf0", "#ff8fb1",
        ("tuft", "moss", "tuft"), (),
    ),
    "forest": Theme(
        "#9ed36a", "#7fc15c", "#5c9a48", "grass", "#a3a1a8", "#2f8748", "trees",
        "#4fb8d9", "#1c2f2c", "#ffc861", "#f8fce8", "#fff6d8",
        ("flowers", "leaves", "tuft", "fern"), (),
    ),
    "shore": Theme(
        "#f7e2a8", "#ecd08f", "#c9a96a", "sand", "#9c97a6", "#2b8fd0", "sea",
        "#74dbd8", "#1b2c55", "#ffc861", "#fffef8", "#ff9d8a",
        ("ripples", "pebbles", "ripples", "weed"), (),
    ),
    # The shore with the tide right out: wet sand lies where its sea does.
    "sands": Theme(
        "#f2dca4", "#e2c68c", "#bf9f66", "sand", "#8f9a94", "#b39c74", "sea",
        "#8fd0c8", "#1b2c55", "#ffc861", "#fffef8", "#ff9d8a",
        ("ripples", "weed", "pebbles", "weed"), (),
    ),
}  # fmt: skip


def theme_of(name: str) -> Theme:
    return _THEMES.get(name, _THEMES["caves"])
