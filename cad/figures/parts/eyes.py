"""Eyes, with the lids and brows that carry the mood."""

from cad.figures.sculpting.library import PARTS, part
from cad.figures.sculpting.rig import MOODS, Point, Rig, around, moved


def _eye(rig: Rig, place: Point, size: float, kind: str = "round", brow: bool = True) -> None:
    """One eye in the middle, or a mirrored pair."""
    paired = place[0] > 0
    _eyeball(rig, place, size, kind, paired)
    # A single eye has two half brows, which meet over its middle.
    eye = rig.head.both.at(place, size) if paired else rig.head.at(place, size).both
    droop, slant = MOODS[rig.words["mood"]]
    edge = 1.05 - 1.9 * droop - (0 if paired else 0.25 * slant)
    if droop:
        lid = eye.add("lid", 0.2).without((0, 0, edge), (slant, 0, -1))
        lid.ball((0, 0, 0), (1.1, 0.95, 1.18))
    if brow:
        high = max(edge, 0.66) + (0.28 if droop else 0.5)
        joints = [
            (-0.8 if paired else 0, high - slant * (0.85 if paired else 0.5), 0.24),
            (0.2 if paired else 0.5, high + 0.25 * slant + 0.12, 0.3),
            (0.95, high + 0.5 * slant - 0.16, 0.17),
        ]
        line = [
            (
                *eye.surface((0.5 * x, 0.6, 0.5 * z), (0.5 * x, -1, 0.5 * z)),
                radius * (1 if paired else 0.7),
            )
            for x, z, radius in joints
        ]
        eye.add("trim" if rig.words["head"] == "human" else "dark").curve(*line)


def _eyeball(rig: Rig, place: Point, size: float, kind: str, paired: bool) -> None:
    for side in (1, -1) if paired else (1,):
        eye = rig.head.at((side * place[0], place[1], place[2]), size)
        x = -0.1 * side * paired
        eye.add("flame" if kind == "slit" else "white", 0.2).ball((0, 0, 0), (1, 0.84, 1.08))
        if kind == "slit":
            eye.etch("ink", "flame").ball((x, -0.8, 0), (0.22, 0.6, 0.75))
        elif kind == "shiny":
            eye.etch("ink", "white").ball((x, -0.8, -0.02), (0.66, 0.66, 0.74))
            eye.paint("spark").ball((x - 0.24, -0.76, 0.26), (0.24, 0.3, 0.24))
            eye.paint("spark").ball((x + 0.26, -0.76, -0.3), (0.11, 0.3, 0.11))
        else:
            iris, gleam = (
                ("leather", "wood") if rig.words["head"] == "human" else ("deep", "accent")
            )
            eye.paint(iris, "white").ball((x, -0.8, -0.04), (0.62, 0.6, 0.66))
            eye.paint(gleam, iris, soft=0.4).ball((x, -0.8, -0.42), (0.4, 0.6, 0.25))
            eye.etch("ink", iris).ball((x, -0.8, -0.02), (0.41, 0.6, 0.45))
        eye.paint("spark").ball((x - 0.22, -0.78, 0.2), (0.16, 0.3, 0.16))


def _socket(rig: Rig, x: float, z: float, size: float) -> tuple[float, float, float]:
    """The middle of an eyeball that sits half out of the face."""
    return x, rig.head.front(x, z) + 0.3 * size, z


def one_eye(rig: Rig, x: float, z: float, size: float) -> None:
    _eyeball(rig, _socket(rig, x, z, size), size, "round", paired=False)


@part("eyes", weight=3)
def eyes_round(rig: Rig) -> None:
    face = rig.face
    _eye(rig, _socket(rig, face.apart, face.eyes, face.eye_size), face.eye_size)


@part("eyes", weight=0)
def eyes_shiny(rig: Rig) -> None:
    """Great dark pupils, with brows only when there is something to frown at."""
    face, frowns = rig.face, rig.words["mood"] != "merry"
    place = _socket(rig, face.apart, face.eyes, 1.3 * face.eye_size)
    _eye(rig, place, face.eye_size, "shiny", frowns)


@part("eyes", weight=1.5)
def eyes_slit(rig: Rig) -> None:
    face = rig.face
    _eye(rig, _socket(rig, face.apart, face.eyes, face.eye_size), face.eye_size, "slit")


@part("eyes")
def eyes_cyclops(rig: Rig) -> None:
    size = rig.face.eye_size * 1.5
    _eye(rig, _socket(rig, 0, min(rig.face.eyes + 0.1, 0.48), size), size)


