"""The look that `monster new` gives a monster whose body the user has brought."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rules.core.user_files.bodies import keep_body, on_trial


@contextmanager
def drawn_look(photograph: Path) -> Iterator[dict[str, str]]:
    """The drawing is kept only if all goes well inside, so a refusal leaves nothing behind."""
    from cad.figures.drawings.cutout import cut_out

    png = cut_out(photograph).png()
    from cad.figures.drawings.toy import drawing_words

    with on_trial(png, ".png"):
        yield drawing_words(png)
    keep_body(png, ".png")
