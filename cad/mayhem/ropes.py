"""The ring's ropes. Each is one closed loop, which prints flat and drops over all four posts.

Its corners are the turnbuckles' pads, which stack to space the ropes. The top rope has the posts'
caps too, and clicks on. So there is no small part to lose.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from trimesh import Trimesh

from assets.theme import GOLD, OFFENSE
from cad import dovetail
from cad.kernel import cadquery
from cad.mayhem.ring import BEAD, POST_TIP, bead
from cad.mayhem.sizes import CAP, FACETS, PAD, POST, ROPES, SIDES, Sizes
from cad.outlines import rectangle, rounded
from cad.part import Filament
from cad.shape import Shape, box, hull, lathed, prism, union
from cad.solids import cached_shape, from_mesh

RADIUS = 2.3
_AXIS = RADIUS * 0.5**0.5  # above the bed, which cuts the rope off where it overhangs by 45°
_STRANDS = 3
_STRAND = 4.6  # how far apart they lie along the rope
_GROOVE = 0.65
_ACROSS_A_STRAND = ((0.0, 1.0), (0.2, 0.25), (0.5, 0.0), (0.8, 0.25))  # how far, and how deep
_ROUND = np.radians(np.linspace(-135, 135, 11))  # from the top
_FLATS = 0.982  # a curve this much smaller holds as much as the mesh's flat sides
_BUCKLE = 5.5  # the length of a turnbuckle, from its pad
_BALL = 4.9
_CLASP = (11.0, 8.6)


def rope(sizes: Sizes, level: int) -> Shape:
    """One of the three loops, counted from the lowest."""
    south = _side(sizes).moved(0, -sizes.post_offset)
    corner = _corner(sizes, level)
    return union(each.turned(90 * side) for side in range(SIDES) for each in (south, corner))


def quarter(sizes: Sizes, level: int) -> Shape:
    """For a small bed: the loop's south-west corner. Four of them dovetail in mid-rope."""
    line, gap, far = -sizes.post_offset, sizes.printer.clearance / 2, -sizes.ring
    clasps = line - 1  # set outward, clear of the figures
    height = _AXIS + RADIUS + 0.4
    clasp = prism(rounded(rectangle(*_CLASP, 0.6, clasps), 1.6), 0, height)
    south = _side(sizes).moved(0, line) + clasp
    body = union([south, south.turned(-90), _corner(sizes, level)])
    tail, socket = (
        each.rotate(-90).translate((0, clasps))
        for each in (dovetail.tail(), dovetail.socket(sizes.printer.clearance))
    )
    body &= box((far, -gap), (far, -gap), (-1, sizes.post))
    return body + prism(tail, 0, height) - prism(socket.rotate(-90), -1, height + 1)


def _corner(sizes: Sizes, level: int) -> Shape:
    """The south-west pad, with the hole for its post."""
    top, bore = sizes.rope_gap, POST + sizes.printer.clearance
    bulge = [(PAD - 0.7, 0), (PAD - 0.2, 0.7), (PAD, 1.6), (PAD, top - 1.9), (PAD - 0.4, top - 0.8)]
    pad = lathed([(0, 0), *bulge, (PAD - 1.1, top), (0, top)], FACETS).painted(OFFENSE)
    mouth = [(0, -1), (bore + 0.25, -1), (bore + 0.25, 0), (bore, 0.4)]
    if level < ROPES - 1:
        hole = lathed([*mouth, (bore, top + 1), (0, top + 1)], FACETS)
        hole += bead(sizes, -1, top + 1, 0.15)
    else:
        roof = top - POST_TIP
        hole = lathed([*mouth, (bore, roof), (0, roof + bore)], FACETS)
        hole += bead(sizes, BEAD, BEAD, 0.15)
        pad += _cap().moved(z=top)
    return (pad - hole.painted(OFFENSE)).moved(-sizes.post_offset, -sizes.post_offset)


def _cap() -> Shape:
    """A ball, cut off where it overhangs by 45°."""
    turns = np.radians(np.linspace(-45, 90, 10)[:-1])
    arc = [(_BALL * np.cos(turn), CAP - _BALL + _BALL * np.sin(turn)) for turn in turns]
    return lathed([(0, arc[0][1]), *arc, (0, CAP)], FACETS).painted(GOLD)


@cached_shape
def _side(sizes: Sizes) -> Shape:
    """A rope along the x axis with a turnbuckle at each end, which reaches into a pad."""
    inner, outer = sizes.post_offset - PAD - _BUCKLE, sizes.post_offset - PAD + 1.5
    wide, tall = RADIUS + 0.5, _AXIS + RADIUS + 0.5
    half = [(wide - 1, 0), (wide, 1.1), (wide, tall - 1.4), (wide - 1.4, tall)]
    ends = ((inner, 0.85), (inner + 0.6, 1), (outer, 1))
    buckle = hull(
        (x, way * y * taper, z * taper) for x, taper in ends for y, z in half for way in (-1, 1)
    ).painted(Filament.GREY.value)
    return union([_laid(inner + _BUCKLE - 0.5), buckle, buckle.turned(180)])


def _laid(reach: float) -> Shape:
    """Twisted strands from `-reach` to `reach`. Their grooves fade out toward the bed."""
    twist = _ROUND / (2 * np.pi) * _STRANDS * _STRAND
    fade = np.clip((_ROUND[-1] - abs(_ROUND)) / np.radians(50), 0, 1)

    def section(x: np.ndarray, depth: float) -> np.ndarray:
        radius = RADIUS - _GROOVE * depth * fade
        return np.column_stack([x, radius * np.sin(_ROUND), _AXIS + radius * np.cos(_ROUND)])

    count = int(2 * (reach - twist[-1] - 0.1) / _STRAND)
    sections = [
        section(twist + (strand - count / 2 + along) * _STRAND, depth)
        for strand in range(count)
        for along, depth in _ACROSS_A_STRAND
    ]
    first, last = (section(np.full_like(twist, x), 0.5) for x in (-reach, reach))
    return _lofted(np.array([first, *sections, last]).round(9))


def _lofted(sections: np.ndarray) -> Shape:
    """The solid through these arches, each closed by a straight line along the bed."""
    count, points, _ = sections.shape
    index = np.arange(count * points).reshape(count, points)
    near, far = index[:-1], index[1:]
    quads = np.stack([near, far, np.roll(far, -1, 1), np.roll(near, -1, 1)], -1).reshape(-1, 4)
    fan = np.array([(0, *pair) for pair in pairwise(range(1, points))])
    faces = np.vstack([quads[:, :3], quads[:, (0, 2, 3)], fan, index[-1][fan[:, ::-1]]])

    def exact() -> Any:
        cq = cadquery()
        wires = []
        for arch in (sections * (1, _FLATS, _FLATS)).tolist():
            curve = cq.Edge.makeSpline([cq.Vector(*at) for at in arch], parameters=range(points))
            wires.append(cq.Wire.assembleEdges([curve, cq.Edge.makeLine(arch[-1], arch[0])]))
        return cq.Solid.makeLoft(wires, ruled=True)

    return Shape(from_mesh(Trimesh(sections.reshape(-1, 3), faces, process=False)), exact)
