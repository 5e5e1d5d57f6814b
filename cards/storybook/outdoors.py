"""The backdrop of a picture set out of doors: a village green, a glade or a beach, by day."""

from assets.dungeon_themes import EARTH, GRASS, ROOF, TIMBER, Theme
from assets.theme import GOLD, INK, PAPER, WHITE, mix
from cards.storybook.easel import Easel

HORIZON = 0.6
SKY, HAZE = "#62b8f0", "#e9f7ff"


def paint(easel: Easel, theme: Theme) -> None:
    easel.box((0, 0), easel.wide, 1, HAZE)
    easel.fade(0, HORIZON, SKY, 1, 0)
    sun = easel.wide * 0.6, 0.15
    easel.glow(sun, 0.4, 0.4, "#fff6c8", 0.9)
    easel.oval(sun, 0.065, 0.065, mix(GOLD, WHITE, 0.55))
    for x in easel.across(0.7, 0.7):
        y = easel.between(0.1, 0.26)
        for across, size in ((-0.08, 0.04), (0, 0.065), (0.08, 0.048)):
            easel.oval((x + across, y - size), size * 1.25, size, WHITE)
        easel.box((x - 0.15, y - 0.04), 0.31, 0.045, WHITE, 0.02)
    {"hedge": _village, "trees": _forest, "sea": _shore}[theme.walling](easel, theme)


def _hills(easel: Easel, colour: str) -> None:
    for shift, high, haze in ((0.2, 0.26, 0.55), (0.7, 0.17, 0.3)):
        for x in easel.across(0.9, shift):
            easel.oval((x, HORIZON), 0.65, high * easel.between(0.8, 1.1), mix(colour, HAZE, haze))


def _tree(easel: Easel, x: float, foot: float, size: float, leaf: str) -> None:
    bark = mix(TIMBER, mix(leaf, INK, 0.5), 0.4)
    trunk = (-0.09, 0), (-0.05, 0.12), (-0.045, 0.7), (0.045, 0.7), (0.05, 0.12), (0.09, 0)
    easel.shape([(x + a * size, foot - b * size) for a, b in trunk], bark)
    for lift, shrunk, colour in ((0, 1, mix(leaf, INK, 0.2)), (0.04, 0.88, leaf)):
        for a, b, r in ((-0.22, 0.66, 0.2), (0.22, 0.68, 0.21), (0, 0.85, 0.26)):
            radius = r * size * shrunk
            easel.oval((x + a * size, foot - (b + lift) * size), radius, radius * 0.9, colour)


def _cottage(easel: Easel, x: float, wall: str, roof: str) -> None:
    foot, eaves = HORIZON + 0.01, easel.between(0.38, 0.44)
    easel.box((x - 0.14, eaves), 0.28, foot - eaves, wall)
    easel.box((x + 0.06, eaves - 0.17), 0.04, 0.12, mix(roof, INK, 0.3))
    tiles = (-0.175, 0.01), (-0.1, -0.13), (0.1, -0.13), (0.175, 0.01)
    easel.shape([(x + a, eaves + b) for a, b in tiles], roof)
    easel.box((x - 0.14, eaves + 0.01), 0.28, 0.015, mix(wall, INK, 0.2))
    easel.box((x - 0.03, foot - 0.12), 0.06, 0.15, mix(TIMBER, INK, 0.2), 0.028)
    for left in (x - 0.115, x + 0.06):
        easel.box((left, foot - 0.125), 0.055, 0.06, TIMBER, 0.006)
        easel.box((left + 0.008, foot - 0.117), 0.039, 0.044, mix(SKY, WHITE, 0.5))


def _lawn(easel: Easel, grass: str, flower: str) -> None:
    easel.box((0, HORIZON), easel.wide, 1, grass)
    easel.fade(HORIZON, 0.75, mix(grass, INK, 0.4), 0.35, 0)
    for x in easel.across(0.035):
        y = easel.between(HORIZON + 0.04, 1)
        size = 0.05 * (y - 0.45)
        blades = [(x - size / 2, y - size), (x, y), (x + size / 2, y - size)]
        easel.line(blades, mix(grass, INK, 0.18), 0.005)
        if easel.between(0, 1) < 0.3:
            easel.oval((x + size / 2, y - size), size / 2.6, size / 2.6, flower)


