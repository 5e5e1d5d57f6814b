"""Traps and hazards, and whatever else lies on the floor."""

from typing import TYPE_CHECKING

from cad.figures.props.details import flame, jewel, skull, sparkle, stone
from cad.figures.sculpting.library import prop
from cad.figures.sculpting.rig import around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@prop("red navy", 0.8, flat=True)
def prop_rug(pen: "Pen") -> None:
    pen.add("accent").block((0, 0, 0), (18, 15, 2), 0.9)
    above = pen.at((0, 0, 2), pitch=-90)
    for tone, inset in (("gold", 2.6), ("skin", 3.6)):
        above.paint(tone).block((0, 0, 0), (18 - inset, 2, 15 - inset))
    for tone, size in (("gold", 10.0), ("accent", 7.6), ("bone", 3.6)):
        above.coat(tone, 0.4).plate(star(size, 4, 0.6), 0.1, 0, 2.5)
    for y in range(-12, 13, 4):
        pen.both.add("straw").limb((18, y, 0.4, 1.2), (22, y * 1.06, 0.3, 0.9))
    for way in (-1, 1):
        pen.both.coat("gold", 0.5).ball((10.6, 7.6 * way, 2), 1.6)


@prop("stone", 0.8, flat=True)
def prop_pit(pen: "Pen") -> None:
    pen.add("dark").drum((0, 0, -1, 19), (0, 0, 6, 19), 1)
    for index, (x, y) in enumerate(around(12)):
        half = 4.7, 2.8 + 0.5 * (index % 2), 3.4 + 0.4 * (index % 3)
        stone(pen, (x * 18.4, y * 18.4, 3.2), half, -30 * index + 5 * (-1) ** index)
    pen.cut("dark").drum((0, 0, 1.4, 14), (0, 0, 9, 15.6))
    pen.paint("void", soft=1.6).drum((0, 0, -2, 16.5), (0, 0, 3.6, 16.5))


@prop("stone", 0.75)
def prop_spikes(pen: "Pen") -> None:
    pen.add("iron").block((0, 0, 0), (18, 14, 3), 1)
    for y, row in ((8, (-12, 0, 12)), (0, (-6, 6)), (-8, (-12, 0, 12))):
        for x in row:
            pen.add("ink").drum((x, y, 1, 5.2), (x, y, 3.8, 5.2), 0.3)
            pen.add("metal").drum((x, y, 3, 4.6), (x, y, 17 + y * 0.3, 0.4), 0.3)


@prop("stone red", 0.8)
def prop_arrow_trap(pen: "Pen") -> None:
    """The arrows fly along a wall, and stand out from it."""
    stone(pen, (5, 5, 13), (15, 4, 15), tone="dark")
    stone(pen, (-13, 3, 15), (7, 7, 17))
    for z in (10, 21):
        pen.carve("dark", 0.4).block((-13, 3, z), (7.6, 9, 0.3))
    skull(pen.at((-13, -2.6, 20), 5.4))
    for z, tip in ((5, 14), (13, 18.6), (21, 15.6)):
        arrow = pen.at((tip, 0.8, z), roll=85)
        arrow.add("wood").limb((0, 0, -tip - 6, 1.1), (0, 0, -5, 1.1))
        arrow.add("metal").plate([(-2.6, -6), (0, 0), (2.6, -6)], 0.6, 0, 0.7)
        arrow.both.add("accent").plate([(0, -17), (2, -19), (2, -15), (0, -13)], 0.5, 0, 0.4)


@prop("rust", 0.8, flat=True)
def prop_snare(pen: "Pen") -> None:
    pen.add().ring((0, 0, 1), 15.6, 3)
    pen.add("iron").block((0, 0, 0), (20, 2, 2), 0.8)
    pen.both.add("iron").drum((19, -4, 1.6, 2.6), (19, 4, 1.6, 2.6), 0.6)
    for x, y in around(10):
        pen.add("metal").limb((x * 15, y * 15, 2, 3.2), (x * 12, y * 12, 9.6, 0.4))
    pen.add("gold").drum((0, 0, -1, 5.6), (0, 0, 3, 5.6), 0.6)


@prop("navy pink", 0.8, flat=True)
def prop_rune(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 21), (0, 0, 2.4, 21), 0.9)
    pen.coat("glow", 0.4).ring((0, 0, 2.4), 18, 1.1)
    above = pen.at((0, 0, 2.4), pitch=-90).coat("glow", 0.4)
    above.line([(15 * x, 15 * y) for x, y in around(4, 0, 360)], 1.1, 0, 1)
    pen.coat("spark", 0.4).ball((0, 0, 2.4), 3.2)
    for x, y in around(3, 60):
        pen.coat("spark", 0.4).ball((x * 12.6, y * 12.6, 2.4), 1.7)


