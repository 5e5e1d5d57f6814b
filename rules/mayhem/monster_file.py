"""The monster file: TOML, or the same keys as plain data in a save or a spreadsheet row."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from rules.core.errors import Faults, RingsideError, located, nearest, quoted
from rules.core.storage.files import read_toml, read_toml_text
from rules.core.text import plain_name
from rules.core.user_files.bodies import adopt_body
from rules.core.user_files.fields import Number, Text
from rules.core.user_files.keys import Keys, as_look, as_text, key_for
from rules.core.user_files.names import names_game
from rules.core.user_files.pictures import read_picture_path, relative_picture
from rules.mayhem.faces import read_face
from rules.mayhem.guide import TITLE
from rules.mayhem.monster import MAX_FLAVOR, MAX_HEALTH, MAX_MOVE, SIDES, Chart, Monster

FORMAT = 1
GAME = "mayhem"

REQUIRED = ("name", "health", "move", "offense", "defense")
_HEALTH, _MOVE = Number("health", low=1, high=MAX_HEALTH), Number("move", high=MAX_MOVE)
_FLAVOR = Text("flavor", longest=MAX_FLAVOR)


def read_monster(path: Path) -> Monster:
    return monster_from(read_toml(path), str(path), path.parent)


def monster_from(
    written: Mapping[str, Any],
    source: str = "",
    folder: Path | None = None,
    *,
    stored: bool = False,
) -> Monster:
    """Check plain data and make a monster of it. Errors start with `source`, and a picture
    is looked for from `folder`. It is `stored` if it comes from a saved game."""
    with located(source), Faults() as faults:
        keys = _checked_keys(written, faults)
        if "name" in keys:
            with faults.noted("name"):
                name = plain_name(as_text(keys.value("name")))
        with faults.noted():
            health = _HEALTH.read(keys)
        with faults.noted():
            move = _MOVE.read(keys)
        with faults.noted():
            flavor = _FLAVOR.read(keys)
        with faults.noted("look"):
            table = keys.value("look", {})
            if isinstance(table, dict):  # a key that strayed into it has been named already
                table = {k: v for k, v in table.items() if k not in REQUIRED or k in keys}
            look = as_look(table)
            adopt_body(look, folder)
        with faults.noted():
            picture = read_picture_path(keys.value("picture", ""), folder)
        offense, defense = (_chart(keys, key, faults, stored) for key in ("offense", "defense"))
    return Monster(name, health, move, offense, defense, flavor, look, source, picture)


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
        **({"picture": monster.picture} if monster.picture else {}),
        "look": dict(monster.look),
    }


def monster_toml(monster: Monster, folder: Path | None = None) -> str:
    """The monster's file, for this folder. If it was read from one, that file's comments and
    layout are kept."""
    import tomlkit

    document, old = tomlkit.document(), {}
    with suppress(RingsideError, ValueError):
        if monster.source.lower().endswith((".toml", ".toml.txt")):
            old = monster_data(read_monster(Path(monster.source)))
            document = tomlkit.parse(read_toml_text(Path(monster.source)))
    as_written = {key_for(key): key for key in document}
    data = monster_data(monster)
    if monster.picture and folder:
        data["picture"] = relative_picture(folder, monster.picture)
    elif not monster.picture and "picture" in as_written:
        del document[as_written["picture"]]
    for key, value in data.items():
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
        elif key == "picture" or value != old[key]:
            document[written] = value
    return tomlkit.dumps(document)


def _checked_keys(written: Mapping[str, Any], faults: Faults) -> Keys:
    """Notes unknown keys, then missing ones. Another game or format stops the reading."""
    keys = Keys(written)
    keys.check_format(FORMAT)
    if not names_game(game := keys.value("game", GAME), GAME, TITLE):
        raise RingsideError(f'must be "{GAME}", not {quoted(game)}', "game")
    keys.expect(*REQUIRED, "flavor", "picture", "look")
    with faults.noted():
        keys.refuse_others()
    misspelt = {nearest(key, REQUIRED) for key in islice(keys.others(), 100)}
    for key in REQUIRED:
        if key not in misspelt:
            with faults.noted():
                keys.value(key)
    return keys


def _chart(keys: Keys, key: str, faults: Faults, stored: bool) -> Chart:
    if key not in keys:
        return ()
    entries = keys.value(key)
    if not isinstance(entries, list):
        cause = f'must be a list of {SIDES} faces, like ["1 DAM", "2 DAM", …]'
        faults.add(RingsideError(cause, key))
        return ()
    if len(entries) != SIDES:
        faults.add(RingsideError(f"needs {SIDES} faces, and this has {len(entries)}", key))
    faces = []
    for number, entry in enumerate(entries[: 2 * SIDES], start=1):
        with faults.noted(f"{key} {number}"):
            faces.append(read_face(str(entry) if type(entry) is int else as_text(entry), stored))
    return tuple(faces)
