"""Animals' tails."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _side_on(rig: Rig) -> "Pen":
    """A pen at the rump whose plates are seen from the side, with +x to the rear."""
    return rig.rump.at((0, 0, 0), yaw=90)


@part("tail", weight=0)
def tail_whip(rig: Rig) -> None:
    path = (0, -1, -1), (-2, 3.6, 1.6), (-5.6, 5.4, 7), (-3.6, 4, 12), (-6, 4.6, 16)
    rig.rump.add("skin", 0.8).curve(*((*place, 1.9) for place in path))


@part("tail", weight=0)
def tail_loop(rig: Rig) -> None:
    coil = [(-11 + x * (5 - 0.4 * i), 3, 13 + z * (5 - 0.4 * i), 1.2)
            for i, (x, z) in enumerate(around(8, -110, 250))]  # fmt: skip
    rig.rump.curve((0, -1, 0, 1.4), (-6, 3, 1, 1.3), (-11, 3, 5, 1.2), *coil)


@part("tail", weight=0)
def tail_wag(rig: Rig) -> None:
    rig.rump.add("skin", 0.8).curve((0, -1, -0.6, 1.7), (-1, 3.6, 2.4, 1.7), (-2, 3.8, 8.4, 0.7))


@part("tail", weight=0)
def tail_puff(rig: Rig) -> None:
    for x, z in [(0, 0), *around(5)]:
        rig.rump.add("white", 0.5).ball((x * 1.3, 3.4 - x * x - z * z, z * 1.3), 1.9)


@part("tail", weight=0)
def tail_corkscrew(rig: Rig) -> None:
    coil = [(-0.3 * i, 2.6 + 0.3 * i + y * 1.7, 2.6 + z * 1.9, 0.85)
            for i, (y, z) in enumerate(around(8, 180, -220))]  # fmt: skip
    rig.rump.curve((0, 0, 0, 1.1), *coil)


@part("tail", weight=0)
def tail_tassel(rig: Rig) -> None:
    rig.rump.curve((0, 0, -1, 2), (-1.2, 3.6, 1.6, 1.7), (-2, 4.2, 5, 1.6))
    rig.rump.add("trim").limb((-2.1, 4.2, 6, 2.6), (-2.6, 4, 9.4, 0.6))


@part("tail", weight=0)
def tail_horse(rig: Rig) -> None:
    low = 1 - rig.rump.altitude / rig.rump.size
    for x, far in ((-1.4, 4.4), (1, 4.6), (-0.4, 6.2)):
        rig.rump.add("trim", 0.4).curve(
            (0, 0.6, 1, 1.3), (x * 0.6, far, 3.4, 2), (x, far + 0.6, low * 0.4, 2.2),
            (x, far - 3.4, low, 0.8),
        )  # fmt: skip


@part("tail", weight=0)
def tail_plume(rig: Rig) -> None:
    rig.rump.add("lid", 0.5).curve(
        (0, 0, 0, 2.4), (-6, 5, 3, 4), (-7, 5, 14, 5.4), (-8, 6, 23, 5), (-14, 6, 24, 3.4),
        (-13.4, 6, 19, 2.4),
    )  # fmt: skip


@part("tail", weight=0)
def tail_brush(rig: Rig) -> None:
    brush = rig.rump.aimed((0, 0, -1), (-0.42, 0.5, 0.8))
    brush.add("skin", 0.5).curve((0, 0, 0, 1.6), (0, 0, 7, 4.4), (0, 0, 12, 3.8), (0, 0, 18, 0.7))
    brush.paint("white", "skin").ball((0, 0, 18), 6)


@part("tail", weight=0)
def tail_ringed(rig: Rig) -> None:
    tail = rig.rump.aimed((0, 0, -1), (-0.55, 0.4, 0.8))
    tail.add("skin", 0.5).limb((0, 0, 0, 1.8), (0, 0, 8, 3.2), (0, 0, 16, 2.8))
    for z in (7.6, 12.4, 17.6):
        tail.paint("ink", "skin").drum((0, 0, z - 1.2, 3.7), (0, 0, z + 1.3, 3.7))


@part("tail", weight=0)
def tail_paddle(rig: Rig) -> None:
    paddle = rig.rump.at((0, 1, -1), pitch=-14, roll=-48)
    paddle.add("leather").plate([(x * (3.2 + z), 9 + z * 8.6) for x, z in around(14)], 0.9)
    for z in range(6, 18, 3):
        paddle.both.etch("ink", "leather", depth=0.3).line([(-4, z - 3), (4, z + 3)], 0.16, 0, 1.4)


@part("tail", weight=0)
def tail_heavy(rig: Rig) -> None:
    """It climbs all the way, since a tail that sags needs a strut."""
    rig.rump.curve((0, -2, -1, 4.8), (0, 3, -0.2, 3.8), (-1.8, 7.2, 3.8, 2.6), (-3.6, 10, 10, 1))


@part("tail", weight=0)
def tail_spiked(rig: Rig) -> None:
    tail_heavy(rig)
    for root in ((-3.4, 9.6, 9), (-2.6, 8.2, 6.2)):
        spike = rig.rump.at(root).both.add("bone")
        spike.limb((0, 0, 0, 1), (3, 0, 4.4, 0.35))


@part("tail", weight=0)
def tail_shark(rig: Rig) -> None:
    fin = [(-2, 0), (0.6, 5.6), (5.4, 10.6), (3.2, 1), (4.4, -5), (0.6, -2.6)]
    _side_on(rig).add("skin", 1.2).plate(fin, 0.9)


@part("tail", weight=0)
def tail_fish(rig: Rig) -> None:
    fin = _side_on(rig)
    fin.add("accent", 0.5).plate([(-1, 0), (3, 6), (8, 8), (6, 0.6), (6.6, -6), (2.6, -4)], 0.85)
    for z in (-3.4, -1, 2.8, 6):
        fin.etch("deep", "accent", depth=0.25).line([(2, z * 0.25), (7, z)], 0.16, 0, 1.2)


@part("tail", weight=0)
def tail_flukes(rig: Rig) -> None:
    rig.rump.limb((0, -1, -1, 2.4), (0, 2, 4, 1.7))
    fluke = rig.rump.at((0, 2, 3.6), pitch=-20, yaw=-22).both
    fluke.add("skin", 0.8).plate([(0, 0), (4.4, 2.4), (7, 7), (2.6, 5.6), (0, 3.4)], 0.9)


@part("tail", weight=0)
def tail_feathers(rig: Rig) -> None:
    for y, z in around(3, 8, 56):
        rig.rump.add("trim").curve(
            (0, -1, -1, 1.6), (0, y * 5, z * 5.6, 2.1), (0, y * 7.6 + 1.4, z * 9.4, 0.8)
        )


@part("tail", weight=0)
def tail_peacock(rig: Rig) -> None:
    ground = -rig.rump.altitude / rig.rump.size
    fan = rig.rump.at((0, -3, ground - 3), 1.85, pitch=-4, yaw=-12)
    outline = [(0, 0), (2, 17), (1.4, 21), (0, 22), (-1.4, 21), (-2, 17)]
    for roll in range(-33, 34, 11):
        feather = fan.at((0, 0, 0), roll=roll)
        feather.add("accent", 0.2).plate(outline, 0.5)
        feather.paint("gold", "accent").ball((0, 0, 18), (1.7, 2, 2.4))
        feather.etch("skin", "gold", depth=0.3).ball((0, 0, 17.8), (1, 2, 1.4))


@part("tail", weight=0)
def tail_sting(rig: Rig) -> None:
    rig.rump.add("ink").limb((0, 0.6, -0.6, 2), (0, 6.4, 2.6, 0.35))


@part("tail", weight=0)
def tail_scorpion(rig: Rig) -> None:
    for index, (y, z) in enumerate(around(7, 150, 35)):
        place = -1.2 * y * index**0.5, y * 9 - 4, 10.4 + z * 12
        rig.rump.add("lid" if index % 2 else "skin").ball(place, 3)
    sting = rig.rump.at((-0.6, -1.4, 23.4), yaw=30)
    sting.add("trim").limb((0, 0.6, -0.6, 3.2), (0, -3.8, 2.8, 1.1))
    sting.wisp("trim").curve((0, -3, 2.1, 1.5), (0, -6.8, 3, 1), (0, -8, -0.8, 0.3))
