"""How the Lab lays out the fields of an opponent or a trap, with rows for its approaches."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.core.user_files.keys import Keys
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.lab_rows import PickRow, Row, RowMaker, Sections, Traits
from rules.heroquest.dungeon.fields import (
    APPROACHES,
    FIELDS,
    MOST_APPROACHES,
    PLAIN,
    RATING,
    approach_fields,
)
from rules.heroquest.dungeon.sheet import Approach
from rules.heroquest.ratings import DEFAULT_RESISTANCE, write_rating

NEW_RATING = write_rating(DEFAULT_RESISTANCE)


def lab_rows(kind: Kind, kinds: Kinds) -> Sections:
    maker, approaches = RowMaker(FIELDS[kind.role], kind.traits), APPROACHES.read(Keys(kind.traits))
    inner = {a.tag: _approach_maker(maker, a.tag, kind.traits[a.tag]) for a in approaches}

    def having(tags: Sequence[str]) -> Traits:
        kept = {tag: kind.traits.get(tag, NEW_RATING) for tag in tags}
        return maker.changed({tag: kept.get(tag) for tag in PLAIN})

    def rating_row(way: Approach) -> Row:
        row = inner[way.tag].row(RATING, way.rating)
        words = f"What heroes must beat to {way.how}."
        return replace(row, id=way.tag, label=way.tag.capitalize(), help=words)

    options = {tag: f"Heroes may {how}." for tag, (_, how) in PLAIN.items()}
    words = "approaches", "Approaches", "How heroes may get past it."
    pick = PickRow(*words, options, list(inner), having, 1, MOST_APPROACHES)
    return maker.sections(
        {
            "Ratings": [pick, *map(rating_row, approaches), *maker.rows("modifier")],
            "Story": maker.rows("finale", "lifeless", "says", "boon", "hard_way"),
            **{tag.capitalize(): inner[tag].rows("against", "how", "won") for tag in inner},
        }
    )


def _approach_maker(maker: RowMaker, tag: str, written: object) -> RowMaker:
    """An approach is written as a bare rating until it has words of its own."""

    def outer(table: Traits) -> Traits:
        table = {key: value for key, value in table.items() if value}
        return maker.changed({tag: table if len(table) > 1 else table["rating"]})

    table = Keys(written).others() if isinstance(written, Mapping) else {"rating": written}
    return RowMaker(approach_fields(tag), table, outer)
