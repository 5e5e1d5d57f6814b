"""A saved party and its file. It is at home, or out on one adventure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from game.client.dungeon.cast import with_faces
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
    tale_of,
)

Warn = Callable[[str], object]
_ROOM_FOR_A_NUMBER = 4


def _ignore(text: str) -> None:
    """The default for `warn`, where there is nobody to tell."""


@dataclass
class SavedParty:
    rules: Ruleset[Any]
    file: GuardedFile
    party: Party[Any]
    warn: Warn = _ignore
    just_home: bool = False  # the town has yet to welcome it

    @classmethod
    def new(
        cls, rules: Ruleset[Any], heroes: Sequence[Piece[Any]], warn: Warn = _ignore
    ) -> "SavedParty":
        """A party with an unused name. Its file is not written until the first `change`."""
        usual = f"{heroes[0].name[: MAX_NAME - len('’s party') - _ROOM_FOR_A_NUMBER]}’s party"
        name = next(
            n for n in _unused_names(rules, numbered(usual)) if not party_path(rules, n).exists()
        )
        return cls(rules, GuardedFile(party_path(rules, name)), Party(name, tuple(heroes)), warn)

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def adventure_save(self) -> Path | None:
        """The save of its unfinished adventure, or None if there is none or it was deleted."""
        save = saves_folder() / f"{self.party.away}.json"
        return save if self.party.away and save.exists() else None

    def change(self, **changes: Any) -> None:
        """Save the changes, then apply them. If saving raises RingsideError, nothing changes."""
        party = replace(self.party, **changes)
        try:
            self.file.write(party_json(self.rules, party))
        except ChangedError:
            party = self._save_as_new(party)
        self.party = party

    def _save_as_new(self, party: Party[Any]) -> Party[Any]:
        """Save under a new name, because another window has changed the file."""
        was_saved, rules = self.file.seen is not None, self.rules
        name, self.file = write_new(
            _unused_names(rules, numbered(party.name)),
            partial(party_path, rules),
            lambda name: party_json(rules, replace(party, name=name)),
        )
        if was_saved:
            self.warn(f"Another window has changed this party, so yours is saved as {name}.")
        return replace(party, name=name)


def _unused_names(rules: Ruleset[Any], names: Iterable[str]) -> Iterator[str]:
    taken = {party.name for party in saved_parties(rules)[0].values()}
    return (name for name in names if name not in taken)


def read_parties(rules: Ruleset[Any], warn: Warn) -> list[SavedParty]:
    """The game's saved parties, latest first. Unreadable files are reported to `warn`."""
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


def save_survivors(save: Path, session: DelveSession, warn: Warn = _ignore) -> SavedParty | None:
    """Save a finished adventure's survivors and return their party. A second call changes nothing.

    If nobody survived, a saved party stays as it was when it set out.
    """
    # Another window's title may find the finished save at the same moment.
    with file_errors(save, "read"), locked(save.parent):
        view = session.game.world_view(session.state)
        parties = read_parties(view.rules, warn)
        if already := next((each for each in parties if save.stem in each.party.trips), None):
            return already
        saved = next((each for each in parties if each.party.away == save.stem), None)
        if heroes := survivors(view):
            saved = saved or SavedParty.new(view.rules, heroes, warn)
            won = saved.party.won + (view.setup.adventure.name,) * view.world.won
            trips, tales = (
                (*saved.party.trips, save.stem),
                (*saved.party.tales, with_faces(view, tale_of(view))),
            )
            saved.change(heroes=heroes, won=won, away="", trips=trips, tales=tales)
            saved.just_home = True
        return saved
