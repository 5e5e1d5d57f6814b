"""Parties: the survivors of one adventure, kept for the next."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic

from msgspec import Meta, Struct

from rules.core.errors import MissingFileError, RingsideError, quoted, unknown
from rules.core.storage.files import file_errors, slug
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import as_json, damage_reported, read_json
from rules.core.user_files.names import best_named
from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import News
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.saves import schema
from rules.dungeon.saves.endings import reached
from rules.dungeon.saves.storage import dump_piece, load_piece, recast

FORMAT = 2


class Tale(Struct, frozen=True):
    """How one of a party's adventures went."""

    adventure: str
    won: bool
    ending: str = ""  # its name, if it has one
    news: tuple[News, ...] = ()


class _StoredTale(Struct):
    adventure: str
    won: bool
    ending: str = ""
    news: tuple[schema.News, ...] = ()


@dataclass(frozen=True)
class Party(Generic[T]):
    name: str
    heroes: tuple[Piece[T], ...]
    won: tuple[str, ...] = ()  # the names of the adventures that it has won, in order
    at_home: tuple[Piece[T], ...] = ()  # those who sit out for now
    away: str = ""  # the name of the save of its present adventure, if it is on one
    trips: tuple[str, ...] = ()  # the names of the saves of its finished adventures
    tales: tuple[Tale, ...] = ()  # in order. Format 1 kept none


class _Stored(Struct):
    """A file format: add fields with defaults, and remove none."""

    format: int
    game: str
    name: str
    heroes: Annotated[list[schema.Piece], Meta(min_length=1)]
    won: tuple[str, ...] = ()
    at_home: list[schema.Piece] = []
    away: str = ""
    trips: tuple[str, ...] = ()
    tales: list[_StoredTale] = []


def tale_of(view: WorldView[T]) -> Tale:
    ending, world = reached(view), view.world
    return Tale(
        view.setup.adventure.name, world.won, ending.name if ending else "", world.story.news
    )


def survivors(view: WorldView[T]) -> tuple[Piece[T], ...]:
    """The heroes who go on after an ending, rested as their game allows."""
    going_on = []
    for hero in (piece.copy() for piece in view.world.pieces.values() if piece.role == "hero"):
        if view.rules.ready_for_next_adventure(hero):
            fresh = Piece(0, "hero", hero.kind, hero.name, hero.sheet, "party")
            fresh.flavor, fresh.look = hero.flavor, hero.look
            going_on.append((hero.seat or 0, fresh))
    return tuple(hero for _, hero in sorted(going_on, key=lambda pair: pair[0]))


def parties_folder(rules: Ruleset[T]) -> Path:
    return data_folder() / "parties" / rules.name


def party_path(rules: Ruleset[T], name: str) -> Path:
    return parties_folder(rules) / f"{slug(name)}.json"


def party_json(rules: Ruleset[T], party: Party[T]) -> bytes:
    heroes, at_home = ([*map(dump_piece, each)] for each in (party.heroes, party.at_home))
    history = party.away, party.trips, [recast(tale, _StoredTale) for tale in party.tales]
    return as_json(_Stored(FORMAT, rules.name, party.name, heroes, party.won, at_home, *history))


def read_party(path: Path, rules: Ruleset[T]) -> Party[T]:
    saved = read_json(path, _Stored, FORMAT)
    if saved.game != rules.name:
        raise RingsideError(f"this party plays {quoted(saved.game)}, not {rules.name}", path)
    with damage_reported(path):
        if any(hero.role != "hero" for hero in saved.heroes + saved.at_home):
            raise RingsideError("not everyone in it is a hero")
        heroes = tuple(load_piece(rules, each) for each in saved.heroes)
        at_home = tuple(load_piece(rules, each) for each in saved.at_home)
        tales = tuple(recast(tale, Tale) for tale in saved.tales)
        return Party(saved.name, heroes, saved.won, at_home, saved.away, saved.trips, tales)


def saved_parties(rules: Ruleset[T]) -> tuple[dict[Path, Party[T]], list[str]]:
    """The latest first, and notices of files that cannot be read."""
    parties, notices, folder = {}, [], parties_folder(rules)
    with file_errors(folder, "read"):
        paths = sorted(folder.glob("*.json"), key=_written, reverse=True)
    for path in paths:
        try:
            parties[path] = read_party(path, rules)
        except MissingFileError:
            continue  # another window has just deleted it
        except RingsideError as error:
            notices.append(str(error))
    return parties, notices


def _written(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def find_party(rules: Ruleset[T], name: str) -> Party[T]:
    """By its name, or its file."""
    if name.lower().endswith(".json"):
        return read_party(Path(name), rules)
    parties = saved_parties(rules)[0].values()
    if party := best_named(name, parties, lambda party: party.name):
        return party
    if not parties:
        raise RingsideError(f"no party has been saved for {rules.title}")
    raise RingsideError(unknown("party", name, [party.name for party in parties]))
