"""The backdrop of a picture set indoors: a wall, its lights and a floor that runs up to it."""

from itertools import pairwise

from assets.dungeon_themes import GRASS, Theme
from assets.theme import GOLD, INK, WHITE, mix
from cards.storybook.easel import Easel

SKIRTING = 0.62  # where the wall meets the floor
BAY = 0.62  # from one light to the next
_ROWS = (SKIRTING, 0.67, 0.735, 0.815, 0.91, 1.03)


def paint(easel: Easel, theme: Theme) -> None:
    if theme.walling == "plaster":
        _parlour(easel, theme)
    else:
        _masonry(easel, theme)
        (_cavern if theme.rough else _arches)(easel, theme)
        for x in easel.across(BAY, 0.5):
            _torch(easel, theme, x)
    _floor(easel, theme)
    easel.fade(0, 0.3, INK, 0.45, 0)
    easel.fade(SKIRTING, 0.76, INK, 0.4, 0)
    easel.glow((easel.wide / 2, 0.84), easel.wide * 0.6, 0.3, mix(theme.flame, WHITE, 0.6), 0.5)


def _masonry(easel: Easel, theme: Theme) -> None:
    wide, high, radius = (0.24, 0.155, 0.06) if theme.rough else (0.17, 0.0775, 0.012)
    easel.box((0, 0), easel.wide, 1, mix(theme.face, INK, 0.55))
    for course in range(round(SKIRTING / high)):
        for x in easel.across(wide, course % 2 / 2 + theme.rough * easel.between(0, 0.3)):
            stone = mix(theme.face, INK, easel.between(0.2, 0.36))
            easel.box((x, course * high), wide - 0.008, high - 0.008, stone, radius)


def _arches(easel: Easel, theme: Theme) -> None:
    """A doorway in the middle bay, and the theme's own hangings in the others."""
    middle = easel.wide / 2
    for half, colour in ((0.2, mix(theme.face, WHITE, 0.12)), (0.155, mix(theme.deep, INK, 0.4))):
        easel.box((middle - half, 0.31 - half), 2 * half, 0.7, colour, half - 0.001)
    easel.glow((middle, 0.56), 0.17, 0.3, theme.water, 0.45)
    for x in easel.across(BAY):
        if x != middle and "banner" in theme.hangings:
            _banner(easel, theme, x)
        elif x != middle:
            easel.box((x - 0.08, 0.16), 0.16, 0.26, mix(theme.face, INK, 0.6), 0.07)
    if "icicles" in theme.hangings:
        _spikes(easel, 0.07, mix(theme.face, WHITE, 0.75))
    for x in easel.across(0.09) if {"vines", "roots"} & {*theme.hangings} else ():
        for n in range(round(easel.between(1, 9))):
            leaf = mix(GRASS, theme.cap, easel.between(0.2, 0.8))
            easel.oval((x + 0.012 * (-1) ** n, 0.03 * n), 0.022, 0.017, leaf)


def _banner(easel: Easel, theme: Theme, x: float) -> None:
    cloth = [(x - 0.075, 0.1), (x + 0.075, 0.1), (x + 0.075, 0.4), (x, 0.35), (x - 0.075, 0.4)]
    easel.shape(cloth, mix(theme.accent, theme.cap, 0.4))
    easel.shape([(x, 0.17), (x + 0.035, 0.22), (x, 0.27), (x - 0.035, 0.22)], GOLD)
    easel.line([(x - 0.095, 0.1), (x + 0.095, 0.1)], mix(GOLD, INK, 0.3), 0.014)


def _spikes(easel: Easel, step: float, colour: str) -> None:
    """Stalactites, or icicles."""
    for x in easel.across(step):
        half, drop = step * easel.between(0.35, 0.65), easel.between(0.06, 0.22)
        easel.shape([(x - half, 0), (x + half, 0), (x, drop)], colour)


def _cavern(easel: Easel, theme: Theme) -> None:
    middle = easel.wide / 2
    for size, colour in ((1.15, mix(theme.cap, INK, 0.3)), (1, mix(theme.deep, INK, 0.45))):
        easel.oval((middle, SKIRTING), 0.22 * size, 0.42 * size, colour)
    easel.glow((middle, 0.58), 0.22, 0.3, theme.accent, 0.5)
    _spikes(easel, 0.11, mix(theme.cap, INK, 0.25))


def _torch(easel: Easel, theme: Theme, x: float) -> None:
    easel.glow((x, 0.27), 0.3, 0.3, theme.flame, 0.6)
    easel.shape([(x - 0.02, 0.29), (x + 0.02, 0.29), (x + 0.007, 0.4), (x - 0.007, 0.4)], INK)
    for size, colour in ((0.028, theme.flame), (0.015, mix(theme.flame, WHITE, 0.8))):
        easel.oval((x, 0.29 - size), size, size, colour)
        tongue = [(x - size, 0.285 - size), (x + size / 3, 0.29 - 3.8 * size)]
        easel.shape([*tongue, (x + size, 0.285 - size)], colour)


def _parlour(easel: Easel, theme: Theme) -> None:
    easel.box((0, 0), easel.wide, 1, mix(theme.face, theme.floor, 0.25))
    for top, high in ((0.04, 0.05), (0.5, 0.13)):
        easel.box((0, top), easel.wide, high, mix(theme.cap, theme.floor, 0.25))
    for x in easel.across(BAY, 0.5):
        easel.box((x - 0.022, 0), 0.044, SKIRTING, theme.cap)
        easel.line([(x - 0.12, 0.07), (x, 0.2), (x + 0.12, 0.07)], theme.cap, 0.03)
    for x in easel.across(BAY):
        easel.box((x - 0.125, 0.16), 0.25, 0.27, theme.cap, 0.015)
        easel.box((x - 0.105, 0.18), 0.21, 0.23, mix(theme.water, WHITE, 0.5))
        easel.box((x - 0.105, 0.36), 0.21, 0.05, GRASS)
        easel.line([(x, 0.17), (x, 0.42)], theme.cap, 0.012)
        easel.line([(x - 0.11, 0.29), (x + 0.11, 0.29)], theme.cap, 0.012)
        for way in (-1, 1):
            drape = (0.15, 0.15), (0.04, 0.15), (0.115, 0.33), (0.1, 0.45), (0.15, 0.45)
            easel.shape([(x + way * out, y) for out, y in drape], theme.accent)


def _floor(easel: Easel, theme: Theme) -> None:
    middle, boards = easel.wide / 2, theme.paving == "boards"
    easel.box((0, SKIRTING), easel.wide, 1, mix(theme.grout, theme.floor, 0.4))
    step, gap = 0.08 if boards else 0.16, 0.0025
    for row, (far, near) in enumerate(pairwise(_ROWS[::5] if boards else _ROWS)):
        for n, x in enumerate(easel.across(step, 0 if theme.paving == "chequer" else row / 2)):
            corners = (gap, far + gap), (step - gap, far + gap), (step - gap, near), (gap, near)
            slab = [(middle + (x + a - middle) * (1 + 2.6 * (y - SKIRTING)), y) for a, y in corners]
            lean = (n + row) % 2 if theme.paving == "chequer" else easel.between(0, 0.7)
            easel.shape(slab, mix(mix(theme.floor, theme.fleck, lean), theme.gloom, 0.25))
