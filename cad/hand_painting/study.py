"""Looks at a figure from front and back, and works out its coats of paint from what shows."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from scipy import ndimage

from cad.colour.perception import apart, code_of, fewer, lab
from cad.figures.drawings.toys.toy import toy_of
from cad.figures.look import Look
from cad.figures.rendering.camera import Model, View, view_turn
from cad.figures.sculpting.shapes import Array
from cad.figures.sculpting.strokes import PICTURED, Stroke, colours_at
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.colours import palette
from cad.hand_painting.scheme import SIDES, Coat, picture_in, write_coats
from cad.hand_painting.words import paint_name, place_name, thing_name
from rules.core.user_files.bodies import FILE_KEY

MOST_COATS = 12
PIXELS = 500
_CELLS = 96  # across a picture, in the coarse map of which paint is where
_SPECK = 3  # cells; less of a paint than this is not worth opening the pot
_DRAWN_COLOURS = 7
_ALIKE = 16  # in CIELAB's units; a drawing's colours that are nearer than this are one paint
_INKY = 43  # a lightness; thin marks that are darker are a drawing's lines
_TELLING = ("pupils", "whites of the eyes", "teeth")  # these are named, however small
_FLAT_BACK = (0, 1, 0, -1.4)
_LEAST_RADIUS = 0.6

Palette = dict[str, tuple[float, ...]]


@dataclass
class _Patch:
    """All that shows of one paint."""

    cells: Array  # by side, down and across
    colours: Counter[tuple[float, ...]] = field(default_factory=Counter)
    things: Counter[str] = field(default_factory=Counter)
    eyes: int = 0  # how many of its cells are on them


def write_scheme(look: Look, folder: Path) -> None:
    strokes, paints = _by_slot(look)
    model = Model(strokes, paints)
    views = _views(look, model.corners)
    for side, view in zip(SIDES, views, strict=True):
        model.picture(view).save(picture_in(folder, side), compress_level=1)
    seen = np.array([_nearest_corners(model.corners, view) for view in views])
    write_coats(folder, _coats(look, model, seen))


def _by_slot(look: Look) -> tuple[list[Stroke], Palette]:
    """The strokes that are printed, each in a tone that names its slot too, as in "hat/gold"."""
    strokes = [each for each in sculpt(look) if each.printed]
    usual = palette(look["colour"], look["accent"], look["trim"])
    paints = {f"{each.slot}/{each.tone}": usual[each.tone] for each in strokes}
    paints["/"] = usual["skin"]  # for paint that has nothing to stick to
    flat = (_FLAT_BACK,) * (look.words().get("body") == "drawing")
    return [
        replace(
            each.for_print(_LEAST_RADIUS) if each.action == "add" else each,
            tone=f"{each.slot}/{each.tone}",
            over=each.over and ("/", *(t for t in paints if t.partition("/")[2] in each.over)),
            planes=each.planes + flat,
        )
        for each in strokes
    ], paints


def _views(look: Look, corners: Array) -> list[View]:
    """Front and back, to one scale, with the feet at the foot of the picture."""
    drawn = look.words().get("body") == "drawing"
    yaw, pitch = 0 if drawn else 16 + look.turn, 50 if look.flat else 8
    yaws = yaw, yaw + 180
    shown = [(corners @ view_turn(each, pitch).T)[:, ::2] for each in yaws]
    span = 1.05 * float(max(np.ptp(each, axis=0).max() for each in shown))
    views = []
    for turn, each in zip(yaws, shown, strict=True):
        (left, bottom), (right, top) = (each.min(0) / span).tolist(), (each.max(0) / span).tolist()
        anchor = 0.5 - (left + right) / 2, 0.5 + (bottom + top) / 2
        views.append(View(turn, pitch, PIXELS, span, anchor, 2))
    return views


def _nearest_corners(corners: Array, view: View) -> Array:
    """For each cell of a view, the corner that is seen there, or -1."""
    x, away, z = view_turn(view.yaw, view.pitch) @ corners.T
    places = np.array([view.anchor[1] - z / view.span, view.anchor[0] + x / view.span])
    order = np.argsort(away)
    row, column = (places[:, order] * _CELLS).astype(int).clip(0, _CELLS - 1)
    cells, first = np.unique(row * _CELLS + column, return_index=True)
    seen = np.full(_CELLS**2, -1)
    seen[cells] = order[first]
    return seen.reshape(_CELLS, _CELLS)


def _coats(look: Look, model: Model, seen: Array) -> list[Coat]:
    patches = {
        name: patch
        for name, patch in _patches(look, model, seen).items()
        if patch.cells.sum() >= _SPECK
    }
    # The eyes make the figure, so they are the last to be left out.
    kept = sorted(patches, key=lambda name: -patches[name].cells.sum() - 8 * patches[name].eyes)
    whole = sum((patch.things for patch in patches.values()), Counter[str]())
    coats = []
    for name in sorted(kept[:MOST_COATS], key=lambda name: _turn_of(patches[name])):
        patch = patches[name]
        [(paint, _)] = patch.colours.most_common(1)
        things = [
            thing + " (in part)" * (count < whole[thing] / 6 and thing not in _TELLING)
            for thing, count in patch.things.most_common()
            if thing and (count > patch.things.total() / 30 or thing in _TELLING)
        ]
        if patch.things[""] > patch.things.total() / 2:
            things.insert(0, _place(look, paint, patch, model.corners, seen))
        coats.append(Coat(name, code_of(paint[:3]), things, *_spot(patch.cells)))
    return coats


def _patches(look: Look, model: Model, seen: Array) -> dict[str, _Patch]:
    """By the names of their paints, so that tones which a painter would not tell apart are one."""
    points = model.corners[seen[seen >= 0]]
    colours, tones = colours_at(model.strokes, points, model.palette)
    found = []
    for number, (label, paint) in enumerate(model.palette.items()):
        slot, _, tone = label.partition("/")
        if (where := tones == number).any():
            low = np.median(points[where, 2]) < 0.12 * points[:, 2].max()
            found.append((where, tuple(paint), slot, thing_name(look, slot, tone, low)))
    if (drawn := tones == PICTURED).any():
        numbers = np.full(len(tones), -1)
        numbers[drawn], paints = _main_colours(colours[drawn, :3])
        found += [(numbers == n, (*paint, 0, 0), "", "") for n, paint in enumerate(paints)]
    patches: dict[str, _Patch] = {}
    for where, paint, slot, thing in found:
        if count := int(where.sum()):
            patch = patches.setdefault(paint_name(paint), _Patch(np.zeros(seen.shape, bool)))
            patch.cells[seen >= 0] |= where
            patch.colours[paint] += count
            patch.things[thing] += count
            patch.eyes += count * (slot == "eyes")
    return patches


def _main_colours(colours: Array) -> tuple[Array, list[list[float]]]:
    """The few colours of a drawing, and which of them each of these is nearest to."""
    _, numbers = np.unique(fewer(colours, _DRAWN_COLOURS), axis=0, return_inverse=True)
    kept: list[Array] = []
    for number, count in Counter(numbers.tolist()).most_common():
        colour = np.median(colours[numbers == number], axis=0).clip(0, 1)
        # Crayon is uneven, and two colours blur where they meet.
        shades = lab(np.array([colour, *kept]))
        if count > len(numbers) / 250 and (apart(shades[:1], shades[1:]) > _ALIKE).all():
            kept.append(colour)
    return apart(lab(colours), lab(np.array(kept))).argmin(axis=1), np.array(kept).tolist()


def _lightness(paint: tuple[float, ...]) -> float:
    return float(lab(np.array([paint[:3]]))[0, 0])


def _turn_of(patch: _Patch) -> tuple[int, float]:
    """Large areas come first, as a slip there is painted over later. The eyes are last."""
    area, [(paint, _)] = int(patch.cells.sum()), patch.colours.most_common(1)
    if patch.eyes > area / 2 or (area < 400 and patch.things.keys() & {"pupils", "glints"}):
        return 1, -_lightness(paint)  # whites, then irises, then pupils
    return 0, -area


def _place(look: Look, paint: tuple[float, ...], patch: _Patch, corners: Array, seen: Array) -> str:
    thin = ndimage.binary_opening(patch.cells, np.ones((1, 4, 4))).sum() < patch.cells.sum() / 4
    if thin and _lightness(paint) < _INKY:
        return "the lines"
    points, whole = corners[seen[patch.cells]], corners[seen[seen >= 0]]
    if look.words().get("body") == "drawing" and len(points) < 0.45 * len(whole):
        toy = toy_of(look[FILE_KEY])
        head, middle = toy.head, toy.corner + np.array([toy.head.x, toy.head.top - toy.head.radius])
        on_head = np.linalg.norm(points[:, ::2] - middle, axis=1) < 1.4 * head.radius
        if on_head.mean() > 0.8:
            return "marks on the head" if thin or not patch.cells[1].any() else "the head"
    return place_name(points, whole)


def _spot(cells: Array) -> tuple[str, tuple[float, float]]:
    """The side and the place that are deepest in a patch. The front is preferred."""
    depths = np.array([ndimage.distance_transform_edt(side) for side in cells])
    depths = (depths + ndimage.uniform_filter(1.0 * cells, (1, 5, 5))) * cells
    depths[0] *= 1.5
    side, row, column = map(int, np.unravel_index(depths.argmax(), depths.shape))
    return SIDES[side], ((column + 0.5) / _CELLS, (row + 0.5) / _CELLS)
