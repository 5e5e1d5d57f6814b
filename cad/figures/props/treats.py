"""Things to eat, more or less."""

from typing import TYPE_CHECKING

from cad.figures.props.details import skull, wick_flame
from cad.figures.props.joinery import box
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around, heart

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _plate(pen: "Pen", radius: float) -> None:
    pen.add("china").drum((0, 0, -1, radius - 2), (0, 0, 2, radius), 0.6)


@furniture("yellow")
def prop_big_cheese(pen: "Pen") -> None:
    pen.add().plate([(-14, 0), (-14, 9), (14, 25), (14, 0)], 1, 0, 9)
    pen.paint("paint-orange").block((15, 0, 12), (1.4, 11, 15))
    for x, z, size in ((6, 12, 4.4), (-6, 5.6, 3.6), (10, 3, 2), (-1.6, 12, 1.6)):
        pen.carve("ink" if size > 3 else "crust", 1).ball((x, -10, z), size)
        if size > 3:
            pen.at((x, -9, z)).both.paint("flame").ball((0.36 * size, 0, 0), (0.8, 1.6, 1.1))
    for x, y, size in ((-7, 2, 3), (3, -3, 2.4), (7, 4, 3.2)):
        pen.carve("crust", 1).ball((x, y, 18 + 0.57 * x), size)


@furniture("red purple orange")
def prop_jam_jars(pen: "Pen") -> None:
    for x, y, z, tone in (
        (-7, 2, 0, "accent"),
        (7, 2, 0, "trim"),
        (0, 3, 14, "skin"),
        (1, -9, 0, "skin"),
    ):
        jar = pen.at((x, y, z), 0.8 if y < 0 else 1)
        jar.add(tone).drum((0, 0, -1, 6.2), (0, 0, 12, 6.2), 2)
        jar.add("china").drum((0, 0, 11, 6.2), (0, 0, 14.4, 5.8), 0.8)
        for a, b in ((0, 0), *around(7)):
            jar.paint("tomato", "china").ball((5 * a, 5 * b, 13.8), 1.4)
        jar.coat("bone", 0.3).block((0, -6, 5.4), (3.4, 2, 2.6))
        jar.at((0, 0, 5.4)).paint(tone).plate(heart(1.9), 0.1, -6, 2)


@furniture("pink toffee")
def prop_toffees(pen: "Pen") -> None:
    bag = pen.at((-3, 3, 0), yaw=-12)
    bag.add("china").drum((0, 0, -1, 7.6), (0, 0, 15, 9.6), 1)
    for yaw in range(0, 180, 36):
        bag.at((0, 0, 7), yaw=yaw).paint("skin").block((0, 0, 0), (11, 1.2, 9))
    for x, y, z, yaw in (
        (-7, 1, 16, 40),
        (1, 0, 16, -30),
        (-3, 5, 18, 0),
        (7, -8, 2, 20),
        (-7, -10, 2, -15),
    ):
        sweet = pen.at((x, y, z), yaw=yaw)
        sweet.add("accent").ball((0, 0, 0), (3.8, 3, 3))
        sweet.both.add("gold").drum((3, 0, 0, 1), (6.4, 0, 0, 2.6), 0.4)


@furniture("charcoal lime brown")
def prop_boot_stew(pen: "Pen") -> None:
    for x, y in around(7, 25):
        wick_flame(pen.at((11 * x, 11 * y, 0), 2.8))
    pen.without((0, 0, 19), (0, 0, 1)).add().ball((0, 0, 10), (13, 13, 13))
    pen.add().ring((0, 0, 19), 10.4, 1.9)
    pen.add("accent").drum((0, 0, 18, 9), (0, 0, 19.8, 9))
    for x, y, size in ((-2, -6, 2), (5, -5, 1.5)):
        pen.add("accent").ball((x, y, 20), size)
    for boot in (pen.at((-1, -3, 20), roll=8, yaw=16), pen.at((2, 4, 22), yaw=-10).mirrored):
        boot.add("trim").drum((3, 0, 0, 3.2), (3, 0, 13, 3.8), 0.6)
        boot.add("trim", 1.5).limb((3, 0, 3, 3), (-5, 0, 2.6, 3.5))
        boot.add("straw").block((-1, 0, -1), (7.6, 3.6, 1.6), 1)
        boot.add("paint-tan").ring((3, 0, 12.4), 3.4, 1.1)
        boot.paint("ink").ball((3, 0, 13), (2.4, 2.4, 1))
        for z in (5.4, 7.4, 9.4):
            boot.paint("bone").block((0, 0, z), (2, 4, 0.45))


@furniture("toffee plum")
def prop_pie(pen: "Pen") -> None:
    pen.add("metal").drum((0, 0, -1, 10), (0, 0, 5, 13), 0.5)
    pen.add("accent").ball((0, 0, 5), (12, 12, 5))
    for yaw in (40, -50):
        for x in (-6, 0, 6):
            pen.at((0, 0, 9), yaw=yaw).coat("skin", 0.6).block((x, 0, 0), (1.5, 12, 3.6))
    for a, b in around(16):
        pen.add("skin", 0.15).ball((11.6 * a, 11.6 * b, 5.8), 2.3)