@part("eyes")
def eyes_three(rig: Rig) -> None:
    face, size = rig.face, rig.face.eye_size * 0.82
    _eye(rig, _socket(rig, face.apart + 0.1, face.eyes - 0.04, size), size, brow=False)
    _eye(rig, _socket(rig, 0, min(face.eyes + 0.3, face.top - 0.3), size), size * 1.1, brow=False)


@part("eyes", weight=0.6)
def eyes_googly(rig: Rig) -> None:
    face = rig.face
    for side, grown in ((-1, 1.3), (1, 0.85)):
        one_eye(rig, side * face.apart, face.eyes + 0.04, face.eye_size * grown)


@part("eyes", weight=0.5)
def eyes_stalks(rig: Rig) -> None:
    top = rig.face.top
    rig.head.add("skin", 0.9).both.curve(
        (0.3, -0.4, top - 0.55, 0.22), (0.38, -0.55, top - 0.05, 0.14), (0.56, -0.6, top + 0.3, 0.2)
    )
    _eye(rig, (0.58, -0.66, top + 0.42), 0.35, brow=False)


@part("eyes", weight=0.3)
def eyes_bug(rig: Rig) -> None:
    face = rig.face
    place = _socket(rig, face.apart + 0.1, face.eyes + 0.04, 0.4)
    eye = rig.head.both.at(place, face.eye_size * 1.25, roll=22, yaw=20)
    eye.add("accent").ball((0, 0, 0), (0.95, 0.85, 1.2))
    eye.paint("deep", "accent", soft=1.0).ball((0, -0.4, 1), 1.0)
    eye.etch("ink").ball((-0.25, -0.8, -0.05), (0.26, 0.5, 0.42))
    eye.paint("spark").ball((-0.3, -0.72, 0.3), 0.15)


@part("eyes", weight=0.6)
def eyes_beady(rig: Rig) -> None:
    face, slant = rig.face, MOODS[rig.words["mood"]][1]
    size = face.eye_size * 0.6
    x, y, z = _socket(rig, face.apart, face.eyes, size)
    # A socket outlines each, in plastic of one colour.
    rig.head.both.carve("skin", 0.5).ball((x, y, z), (size * 1.25, size * 2, size * 1.55))
    rig.head.add("ink", 0.2).both.ball((x, y, z), (size * 0.9, size * 0.8, size * 1.25))
    for side in (1, -1):
        spark = (side * x - 0.3 * size, y - 0.65 * size, z + 0.45 * size)
        rig.head.paint("spark", "ink").ball(spark, 0.36 * size)
    high = z + size * 1.85
    brow = [(x - 0.17, high - 0.2 * slant), (x + 0.03, high + 0.04), (x + 0.2, high + 0.15 * slant)]
    tone = "trim" if rig.words["head"] == "human" else "dark"
    rig.head.coat(tone, 0.45).both.line(brow, 0.04, -0.8, 0.55)


@part("eyes", weight=0.5)
def eyes_hollow(rig: Rig) -> None:
    face, (droop, slant) = rig.face, MOODS[rig.words["mood"]]
    x, z, size = face.apart, face.eyes, face.eye_size
    y = rig.head.front(x, z)
    socket = rig.head.both.without((x, 0, z + size * (1.1 - 1.5 * droop)), (-slant, 0, 1))
    socket.carve("ink", 1.0).ball((x, y, z), (size, 0.55, size * 1.12))
    floor = rig.head.front(x - 0.03, z - 0.05)
    rig.head.add("glow", 0.2).both.ball((x - 0.03, floor + 0.03, z - 0.05), size * 0.42)


@part("eyes", weight=0.25)
def eyes_visor(rig: Rig) -> None:
    z, dip = rig.face.eyes, 0.22 * MOODS[rig.words["mood"]][1]
    band = [(-0.56, z + dip / 2), (0, z - dip / 2), (0.56, z + dip / 2)]
    rig.head.coat("iron", 0.7).line(band, 0.27, -0.85, 0.4)
    rig.head.carve("ink", 0.5).line(band, 0.18, -0.9, 0.5)
    rig.head.coat("glow", 0.3).both.line([(0.2, z - dip / 5), band[2]], 0.075, -0.9, 0.5)


@part("eyes", weight=0.4)
def eyes_goggles(rig: Rig) -> None:
    face = rig.face
    x, y, z = _socket(rig, face.apart, face.eyes, face.eye_size)
    rig.head.coat("leather", 0.35).block((0, 0.2, z), (1.35, 1.05, 0.11))
    lens = rig.head.both.at((x, y, z), face.eye_size, yaw=10)
    lens.add("gold").drum((0, 0.8, 0, 1.2), (0, -0.7, 0, 1.15), 0.2)
    lens.carve("glow", 0.5).ball((0, -0.7, 0), (0.82, 0.5, 0.82))
    lens.etch("ink").ball((-0.1, -0.5, 0), (0.34, 0.5, 0.34))


