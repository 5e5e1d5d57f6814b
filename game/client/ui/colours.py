"""The few colours that only the screen needs, mixed from the theme."""

from functools import lru_cache

from assets.theme import DUSK, INK, NIGHT, PAPER, rgb

WHITE = "#ffffff"
BLACK = "#000000"


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` stirred in."""
    pairs = zip(rgb(colour), rgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(colour: str, share: float = 0.35) -> str:
    return mix(colour, INK, share)


def lighter(colour: str, share: float = 0.25) -> str:
    return mix(colour, WHITE, share)


PANEL = mix(NIGHT, DUSK, 0.45)
PLUM = mix(DUSK, "#8b6fe0", 0.4)
HAZE = mix(PAPER, DUSK, 0.3)  # quiet text on a dark ground
