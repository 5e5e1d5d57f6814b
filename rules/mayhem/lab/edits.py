"""The smallest changes that can be made to a card, and how far apart two cards are."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from msgspec import structs

from rules.mayhem.faces import MAX_NUMBER, Face
from rules.mayhem.monster import MAX_HEALTH, MAX_MOVE, Chart, Monster

CHARTS = ("offense", "defense")
STATS = ("health", "move", *CHARTS)


def edits(monster: Monster, keep: Collection[str] = ()) -> Iterator[Monster]:
    """Every card with one number one higher or lower, outside the stats to `keep`.

    Effects and range are a monster's character, so they stay, and so does a chart's rise.
    """
    for step in (-1, 1):
        if "health" not in keep and 1 <= monster.health + step <= MAX_HEALTH:
            yield replace(monster, health=monster.health + step)
        if "move" not in keep and 1 <= monster.move + step <= MAX_MOVE:
            yield replace(monster, move=monster.move + step)
        if "offense" not in keep:
            yield from (replace(monster, offense=c) for c in _charts(monster.offense, step, True))
        if "defense" not in keep:
            yield from (replace(monster, defense=c) for c in _charts(monster.defense, step, False))


def _charts(chart: Chart, step: int, red: bool) -> Iterator[Chart]:
    rose = rises(chart, red)
    for at, face in enumerate(chart):
        main = ("ranged" if face.ranged else "dam") if red else "defense"
        for number in ("dam", "ranged", "defense"):
            old = getattr(face, number)
            # A move with a name, range or an effect keeps a number to go with it.
            least = int(number != main or number == "ranged" or bool(face.name or face.effects))
            if (old or number == main) and least <= old + step <= MAX_NUMBER:
                new = (*chart[:at], structs.replace(face, **{number: old + step}), *chart[at + 1 :])
                if rises(new, red) or not rose:
                    yield new


def rises(chart: Chart, red: bool) -> bool:
    """Whether a higher roll never shows less DAM (red) or less DEF (blue)."""
    numbers = [face.dam + face.ranged if red else face.defense for face in chart]
    return numbers == sorted(numbers)


def distance(one: Monster, other: Monster) -> int:
    """How many numbers, range marks and effects would have to change, counting each step."""
    faces = sum(map(_face_distance, one.faces, other.faces))
    return abs(one.health - other.health) + abs(one.move - other.move) + faces


def _face_distance(one: Face, other: Face) -> int:
    return (
        abs(one.dam + one.ranged - other.dam - other.ranged)
        + abs(one.defense - other.defense)
        + (bool(one.ranged) != bool(other.ranged))
        + ((one.before, one.after) != (other.before, other.after))
    )


def changes(old: Monster, new: Monster) -> dict[str, str]:
    """What differs, by its place on the card: `{"offense 6": "5 DAM → 4 DAM"}`."""
    pairs: list[tuple[str, object, object]] = [
        ("health", old.health, new.health),
        ("move", old.move, new.move),
    ]
    for chart in CHARTS:
        faces = enumerate(zip(getattr(old, chart), getattr(new, chart), strict=True), start=1)
        pairs += [(f"{chart} {number}", was.text(), now.text()) for number, (was, now) in faces]
    return {place: f"{was} → {now}" for place, was, now in pairs if was != now}
