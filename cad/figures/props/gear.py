"""What an adventurer carries."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING, rubble, wick_flame
from cad.figures.sculpting.library import furniture, prop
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
    rubble(pen)
    sword = pen.at((-1, 0, 0), roll=5)
    sword.add("metal").plate([(-2, 0), (2, 0), (3.6, 26), (-3.6, 26)], 1.8, 0, 0.3)
    sword.etch("iron", "metal").line([(0, 11), (0, 19)], 0.7, 0, 3)
    sword.both.add("gold").plate([(0, 24), (4.6, 24), (8.6, 28), (0, 27.4)], 1.8, 0, 0.9)
    sword.add("leather").limb((0, 0, 28, 2.7), (0, 0, 36, 2.5))
    sword.add("gold").ball((0, 0, 38), 3.7)
    sword.add("accent").ball((0, -2, 25.8), 2.2)


@prop("yellow red", 0.55)
def prop_knife(pen: "Pen") -> None:
    pen.add("wood").drum((0, 0, -1, 13), (0, 0, 7, 12), 1)
    pen.coat("straw", 0.3).drum((0, 0, 6, 10), (0, 0, 9, 10))
    knife = pen.at((-1, 0, 5), roll=12)
    edge = [(2, -2), (2, 19), (-5, 19), (-5.2, 9), (-3, 1), (-1, -2)]
    knife.add("metal").plate(edge, 1.2, 0, 0.8)
    knife.add("gold").block((-1.4, 0, 20), (5.4, 3, 1.6), 1.2)
    knife.add("accent").curve((0, 0, 22, 3.2), (-0.8, 0, 27, 3.7), (0.4, 0, 32, 3.2))
    for z in (25, 30):
        knife.coat("gold", 0.6).drum((-0.3, -5, z, 1.2), (-0.3, 5, z, 1.2))


@prop("cream", 0.55)
def prop_candle(pen: "Pen") -> None:
    pen.add("gold").drum((0, 0, -1, 10), (0, 0, 3, 13.5), 0.8)
    pen.add("gold").drum((0, 0, 2, 6), (0, 0, 7, 7), 0.6)
    pen.add("gold").ring((12, 0, 5), 4.4, 1.9, FACING)
    pen.add("skin").drum((0, 0, 6, 5.4), (0, 0, 24, 5.2), 1.2)
    for (x, y), end in zip(around(5, -80, 80), (17, 20, 13, 19, 16), strict=True):
        pen.add("white", 0.6).limb((x * 4.4, -y * 4.4, 23.4, 1.4), (x * 5, -y * 5, end, 1.2))
    wick_flame(pen.at((0, 0, 25), 4.8))


@prop("white red", 0.55)
def prop_fish_hook(pen: "Pen") -> None:
    pen.add("water").drum((0, 0, -1, 17), (0, 0, 2.4, 16), 0.8)
    pen.add("metal").curve(
        (4, 0, 27, 3.2), (4, 0, 12, 3.3), (3, 0, 2.6, 3.4), (-8, 0, 2.6, 3.4), (-11, 0, 9, 3),
        (-10.6, 0, 13, 2.6),
    )  # fmt: skip
    pen.add("metal").plate([(-11, 9), (-12.4, 14), (-10, 23), (-5.6, 15)], 1.2, 0, 0.8)
    pen.add("metal", 1.5).ring((4, 0, 33), 4.8, 2.4, FACING)
    pen.add("skin").ball((11.4, -6, 4.4), 5)
    pen.paint("accent", "skin").block((11.4, -6, 9), (6, 6, 4))
    pen.add("accent").limb((11.4, -6, 8, 1.7), (12, -6, 12, 1.6))


@prop("blue yellow", 0.6)
def prop_shield(pen: "Pen") -> None:
    rubble(pen.at((0, 0, 0), 0.9))
    shield = pen.at((0, -3, 1), pitch=-10)
    side = [(0, 37), (7, 34.6), (14, 34), (14, 18), (10, 8), (0, 0)]
    shield.both.add().plate(side, 1.4, 0.4, 0.8)
    for x, z in ((7.5, 28.5), (-7.5, 10)):
        shield.paint("white", "skin").block((x, -1, z), (7.5, 2, 9.25))
    shield.both.add("metal").line(side, 1.8, -0.8)
    shield.at((0, 0, 20)).coat("gold", 0.9).plate(star(8), 0.5, -2, 1.2)


@prop("brown", 0.6)
def prop_torch(pen: "Pen") -> None:
    rubble(pen.at((0, 0, 0), 0.9))
    torch = pen.at((-1, 0, 0), roll=5)
    torch.add("wood").limb((0, 0, 0, 3.3), (0, 0, 19, 4))
    for z in (9.4, 13):
        torch.at((0, 0, z), roll=14).coat("leather", 0.6).block((0, 0, 0), (5, 5, 1))
    torch.add("iron").drum((0, 0, 16, 3.8), (0, 0, 21.4, 7.4), 0.6)
    torch.add("metal").drum((0, 0, 20.6, 7), (0, 0, 23.6, 7.8), 0.8)
    for size, x, y, roll in ((3.8, 4, -0.6, 24), (4.2, -3.4, -1.4, -26), (5.8, 0, 0.6, -5)):
        wick_flame(torch.at((x, y, 23), size, roll=roll))


@prop("red yellow", 0.55)
def prop_lunch(pen: "Pen") -> None:
    pen.add("white").drum((0, 0, -1, 16), (0, 0, 2.4, 19), 0.8)
    leg = pen.at((-4, 6, 8), roll=34)
    leg.add("bone").limb((0, 0, 0, 3), (0, 0, 21, 2.8))
    leg.both.add("bone").ball((2.2, 0, 22.4), 3.2)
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
    pen.add("wood").limb((5, 2, 22, 2.4), (10, 4, 33, 2.8))


@prop("navy", 0.55)
def prop_spyglass(pen: "Pen") -> None:
    rubble(pen.at((-4, 2, 0)))
    glass = pen.aimed((-7, 3, 3), (0.45, -0.26, 0.85))
    glass.add("gold").drum((0, 0, -1, 3.8), (0, 0, 13, 4), 0.5)
    glass.add("metal").drum((0, 0, 11, 4.4), (0, 0, 22, 5.4), 0.5)
    glass.add("wood").drum((0, 0, 21, 6), (0, 0, 36, 7.4), 0.5)
    for z in (12, 22, 34.6):
        glass.coat("gold", 0.6).drum((0, 0, z - 1.2, 9), (0, 0, z + 1.6, 9))
    glass.add("water").ball((0, 0, 36), (5.8, 5.8, 2.6))


@prop("yellow red", 0.55)
def prop_bell(pen: "Pen") -> None:
    pen.add("gold").limb((0, 0, 6, 10), (0, 0, 17, 8.4))
    pen.add("gold", 4).drum((0, 0, 2, 14), (0, 0, 8, 9), 0.5)
    pen.add("gold").ring((0, 0, 2), 13.4, 2.2)
    pen.carve("beak", 0.4).block((0, 0, 9.6), (14, 14, 0.5))
    pen.add("wood").limb((0, 0, 25, 3.2), (0, 0, 30, 2.8), (0, 0, 36, 4))
    pen.both.add("accent").plate([(0, 25), (6, 21), (7.4, 28)], 1.6, -4)
    pen.add("deep").ball((0, -5, 25), 2.6)


@furniture("brown gold")
def prop_walking_stick(pen: "Pen") -> None:
    pen.add("straw").ball((0, 0, 0), (10, 8, 3.4))
    pen.add().limb((0, 0, 0, 2.2), (0, 0, 27, 2.2), (-3, 0, 31, 2))
    pen.wisp("skin").curve((-3, 0, 31, 2), (-10, 0, 33, 2), (-10, 0, 24, 1.9))
    pen.coat("accent", 0.5).block((0, 0, 22), (3, 3, 1.4))


@furniture("gold red")
def prop_spectacles(pen: "Pen") -> None:
    pen.add("accent").block((0, 0, 1), (14, 9, 3), 2.4)
    glasses = pen.at((0, -2, 9.4), pitch=-20)
    glasses.both.add().ring((6.6, 0, 0), 5, 1.3, FACING)
    glasses.both.add("paint-ice").drum((6.6, -0.6, 0, 5), (6.6, 1.6, 0, 5))
    glasses.both.paint("spark").line([(5, 0), (7.4, 2.4)], 0.6, -0.6, 0.6)
    glasses.add().limb((-2, 0, 1, 1.2), (0, 0, 2.4, 1.2), (2, 0, 1, 1.2))
    pen.both.add().limb((11.6, -1.4, 10, 1.2), (10, 6, 3.6, 1.2))


@furniture("lilac white")
def prop_umbrella(pen: "Pen") -> None:
    """Half furled, and standing on its point in a puddle."""
    pen.add("water").drum((0, 0, -1, 11), (0, 0, 2, 10), 1)
    for (x, y), tone in zip(around(8), ("skin", "accent") * 4, strict=True):
        pen.add(tone, 0.1).limb((x, y, 1, 1.8), (6.4 * x, 6.4 * y, 19, 2.8))
    pen.add("dark").limb((0, 0, 2, 2), (0, 0, 16, 5.4))
    pen.add("leather").limb((0, 0, 16, 1.8), (0, 0, 29, 1.8), (-3, 0, 33, 1.7))
    pen.wisp("leather").curve((-3, 0, 33, 1.7), (-8, 0, 34, 1.7), (-8, 0, 27, 1.5))
