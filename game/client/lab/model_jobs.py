"""The slow work of making a monster from a model. Each job imports what is heavy for itself."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cad.figures.art import make_art
from cad.figures.dungeon import full_words, look_of
from cad.figures.models.stored import SUFFIX, Stored
from game.client.worker import report_progress
from rules.core.user_files.bodies import FILE_KEY, on_trial

Turn = tuple[str, str]  # the directions that become its up and its front


def brought(path: Path) -> tuple[Stored, list[str]]:
    from cad.figures.models.bringing import bring_in

    found = bring_in(path, report=report_progress)
    return found.stored, found.notices


def turned(
    model: Stored, turns: Sequence[Turn], given: Mapping[str, str], pixels: int
) -> tuple[Stored, str, bytes]:
    """The model after these turns, its colour, and its picture as a square of RGBA."""
    from cad.figures.models.mesh import Mesh
    from cad.figures.models.standing import turn_for
    from cad.figures.rendering.pictures import model_of, portrait

    for turn in turns:
        model = Mesh.of(model).turned(turn_for(*turn)).stored()
    with on_trial(model.packed(), SUFFIX):
        look = look_of("", _words(model, given))
        return model, look["colour"], portrait(model_of(look), pixels, yaw=14).tobytes()


def finished(model: Stored, given: Mapping[str, str]) -> dict[str, str]:
    """Keeps the model as a body, makes its art, and returns its look."""
    make_art(look_of("", words := _words(model, given)))
    return words


def _words(model: Stored, given: Mapping[str, str]) -> dict[str, str]:
    from cad.figures.models.figure import model_words

    own = model_words(model.packed())
    return full_words("", own | dict(given) | {FILE_KEY: own[FILE_KEY]})
