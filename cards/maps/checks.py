"""Refuses an adventure whose letters the font lacks, or that would take too many pages."""

from contextlib import suppress

import msgspec

from cards.drawing.emoji import monster_notices, text_notices
from cards.drawing.text import check_letters
from rules.core.errors import RingsideError, located, quoted
from rules.core.phrases import listed
from rules.core.text import texts_in
from rules.dungeon.adventure_file.library import self_contained
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind, Kinds
from rules.games import DUNGEON_GAMES


def check_text(*texts: str) -> None:
    check_letters("".join(" ".join(texts).split()), "Regular")


def emoji_notices(adventure: Adventure) -> list[str]:
    """Names the kinds, and the other words, that are printed with a stand-in."""
    rules = DUNGEON_GAMES[adventure.game]
    whole = self_contained(adventure, rules, library.all_kinds(rules)[0])
    rest = texts_in(msgspec.to_builtins(msgspec.structs.replace(whole, kinds=())))
    names = {kind.name for kind in whole.kinds}
    return [*monster_notices(whole.kinds), *text_notices(t for t in rest if t not in names)]


def printable(kinds: Kinds) -> tuple[Kinds, list[str]]:
    """Those that the font can print, for tables and lists; and a notice that names the others."""

    def prints(kind: Kind) -> bool:
        words = " ".join(texts_in([kind.name, kind.flavor, kind.traits]))
        with suppress(RingsideError):
            if not words.isascii():
                check_text(words)
            return True
        return False

    kept = {name: kind for name, kind in kinds.items() if prints(kind)}
    names = listed([quoted(name) for name in kinds if name not in kept])
    notice = f"the font lacks letters of {names}, so no table or list on paper has them"
    return kept, [notice] * bool(names)


def check_words(adventure: Adventure, *keys: str) -> None:
    for key in keys:
        with located(adventure.name, key):
            check_text(getattr(adventure, key))


def check_pages(adventure: Adventure, what: str, pages: int, most: int, advice: str) -> None:
    if pages > most:
        cause = f"its {what} {pages:,} pages, and the limit is {most}; {advice}"
        raise RingsideError(cause, adventure.name)
