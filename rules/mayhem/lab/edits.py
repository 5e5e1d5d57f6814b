"""The smallest changes that can be made to a card, and how far apart two cards are."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from operator import ne

from msgspec import structs

from rules.mayhem.faces import MAX_NUMBER, Face
from rules.mayhem.monster import MAX_HEALTH, MAX_MOVE, SIDES, Chart, Monster

CHARTS = ("offense", "defense")
STATS = ("health", "move", *CHARTS)
FACE_PLACES = tuple(f"{chart} {value}" for chart in CHARTS for value in range(1, SIDES + 1))
PLACE_COST = 2  # what changing one more place on the card counts for, in steps


def edits(monster: Monster, keep: Collection[str] = ()) -> Iterator[Monster]:
    """Every card with one number one higher or lower, outside the stats and places to `keep`.

    Effects and range are a monster's character, so they stay, and so does a chart's rise.
    """
    for step in (-1, 1):
        if "health" not in keep and 1 <= monster.health + step <= MAX_HEALTH:
            yield replace(monster, health=monster.health + step)
        if "move" not in keep and 1 <= monster.move + step <= MAX_MOVE:
            yield replace(monster, move=monster.move + step)
        for chart in _charts(monster.offense, "offense", step, keep):
            yield replace(monster, offense=chart)
        for chart in _charts(monster.defense, "defense", step, keep):
            yield replace(monster, defense=chart)


def _charts(chart: Chart, stat: str, step: int, keep: Collection[str]) -> Iterator[Chart]:
    red = stat == "offense"
    rose = rises(chart, red)
    for at, face in enumerate(chart):
        if stat in keep or f"{stat} {at + 1}" in keep:
            continue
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


def upheaval(one: Monster, other: Monster) -> int:
    """The distance, and more for each place changed: one long change reads as less than many."""
    return distance(one, other) + PLACE_COST * places_changed(one, other)


def places_changed(one: Monster, other: Monster) -> int:
    return sum(map(ne, _contents(one), _contents(other)))


def _contents(monster: Monster) -> tuple[object, ...]:
    return monster.health, monster.move, *monster.faces


def blanks(monster: Monster) -> list[str]:
    """The places of its faces that do nothing."""
    return [place for place, face in zip(FACE_PLACES, monster.faces, strict=True) if face == Face()]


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
