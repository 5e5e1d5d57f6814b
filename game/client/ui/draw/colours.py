"""The few colours that only the screen needs, mixed from the theme."""

from assets.theme import DUSK, HEART, INK, NIGHT, PAPER, WHITE, mix

BLACK = "#000000"


def darker(colour: str, share: float = 0.35) -> str:
    return mix(colour, INK, share)


def lighter(colour: str, share: float = 0.25) -> str:
    return mix(colour, WHITE, share)


PANEL = mix(NIGHT, DUSK, 0.45)
PLUM = mix(DUSK, "#8b6fe0", 0.4)
HAZE = mix(PAPER, DUSK, 0.3)  # quiet text on a dark ground
WARNING = lighter(HEART, 0.45)  # a refusal on a dark ground