@prop("white purple", 0.85, flat=True)
def prop_web(pen: "Pen") -> None:
    silk = pen.add("white")
    for x, y in around(8, 22.5):
        silk.limb((0, 0, 0.5, 1), (x * 23, y * 23, 0.5, 0.8))
    for far in (7, 13.4, 20):
        sag = [far * (0.84 if step % 2 else 1) for step in range(17)]
        silk.limb(
            *(
                (x * r, y * r, 0.5, 0.8)
                for r, (x, y) in zip(sag, around(17, 22.5, 382.5), strict=True)
            )
        )
    spider = pen.at((6, -4, 1), yaw=-25)
    for y in (-3, -1, 1, 3):
        spider.both.add("deep").limb((0, 0, 1, 0.8), (4.4, y, 2, 0.8), (6.4, y * 1.9, 0, 0.7))
    spider.add("accent").ball((0, 1.6, 1.4), 3.8)
    spider.add("accent").ball((0, -2.8, 1.4), 2.6)
    spider.both.add("white").ball((1.1, -3.8, 3.2), 1)


@prop("brown", 0.8)
def prop_fire(pen: "Pen") -> None:
    for yaw in (-30, 30, 90):
        log = pen.at((0, 0, 2), yaw=yaw)
        log.add("leather").drum((-16, 0, 0, 3.4), (16, 0, 0, 3.4), 0.8)
        log.both.paint("straw").ball((16, 0, 0), (1, 2.4, 2.4))
    flame(pen.at((0, 0, 3), 12))


@prop("purple ice", 1)
def prop_magic_wall(pen: "Pen") -> None:
    pen.add("skin").block((0, 0, 14), (16, 2.4, 18), 1.4)
    for row in range(5):
        for x in (-10, 0, 10) if row % 2 else (-15, -5, 5, 15):
            pen.coat("glow", 0.6).block((x, 0, 3.4 + 6.3 * row), (4.4, 4, 2.5), 0.8)
    pen.paint("skin", "glow", soft=9).block((0, 0, -4), (20, 6, 8))
    pen.both.add("skin").drum((17, 0, -1, 3.6), (17, 0, 33, 3), 0.8)
    jewel(pen.both.at((17, 0, 37), 4), "pale")
    for x, z, size in ((-6, 22, 6), (7, 12, 4), (8, 27, 2.6)):
        sparkle(pen, x, z, size)


@prop("stone", 0.85)
def prop_boulder(pen: "Pen") -> None:
    rock = pen.at((0, 0, 14), 17)
    for ring, (z, count) in enumerate(((-0.55, 6), (0.05, 7), (0.7, 5), (4, 1))):
        for index, (x, y) in enumerate(around(count, 25 * ring)):
            far = (0.88 + 0.04 * (index % 3)) / (1 + z * z) ** 0.5
            rock = rock.without((x * far, y * far, z * far), (x, y, z))
    rock.add().ball((0, 0, 0), 1.04)
    pen.carve("dark", 0.7).line([(3, 31), (0, 23), (5, 18), (2, 11)], 0.45, -12, 8)
    pen.carve("dark", 0.7).line([(5, 18), (10, 16)], 0.4, -12, 8)
    stone(pen, (14, -9, 1), (3.6, 3, 3), 30)
    stone(pen, (-13, -9, 1), (2.6, 2.4, 2.2), 60)


@prop("brown", 0.85, flat=True)
def prop_bridge(pen: "Pen") -> None:
    for step in range(-3, 4):
        top = 5.4 - 0.3 * step * step
        stone(pen, (step * 6, 0, top / 2 - 0.5), (2.9, 15 + step % 2, top / 2 + 0.5), 0, "wood")
    for y in (-13, 13):
        pen.add("leather").block((0, y, 0), (20, 1.4, 2), 0.6)
        for x in (-18, 0, 18):
            pen.add("leather").limb((x, y, 0, 2.3), (x, y, 10 if x else 13, 2.3))
        # The ropes sag onto the deck, which holds them up.
        pen.both.add("straw").curve(
            (0, y, 13, 1.4), (7, y, 4.6, 1.4), (13, y, 2.6, 1.4), (18, y, 9.6, 1.4)
        )
