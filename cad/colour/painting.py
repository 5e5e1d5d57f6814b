"""A shape in a few filaments: a mesh each of whose triangles is of one of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold, Mesh64, OpType
from scipy.spatial import KDTree
from trimesh import Trimesh

from cad.colour.choosing import Chooser, Paints
from cad.colour.legend import Spool
from cad.colour.patches import cut_along_edges
from cad.colour.perception import apart, fewer, fractions, lab, levels, name_of, nearest
from cad.figures.printing.paint import BODY, EYE, PUPIL
from cad.figures.sculpting.shapes import Array
from cad.shape import Shape, colour_of, paint_id
from cad.solids import to_mesh
from cad.spools import SPOOLS

_SAMPLE = 0.3  # mm between samples of the paint
_FINE_AREA = 7000  # mm²; a larger surface is sampled more coarsely
_DETAIL = 0.02  # mm, as far as the surface may move when it is simplified again
_UNDERSIDE = -0.9  # the upward part of its normal
_MOST_PAINTS = 16  # that a picture's shades are brought down to
_BASE = 0.08  # how much a base matters beside the figure on it
_BORDER = 1.0  # mm; a border matters as much as a stripe this wide
_SLIGHT = 0.006  # of the surface
_USUAL = SPOOLS["black"], SPOOLS["white"]
_STANDING_OUT = 0.3  # of its worth, how much it matters that a paint is not lost in the main one
_EYES = {EYE: 0.45, PUPIL: 0.7}  # however small, they matter this much beside all the rest


@dataclass(frozen=True)
class Painting:
    solid: Manifold  # `preview` shows its colours
    spools: tuple[Spool, ...]


def paint(shape: Shape, colour: str, most: int, spools: Sequence[str] = ()) -> Painting:
    """In at most so many filaments: chosen for it, or else from these #rrggbb, which are by slot.

    `colour` is that of whatever the shape leaves unpainted.
    """
    solid = _without_bubbles(shape.mesh)
    coarseness = max(1.0, solid.surface_area() / _FINE_AREA) ** 0.5
    if shape.paints:
        solid = solid.refine_to_length(_SAMPLE * coarseness)
    mesh = to_mesh(solid)
    colours, weights, free = _sampled(mesh, solid, shape, colour)
    paints, paint_of_face = _paints(mesh, colours, weights, free)
    offered = list(dict.fromkeys(spools or _nearest_sold(paints)))
    chooser = Chooser(paints, lab(fractions(offered)))
    chosen = chooser.choose(most)
    # A slot is not worth loading for a sliver of a body, as it is for an eye or a name.
    areas = mesh.area_faces * np.where(free & (weights <= BODY), 1, mesh.area)
    shares = np.bincount(chooser.assign(chosen)[paint_of_face], areas, len(offered)) / mesh.area
    chosen = [each for each in chosen if shares[each] > _SLIGHT]
    offered, given = [offered[each] for each in chosen], chooser.assign(chosen)
    filaments = np.array([chosen.index(each) for each in given])[paint_of_face]
    corners, faces = np.array(mesh.vertices), np.array(mesh.faces)
    if free.any():
        corners, faces, filaments = cut_along_edges(mesh, filaments, weights, free, coarseness)
    solid = painted_solid(corners, faces, offered, filaments)
    solid = solid.simplify(_DETAIL if free.any() else _DETAIL / 4)
    return Painting(solid, _loaded(solid, offered, spools))


def body_of(painting: Painting) -> Spool:
    """The filament whose walls hold most of it in. Lettering and posts hold next to nothing."""
    mesh = to_mesh(painting.solid)
    outward = (mesh.triangles_center - mesh.bounds.mean(axis=0)) * mesh.face_normals
    held = np.bincount(slots_of(painting), mesh.area_faces * outward[:, :2].sum(axis=1))
    return max(painting.spools, key=lambda spool: held[spool.slot])


def with_plain_underside(painting: Painting) -> Painting:
    """What lies on the bed takes the body's filament, which a slicer carries up some layers."""
    mesh, colours = to_mesh(painting.solid), _face_colours(painting.solid)
    colours[mesh.triangles[..., 2].max(axis=1) < _DETAIL] = body_of(painting).colour
    used, numbers = np.unique(colours, return_inverse=True)
    solid = painted_solid(np.array(mesh.vertices), np.array(mesh.faces), used.tolist(), numbers)
    return Painting(solid, tuple(each for each in painting.spools if each.colour in used))


def painted_solid(corners: Array, faces: Array, colours: Sequence[str], numbers: Array) -> Manifold:
    """A solid whose faces have the colours of these numbers."""
    used, counts = np.unique(numbers, return_counts=True)
    mesh = Mesh64(
        np.array(corners, float),
        faces[np.argsort(numbers, kind="stable")].astype(np.uint64),
        run_index=3 * np.append(0, counts.cumsum()).astype(np.uint64),
        run_original_id=np.array([paint_id(colours[each]) for each in used], np.uint32),
    )
    return Manifold(mesh)


def slots_of(painting: Painting) -> Array:
    """For each face."""
    colours, numbers = np.unique(_face_colours(painting.solid), return_inverse=True)
    slots = {spool.colour: spool.slot for spool in painting.spools}
    return np.asarray(np.array([slots[each] for each in colours])[numbers])


