"""What can be changed about an opponent."""

from collections.abc import Mapping, Sequence

from rules.core.keys import Keys
from rules.core.text import MAX_NAME
from rules.dungeon.kinds import Kind, Kinds
from rules.dungeon.traits import Form, Pick, Scale, Sections, Trait, Words, Written
from rules.heroquest.quest.reading import (
    HIGHEST,
    LONGEST_HOW,
    LONGEST_LINE,
    MOST_APPROACHES,
    MOST_MODIFIER,
    PLAIN,
    read_sheet,
)
from rules.heroquest.quest.sheet import Approach
from rules.heroquest.ratings import DEFAULT_RESISTANCE, write_rating

NEW_RATING = write_rating(DEFAULT_RESISTANCE)
_RATINGS = [write_rating(rating) for rating in range(1, HIGHEST + 1)]


def traits(kind: Kind, kinds: Kinds) -> Sections:
    form, sheet = Form(kind), read_sheet("monster", Keys(kind.traits))
    ways = [_Way(form, kind.traits[each.tag], each) for each in sheet.approaches]

    def having(tags: Sequence[str]) -> Written:
        return form.put_all(
            {t: kind.traits.get(t, NEW_RATING) if t in tags else None for t in PLAIN}
        )

    options = {tag: f"Heroes may {how}." for tag, (_, how) in PLAIN.items()}
    tags, meaning = [each.tag for each in sheet.approaches], "How heroes may get past it."
    modifiers = range(-MOST_MODIFIER, MOST_MODIFIER + 1)
    return {
        "Ratings": [
            Pick("Approaches", meaning, options, tags, having, 1, MOST_APPROACHES),
            *(way.rating() for way in ways),
            form.number(
                "modifier",
                "Modifier",
                "Added to every one of its ratings.",
                modifiers,
                sheet.modifier,
            ),
        ],
        "Story": [
            form.flag("finale", "Finale", "It takes a long contest, of many exchanges."),
            form.flag("lifeless", "Lifeless", "It is a thing, such as a rockfall."),
            form.words("says", "It says", "When the heroes meet it.", LONGEST_LINE),
            form.words("boon", "Boon", "What a victory wins, to help next time.", MAX_NAME),
            form.words(
                "hard_way", "The hard way", "How heroes get by after a defeat.", LONGEST_LINE
            ),
        ],
        **{tag.capitalize(): way.wording() for tag, way in zip(tags, ways, strict=True)},
    }


class _Way:
    """An approach is written as a bare rating until it has words of its own."""

    def __init__(self, form: Form, written: object, approach: Approach) -> None:
        self._form, self._approach = form, approach
        self._table = (
            Keys(written).others() if isinstance(written, Mapping) else {"rating": written}
        )

    def rating(self) -> Scale:
        way = self._approach
        return Scale(
            way.tag.capitalize(),
            f"What heroes must beat to {way.how}.",
            _RATINGS,
            way.rating - 1,
            lambda at: self._put("rating", _RATINGS[at]),
        )

    def wording(self) -> list[Trait]:
        against, how = PLAIN[self._approach.tag]
        return [
            self._words(
                "against", "Resistance", "What stands in the heroes’ way.", MAX_NAME, against
            ),
            self._words("how", "Heroes try to", "A few words for the button.", LONGEST_HOW, how),
            self._words("won", "If they win", "What the narrator says.", LONGEST_LINE, ""),
        ]

    def _words(self, key: str, label: str, meaning: str, longest: int, usual: str) -> Words:
        text = str(self._table.get(key, ""))
        return Words(label, meaning, text, longest, lambda typed: self._put(key, typed), usual)

    def _put(self, key: str, value: str) -> Written:
        table = {k: v for k, v in (self._table | {key: value}).items() if v}
        return self._form.put(self._approach.tag, table if len(table) > 1 else table["rating"])
