"""Bodies of land animals and dinosaurs."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from cad.figures.sculpting.library import plain_body
from cad.figures.sculpting.rig import Hips, Rig, Shoulder, Torso

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _paw(foot: "Pen") -> None:
    foot.add("skin", 0.6).ball((0, -0.2, 0.25), (1.12, 1.25, 0.9))
    for x in (-0.6, 0, 0.6):
        foot.add("pale").ball((x, -1.05 + 0.3 * abs(x), 0.28), 0.44)


def _hoof(foot: "Pen") -> None:
    foot.add("leather").drum((0, -0.1, -0.3, 1.3), (0, 0, 1.15, 1.1), 0.2)


def _stump(foot: "Pen") -> None:
    foot.add("skin", 0.8).drum((0, 0, -0.3, 1.14), (0, 0, 1, 1), 0.2)
    for x in (-0.6, 0, 0.6):
        foot.add("bone", 0.2).ball((x, -0.95 + 0.3 * abs(x), 0.12), (0.28, 0.28, 0.36))


_FEET: dict[str, Callable[["Pen"], None]] = {"paws": _paw, "hooves": _hoof, "clawed": _stump}


def lay_along(rig: Rig, z: float, radius: float, half: float, sort: str, legs: int = 4) -> None:
    """The sockets of a level trunk, whose two round ends are `half` ahead and behind."""
    rig.set_torso(Torso(z - radius * 0.6, z + radius, radius, radius, -half))
    rig.hips = Hips(z - radius * 0.3, radius * 0.55, half, 0, legs, sort)
    rig.back = rig.pen.at((0, 1, z + radius * 0.6))
    rig.rump = rig.pen.at((0, half + radius * 0.7, z + radius * 0.25), 0.9)
    rig.spine = [((0, half * y, z), (0, lean, 1)) for y, lean in ((-0.1, 0), (0.6, 0.15), (1, 0.6))]
    rig.shoulder = Shoulder((radius * 0.9, -half - 1, z + 1), 4.2, 1.6, 2)


def on_four_legs(
    rig: Rig, leg: float, thick: float, radius: float, half: float, sort: str
) -> float:
    """A trunk on legs of this length and thickness. Gives the height of its top."""
    radius *= rig.girth**0.6
    x, z = radius * 0.5 + thick * 0.35, leg * rig.rise + radius
    for y, stride in ((-half - 1, -0.6), (half + 1, 0.8)):
        hip = x * 0.8, y, z - radius * 0.2, thick * 0.6 + radius * 0.34
        knee = x, y + stride, (z - radius) * 0.8, thick
        rig.legs.both.add("skin", 0.6).limb(hip, knee, (x, y + stride, thick, thick))
        # The thigh spreads under the belly, so that the legs meet in an arch.
        spring = x, y + stride, max(z - radius - 4, 1.5 * thick), thick * 0.9
        rig.legs.both.add("skin", 0.8).limb(
            spring, (x * 0.3, y * 0.4, z - radius * 0.3, radius * 0.6)
        )
        _FEET[sort](rig.legs.both.at((x, y + stride, 0), thick))
    rig.pen.limb((0, -half, z + 0.3, radius), (0, half, z, radius))
    lay_along(rig, z, radius, half, sort)
    return rig.torso.neck


def _head(rig: Rig, y: float, z: float, radius: float, chin: float = 8) -> None:
    """A head with its chin raised by these degrees, over a breast that holds it up."""
    rig.set_head(y, z, radius)
    rig.head = rig.head.at((0, 0, 0), pitch=-chin)
    trunk = rig.torso
    breast = 0, trunk.y - 0.35 * trunk.width, trunk.neck - trunk.width, 0.75 * trunk.width
    if z - trunk.neck < radius:
        rig.pen.add("skin", 1).limb(breast, (0, y - 0.2 * radius, z - 0.4 * radius, 0.6 * radius))


def _neck(rig: Rig, top: float, length: float, thick: float, head: float) -> None:
    """A neck that leans forward from the chest, and the head on it."""
    y, z = rig.torso.y - 2 - 0.12 * length, top + length * rig.size("neck")
    root = 0, rig.torso.y - 0.6, top - rig.torso.width * 0.8, rig.torso.width * 0.8
    rig.pen.curve(root, (0, y + 1, (top + z) / 2 - 2, thick * 1.1), (0, y + 1, z - 2, thick))
    _head(rig, y + 0.8, z, head, 15)


@plain_body("outfit", turn=12, colour="orange", accent="pink", head="cat", ears="cat", tail="whip")
def body_prowler(rig: Rig) -> None:
    top = on_four_legs(rig, 5, 2.2, 5.5, 4.6, "paws")
    _head(rig, -5.6, top + 4.4, 8.4)


@plain_body("outfit", turn=18, colour="sand", accent="pink", head="rabbit", ears="tiny")
def body_snuffler(rig: Rig) -> None:
    top = on_four_legs(rig, 1.2, 1.9, 7.6, 2, "paws")
    rig.set_head(-6.8, top - 3.6, 6.4)


@plain_body("outfit", turn=22, colour="white", accent="pink", head="cow", ears="cow", tail="tassel")
def body_grazer(rig: Rig) -> None:
    top = on_four_legs(rig, 4.4, 2.0, 7.2, 4.4, "hooves")
    _head(rig, -6.4, top + 2.8, 7.8)


@plain_body(
    "outfit", turn=28, colour="rust", accent="tan", head="horse", ears="horse", tail="horse"
)
def body_pony(rig: Rig) -> None:
    _neck(rig, on_four_legs(rig, 8.5, 2, 5.4, 4.6, "hooves"), 8, 4.2, 7)


@plain_body(
    "outfit", turn=26, colour="yellow", accent="tan", head="horse", ears="deer", tail="tassel"
)
def body_long_neck(rig: Rig) -> None:
    _neck(rig, on_four_legs(rig, 8.5, 1.8, 4.8, 3.8, "hooves"), 17, 2.7, 5.4)


@plain_body(
    "outfit", turn=22, colour="steel", accent="pink", head="hippo", ears="tiny", tail="tassel"
)
def body_heavy(rig: Rig) -> None:
    top = on_four_legs(rig, 4, 3.1, 8.2, 4, "clawed")
    _head(rig, -5.8, top + 2.4, 8.2, 3)


@plain_body("outfit", turn=36, colour="green", accent="orange", head="gecko", tail="heavy")
def body_plodder(rig: Rig) -> None:
    top = on_four_legs(rig, 3.6, 2.6, 7.2, 3.6, "clawed")
    rig.pen.limb((0, -5, top - 8, 5.6), (0, -9, top - 3, 3.8))
    _head(rig, -9.4, top + 0.6, 5.8)


@plain_body("outfit", turn=34, colour="teal", accent="lime", head="gecko", tail="heavy")
def body_sauropod(rig: Rig) -> None:
    _neck(rig, on_four_legs(rig, 4, 2.6, 6.8, 3.6, "clawed"), 16, 2.7, 5)


@plain_body("outfit", turn=22, colour="green", accent="moss", head="gecko", tail="heavy")
def body_sprawler(rig: Rig) -> None:
    radius = 5.2 * rig.girth**0.6
    z = 0.8 * radius + 0.5 * rig.rise  # its belly is on the ground, which holds it up
    for y in (-4.6, 5.4):
        leg = rig.legs.both.at((radius - 2, y, 0)).add("skin", 0.8)
        leg.limb((0, 0, z - 1, 2.6), (3.8, 0.4, z - 2, 2.2), (4.4, 0, 0.8, 1.8))
        for x, ahead in ((2.8, -2.8), (5.2, -3), (7, -1.4)):
            leg.add().limb((4.4, 0, 0.8, 1.2), (x, ahead, 0.5, 0.9))
    rig.pen.limb((0, -7.6, z + 4, radius * 0.88), (0, -5, z, radius), (0, 4.6, z - 0.4, radius))
    lay_along(rig, z, radius, 4.6, "webbed")
    rig.head = rig.pen.at((0, -6.4, z + 9.4), 6.6, pitch=-20)


@plain_body(turn=30, colour="green", accent="orange", head="rex", mouth="jaws", tail="heavy")
def body_theropod(rig: Rig) -> None:
    g, hip = rig.girth**0.6, 4 + 6.5 * rig.rise
    leg, x = rig.legs.both.add("skin", 0.6), 5.2 * g
    leg.ball((x - 0.6, 2.4, hip), (3.3, 5, 5.6))
    leg.limb((x, 1.6, hip - 3, 3), (x, 3.4, 3, 2.1), (x, 1.4, 0.8, 2.5))
    for toe in (-1.8, 0, 1.8):
        leg.limb((x, 1, 1, 1.7), (x + toe, -2, 0.8, 1.2))
        leg.add("bone").limb((x + toe, -2.6, 0.9, 0.9), (x + toe * 1.2, -4.2, 0.4, 0.35))
    rig.pen.limb((0, 2.6, hip + 1.4, 6 * g), (0, -2.4, hip + 7, 5.6 * g), (0, -2.4, hip + 14, 4.6))
    rig.set_torso(Torso(hip, hip + 12, 5.4 * g, 6 * g, -0.6))
    rig.hips = Hips(hip, 3.6 * g, 2, 2.4)
    rig.rump = rig.pen.at((0, 5.6, hip + 2.6))
    rig.spine = [((0, y, hip + z), (0, 1, 0.9)) for y, z in ((-2, 10), (0, 5.6), (2.6, 2))]
    rig.head = rig.pen.at((0, -1.4, hip + 18), 7.4, pitch=-16)
    rig.shoulder = Shoulder((4.6 * g, -4.6, hip + 7.2), 2.8, 1.2, 1.3)


def _upright(rig: Rig, top: float, radius: float, foot: float) -> None:
    """A pear on haunches and long feet. With no arms, it holds its paws to its chest."""
    x = radius * 0.74
    rig.legs.both.add("skin", 0.6).ball((x, 1, 4), (3.2, 4.6, 4.6))
    sole = rig.legs.both.at((x, 0, 0), yaw=14)
    sole.add("skin", 0.5).limb((0, 0, 0.8, 1.9), (0, -foot, 0.8, 2.1))
    sole.paint("pale", "skin").ball((0, -foot - 2, 1), 2.6)
    rig.pen.limb((0, 1, radius * 0.9, radius), (0, 0, top - 3, radius * 0.66))
    rig.set_torso(Torso(4, top, radius * 0.92, radius * 0.95, 0.6))
    rig.hips = replace(rig.hips, sort="paws")
    rig.shoulder = Shoulder((radius * 0.7, -0.6, top - 3.6), 4, 1.7, 2)
    if not any(map(rig.has, ("arms", "weapon", "shield"))):
        paw = rig.pen.surface((0, 0, top - 5.4), (0.75, -1, 0))
        elbow = rig.pen.surface((0, 0, top - 6.6), (1, -0.4, 0))
        rig.pen.both.add("skin", 0.4).limb((*rig.shoulder.place, 1.9), (*elbow, 1.8), (*paw, 1.6))
        rig.pen.both.add("lid", 0.3).ball(paw, 1.85)


@plain_body(colour="white", accent="pink", head="rabbit", ears="rabbit", tail="puff")
def body_sitter(rig: Rig) -> None:
    top = 12 + 4 * rig.rise
    _upright(rig, top, 6.8 * rig.girth, 5)
    rig.set_head(-1, top + 4.6, 8.2)


@plain_body(turn=16, colour="tan", accent="sand", head="deer", ears="deer", tail="heavy")
def body_hopper(rig: Rig) -> None:
    top = 18 + 5 * rig.rise
    _upright(rig, top, 6.4 * rig.girth**0.7, 8)
    rig.set_head(-1, top + 4.4, 6.4)


@plain_body(colour="charcoal", accent="stone", head="ape", ears="tiny")
def body_ape(rig: Rig) -> None:
    g, top = rig.girth**0.6, 17 + 5 * rig.rise
    rig.legs.both.limb((3.4, 3, 8, 3.8), (5, 2, 1.6, 2.8))
    rig.legs.both.add("accent").ball((5, -0.4, 0.6), (2.6, 3.4, 2))
    rig.pen.limb((0, 3, 9, 5.6 * g), (0, 0.6, top - 5, 7.8 * g))
    chest = rig.pen.both.coat("accent", 0.4)
    chest.block((2.7 * g, -7, top - 7.4), (2.4 * g, 4, 2.2), 1.2)
    chest.ball((0, -5, top - 13), (3.8, 4, 3))
    rig.set_torso(Torso(8, top, 7 * g, 6.6 * g, 1))
    rig.set_head(-3.4, top + 2.4, 6.6)
    rig.shoulder = Shoulder((7.6 * g, 0, top - 3), 5.9, 2.9, 3.4)
    if not any(map(rig.has, ("arms", "weapon", "shield"))):
        x = 11 * g
        arm = (7.4 * g, 0, top - 3.4, 4.4), (x + 0.6, -1, top * 0.5, 3.3), (x, -3.4, 4, 3.3)
        rig.pen.both.add("skin", 0.8).limb(*arm)
        for finger in (-2, 0, 2):
            rig.pen.both.add("accent").limb(
                (x + finger, -5.2, 3, 1.3), (x + finger, -4.4, 0.6, 1.3)
            )