def _face_colours(solid: Manifold) -> Array:
    mesh = solid.to_mesh64()
    colours = np.array([colour_of(each) for each in mesh.run_original_id])
    return colours.repeat(np.diff(mesh.run_index).astype(int) // 3)


def _without_bubbles(solid: Manifold) -> Manifold:
    pieces = [each for each in solid.decompose() if each.volume() > 0.01]
    return Manifold.batch_boolean(pieces, OpType.Add)


def _sampled(
    mesh: Trimesh, solid: Manifold, shape: Shape, colour: str
) -> tuple[Array, Array, Array]:
    """Each face's colour, how much it matters, and whether it comes from a `Paint`."""
    runs, middles = solid.to_mesh64(), mesh.triangles_center
    found, free = np.ones((len(middles), 4)), np.zeros(len(middles), bool)
    ends = np.array(runs.run_index, int) // 3
    for number, source in enumerate(runs.run_original_id):
        run = slice(*ends[number : number + 2])
        if source in shape.paints and run.stop > run.start:
            placing = np.asarray(runs.run_transform[number])
            points = (middles[run] - placing[:, 3]) @ np.linalg.inv(placing[:, :3]).T
            answer = shape.paints[source](points)[:, :4]
            found[run, : answer.shape[1]], free[run] = answer, True
        else:
            found[run, :3] = fractions([colour_of(source) or colour])
    if free.any():
        found[~free, 3] = _BASE
    # What lies on the bed may be a toy's back, which is seen when it stands.
    under = (mesh.face_normals[:, 2] < _UNDERSIDE) & (middles[:, 2] > 0.05) & (found[:, 3] < EYE)
    bare = free & (np.isnan(found).any(axis=1) | under)
    if (giving := free & ~bare & (found[:, 3] < EYE)).any():
        # A neighbour in the same layers is preferred, since its filament is there already.
        places = middles * (1, 1, 1.5)
        found[bare] = found[giving][KDTree(places[giving]).query(places[bare])[1]]
    else:
        found[bare] = *fractions([colour])[0], 1
    return found[:, :3], found[:, 3], free


def _paints(mesh: Trimesh, colours: Array, weights: Array, free: Array) -> tuple[Paints, Array]:
    """The distinct paints, and each face's. One colour in an eye and on a boot is two paints."""
    shades = levels(colours)
    if len(np.unique(shades @ (65536, 256, 1))) > 4 * _MOST_PAINTS:
        shades[free] = levels(fewer(colours[free], _MOST_PAINTS))
    keys = shades @ (65536, 256, 1) + (np.rint(100 * weights).astype(int) << 24)
    _, first, paint_of_face = np.unique(keys, return_index=True, return_inverse=True)

    hidden = ~free & (mesh.face_normals[:, 2] < _UNDERSIDE)
    areas = np.bincount(paint_of_face, mesh.area_faces * np.where(hidden, 0.01, 1)) + 1e-6
    # A small patch of a colour says nearly as much as a large one.
    matters, eyes = weights[first], np.isin(weights[first], list(_EYES))
    worths = (areas * matters) ** 0.8
    worths /= worths[~eyes].sum() or 1
    for sort, share in _EYES.items():
        worths[matters == sort] *= share / (worths[matters == sort].sum() or 1)

    lengths = np.zeros((len(first),) * 2)
    sides = np.linalg.norm(np.subtract(*mesh.vertices[mesh.face_adjacency_edges.T]), axis=1)
    np.add.at(lengths, tuple(paint_of_face[mesh.face_adjacency.T]), sides)
    lengths += lengths.T
    np.fill_diagonal(lengths, 0)
    # Each paint spreads over its borders as much of its worth as lies near them.
    near = ~eyes * worths * np.minimum(_BORDER / areas, 1.5 / (lengths.sum(axis=1) + 1e-6))
    borders = lengths * np.maximum(near, near[:, None])
    # Though they may not touch, the rest should stand out from the main paint, and so should a
    # pupil from its eye.
    paints = lab(shades[first] / 255)
    alike = (apart(paints, paints) < 1) & ~eyes
    main = int(np.argmax(~eyes * (alike @ (areas * np.minimum(matters, 1)))))
    more = np.outer(matters == EYE, worths * (matters == PUPIL))
    more[main] += _STANDING_OUT * worths
    fixed = alike[main] | (matters == PUPIL)
    borders += more + more.T
    return Paints(paints, worths, borders, main, fixed, matters == EYE), paint_of_face


def _nearest_sold(paints: Paints) -> list[str]:
    """Only these are offered, since a filament halfway between two paints would suit neither."""
    sold = list(SPOOLS.values())
    return [*(sold[each] for each in nearest(paints.colours, sold)), *_USUAL]


def _loaded(solid: Manifold, chosen: Sequence[str], spools: Sequence[str]) -> tuple[Spool, ...]:
    """A colour is first, and black and white next, so that those can stay in their slots."""
    left = set(_face_colours(solid))  # some may have been only specks
    used = [each for each in chosen if each in left]
    if spools:
        slots = sorted((spools.index(each) + 1, each) for each in used)
    else:
        others = [each for each in used if each not in _USUAL]
        order = [*others[:1], *(each for each in _USUAL if each in used), *others[1:]]
        slots = list(enumerate(order, 1))
    return tuple(Spool(slot, name_of(each, SPOOLS), each) for slot, each in slots)
