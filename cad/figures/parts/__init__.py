"""The parts. Importing this enters them all in the library."""

from cad.figures.parts import arms, bipeds, eyes, heads, mouths

__all__ = ["arms", "bipeds", "eyes", "heads", "mouths"]
