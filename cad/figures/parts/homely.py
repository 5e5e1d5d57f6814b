"""What is worn and wielded about the house, and in court. None of it is ever drawn by lot."""

from cad.figures.parts.clothes import boots, outfit_robe, wrap
from cad.figures.parts.hats import on_top_of_head
from cad.figures.parts.weapons import HAFT, haft
from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around


@part("hat", weight=0)
def hat_saucepan(rig: Rig) -> None:
    pan = on_top_of_head(rig, 0.3, -10)
    pan.add("metal").drum((0, 0, -0.05, 0.9), (0, 0, 0.8, 0.84), 0.12)
    pan.add("metal").ring((0, 0, 0), 0.88, 0.09)
    pan.coat("paint-rust", 0.2).drum((0, 0, 0.64, 1), (0, 0, 0.9, 1))
    pan.add("coal").limb((0.85, 0, 0.15, 0.16), (1.85, 0, 0.95, 0.2))


@part("hat", weight=0)
def hat_judges_wig(rig: Rig) -> None:
    top, side = rig.face.top, rig.face.side
    wig = rig.head.add("bone", 0.15)
    wig.ball((0, 0.3, top - 0.3), (side, 0.9, 0.75))
    for y, z, half in ((-0.42, 0.02, 0.5), (-0.15, 0.34, 0.42), (0.3, 0.42, 0.42)):
        wig.limb((-half, y, top + z, 0.27), (half, y, top + z, 0.27))
    for step in range(5):
        x, z = side - 0.22 + 0.3 * min(step, 1), top - 0.1 - 0.42 * step
        wig.both.limb((x, -0.3, z, 0.28), (x - 0.2, 0.55, z, 0.28))


@part("hat", weight=0)
def hat_nightcap(rig: Rig) -> None:
    cap = on_top_of_head(rig, 0.2, 4)
    cap.add("accent").curve(
        (0, 0, 0, 0.74), (0.1, 0, 0.85, 0.46), (0.75, 0, 0.95, 0.24), (1, 0, 0.3, 0.14)
    )
    for roll in (16, 42, 68):
        cap.at((0.8, 0, 0.1), roll=roll).paint("china", "accent").block((-1, 0, 0), (0.9, 1, 0.09))
    cap.add("china").ring((0, 0, 0), 0.72, 0.13)
    cap.add("flame").ball((1.02, 0, 0.12), 0.22)


@part("hat", weight=0)
def hat_mob_cap(rig: Rig) -> None:
    cap = on_top_of_head(rig, 0.16)
    cap.add("china").ball((0, 0.05, 0.25), (0.86, 0.84, 0.55))
    cap.add("accent").ring((0, 0, 0.1), 0.78, 0.1)
    for x, y in around(12):
        cap.add("china", 0.15).ball((0.82 * x, 0.8 * y, -0.1), 0.19)


@part("outfit", weight=0)
def outfit_pyjamas(rig: Rig) -> None:
    torso = rig.torso
    wrap(rig, "accent", 2, torso.neck + 1)
    for step in range(-4, 5):
        stripe = rig.pen.paint("china", "accent")
        stripe.block((2.6 * step, torso.y, torso.neck / 2), (0.6, torso.depth + 5, torso.neck / 2))
    rig.sleeve = "accent"


@part("outfit", weight=0)
def outfit_apron(rig: Rig) -> None:
    torso = rig.torso
    outfit_robe(rig)
    wrap(rig, "china", torso.waist - 0.6, torso.waist + 1.4, 0.3)
    hem, waist, bib = 0.75 * torso.width, 0.55 * torso.width, 0.42 * torso.width
    half = [(hem, 2), (waist, torso.waist), (bib, torso.height(0.72))]
    outline = [*half, *((-x, z) for x, z in reversed(half))]
    rig.pen.coat("china", 0.4).plate(outline, 0.4, torso.y - torso.depth - 3, 5)
    pocket = 0, torso.y - torso.depth - 3, 0.55 * torso.waist
    rig.pen.paint("accent", "china").block(pocket, (1.6, 6, 1.1))


@part("outfit", weight=0)
def outfit_plaster_cast(rig: Rig) -> None:
    """A uniform, with the left foot in plaster."""
    torso = rig.torso
    wrap(rig, "accent", 0, torso.neck + 1)
    boots(rig, "leather")
    wrap(rig, "gold", torso.waist - 0.4, torso.waist + 1.2)
    half = torso.width / 2 + 2, torso.depth + 7, 0.7 * torso.waist
    rig.pen.coat("china", 1).block((half[0] + 0.6, torso.y, 0), half)
    rig.sleeve = "accent"


@part("weapon", weight=0)
def weapon_ladle(rig: Rig) -> None:
    bowl = haft(rig, 10, "metal").at((0, 0, 3))
    bowl.add("metal", 1).limb((0, 0, -4, HAFT), (0, 0, 0, 3))
    bowl.without((0, -1.6, 0), (0, -1, 0.25)).add("metal").ball((0, -1, 0.6), 4.2)
    bowl.carve("iron", 1).ball((0, -1.8, 0.7), (3.1, 2, 3.1))


@part("weapon", weight=0)
def weapon_bath_brush(rig: Rig) -> None:
    head = haft(rig, 9).at((0, 0, 3), yaw=55)
    head.add("wood", 1).ball((0, 0, 0), (2.8, 1.5, 5))
    for x in (-1, 1):
        for z in (-2.6, -0.8, 1, 2.8):
            head.add("straw", 0.1).limb((x, -0.8, z - 1, 1), (1.2 * x, -3.6, z + 0.8, 0.9))
    for x, z, size in ((0, 5, 1.8), (1, 6.6, 1.1)):
        head.add("white").ball((x, -1.4, z), size)


@part("weapon", weight=0)
def weapon_rolling_pin(rig: Rig) -> None:
    pin = haft(rig, 4)
    pin.add("straw").drum((0, 0, -1.2, HAFT), (0, 0, 0.2, 2.7))
    pin.add("straw").drum((0, 0, 0, 2.7), (0, 0, 9, 2.7), 0.4)
    pin.add("wood").limb((0, 0, 9, 1.1), (0, 0, 12, 1.4))


@part("weapon", weight=0)
def weapon_feather_duster(rig: Rig) -> None:
    top = haft(rig, 6)
    for index, (x, y) in enumerate([(0, 0), *around(6)]):
        feather = (0, 0, 0, 1.2), (2.2 * x, 2.2 * y, 5, 1.8), (3 * x, 3 * y, 8 - abs(x), 0.7)
        top.add(("icing", "berry")[index % 2], 0.15).limb(*feather)


@part("weapon", weight=0)
def weapon_knitting_needles(rig: Rig) -> None:
    wool = haft(rig, 3, "metal").at((0, 0, 1.6))
    wool.add("tomato").ball((0, 0, 0), 3.2)
    for z, radius in ((-1.4, 2.6), (0, 3), (1.4, 2.6)):
        wool.at((0, 0, 0), roll=35).add("tomato", 0.1).ring((0, 0, z), radius, 0.6)
    wool.both.add("metal").limb((0, 0, 1, 0.9), (2.6, 0, 8.4, 0.8))
    wool.both.add("sky").ball((2.7, 0, 8.8), 1.2)
