"""Birds' bodies."""

from dataclasses import replace

from cad.figures.parts.wildlife.land import lay_along
from cad.figures.parts.wildlife.sea import splash
from cad.figures.sculpting.library import plain_body
from cad.figures.sculpting.rig import Rig, Shoulder, Torso


def _legs(rig: Rig, hip: float, tone: str = "beak") -> None:
    leg = rig.legs.both.add(tone, 0.6)
    leg.limb((2, 0.6, hip + 3, 1.7), (3, 1, hip / 2, 1.55), (3.4, 0.4, 1, 1.55))
    for x, y in ((1.4, -3.6), (4, -4.2), (6.4, -2.6), (3.6, 3.4)):
        leg.limb((3.4, 0.4, 0.7, 1.4), (x, y, 0.4, 0.9))


def _plump(rig: Rig, z: float, radius: float) -> None:
    """A body with a full breast, which tapers up to the tail."""
    rig.pen.limb(
        (0, -1, z, radius), (0, 2, z, radius * 0.95), (0, radius + 2, z + 3, radius * 0.35)
    )
    # Feathered thighs slope from the legs to the breast.
    rig.legs.both.add("skin", 1).limb(
        (2.8, 0.8, max(z - 1.5 * radius, 3), 1.5), (0, 0.4, z - 1, radius * 0.85)
    )
    lay_along(rig, z, radius, 1.4, "bird", 2)
    rig.rump = rig.pen.at((0, radius + 1, z + 2))
    rig.shoulder = Shoulder((radius * 0.9, -1.6, z + 1.6), 4, 1.5, 1.9)


def _bent_neck(rig: Rig, z: float, length: float) -> None:
    top = z + length * rig.size("neck")
    low, high = z + (top - z) * 0.3, z + (top - z) * 0.7
    rig.pen.curve((0, -3, z, 3.4), (0, -7.4, low, 2.4), (0, -2, high, 2.1), (0, -4.2, top - 1, 2.8))
    rig.head = rig.pen.at((0, -4, top), 4.6, pitch=-16)


@plain_body("outfit", turn=22, colour="yellow", accent="orange", mouth="peck", wings="folded")
def body_fowl(rig: Rig) -> None:
    radius, hip = 7.4 * rig.girth**0.6, 3.6 * rig.rise
    _legs(rig, hip)
    _plump(rig, hip + radius, radius)
    rig.pen.limb((0, -2.4, hip + radius + 2, 5), (0, -2.4, hip + 2 * radius + 2, 4))
    rig.set_head(-2.2, hip + 2 * radius + 4, 6.6)


@plain_body("outfit", turn=34, colour="pink", accent="plum", mouth="hook", wings="folded")
def body_wader(rig: Rig) -> None:
    radius, hip = 5.4 * rig.girth**0.6, 13 * rig.rise
    _legs(rig, hip, "lid")
    _plump(rig, hip + radius * 0.8, radius)
    _bent_neck(rig, hip + radius, 17)


@plain_body("outfit", turn=34, colour="white", accent="ice", mouth="bill", wings="folded")
def body_paddler(rig: Rig) -> None:
    radius = 7 * rig.girth**0.6
    splash(rig, 2)
    _plump(rig, radius, radius)
    _bent_neck(rig, radius + 2, 13 + 6 * rig.rise)


@plain_body(colour="charcoal", accent="orange", mouth="peck", wings="flippers")
def body_waddler(rig: Rig) -> None:
    radius, top = 8 * rig.girth**0.6, 15 + 5 * rig.rise
    for toe in (-1.5, 0.3, 2.1):
        rig.legs.both.add("beak").limb((3.4, -2, 0.8, 1.5), (4 + toe, -7.4, 0.5, 1.15))
    rig.pen.limb((0, 0.4, radius * 0.92, radius), (0, 0, top - 2, radius * 0.76))
    rig.set_torso(Torso(2.6, top, radius, radius * 0.95))
    rig.hips = replace(rig.hips, sort="bird")
    rig.set_head(-0.6, top + 3.6, 7.6)
    rig.shoulder = Shoulder((radius * 0.8, 0, top - 4), 4, 1.6, 2)


@plain_body("outfit", colour="rust", accent="orange", mouth="spike", horns="crest", wings="bat")
def body_glider(rig: Rig) -> None:
    """It looks to one side, so that its wings and its profile both show."""
    g, top = rig.girth**0.7, 12 + 4 * rig.rise
    _legs(rig, 3, "dark")
    rig.pen.limb((0, 0.5, 5.6, 2.8), (0, 0.3, top - 4.6, 4.2 * g), (0, 0, top + 4, 2.2))
    rig.set_torso(Torso(5, top, 4 * g, 4 * g))
    rig.back = rig.pen.at((0, 1.4, top - 6), 1.25)
    rig.head = rig.pen.at((0, -0.6, top + 8), 5.2, pitch=-14, yaw=40)
    rig.shoulder = Shoulder((3.8 * g, 0, top - 4), 3.6, 1.4, 1.7)
