"""The studio's slow work. It runs in workers, so each job imports what is heavy for itself."""

import pickle
import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from assets.theme import rgb
from cad.figures.art import make_art
from cad.figures.dungeon import full_words, look_of
from game.client.studio.drafts import Draft
from game.client.studio.sheet import GHOST, Mark, Sheet, Square
from game.client.worker import Worker
from rules.core.errors import RingsideError
from rules.core.user_files.bodies import keep_body, on_trial
from rules.core.user_files.names import name_from_file

if TYPE_CHECKING:
    from cad.figures.drawings.cutout import Cutout

ROOM = 0.25  # round a figure, as a share of its size


def warm_up(worker: Worker, imports: Callable[[], None]) -> None:
    """Start the worker's process while the user is choosing. A later job tells of any fault."""
    worker.run(imports, imports, lambda _: None, lambda _: None)


def for_editing() -> None:
    from cad.figures.drawings import outlines, painting, patches  # noqa: F401
    from cad.figures.drawings.photographs import finding  # noqa: F401


def for_sculpting() -> None:
    from cad.figures.rendering import pictures  # noqa: F401


def photographed(path: Path) -> Sheet:
    from cad.figures.drawings.cutout import cut_out
    from cad.figures.drawings.painting import with_room

    like = Sheet(on_paper=True, name=name_from_file(path) or "")
    return _sheet(with_room(cut_out(path), ROOM), like, reframe=True)


def reopened(png: bytes) -> Sheet:
    from cad.figures.drawings.cutout import Cutout
    from cad.figures.drawings.painting import is_outlined, with_room

    try:
        cutout = with_room(Cutout.of(Image.open(BytesIO(png), formats=["PNG"])), ROOM)
    except (OSError, SyntaxError, ValueError) as error:
        raise RingsideError("the drawing is damaged") from error
    return _sheet(cutout, Sheet(on_paper=not is_outlined(cutout)))


def recovered(draft: Draft) -> Sheet:
    sheet = reopened(draft.png)
    on_paper = sheet.on_paper if draft.on_paper is None else draft.on_paper
    return replace(sheet, on_paper=on_paper, name=draft.name, worked_on=True)


def without_strays(sheet: Sheet) -> Sheet | None:
    from cad.figures.drawings import painting

    if not sheet.has_strays:
        return None
    cutout = painting.without_strays(sheet.cutout(), ghosts=sheet.on_paper)
    return _sheet(cutout, replace(sheet, worked_on=True))


def turned(degrees: float, sheet: Sheet) -> Sheet:
    return _sheet(sheet.cutout().turned(degrees), replace(sheet, worked_on=True), reframe=True)


def marked(mark: Mark, sheet: Sheet) -> Sheet | None:
    """None if the mark changes nothing."""
    from cad.figures.drawings import painting

    before = cutout = sheet.cutout() if sheet.packed else painting.blank()
    left, top, side = (share * cutout.size[0] for share in mark.view)
    strokes = [[(left + x * side, top + y * side) for x, y in each] for each in mark.strokes]
    radius, colour = mark.radius * side, rgb(mark.colour)
    if mark.tool == "brush":
        cutout = painting.painted(cutout, strokes, radius, colour)
    elif mark.tool == "rub-out" and not sheet.on_paper:
        cutout = painting.erased(cutout, strokes, radius)
    else:
        for stroke in strokes:
            match mark.tool:
                case "fill" if sheet.on_paper:
                    cutout = cutout.coloured(stroke[0], colour)
                case "fill":
                    cutout = painting.filled(cutout, stroke[0], colour)
                case "rub-out":
                    cutout = cutout.rubbed_out(stroke, radius)
                case "put-back":
                    cutout = cutout.put_back(stroke, radius)
                case "snip":
                    cutout = cutout.dropped(stroke[0])
    return None if cutout == before else _sheet(cutout, replace(sheet, worked_on=True))


def toy(sheet: Sheet, given: Mapping[str, str], pixels: int) -> tuple[str, bytes]:
    """Which way the toy looks, and its portrait as a square of RGBA. No body is kept."""
    from cad.figures.rendering.pictures import model_of, portrait

    with on_trial(png := sheet.cutout().png(), ".png"):
        look = look_of("", _words(png, given))
        if sheet.worked_on:
            picture = portrait(model_of(look), pixels)
        else:  # a photograph is often taken as it is, so its art is made ready for the ring
            with Image.open(make_art(look).portrait) as whole:
                picture = whole.convert("RGBA").resize((pixels, pixels))
    return look["faces"], picture.tobytes()


def finished(sheet: Sheet, given: Mapping[str, str]) -> dict[str, str]:
    """Keeps the drawing as a body, makes its art, and returns its look."""
    keep_body(png := sheet.cutout().png(), ".png")
    words = _words(png, given)
    make_art(look_of("", words))
    return words


def _words(png: bytes, given: Mapping[str, str]) -> dict[str, str]:
    """In full, so that the monster is the toy that was shown, whatever its name and numbers."""
    return full_words("", _guessed_words(png) | dict(given))


@lru_cache(maxsize=1)
def _guessed_words(png: bytes) -> dict[str, str]:
    from cad.figures.drawings.toys.toy import drawing_words

    return drawing_words(png)


def _sheet(cutout: "Cutout", like: Sheet, reframe: bool = False) -> Sheet:
    from cad.figures.drawings.painting import strays

    shown = cutout.picture(GHOST)
    return replace(
        like,
        packed=zlib.compress(pickle.dumps(cutout), 1),
        shown=zlib.compress(shown.tobytes(), 1),
        side=shown.width,
        close_up=_close_up(shown.getchannel("A")) if reframe else like.close_up,
        has_figure=not cutout.is_empty,
        has_strays=bool(strays(cutout).any()),
    )


def _close_up(alpha: Image.Image) -> Square:
    """The figure and any ghost beside it, which may be a part that was missed."""
    whole = alpha.width
    figure = alpha.point(lambda level: 255 * (level > GHOST)).getbbox() or (0, 0, whole, whole)
    reach = round(ROOM * max(figure[2] - figure[0], figure[3] - figure[1]))
    x, y = figure[0] - reach, figure[1] - reach
    near = alpha.crop((x, y, figure[2] + reach, figure[3] + reach))
    left, top, right, bottom = near.getbbox() or (0, 0, *near.size)
    side = min(whole, max(whole / 4, max(right - left, bottom - top) * (1 + ROOM / 2)))
    middle = x + (left + right) / 2, y + (top + bottom) / 2
    across, down = (max(0, min(whole - side, each - side / 2)) / whole for each in middle)
    return across, down, side / whole
