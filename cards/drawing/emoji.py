"""Tells the user where an emoji is printed as a stand-in. Only an emoji loads the font."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from rules.core.errors import quoted
from rules.core.text import is_symbol, texts_in

_MOST_NAMED = 10
_NOT_PRINTED = ("source", "picture", "look")


def has_emoji(text: str) -> bool:
    """Whether it has a symbol that the font lacks."""
    if text.isascii() or not any(map(is_symbol, text)):
        return False
    from cards.drawing.text import with_stand_ins

    return with_stand_ins(text) != text


def text_notices(texts: Iterable[str]) -> list[str]:
    """One notice that quotes those with an emoji, or none."""
    return _notice([*filter(has_emoji, texts)], "in")


def monster_notices(monsters: Iterable[Any]) -> list[str]:
    """One notice that names the monsters or heroes with an emoji in any of their words, or none."""
    return _notice([each.name for each in monsters if any(map(has_emoji, _words(each)))], "for")


def _words(monster: object) -> Iterable[str]:
    data: Mapping[str, object] = msgspec.to_builtins(monster, enc_hook=str)
    return texts_in([value for key, value in data.items() if key not in _NOT_PRINTED])


def _notice(names: list[str], where: str) -> list[str]:
    if not (names := list(dict.fromkeys(names))):
        return []
    from cards.drawing.text import STAND_IN

    more = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
    named = ", ".join(map(quoted, names[:_MOST_NAMED]))
    return [f"the font has no emoji, so each is printed as {STAND_IN} {where} {named}{more}"]
