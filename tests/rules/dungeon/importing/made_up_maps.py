"""Seeded maps in other tools' formats, and awkward ones."""

import json
from random import Random

SOCKS = {
    "title": "Cellar of Socks",
    "story": "Somebody keeps taking the left ones.",
    "rects": [
        {"x": 0, "y": 0, "w": 1, "h": 1},
        {"x": -2, "y": -4, "w": 5, "h": 4},
        {"x": 3, "y": -2, "w": 1, "h": 1},
        {"x": 4, "y": -4, "w": 5, "h": 5, "rotunda": True, "ending": True},
        {"x": 0, "y": -5, "w": 1, "h": 1},
        {"x": -1, "y": -9, "w": 4, "h": 4},
    ],
    "doors": [
        {"x": 0, "y": 0, "type": 3},
        {"x": 3, "y": -2, "type": 5},
        {"x": 0, "y": -5, "type": 6},
    ],
    "notes": [
        {"text": "A heap of socks.", "pos": {"x": 6.5, "y": -1.5}},
        {"text": "A great door with a keyhole to the east.", "pos": {"x": 0.5, "y": -2}},
        {"text": "A key in a rotten chest.", "pos": {"x": 1, "y": -7}},
        {"text": "A brash druid, darning.", "pos": {"x": 1, "y": -8}},
    ],
    "water": [{"x": -2, "y": -4}],
}


def socks(**changes):
    return json.dumps(SOCKS | changes)


def donjon(seed):
    """Rooms and corridors that overlap anyhow, with doors anywhere, and perhaps no stairs."""
    chance, cells = Random(seed), {}
    for number in range(chance.randint(1, 25)):
        wide, deep = chance.randint(3, 7), chance.randint(3, 7)
        if number % 3:
            wide, deep = chance.choice([(1, 3 * deep), (3 * wide, 1)])
        left, top = chance.randrange(30), chance.randrange(30)
        cells |= {(left + x, top + y): "F" for x in range(wide) for y in range(deep)}
    narrow = [
        (x, y) for x, y in sorted(cells) if sum((x + d, y + e) in cells for d, e in AROUND) <= 3
    ]
    for square in chance.sample(narrow, len(narrow) // 6):
        cells[square] = chance.choice(["DL", "DT", "DSR", "DPB", "DB", "SU", "SD", "SUU"])
    return "\n".join("\t".join(cells.get((x, y), "") for x in range(55)) for y in range(55))


AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
