"""What the Lab works on, a Mayhem monster or a dungeon game's, and its look."""

from contextlib import suppress
from typing import TypeVar

from cad.figures.look import Look
from game.client.pictures.figures import look_for
from rules.core.errors import RingsideError
from rules.core.text import plain_line
from rules.dungeon.model.kinds import Kind
from rules.mayhem.monster import Monster

LabMonster = Monster | Kind
M = TypeVar("M", bound=LabMonster)
LIKE = "like"


def cached_look(monster: LabMonster) -> Look:
    """The look of a monster from `with_full_look`, cheaply enough for every frame."""
    look = look_for("", monster.look)
    assert look
    return look


def tidy(typed: str, longest: int) -> str:
    """What is being typed, as a monster file would hold it."""
    with suppress(RingsideError):
        return plain_line("".join(c if c.isprintable() else " " for c in typed), "text", longest)
    return ""
