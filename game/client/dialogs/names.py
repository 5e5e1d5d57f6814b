"""The names that players type."""

from game.client.ui.draw import lettering
from rules.core.errors import RingsideError, quoted
from rules.core.text import plain_name


def checked_name(typed: str, what: str) -> str:
    """The tidied name. Raises RingsideError if it is no name, or the font cannot show it."""
    name = plain_name(typed, what)
    if letter := next(iter(lettering.missing_letters(name)), None):
        raise RingsideError(
            f"the screen has no letter U+{ord(letter):04X}, which is number "
            f"{name.index(letter) + 1} in {quoted(name)}; use Latin, Greek or Cyrillic letters"
        )
    return name
