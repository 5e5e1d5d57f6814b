"""The colours of filament that one can buy, and those of a user's own. Light to import."""

from contextlib import suppress

from PIL import ImageColor

from rules.core.errors import RingsideError, quoted

SLOTS = range(2, 17)  # as many filaments as a painted file can name

# As filaments are sold, which is not as the web's colours of the same names look.
SPOOLS = {
    "white": "#f7f7f5",
    "black": "#1c1c20",
    "grey": "#8e9094",
    "silver": "#c0c4ca",
    "red": "#d3302b",
    "orange": "#f57f20",
    "yellow": "#f9d41c",
    "gold": "#d9a832",
    "lime": "#a4d92e",
    "green": "#2e9e48",
    "teal": "#1fa9a3",
    "light blue": "#8fd0f0",
    "blue": "#2467cf",
    "navy": "#22306b",
    "purple": "#7a43b6",
    "pink": "#f783b0",
    "brown": "#7b4e30",
    "beige": "#e3cba0",
    "peach": "#f7c3a1",
    "cream": "#f5ead0",
    "tan": "#d39a68",
    "rust": "#b5552a",
    "dark red": "#8f222c",
    "rose": "#e83e70",
    "magenta": "#b5307a",
    "lilac": "#bfa0ee",
    "sky blue": "#3f96ee",
    "mint": "#84dfb6",
    "olive": "#708c3c",
    "dark green": "#1c6538",
    "dark teal": "#14666e",
    "dark grey": "#555763",
}


def read_spool(words: str) -> str:
    """A colour's name, or its hex code, as #rrggbb."""
    name = " ".join(words.casefold().replace("-", " ").replace("gray", "grey").split())
    code = name.replace(" ", "").removeprefix("#")
    for written in (SPOOLS.get(name, code), f"#{code}"):  # a shell may have eaten the #
        if written in ImageColor.colormap or written.startswith("#"):
            with suppress(ValueError):
                return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(written)[:3])
    raise RingsideError(f"{quoted(words)} is no colour; write a name such as red, or #c81e28")