def _village(easel: Easel, theme: Theme) -> None:
    _hills(easel, GRASS)
    for x in easel.across(0.52):
        _tree(easel, x, HORIZON, easel.between(0.22, 0.3), mix(theme.cap, HAZE, 0.2))
    roofs = ROOF, mix(GOLD, TIMBER, 0.5), mix(ROOF, SKY, 0.55)
    for n, x in enumerate(easel.across(0.52, 0.5)):
        _cottage(easel, x, mix(PAPER, theme.accent, n % 2 * 0.25), roofs[n % 3])
    _lawn(easel, GRASS, theme.accent)
    middle, half = easel.wide / 2, easel.wide * 0.48
    easel.oval((middle, 0.9), half, 0.24, mix(theme.floor, theme.grout, 0.35))
    for row in range(9):
        y = 0.68 + row * 0.024 + row**2 * 0.002
        size = 0.024 + row * 0.003
        for x in easel.across(size * 2.2, row % 2 / 2):
            if ((x - middle) / half) ** 2 + ((y - 0.9) / 0.24) ** 2 < 0.97:
                stone = mix(theme.floor, theme.fleck, easel.between(0, 0.8))
                easel.oval((x, y), size, size * 0.45, stone)


def _forest(easel: Easel, theme: Theme) -> None:
    _hills(easel, theme.cap)
    for step, size, haze in ((0.16, 0.3, 0.4), (0.33, 0.42, 0.15)):
        for x in easel.across(step, 0.5):
            leaf = mix(mix(theme.cap, GRASS, easel.between(0, 0.6)), HAZE, haze)
            _tree(easel, x, HORIZON + 0.01, size * easel.between(0.8, 1.15), leaf)
    _lawn(easel, theme.floor, theme.accent)
    middle = easel.wide / 2
    bends = (0.6, 0.05, 0.02), (0.66, 0.12, 0.06), (0.76, 0, 0.15), (0.87, -0.06, 0.3), (1, 0, 0.5)
    sides = [[(middle + off + way * half, y) for y, off, half in bends] for way in (-1, 1)]
    easel.shape([*sides[0], *sides[1][::-1]], EARTH)
    for x in (0.03, easel.wide - 0.03):
        _tree(easel, x, 0.76, 0.85, theme.cap)


def _shore(easel: Easel, theme: Theme) -> None:
    easel.oval((easel.wide * 0.12, 0.46), 0.42, 0.11, mix(GRASS, SKY, 0.45))
    boat = easel.wide * 0.8
    easel.shape([(boat, 0.33), (boat + 0.06, 0.43), (boat - 0.03, 0.43)], WHITE)
    easel.box((boat - 0.05, 0.435), 0.12, 0.03, ROOF, 0.012)
    easel.box((0, 0.455), easel.wide, 1, theme.cap)
    easel.fade(0.455, 0.68, theme.water, 0, 1)
    for x in easel.across(0.09):
        y = easel.between(0.48, 0.6)
        easel.line([(x, y), (x + 0.3 * (y - 0.4), y)], mix(theme.water, WHITE, 0.6), 0.005)
    easel.box((0, 0.68), easel.wide, 1, theme.floor)
    for y, colour in ((0.685, theme.fleck), (0.665, WHITE), (0.65, theme.water)):
        for x in easel.across(0.3):
            easel.oval((x, y), 0.19, 0.03, colour)
    for x in easel.across(0.06):
        easel.oval((x, easel.between(0.75, 1)), 0.012, 0.004, mix(theme.floor, theme.grout, 0.6))
    for x, size in ((0.02, 0.13), (0.17, 0.07), (easel.wide - 0.05, 0.11)):
        for drop, shrunk, shade in ((0, 1, 0.25), (-0.015, 0.88, 0)):
            rock = mix(theme.face, INK, shade)
            easel.oval((x, 0.68 + drop), size * shrunk, size * 0.7 * shrunk, rock)