@part("eyes", weight=0)
def eyes_spectacles(rig: Rig) -> None:
    eyes_round(rig)
    face = rig.face
    x, y, z = _socket(rig, face.apart, face.eyes, face.eye_size)
    rim = rig.head.both.add("gold", 0.15)
    rim.ring((x, y - 0.36 * face.eye_size, z), face.eye_size * 1.25, 0.055, (-0.35, 1, 0.2))
    rim.limb((0, rig.head.front(0, z) - 0.04, z + 0.06, 0.05), (0.1, y - 0.2, z + 0.04, 0.05))


@part("eyes", weight=0)
def eyes_many(rig: Rig) -> None:
    """Eight, as a spider has."""
    face = rig.face
    small = [(0.2, 0.46, 0.14), (0.52, 0.36, 0.15), (0.76, 0.04, 0.14)]
    sockets = [(_socket(rig, x, face.eyes - 0.06 + up, size), size) for x, up, size in small]
    _eye(rig, _socket(rig, 0.32, face.eyes - 0.1, 0.29), 0.29, brow=False)
    for place, size in sockets:
        _eyeball(rig, place, size, "round", paired=True)


@part("eyes", weight=0)
def eyes_crowd(rig: Rig) -> None:
    """One great eye, lesser ones round it, and a crown of them on stalks."""
    face = rig.face
    for x, z, size in (
        (-0.62, -0.04, 0.2),
        (0.64, 0.06, 0.23),
        (-0.5, 0.4, 0.15),
        (0.46, 0.46, 0.14),
    ):
        one_eye(rig, x, face.eyes + z, size)
    _eye(rig, _socket(rig, 0, face.eyes + 0.08, 0.36), 0.36, brow=False)
    for index, (x, z) in enumerate(around(5, -58, 58)):
        root = rig.head.surface((0, 0, 0), (x, 0, z))
        tip = moved(root, (x * 0.8, -0.15, 0.9), 0.52 + 0.14 * (index % 2))
        rig.head.add("skin", 0.8).limb((*moved(root, (x, 0, z), -0.1), 0.17), (*tip, 0.12))
        _eyeball(rig, tip, 0.24, "round", paired=False)


# How many eyes each sort has, if not two.
_OWN_COUNTS = {"cyclops": 1, "three": 3, "many": 8, "crowd": 10}


def counted_eyes(rig: Rig) -> None:
    """As many eyes as the look asks for: on stalks, or in rows up the forehead."""
    count, sort, face = rig.count("eye", 2), rig.words["eyes"], rig.face
    kind = sort if sort in ("slit", "shiny") else "round"
    if count == _OWN_COUNTS.get(sort, 2):
        PARTS["eyes"][sort].sculpt(rig)
    elif sort == "stalks":
        _stalks(rig, count)
    elif count <= 3:
        (eyes_cyclops, eyes_round, eyes_three)[count - 1](rig)
    else:
        rows = 2 if count < 8 else 3
        across = [(count + row) // rows for row in reversed(range(rows))]
        room = 1 if rig.crown else 0.8
        size = min(face.eye_size * 0.8, room * rig.size("eyes") ** 0.4 / max(across[0], rows + 0.8))
        places = [
            ((index - (eyes - 1) / 2) * size * (1.95 - 0.17 * row), row * size * 1.75)
            for row, eyes in enumerate(across)
            for index in range(eyes)
        ]
        # They are found from the middle of the head, so that the top row wraps over the brow.
        ahead, low = rig.head.front(0, face.eyes), face.eyes - 0.12
        skins = [rig.head.surface((0, 0, 0), (x, 0.8 * ahead, low + z)) for x, z in places]
        for skin in skins:
            _eyeball(rig, moved(skin, skin, -0.15 * size), size, kind, paired=False)


def _stalks(rig: Rig, count: int) -> None:
    size = min(0.34, 1.7 / count + 0.06) * rig.size("eyes")
    spread = min(70, 17 * count)
    ways = around(count, -spread, spread) if count > 1 else [(0.0, 1.0)]
    roots = [rig.head.surface((0, 0, 0), (0.8 * x, -0.4, z)) for x, z in ways]
    for index, ((x, z), root) in enumerate(zip(ways, roots, strict=True)):
        tip = moved(root, (x * 0.8, -0.1, 0.5 + 0.5 * z), 0.6 + 0.4 * (index % 2))
        rig.head.add("skin", 0.8).limb((*moved(root, root, -0.1), 0.18), (*tip, 0.12))
        _eyeball(rig, tip, size, "round", paired=False)
