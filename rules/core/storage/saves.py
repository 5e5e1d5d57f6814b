"""Saved games, and other versioned JSON. A save holds its state, so opening it replays nothing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, Protocol, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.core.dice import Dice
from rules.core.engine import S
from rules.core.errors import DamagedError, RingsideError, newer_format, quoted
from rules.core.session import G, LogEntry, Session
from rules.core.storage.files import file_errors, make_folder, read_bytes, replace_file, write_file
from rules.core.storage.locks import locked
from rules.core.text import plain_name

MAX_SAVE_BYTES = 50_000_000
_BOM = b"\xef\xbb\xbf"

Count = Annotated[int, Meta(ge=0)]
T = TypeVar("T")


class Storage(Protocol[G, S]):
    """Turns one game's definitions and states into plain data and back, checking as it reads."""

    name: str

    @property
    def bot_levels(self) -> Sequence[str]: ...

    @property
    def migrations(self) -> Sequence[Callable[["Save"], None]]:
        """Each changes a save of one format into the next, starting from format 1."""

    def dump_game(self, game: G) -> object: ...

    def load_game(self, data: object) -> G: ...

    def dump_state(self, state: S) -> object: ...

    def load_state(self, game: G, data: object) -> S: ...


class _Version(Struct):
    format: int


class _SavedEntry(Struct):
    seat: Count | None
    action: str
    lines: tuple[str, ...]


class _SavedDice(Struct):
    seed: int | str
    position: Count
    real: bool


class Save(Struct):
    """The top level of a save's JSON."""

    format: int
    game: str
    definitions: Any
    state: Any
    at_last_roll: Any
    steps_since_roll: Count
    dice: _SavedDice
    bots: dict[int, str]
    log: list[_SavedEntry]


def save_json(session: Session[G, S, Any, Any], storage: Storage[G, S]) -> bytes:
    save = Save(
        format=1 + len(storage.migrations),
        game=storage.name,
        definitions=storage.dump_game(session.game),
        state=storage.dump_state(session.state),
        at_last_roll=storage.dump_state(session.at_last_roll),
        steps_since_roll=session.steps_since_roll,
        dice=_SavedDice(session.dice.seed, session.dice.position, session.real_dice),
        bots=session.bots,
        log=[_SavedEntry(entry.seat, entry.action, entry.lines) for entry in session.log],
    )
    return as_json(save)


def read_save(path: Path, storage: Storage[G, S]) -> Session[G, S, Any, Any]:
    """Open a save. A damaged one raises RingsideError and is left as it is."""
    save = read_json(path, Save, 1 + len(storage.migrations))
    if save.game != storage.name:
        raise RingsideError(f"this is a game of {quoted(save.game)}, not of {storage.name}", path)
    with damage_reported(path):
        for migrate in storage.migrations[max(0, save.format - 1) :]:
            migrate(save)
        game = storage.load_game(save.definitions)
        seats = range(len(game.players))
        if save.steps_since_roll > len(save.log):
            raise RingsideError("the log is cut short")
        if any(entry.seat is not None and entry.seat not in seats for entry in save.log):
            raise RingsideError("the log names a seat that is not in the game")
        if any(s not in seats or level not in storage.bot_levels for s, level in save.bots.items()):
            raise RingsideError("a bot has an unknown seat or level")
        return Session(
            game=game,
            dice=Dice(save.dice.seed, save.dice.position),
            state=storage.load_state(game, save.state),
            at_last_roll=storage.load_state(game, save.at_last_roll),
            steps_since_roll=save.steps_since_roll,
            log=[LogEntry(entry.seat, entry.action, entry.lines) for entry in save.log],
            real_dice=save.dice.real,
            bots=save.bots,
        )


def as_json(stored: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(stored), indent=1) + b"\n"


def write_json(path: Path, stored: Struct) -> None:
    write_file(path, as_json(stored))


def write_changes(path: Path, before: Struct, after: Struct, newest_format: int) -> None:
    """Store only the fields that differ, and keep another window's changes to the rest.

    A damaged file is set aside. One from a newer Ringside raises RingsideError, and is left alone.
    """
    old, new = (msgspec.json.decode(msgspec.json.encode(each)) for each in (before, after))
    make_folder(path.parent)
    with file_errors(path, "write"), locked(path.parent) as has_lock:
        stored = new
        if path.exists():
            try:
                read_json(path, type(after), newest_format)
                stored = _merged(read_json(path, dict[str, Any], newest_format), old, new)
            except DamagedError:
                set_aside(path)
        replace_file(path, as_json(stored), has_lock)


def _merged(stored: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    merged = {key: value for key, value in stored.items() if key in new or key not in old}
    for key, value in new.items():
        if all(isinstance(each.get(key), dict) for each in (stored, old, new)):
            merged[key] = _merged(stored[key], old[key], value)
        elif key not in old or old[key] != value:
            merged[key] = value
    return merged


def read_json(path: Path, schema: type[T], newest_format: int) -> T:
    """Read a stored JSON file whose `format` key holds its version."""
    return from_json(read_bytes(path, MAX_SAVE_BYTES), path, schema, newest_format)


def from_json(data: bytes, path: Path, schema: type[T], newest_format: int) -> T:
    """As `read_json`, for JSON that has been taken out of this file already."""
    data = data.removeprefix(_BOM)
    with damage_reported(path):
        if not data.strip():
            raise RingsideError("the file is empty")
        version = msgspec.json.decode(data, type=_Version).format
    if version > newest_format:
        raise RingsideError(newer_format(version), path)
    with damage_reported(path):
        return msgspec.json.decode(data, type=schema)


@contextmanager
def damage_reported(path: Path) -> Iterator[None]:
    """Turn any fault that is found inside into a DamagedError of this file."""
    try:
        yield
    except (RingsideError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        fault = error if isinstance(error, RingsideError) else RingsideError(str(error))
        raise DamagedError(fault.cause, path, "damaged", *fault.where) from error


def set_aside_if_damaged(path: Path, error: RingsideError) -> str:
    """Returns a message for the user about a file that would not open, and where it is kept."""
    fault = str(error).rstrip(".")
    if isinstance(error, DamagedError):
        with suppress(RingsideError):
            return f"{fault}. Nothing was deleted: it is kept as {set_aside(path).name}."
    return f"{fault}. It is left as it is."


def set_aside(path: Path) -> Path:
    """Move a file that cannot be opened to a free name, so that no save overwrites it."""
    number = 1
    while (kept := path.with_name(f"{path.name}.kept-{number}")).exists():
        number += 1
    with file_errors(path, "rename"):
        return path.rename(kept)


class _Named(Struct):
    name: str = ""


def name_in(data: bytes) -> str:
    """What the user has called a saved game, tournament or narrator's table, if anything."""
    with suppress(ValueError, RecursionError, msgspec.DecodeError, RingsideError):
        return plain_name(msgspec.json.decode(data.removeprefix(_BOM), type=_Named).name)
    return ""


def with_name(data: bytes, name: str) -> bytes:
    """The same stored JSON under this name or, if that is empty, under none."""
    stored = msgspec.json.decode(data.removeprefix(_BOM), type=dict[str, msgspec.Raw])
    stored.pop("name", None)
    return as_json({**stored, "name": name} if name else stored)
