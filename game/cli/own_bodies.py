"""The look that `monster new` gives a monster whose body the user has brought or described."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cad.figures.models.stored import DIRECTIONS, SUFFIX
from game.cli.console import notice, progress
from rules.core.errors import RingsideError, located, quoted
from rules.core.user_files.bodies import keep_body, on_trial


@contextmanager
def drawn_look(photograph: Path) -> Iterator[dict[str, str]]:
    """The drawing is kept only if all goes well inside, so a refusal leaves nothing behind."""
    from cad.figures.drawings.cutout import cut_out

    png = cut_out(photograph).png()
    from cad.figures.drawings.toys.toy import drawing_words

    with on_trial(png, ".png"):
        yield drawing_words(png)
    keep_body(png, ".png")


@contextmanager
def modelled_look(model: Path, up: str | None, front: str | None) -> Iterator[dict[str, str]]:
    """As `drawn_look`. What was guessed, and what will not print, goes to stderr."""
    up, front = _axis("--up", up), _axis("--front", front)
    if up and up[-1] == front[-1:]:
        raise RingsideError(f"--up and --front cannot both lie along {up[-1]}")
    from cad.figures.models.bringing import bring_in
    from cad.figures.models.figure import model_words

    with progress() as report:
        brought = bring_in(model, up, front, report)
    with on_trial(packed := brought.stored.packed(), SUFFIX):
        yield model_words(packed)
    keep_body(packed, SUFFIX)
    if not (up and front):
        pose = f"--up {brought.up} --front {brought.front}"
        notice(f"{model}: it stands as with {pose}; give others if that is wrong")
    notice(*(f"{model}: {each}" for each in brought.notices))
    if fault := brought.stored.fault:
        notice(f"{model}: it plays on screen but will not print, because {fault}")


def _axis(option: str, given: str | None) -> str:
    if (word := (given or "").lower().removeprefix("+")) not in ("", *DIRECTIONS):
        raise RingsideError(f"must be one of {', '.join(DIRECTIONS)}, not {quoted(given)}", option)
    return word


def described(text: str) -> tuple[dict[str, str], str]:
    """The look and the name that a description gives. What it could not use goes to stderr."""
    from cad.figures.vocabulary.describing import describe
    from cad.figures.vocabulary.language.leftovers import apology

    with located("--describe"):
        description = describe(text)
        sorry = apology(description.unused, quoted).replace("’", "'")
        if not description.words:
            cause = sorry or "this does not say how it looks."
            raise RingsideError(
                f"{cause} Try an animal, a food or a colour, as in "
                '"a purple shark with a top hat", or draw it and use --drawing PHOTO'
            )
    slips = [each for each in description.understood if each.read_as]
    notice(*(f"Read {quoted(each.text)} as {quoted(each.read_as)}." for each in slips))
    if sorry:
        notice(f"{sorry} To have it all, draw it and use --drawing PHOTO.")
    return description.words, description.name
