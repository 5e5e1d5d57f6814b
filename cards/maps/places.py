"""The battle map's pieces: each room and passage, in parts that fit a page, and their names."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cards.maps.tiling import fewest_pages, letters, sections
from rules.dungeon.map.grid import Grid, Square, beside


@dataclass(frozen=True)
class Place:
    """A room or a passage, or one part of a large one."""

    area: int
    name: str  # "Map 4", "Map 4b", "Passage C" or "Passage C2"
    floor: frozenset[Square]


def passage_letters(grid: Grid) -> dict[int, str]:
    """Those behind a secret door are lettered last, so that no gap gives one away."""
    parts = [sorted(part, key=lambda square: square[::-1]) for part in sections(grid)]
    areas = (grid.area_of.get(square, 0) for part in parts for square in part)
    corridors = dict.fromkeys(area for area in areas if area < 0)
    return {area: letters(number) for number, area in enumerate(corridors)}


def places(grid: Grid, page: tuple[int, int]) -> Iterator[Place]:
    """The rooms by their numbers, and then the passages."""
    names = {area: f"Map {area}" for area in sorted(grid.areas) if area > 0}
    names |= {area: f"Passage {letter}" for area, letter in passage_letters(grid).items()}
    for area, name in names.items():
        tiling = fewest_pages(squares := frozenset(grid.areas[area]), page)
        for number, part in enumerate(pages := tiling.pages):
            ending = letters(number).lower() if area > 0 else str(number + 1)
            floor = squares & {*tiling.near(part, 0)}
            yield Place(area, name + ending * (len(pages) > 1), floor)


def plain_doors(grid: Grid, area: int) -> list[Square]:
    return [door for door in grid.doors_of(area) if grid.doors[door] != "secret"]


def beyond(grid: Grid, place_at: Mapping[Square, Place], door: Square, area: int) -> list[Place]:
    """What lies through a door of this area, or through a run of doors."""
    run, found = [door], []
    for square in run:
        for each in beside(square):
            if grid.doors.get(each, "secret") != "secret" and each not in run:
                run.append(each)
            elif each in place_at and place_at[each].area != area:
                found.append(place_at[each])
    return list(dict.fromkeys(found))
