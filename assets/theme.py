"""The one palette and type family of screen, paper and plastic."""

from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

INK = "#251b3a"
MUTED = "#6b6280"
WHITE = "#ffffff"
PAPER = "#fff8e9"
CANVAS = "#f1e4cb"
NIGHT = "#1d1633"
DUSK = "#382a5e"
GOLD = "#ffc533"
HEART = "#ea3a6c"
GREEN = "#2f9e57"

OFFENSE = "#d62f2f"
OFFENSE_TINT = "#fde3dc"
DEFENSE = "#1f66cc"
DEFENSE_TINT = "#dcebfc"

# Of its box on the title screen, the backs of its cards and the cover of its booklet.
# Keep them: a new card's back must match the decks that people have printed.
GAME_COLOURS = {
    "mayhem": "#8a55e0",
    "heroes": "#1fbfae",
    "polyhedragon": "#9a6bf0",
    "patrol": "#6fb53a",
    "heroquest": "#e0607e",
}

# Neither red nor blue, which always mean offense and defense.
SEAT_COLOURS = ("#ff9419", "#17bfae", "#b57bff", "#a3d633")
FIFTH_SEAT = "#5cc4ff"  # only a dungeon has one

# A die's pips, as steps across and down from its centre.
_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}

Weight = Literal["Regular", "Italic", "Medium", "SemiBold", "Bold", "Black", "BlackItalic"]


def seat_colour(seat: int) -> str:
    """A player's colour. Show a number or name too, for the colour-blind."""
    colours = (*SEAT_COLOURS, FIFTH_SEAT)
    return colours[seat % len(colours)]


def font_file(weight: Weight) -> Path:
    """A static TTF of Fira Sans, which covers Latin, Greek and Cyrillic."""
    return Path(str(files("fontpkg_fira_sans"))) / "files" / f"FiraSans-{weight}.ttf"


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """Blends two colours: a `share` of 0 gives `colour`, and 1 gives `other`."""
    pairs = zip(rgb(colour), rgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
