"""A figure upright on its base, in one piece: a sculpture, or a user's watertight model."""

import numpy as np
from manifold3d import Manifold, OpType

from cad.figures.look import Look
from cad.figures.models.figure import RELIEF, body_of_model
from cad.figures.models.mesh import Mesh
from cad.figures.printing.bases import SINK, plain_base, stand_of
from cad.figures.printing.growing import grown
from cad.figures.printing.miniature import LEAST_RADIUS, clean_sculpt, make_miniature, rough_body
from cad.figures.printing.paint import paint_of
from cad.figures.printing.pinning import pinned
from cad.figures.printing.placing import fitted
from cad.figures.printing.relief import in_the_round
from cad.figures.printing.style import HEIGHTS, Mount
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import sample
from cad.figures.sculpting.surface import triangles
from cad.figures.sculptor import sculpt
from cad.shape import Shape, sculpted
from cad.solids import to_mesh
from rules.core.user_files.bodies import FILE_KEY

# In millimetres.
DETAIL = 0.04  # a fifth of a layer; finer triangles only make the file larger
_LOW = 5.0  # a rug has no thickness to spare

_SOLES = 16  # the least area to stand on, in the sculpture's units
_DEEPEST = 2.5


def sculpture(look: Look, mount: Mount) -> Shape:
    if mount.most_room:
        mount = _grown(mount, *rough_body(look, mount.height))
    # A giant is cast smaller and enlarged, since the work grows with the cube of its height.
    times, stand = max(1, mount.height / HEIGHTS[1]), stand_of(mount)
    sizes = (mount.height + SINK - DETAIL) / times, mount.room / times, stand.scaled(1 / times)
    if mount.resin:
        figure = sculpted(*clean_sculpt(look, *sizes))
    else:
        made = make_miniature(look, *sizes)
        figure = sculpted(made.solid.simplify(DETAIL / times), made.paint)
    return _stood(figure.remeshed(figure.mesh.scale([times] * 3)), mount)


def round_toy(look: Look, mount: Mount) -> Shape:
    """A drawing's toy, for resin, which needs no flat back."""
    toy = in_the_round(look, mount.height / 40)
    return _fitted(sculpted(toy, paint_of(look)), mount)


def model(look: Look, mount: Mount) -> Shape:
    whole = _fitted(_figure(look, mount), mount)
    return whole.remeshed(pinned(whole.mesh))


def _fitted(figure: Shape, mount: Mount) -> Shape:
    """On its base, at the largest size that fits."""
    mesh, top = to_mesh(figure.mesh), figure.mesh.bounding_box()[5]
    soles = to_mesh(figure.mesh.trim_by_plane((0, 0, -1), -min(1.5, top / 2))).vertices
    mount = _grown(mount, mesh.vertices, soles, mesh.center_mass)
    sizes = mount.height + SINK, mount.room, stand_of(mount)
    fit = fitted(mesh.vertices, soles, mesh.center_mass, *sizes)
    return _stood(figure.remeshed(figure.mesh.transform(fit.frame)), mount)


def _grown(mount: Mount, corners: Array, feet: Array, weight: Array) -> Mount:
    def height_on(tried: Mount) -> float:
        fit = fitted(corners, feet, weight, tried.height, tried.room, stand_of(tried))
        return fit.scale * float(corners[:, 2].max())

    return grown(mount, height_on)


def _stood(figure: Shape, mount: Mount) -> Shape:
    """Set in its base, so that they fuse. With no base, as much is cut off for flat soles."""
    top = figure.mesh.bounding_box()[5]
    if mount.base:
        return plain_base(mount.base) + figure.moved(z=mount.lift - min(SINK, top / 2))
    if top < _LOW:
        return figure
    return figure.remeshed(figure.mesh.trim_by_plane((0, 0, 1), SINK)).moved(z=-SINK)


def _figure(look: Look, mount: Mount) -> Shape:
    """In its hat, without a base of its own, and cut off flat where it has enough to stand on."""
    mesh = body_of_model(look[FILE_KEY]).mesh
    figure = mesh.solid().trim_by_plane((0, 0, 1), 0)
    top = figure.bounding_box()[5]
    relief = min(RELIEF, top) if mesh.corners[:, 2].min() < 0 else 0
    pieces = [each for each in figure.decompose() if each.bounding_box()[5] >= relief]
    least = LEAST_RADIUS * top / mount.height
    worn = [stroke.for_print(least) for stroke in sculpt(look)[1:] if stroke.printed]
    if any(stroke.action == "add" for stroke in worn):
        pieces.append(Mesh(*triangles(sample(worn, 0.25))).solid().simplify(0.02))
    figure = Manifold.batch_boolean(pieces, OpType.Add)
    cuts = np.arange(0, min(_DEEPEST, top / 4), 0.25).tolist()
    cut = next((z for z in cuts if figure.slice(z + 0.3).area() > _SOLES), cuts[-1])
    return sculpted(figure.trim_by_plane((0, 0, 1), cut), paint_of(look)).moved(z=-cut)
