"""A kit's guides to assembly and painting. They go with the plastic, and not with the paper."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cad.figures.look import Look
from cad.figures.printing.sorts import figures_among
from cad.plates.store import Store, Task, key_of
from game.kits import papers, pictures
from game.kits.kit import Document, Kit


def scheme_tasks(kit: Kit, code: str) -> dict[Task, str]:
    """A task that works out how to paint each figure, and that figure's name."""
    names: dict[Look, str] = {}
    for figure in figures_among(kit.parts).values():
        names.setdefault(figure.look, figure.name)
    return {
        Task(f"Choosing paints for {name}", key_of(code, look), partial(_write_scheme, look)): name
        for look, name in names.items()
    }


def documents(kit: Kit, code: str, store: Store) -> list[Document]:
    """They can be drawn once the tasks of the schemes and of the steps' pictures are done."""
    # Nothing in a guide is true to size, so one size of paper will do.
    made, order = [], replace(kit.order, papers=kit.order.papers[:1])
    if kit.steps:
        steps = [
            (step.title, step.words, store.folder(task.key))
            for step, task in zip(kit.steps, pictures.step_tasks(kit, code, store), strict=True)
        ]
        draw = partial(_assembly, kit.title, steps)
        made += papers.documents(order, "guides/assembly", "how the parts go together", draw)
    if figures := [(name, store.folder(t.key)) for t, name in scheme_tasks(kit, code).items()]:
        draw = partial(_painting, kit.title, figures)
        made += papers.documents(order, "guides/painting", "how to paint each figure", draw)
    return made


def _write_scheme(look: Look, folder: Path) -> None:
    from cad.hand_painting.study import write_scheme

    write_scheme(look, folder)


def _assembly(title: str, steps: Sequence[tuple[str, str, Path]], paper: str) -> bytes:
    from cards.guides.assembly import PicturedStep, assembly_guide

    pictured = [PicturedStep(name, words, at / pictures.PICTURE) for name, words, at in steps]
    return assembly_guide(title, pictured, paper)


def _painting(title: str, figures: Sequence[tuple[str, Path]], paper: str) -> bytes:
    from cards.guides.painting import painting_guide

    return painting_guide(title, figures, paper)
