"""The monster file: TOML, or the same keys as plain data in a save or a spreadsheet row."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rules.core.errors import RingsideError, located, quoted, unknown
from rules.core.files import read_text, read_toml
from rules.core.text import plain_line, plain_name, whole_number
from rules.mayhem.faces import read_face
from rules.mayhem.monster import MAX_FLAVOR, MAX_HEALTH, MAX_MOVE, SIDES, Chart, Monster

FORMAT = 1
GAME = "mayhem"

REQUIRED = ("name", "health", "move", "offense", "defense")
_KEYS = ("format", "game", *REQUIRED, "flavor", "look")
_SPELLINGS = {"offence": "offense", "defence": "defense", "flavour": "flavor"}


def key_for(written: str) -> str:
    """A key or a heading, whatever its letter case and its side of the Atlantic."""
    key = written.strip().casefold()
    return _SPELLINGS.get(key, key)


def read_monster(path: Path) -> Monster:
    return monster_from(read_toml(path), str(path))


def monster_from(written: Mapping[str, Any], source: str = "") -> Monster:
    """Check plain data and make a monster of it. Errors start with `source`."""
    with located(source):
        data = _checked_keys(written)
        with located("name"):
            name = plain_name(_text(data["name"]))
        with located("health"):
            health = whole_number(data["health"], 1, MAX_HEALTH)
        with located("move"):
            move = whole_number(data["move"], 0, MAX_MOVE)
        with located("flavor"):
            flavor = plain_line(_text(data.get("flavor", "")), "flavor", MAX_FLAVOR)
        with located("look"):
            look = _look(data.get("look", {}))
        offense, defense = _chart(data, "offense"), _chart(data, "defense")
    return Monster(name, health, move, offense, defense, flavor, look, source)


def monster_data(monster: Monster) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": GAME,
        "name": monster.name,
        "flavor": monster.flavor,
        "health": monster.health,
        "move": monster.move,
        "offense": [str(face) for face in monster.offense],
        "defense": [str(face) for face in monster.defense],
        "look": dict(monster.look),
    }


def monster_toml(monster: Monster) -> str:
    """The monster's file. If it was read from one, that file's comments and layout are kept."""
    import tomlkit

    document, old = tomlkit.document(), {}
    with suppress(RingsideError, ValueError):
        if monster.source.lower().endswith(".toml"):
            old = monster_data(read_monster(Path(monster.source)))
            document = tomlkit.parse(read_text(Path(monster.source)))
    as_written = {key_for(key): key for key in document}
    for key, value in monster_data(monster).items():
        written = as_written.get(key, key)
        if written not in document:
            if isinstance(value, list):
                document[key] = faces = tomlkit.array().multiline(True)
                faces.extend(value)
            elif value not in ("", {}):
                document[key] = value
        elif isinstance(value, list):
            chart: Any = document[written]
            for at, face in enumerate(value):
                if face != old[key][at]:
                    chart[at] = face
        elif value != old[key]:
            document[written] = value
    return tomlkit.dumps(document)


def _checked_keys(written: Mapping[str, Any]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in written.items():
        if key_for(key) in data:
            raise RingsideError(f"the key {quoted(key_for(key))} is given twice")
        data[key_for(key)] = value
    # The version comes first: a newer file may rightly hold keys that are unknown here.
    with located("format"):
        version = whole_number(data.get("format", FORMAT), 1, 999)
        if version > FORMAT:
            raise RingsideError(f"format {version} is from a newer Ringside; update to open it")
    if str(data.get("game", GAME)).strip().casefold() != GAME:
        raise RingsideError(f'must be "{GAME}", not {quoted(data["game"])}', "game")
    for key in data:
        if key not in _KEYS:
            raise RingsideError(unknown("key", key, _KEYS))
    for key in REQUIRED:
        if key not in data:
            misplaced = isinstance(data.get("look"), dict) and key in data["look"]
            advice = "; move it above the [look] line" if misplaced else ""
            raise RingsideError(f'the key "{key}" is missing{advice}')
    return data


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise RingsideError(f"must be text in quotes, not {quoted(value)}")
    return value


def _chart(data: Mapping[str, Any], key: str) -> Chart:
    entries = data[key]
    if not isinstance(entries, list):
        raise RingsideError(f'must be a list of {SIDES} faces, like ["1 DAM", "2 DAM", …]', key)
    if len(entries) != SIDES:
        raise RingsideError(f"needs {SIDES} faces, and this has {len(entries)}", key)
    faces = []
    for number, entry in enumerate(entries, start=1):
        with located(f"{key} {number}"):
            faces.append(read_face(_text(entry)))
    return tuple(faces)


def _look(table: object) -> dict[str, str]:
    if not isinstance(table, dict):
        raise RingsideError('must be a table: a [look] line, then lines like body = "lizard"')
    look = {}
    for key, word in table.items():
        with located(quoted(key)):
            look[plain_name(key, "a key")] = plain_name(
                str(word) if type(word) is int else _text(word), "a word"
            )
    return look
