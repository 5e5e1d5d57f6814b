"""A saved party and its file. It is at home, or out on one adventure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.client.dungeon.play.session import DelveSession
from rules.core.errors import ChangedError, RingsideError
from rules.core.storage.files import file_errors
from rules.core.storage.folders import saves_folder
from rules.core.storage.guarded_files import GuardedFile, numbered, write_new
from rules.core.storage.locks import locked
from rules.core.text import MAX_NAME
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.saves.party import (
    Party,
    parties_folder,
    party_json,
    party_path,
    saved_parties,
    survivors,
)

Warn = Callable[[str], object]
_ROOM_FOR_A_NUMBER = 4


def _quietly(text: str) -> None:
    """For a party that nobody goes on to change."""


@dataclass
class SavedParty:
    rules: Ruleset[Any]
    file: GuardedFile
    party: Party[Any]
    warn: Warn = _quietly

    @classmethod
    def founded(
        cls, rules: Ruleset[Any], heroes: Sequence[Piece[Any]], warn: Warn = _quietly
    ) -> "SavedParty":
        """Under a name that no other party has. It is not saved until it is first changed."""
        usual = f"{heroes[0].name[: MAX_NAME - len('’s party') - _ROOM_FOR_A_NUMBER]}’s party"
        name = next(n for n in _free(rules, numbered(usual)) if not party_path(rules, n).exists())
        return cls(rules, GuardedFile(party_path(rules, name)), Party(name, tuple(heroes)), warn)

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def out_on(self) -> Path | None:
        """The save of its unfinished adventure. If that is deleted, the party never left."""
        save = saves_folder() / f"{self.party.away}.json"
        return save if self.party.away and save.exists() else None

    def change(self, **changes: Any) -> None:
        """On the disk first: with RingsideError, nothing has changed."""
        party = replace(self.party, **changes)
        try:
            self.file.write(party_json(self.rules, party))
        except ChangedError:
            party = self._part_ways(party)
        self.party = party

    def _part_ways(self, party: Party[Any]) -> Party[Any]:
        """Another window has had the file, so this party gets one of its own."""
        was_saved, rules = self.file.seen is not None, self.rules
        name, self.file = write_new(
            _free(rules, numbered(party.name)),
            partial(party_path, rules),
            lambda name: party_json(rules, replace(party, name=name)),
        )
        if was_saved:
            self.warn(f"Another window has changed this party, so yours is saved as {name}.")
        return replace(party, name=name)


def _free(rules: Ruleset[Any], names: Iterable[str]) -> Iterator[str]:
    taken = {party.name for party in saved_parties(rules)[0].values()}
    return (name for name in names if name not in taken)


def saved(rules: Ruleset[Any], warn: Warn) -> list[SavedParty]:
    """The latest first."""
    try:
        with file_errors(folder := parties_folder(rules), "read"):
            files = {path: GuardedFile.at(path) for path in folder.glob("*.json")}
        parties, faults = saved_parties(rules)
    except RingsideError as error:
        files, parties, faults = {}, {}, [str(error)]
    for fault in faults:
        warn(f"A saved party is left out. {fault}")
    return [
        SavedParty(rules, files.get(path) or GuardedFile(path), party, warn)
        for path, party in parties.items()
    ]


def homecoming(save: Path, session: DelveSession, warn: Warn = _quietly) -> SavedParty | None:
    """Keep the survivors of a finished adventure. However often it is asked, that happens once.

    A saved party of which nobody goes on stays as it was when it set out.
    """
    # Another window's title may find the finished save at the same moment.
    with file_errors(save, "read"), locked(save.parent):
        return _bring_home(save, session, warn)


def _bring_home(save: Path, session: DelveSession, warn: Warn) -> SavedParty | None:
    view = session.game.world_view(session.state)
    companies, heroes = saved(view.rules, warn), survivors(view)
    if back := next((each for each in companies if save.stem in each.party.trips), None):
        return back
    company = next((each for each in companies if each.party.away == save.stem), None)
    if not heroes:
        return company
    company = company or SavedParty.founded(view.rules, heroes, warn)
    won = company.party.won + (view.setup.adventure.name,) * view.world.won
    company.change(heroes=heroes, won=won, away="", trips=(*company.party.trips, save.stem))
    return company
