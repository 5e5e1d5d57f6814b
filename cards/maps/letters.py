"""Refuses an adventure whose words have letters that the font lacks."""

from cards.drawing.text import check_letters
from rules.core.errors import located
from rules.dungeon.model.adventure import Adventure


def check_text(*texts: str) -> None:
    check_letters("".join(" ".join(texts).split()), "Regular")


def check_words(adventure: Adventure, *keys: str) -> None:
    for key in keys:
        with located(adventure.name, key):
            check_text(getattr(adventure, key))