@furniture("black purple")
def prop_party_cake(pen: "Pen") -> None:
    _plate(pen, 14.6)
    for z, radius in ((2, 12), (11, 8)):
        pen.add().drum((0, 0, z - 1, radius), (0, 0, z + 9, radius), 1.2)
        for index, (x, y) in enumerate(around(round(1.3 * radius))):
            x, y = (radius - 0.9) * x, (radius - 0.9) * y
            pen.add("accent").limb((x, y, z + 8.6, 1.7), (x, y, z + 7 - 2 * (index % 2), 1.3))
    skull(pen.at((0, -10.6, 6.4), 3.2))
    for x, y in around(3):
        pen.add("bone").drum((4 * x, 3 * y, 19, 1.6), (4 * x, 3 * y, 26, 1.6), 0.4)
        wick_flame(pen.at((4 * x, 3 * y, 26), 1.8))


@furniture("sand green")
def prop_onions(pen: "Pen") -> None:
    pen.add("dark").drum((0, -1, -1, 5), (0, -1, 9, 5))
    for x, y, z in ((-7, 4, 4.6), (7, 4, 4.6), (-6, -7, 4.6), (6, -7, 4.6), (0, -1, 12)):
        onion = pen.at((x, y, z), roll=2 * x)
        onion.add().ball((0, 0, 0), (6.4, 6.4, 5.6))
        onion.add("skin", 2).limb((0, 0, 3, 2.6), (0, 0, 7.6, 1.2))
        for yaw in (0, 45, 90, 135):
            onion.at((0, 0, 1), yaw=yaw).paint("paint-rust", "skin").block(
                (0, 0, 0), (0.25, 6.8, 6)
            )
        onion.both.add("accent").limb((0, 0, 7.4, 1.1), (1.6, 0, 11, 0.7))


@furniture("cream")
def prop_duck_egg(pen: "Pen") -> None:
    pen.add("straw").drum((0, 0, -1, 9), (0, 0, 5, 11), 1.6)
    pen.add().ball((0, 0, 10), (8, 8, 12))
    for spot in ((-3, -7, 14), (3.6, -7, 9), (2, -4.6, 19)):
        pen.paint("dark", "skin").ball(spot, 1.5)


@furniture("blue amber")
def prop_honey_pot(pen: "Pen") -> None:
    pen.add().ball((0, 0, 7), (11, 11, 11))
    pen.add().drum((0, 0, 13, 7), (0, 0, 18, 9), 1)
    pen.add("accent").ball((0, 0, 18), (8.6, 8.6, 3))
    for x, low in ((-4, 9), (1, 6), (5, 11)):
        pen.coat("accent", 0.7).limb((x, -7.6, 17, 2.2), (x, -10, low, 2))
    pen.add("wood").limb((1, 1, 18, 1.8), (5, 3, 28, 1.8))


@furniture("white blue")
def prop_flour_bag(pen: "Pen") -> None:
    pen.add("white").ball((5, -6, 0), (8, 7, 3))
    box(pen, "skin", (-1, 2, 0), (18, 13, 21), 3)
    pen.add().drum((-1, 2, 19, 4), (-1, 2, 26, 6.4), 1)
    pen.paint("accent").block((-1, 2, 10), (10, 8, 5))
    pen.paint("straw").line([(-1, 6.6), (-1, 13.4)], 0.6, -4.6, 1)
    for z in (9, 11.6):
        pen.at((-1, 0, 0)).both.paint("straw").line([(0, z - 1), (2.6, z + 1)], 0.8, -4.6, 1)


@furniture("white blue", (1, 1), "flat")
def prop_cake_plate(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 15.4), (0, 0, 1.8, 15.4), 0.6)
    pen.paint("accent").ring((0, 0, 1.8), 10.4, 0.8)
    for x, y in around(12):
        pen.paint("accent").ball((13.2 * x, 13.2 * y, 1.8), 1.1)
    for x, y in ((-4, 2), (3, -3), (5, 4), (-1, -6)):
        pen.add("icing").ball((x, y, 1.8), (1.6, 1.6, 1))


@furniture("cream green")
def prop_cauliflower(pen: "Pen") -> None:
    pen.add("accent").drum((0, 0, -1, 7), (0, 0, 8, 11.6))
    for x, y in around(7):
        pen.add("accent", 0.2).limb((5 * x, 5 * y, 2, 3.4), (10.4 * x, 10.4 * y, 10, 3.6))
    for count, out, z in ((8, 7, 11.6), (5, 4, 15.4), (1, 0, 17)):
        for x, y in around(count, 20):
            pen.add("skin", 0.15).ball((out * x, out * y, z), 4.2)
    pen.add().ball((0, 0, 10), 7)


@furniture("pink white")
def prop_marshmallows(pen: "Pen") -> None:
    pen.add("china").drum((0, 0, -1, 12), (0, 0, 2, 14), 0.6)
    heap = (-6, -4, 1, "skin"), (6, -4, 1, "accent"), (0, 6, 1, "skin"), (0, -1, 10, "pale")
    for x, y, z, tone in heap:
        pen.add(tone, 0.1).drum((x, y, z, 5.6), (x, y, z + 10, 5.6), 2)


@furniture("pink yellow blue", (1, 1), "flat")
def prop_sprinkles(pen: "Pen") -> None:
    for index in range(12):
        place = 2.1 * index - 11.6, 2.6 * (index * 4 % 9) - 10.4, 0
        tone = ("skin", "accent", "trim", "white")[index % 4]
        pen.at(place, yaw=67 * index).add(tone, 0.1).limb((-2, 0, 0.4, 1.5), (2, 0, 0.4, 1.5))
