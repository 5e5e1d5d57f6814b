"""Dividing an area into equal places."""

from pygame import FRect


def row(area: FRect, count: int, gap: float = 12, widest: float = 10_000) -> list[FRect]:
    """`count` equal places side by side, centred in `area`."""
    width = min(widest, (area.w - gap * (count - 1)) / count)
    left = area.centerx - (width * count + gap * (count - 1)) / 2
    return [FRect(left + n * (width + gap), area.y, width, area.h) for n in range(count)]


def grid(area: FRect, across: int, down: int, gap: float) -> list[FRect]:
    """Equal places that fill `area`, in reading order."""
    height = (area.h - gap * (down - 1)) / down
    lines = (area.move_to(y=area.y + n * (height + gap), h=height) for n in range(down))
    return [place for line in lines for place in row(line, across, gap)]


def tiled(
    area: FRect, count: int, across: int, gap: float = 6, tallest: float = 999
) -> list[FRect]:
    """`count` places in rows of `across`, from the top of `area`."""
    down = -(-count // across)
    height = min(area.h, down * (tallest + gap) - gap)
    return grid(area.move_to(h=height), across, down, gap)[:count]


def slots(area: FRect, columns: int, height: float, gap: float = 6) -> list[FRect]:
    """As many places as fit, down the first column and then the next."""
    width, rows = (area.w - 2 * gap * (columns - 1)) / columns, int((area.h + gap) / (height + gap))
    return [
        FRect(area.x + column * (width + 2 * gap), area.y + line * (height + gap), width, height)
        for column in range(columns)
        for line in range(rows)
    ]
