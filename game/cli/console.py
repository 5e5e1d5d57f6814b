"""The output of commands: results on stdout; messages and progress on stderr."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from rules.core.progress import Report
from rules.core.storage.files import check_writable, refuse_overwrite


def notice(*messages: str) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def print_json(result: object) -> None:
    print(json.dumps(result, indent=2))


def check_output(path: Path, force: bool) -> None:
    """Refuses, before any long work, a file that cannot or may not be written."""
    check_writable(path)
    if not force:
        refuse_overwrite(path)


@contextmanager
def progress() -> Iterator[Report]:
    """A bar on a terminal; elsewhere a line for each new piece of work."""
    if not sys.stderr.isatty():
        last = ""

        def tell(doing: str, done: int, total: int) -> None:
            nonlocal last
            if doing != last:
                notice(f"{doing}…")
                last = doing

        yield tell
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=doing, completed=done, total=total
        )


def write_pdfs(folder: Path, files: Mapping[str, Callable[[Report], bytes]], force: bool) -> None:
    """Write all of them or none, and print their paths."""
    from cad.output import staged

    with staged(folder, files, force) as scratch, progress() as report:
        for name, draw in files.items():
            (scratch / name).write_bytes(draw(report))
    print(*(folder / name for name in files), sep="\n")
