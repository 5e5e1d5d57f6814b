"""What an adventurer carries."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING, flame, stone
from cad.figures.sculpting.library import prop
from cad.figures.sculpting.rig import around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@prop("rust yellow", 0.55)
def prop_boots(pen: "Pen") -> None:
    for x, y in ((-2, 6), (7, -2.4)):  # touching, to print as one
        boot = pen.at((x, y, 0), yaw=-62)
        boot.add().drum((0, 0, 0, 5.4), (0, 0.6, 24, 6.2), 1)
        boot.add("skin", 3).ball((0, -7, 2), (6, 10, 6.6))
        boot.add("straw").drum((0, 0.6, 20, 6.2), (0, 0.6, 28, 8), 1)
        boot.carve("ink", 1.4).drum((0, 0.6, 26, 5.6), (0, 0.6, 30, 5.6))
        boot.coat("leather", 0.5).block((0, -5, 0), (7.5, 13.5, 1.8))
        boot.coat("leather", 0.5).block((0, 0, 12), (7.5, 7.5, 1.3))
        boot.both.coat("gold", 0.6).block((5.6, 0, 12), (2, 2, 2))


@prop("blue yellow", 0.65)
def prop_cloak(pen: "Pen") -> None:
    pen.add("dark").drum((0, 1, -1, 12), (0, 1, 24, 5), 1)
    for x, y in around(9, -142, 142):
        fold = (x * 3, y * 3, 25, 2.6), (x * 8, y * 5.4, 20, 3), (x * 14, y * 10, 0, 3.4)
        pen.add("skin", 1.4).curve(*fold)
    pen.add("skin", 0.6).ball((0, 0, 31), (8.4, 8, 8))
    pen.add("skin", 2).limb((0, 2, 34, 4), (2, 5, 40, 0.8))
    pen.cut("ink").ball((0, -7, 31), (5.2, 4.4, 5.4))
    pen.add("gold").ball((0, -5.4, 22.6), 2.6)
    pen.coat("gold", 0.3).block((0, 0, 1), (20, 16, 1.2))


@prop("stone red", 0.7)
def prop_sword(pen: "Pen") -> None:
    stone(pen, (-2, 0, 0), (7.5, 5.5, 4), 20)
    sword = pen.at((-2, 0, 0), roll=8)
    blade = sword
    for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        blade = blade.without((0, 2 * y, 0), (0.3 * x, y, 0))
    blade.add("metal").plate([(0, -2), (3, 6), (3.4, 28), (-3.4, 28), (-3, 6)], 0.4, 0, 2)
    sword.both.add("gold").curve((0, 0, 25.4, 2.6), (5, 0, 28.6, 2), (8, 0, 32.6, 1.8))
    sword.add("leather").limb((0, 0, 29, 1.9), (0, 0, 37, 1.9))
    sword.add("gold").ball((0, 0, 38.4), 2.9)
    sword.add("accent").ball((0, -1.6, 27.6), 1.8)


@prop("yellow red", 0.55)
def prop_knife(pen: "Pen") -> None:
    pen.add("wood").drum((0, 0, -1, 13), (0, 0, 7, 12), 1)
    pen.coat("straw", 0.3).drum((0, 0, 6, 10), (0, 0, 9, 10))
    knife = pen.at((-4, 0, 5), roll=20)
    knife.add("metal").plate([(1.5, -2), (2, 19), (-4.4, 19), (-4.6, 9), (-2.4, 2)], 0.9)
    knife.add("gold").block((-1, 0, 20), (4.6, 2, 1.1), 0.8)
    knife.add("accent").curve((0, 0, 21, 2.3), (-0.8, 0, 27, 2.9), (0, 0, 32, 2.4))
    for z in (24.4, 29):
        knife.both.add("gold").ball((-0.3, -2.3, z), 0.9)


@prop("cream", 0.55)
def prop_candle(pen: "Pen") -> None:
    pen.add("gold").drum((0, 0, -1, 10), (0, 0, 3, 13.5), 0.8)
    pen.add("gold").drum((0, 0, 2, 6), (0, 0, 7, 7), 0.6)
    pen.add("gold").ring((13, 0, 5), 3.8, 1.4, FACING)
    pen.add("skin").drum((0, 0, 6, 5.4), (0, 0, 24, 5.2), 1.2)
    for (x, y), end in zip(around(5, -80, 80), (17, 20, 13, 19, 16), strict=True):
        pen.add("white", 0.6).limb((x * 4.4, -y * 4.4, 23.4, 1.4), (x * 5, -y * 5, end, 1.2))
    pen.add("ink").limb((0, 0, 23, 0.8), (0, 0, 27, 0.8))
    flame(pen.at((0, 0, 26), 4))


@prop("white red", 0.55)
def prop_fish_hook(pen: "Pen") -> None:
    pen.add("water").drum((0, 0, -1, 15), (0, 0, 1.6, 14), 0.8)
    pen.add("metal").curve(
        (4, 0, 30, 1.9), (4, 0, 12, 2), (3, 0, 2, 2.2), (-8, 0, 2, 2.2), (-11, 0, 10, 2),
        (-10, 0, 14, 1.8),
    )  # fmt: skip
    pen.add("metal").plate([(-11.4, 12), (-10, 22), (-5.6, 12.6), (-9, 14)], 0.6, 0, 0.8)
    pen.add("metal").ring((4, 0, 33.4), 3.4, 1.5, FACING)
    pen.add("skin").ball((10.6, -3, 4.4), 4.6)
    pen.paint("accent", "skin").block((10.6, -3, 8.6), (6, 6, 4))
    pen.add("accent").limb((10.6, -3, 8, 1.1), (11.4, -3, 13, 1))


@prop("blue yellow", 0.6)
def prop_shield(pen: "Pen") -> None:
    shield = pen.at((0, -2, 0), pitch=-10)
    side = [(0, 37), (7, 34.6), (14, 34), (14, 18), (10, 8), (0, 0)]
    shield.both.add().plate(side, 1.2, 0, 0.6)
    for x, z in ((7.5, 28.5), (-7.5, 10)):
        shield.paint("white", "skin").block((x, -1, z), (7.5, 2, 9.25))
    shield.both.add("metal").line(side, 1.8, -0.8)
    shield.at((0, 0, 20)).coat("gold", 0.9).plate(star(8), 0.5, -2, 1.2)


@prop("brown", 0.6)
def prop_torch(pen: "Pen") -> None:
    torch = pen.at((-5, 0, 0), roll=16)
    torch.add("wood").limb((0, 0, 0, 2), (0, 0, 18, 3))
    torch.add("iron").drum((0, 0, 15, 3), (0, 0, 21, 6), 0.6)
    torch.add("metal").ring((0, 0, 20.6), 5.4, 1.1)
    flame(torch.at((0, 0, 21), 6.6, roll=-16))


@prop("red yellow", 0.55)
def prop_lunch(pen: "Pen") -> None:
    pen.add("white").drum((0, 0, -1, 16), (0, 0, 2.4, 19), 0.8)
    leg = pen.at((-4, 6, 8), roll=42)
    leg.add("bone").limb((0, 0, 0, 2), (0, 0, 23, 1.9))
    leg.both.add("bone").ball((1.8, 0, 24), 2.6)
    leg.add("wood").limb((0, 0, 2, 9.4), (0, 0, 13, 3.6))
    pen.add().ball((-9, -8, 7), (6.4, 6.4, 6))
    pen.add("leather").limb((-9, -8, 12, 0.8), (-8.6, -8, 15.4, 0.8))
    pen.add("leaf").limb((-9, -8, 13, 0.8), (-12, -8, 16, 1.5))
    cheese = pen.at((7, -7, 2), yaw=8)
    cheese.add("accent").plate([(-7, 0), (7, 0), (7, 9)], 0.8, 0, 3.4)
    for x, z, size in ((4, 4, 1.7), (-0.6, 1.8, 1.2)):
        cheese.cut("beak").ball((x, -4.4, z), size)


@prop("sand red", 0.55)
def prop_bag(pen: "Pen") -> None:
    pen.ball((0, 0, 9), (15, 13, 13))
    pen.add("skin", 4).limb((0, 0, 14, 9), (0, 0, 25, 4))
    for x, y in around(7):
        pen.add("skin", 1).limb((x * 2, y * 2, 26, 2), (x * 7.4, y * 6.4, 34, 2.3))
    pen.add("accent").ring((0, 0, 26), 4.6, 1.5)
    pen.both.add("accent").curve((0, -5.4, 26, 1.6), (3, -9, 22, 1.1), (5, -10.6, 17, 1.3))
    pen.at((-3, -12, 9), roll=14).coat("wood", 0.4).block((0, 0, 0), (4, 4, 3.6), 0.6)


@prop("sand brown", 0.55)
def prop_rope(pen: "Pen") -> None:
    for level in range(4):
        pen.add().ring((0, 2, 1.6 + 4 * level), 12.4 - 0.7 * level, 2.6)
    pen.add().curve((9, -3, 14, 2.5), (14, -10, 8, 2.5), (10, -16, 1, 2.5), (-6, -15, 1.4, 2.5))
    pen.add().ball((-7, -15, 2), 3.6)
    for yaw in range(0, 360, 20):
        twist = pen.at((0, 2, 0), yaw=yaw)
        for level in range(4):
            twist.at((0, 0.7 * level - 12.4, 1.6 + 4 * level), roll=35).carve("dark", 0.3).block(
                (0, 0, 0), (0.22, 3.2, 2.8)
            )


@prop("charcoal lime", 0.6)
def prop_pot(pen: "Pen") -> None:
    for x, y in around(3, 0):
        pen.add("iron").limb((x * 10, y * 10, 0, 2.4), (x * 8, y * 8, 8, 3.4))
    pen.add("iron").drum((0, 0, -1, 6), (0, 0, 8, 13), 0.5)
    pen.without((0, 0, 23), (0, 0, 1)).add("iron", 1).ball((0, 0, 14), (15.5, 15.5, 13))
    pen.add("metal").ring((0, 0, 23), 12, 2)
    pen.both.add("metal").ring((15.6, 0, 19), 3, 1.2, FACING)
    pen.add("accent").drum((0, 0, 20, 11), (0, 0, 23.6, 11))
    for x, y, size in ((-4, -2, 3), (1, -6, 1.8), (-1, 5, 2)):
        pen.add("glow").ball((x, y, 24), size)
    pen.add("wood").limb((4, 2, 22, 1.5), (10, 4, 36, 1.9))


@prop("navy", 0.55)
def prop_spyglass(pen: "Pen") -> None:
    glass = pen.aimed((-12, 5, 1), (0.66, -0.4, 0.72))
    glass.add("gold").drum((0, 0, -1, 3), (0, 0, 12, 3), 0.5)
    glass.add("metal").drum((0, 0, 11, 4), (0, 0, 22, 4.2), 0.5)
    glass.add("wood").drum((0, 0, 21, 5.2), (0, 0, 37, 6.4), 0.5)
    for z, radius in ((0, 3), (11.5, 3.8), (21.5, 5), (37, 6.2)):
        glass.add("gold").ring((0, 0, z), radius, 1.1)
    glass.add("water").ball((0, 0, 37), (5.6, 5.6, 2.6))


@prop("yellow red", 0.55)
def prop_bell(pen: "Pen") -> None:
    pen.add("gold").limb((0, 0, 6, 10), (0, 0, 17, 8.4))
    pen.add("gold", 4).drum((0, 0, 2, 14), (0, 0, 8, 9), 0.5)
    pen.add("gold").ring((0, 0, 2), 13.4, 2.2)
    pen.carve("beak", 0.4).block((0, 0, 9.6), (14, 14, 0.5))
    pen.add("wood").limb((0, 0, 25, 2), (0, 0, 31, 2), (0, 0, 36, 3.3))
    pen.both.add("accent").plate([(0, 26), (7, 24), (7, 31)], 1.2, -3)
    pen.add("deep").ball((0, -4, 26.4), 2.2)
