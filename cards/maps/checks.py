"""Refuses an adventure whose letters the font lacks, or that would take too many pages."""

from cards.drawing.text import check_letters
from rules.core.errors import RingsideError, located
from rules.dungeon.model.adventure import Adventure


def check_text(*texts: str) -> None:
    check_letters("".join(" ".join(texts).split()), "Regular")


def check_words(adventure: Adventure, *keys: str) -> None:
    for key in keys:
        with located(adventure.name, key):
            check_text(getattr(adventure, key))


def check_pages(adventure: Adventure, what: str, pages: int, most: int, advice: str) -> None:
    if pages > most:
        cause = f"its {what} {pages:,} pages, and the limit is {most}; {advice}"
        raise RingsideError(cause, adventure.name)
