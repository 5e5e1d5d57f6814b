"""Bodies that stand on two legs. Their legs meet in an arch, which prints with no support."""

from cad.figures.library import part
from cad.figures.rig import Rig, Shoulder, Torso


def legs(rig: Rig, hip: float, apart: float, thick: float, toes: str = "bone") -> None:
    """Two legs from hips at this height, with big feet. `toes` is the tone of the claws, if any."""
    x = apart + 0.16 * hip
    rig.pen.both.limb((apart * 0.75, 0.3, hip, thick * 1.15), (x, 0.2, 2, thick * 0.88))
    foot = rig.pen.both.at((x, 0, 0), thick, yaw=14)
    foot.add("skin", 1.0).ball((0, -0.4, 0.22), (1.08, 1.45, 0.85))
    for toe in (-0.6, 0, 0.6) if toes else ():
        y = -1.4 + 0.4 * abs(toe)
        foot.add(toes, 0.2).limb((toe, y, 0.26, 0.33), (toe * 1.15, y - 0.55, 0.08, 0.14))


@part("body", "bulk", head="jaw hog muzzle round", arms="fists gloves", mouth="tusks roar grin")
def body_brute(rig: Rig) -> None:
    g, hip = rig.girth**0.7, 8 * rig.rise
    top = hip + 15
    legs(rig, hip, 4.2 * g, 3.0 * g)
    rig.pen.ball((0, 0, hip + 3), (6.2 * g, 5 * g, 5.5))
    rig.pen.add("skin", 2.5).ball((0, 0.8, top - 4.5), (9.2 * g, 6 * g, 7.2))
    rig.pen.add("skin", 0.7).both.ball((3.5 * g, -3.2 * g, top - 5.6), (3.9 * g, 2.7, 3.0))
    rig.set_torso(Torso(hip + 1.5, top, 7.5 * g, 6 * g))
    rig.set_head(-2.2, top + 3.6, 6.3)
    rig.shoulder = Shoulder((8.8 * g, 0.5, top - 2.8), 6.8, 3.1 * g, 3.7 * g)


@part("body", head="snout frog", tail="lizard club", back="spikes fins", chest="ribbed belly")
def body_lizard(rig: Rig) -> None:
    g, hip = rig.girth, 7.5 * rig.rise
    top = hip + 14.5
    legs(rig, hip, 4.6 * g, 2.9 * g**0.5)
    rig.pen.both.ball((4.8 * g, 0.6, hip - 0.5), (3.5, 4.3, 4.6))
    rig.pen.limb((0, 0.4, hip + 3, 6.5 * g), (0, -0.4, top - 1, 4.3 * g))
    rig.set_torso(Torso(hip + 0.5, top, 6 * g, 6 * g))
    rig.set_head(-1.2, top + 5, 7.2)
    rig.shoulder = Shoulder((4.9 * g, -1, top - 3.6), 4.4, 1.9, 2.2)
