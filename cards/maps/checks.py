"""Refuses an adventure whose letters the font lacks, or that would take too many pages."""

import msgspec

from cards.drawing.text import STAND_IN, check_letters, with_stand_ins
from rules.core.errors import RingsideError, located, quoted
from rules.core.text import texts_in
from rules.dungeon.adventure_file.library import self_contained
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.games import DUNGEON_GAMES


def check_text(*texts: str) -> None:
    check_letters(with_stand_ins("".join(" ".join(texts).split())), "Regular")


def emoji_notices(adventure: Adventure) -> list[str]:
    """Names the words in which the maps print a stand-in."""
    rules = DUNGEON_GAMES[adventure.game]
    whole = self_contained(adventure, rules, library.all_kinds(rules)[0])
    texts = dict.fromkeys(texts_in(msgspec.to_builtins(whole)))
    changed = [text for text in texts if with_stand_ins(text) != text]
    more = f" and {len(changed) - 3} more" * (len(changed) > 3)
    cause = f"the font has no emoji, so the maps show {STAND_IN} in"
    named = ", ".join(map(quoted, changed[:3]))
    return [f"{adventure.name}: {cause} {named}{more}"] if changed else []


def check_words(adventure: Adventure, *keys: str) -> None:
    for key in keys:
        with located(adventure.name, key):
            check_text(getattr(adventure, key))


def check_pages(adventure: Adventure, what: str, pages: int, most: int, advice: str) -> None:
    if pages > most:
        cause = f"its {what} {pages:,} pages, and the limit is {most}; {advice}"
        raise RingsideError(cause, adventure.name)
